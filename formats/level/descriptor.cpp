#include "formats/level/descriptor.h"

#include <cmath>

#include "formats/core/measures.h"

namespace worldcook {

Box levelBounds(const OrientedBox& local, const Transform& actor) {
  const Transform placed{actor.rotation * local.rotation, transformPoint(actor, local.centre)};
  return transformBox(placed, Box::around({}, absolute(local.halfSize * actor.scale)));
}

Transform withParts(const Transform& base, const PartialTransform& parts) {
  return {parts.rotation ? toQuat(*parts.rotation) : base.rotation, parts.location.value_or(base.location),
          parts.scale.value_or(base.scale)};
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
