#include "formats/level/descriptor.h"

#include <cmath>

namespace worldcook {

Box levelBounds(const OrientedBox& local, const Transform& actor) {
  const Vec3 half = local.halfSize * actor.scale;
  const Transform placed{actor.rotation * local.rotation, transformPoint(actor, local.centre)};
  return transformBox(placed, Box::around({}, {std::abs(half.x), std::abs(half.y), std::abs(half.z)}));
}

void inheritSettings(ActorSettings& settings, const ActorSettings& defaults) {
  const auto inherit = [&](auto... members) {
    ((settings.*members ? void() : void(settings.*members = defaults.*members)), ...);
  };
  using S = ActorSettings;
  inherit(&S::spatiallyLoaded, &S::editorOnly, &S::runtimeOnly, &S::mainWorldOnly, &S::hlodRelevant,
          &S::listedInOutliner, &S::grid, &S::hlodLayer, &S::externalDataLayer, &S::tags, &S::dataLayers,
          &S::contentBundle, &S::instancedLevel, &S::instanceMode, &S::hasActorFilter);
}

std::string_view shortName(std::string_view objectPath) {
  std::size_t begin = objectPath.size();
  while (begin > 0 && objectPath[begin - 1] != '.' && objectPath[begin - 1] != '/') --begin;
  return objectPath.substr(begin);
}

std::string_view packageOf(std::string_view objectPath) {
  return objectPath.substr(0, objectPath.find('.'));
}

}  // namespace worldcook
