#include "formats/unreal/derive/class_chain.h"

#include <algorithm>
#include <utility>

#include "formats/core/limits.h"

namespace worldcook::unreal {

bool ClassChain::defaultsAreKnown() const {
  const auto isIn = [&](std::string_view module) { return packageOf(nativeClass) == module; };
  return missingBlueprint.empty() && (isIn("/Script/Engine") || isIn("/Script/Landscape") || isIn("/Script/Foliage") ||
                                      isIn("/Script/NavigationSystem"));
}

void ClassChain::inherit(ActorSettings& own) const {
  for (const BlueprintFacts* blueprint : blueprints) inheritUnset(own, blueprint->defaults);
}

void ClassChain::inherit(HlodFlags& own) const {
  for (const BlueprintFacts* blueprint : blueprints) inheritUnset(own, blueprint->hlodFlags);
}

void ClassChain::inherit(Component& own, std::string_view componentName) const {
  const std::string key = foldCase(componentName);
  for (const BlueprintFacts* blueprint : blueprints) {
    const auto found = std::ranges::lower_bound(blueprint->components, key, {}, &ComponentTemplate::foldedName);
    if (found != blueprint->components.end() && found->foldedName == key) inheritUnset(own, found->component);
  }
}

ClassChain followClass(const std::string& classPath, const FindAsset& findAsset) {
  ClassChain chain{.nativeClass = classPath};
  while (!chain.nativeClass.starts_with("/Script/")) {
    const AssetFacts* facts = chain.blueprints.size() < kMaxNesting ? findAsset(packageOf(chain.nativeClass)) : nullptr;
    if (facts && facts->blueprint) {
      chain.nativeClass = chain.blueprints.emplace_back(&*facts->blueprint)->parentClass;
    } else {
      chain.missingBlueprint = std::exchange(chain.nativeClass, "/Script/Engine.Actor");
    }
  }
  return chain;
}

}  // namespace worldcook::unreal
