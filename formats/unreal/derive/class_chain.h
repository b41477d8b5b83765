// What an actor takes from its Blueprint and that Blueprint's parents.
#pragma once

#include <functional>

#include "formats/unreal/files/asset_file.h"

namespace worldcook::unreal {

/// The facts of a package such as `/Game/Props/SM_Rock`, with redirectors followed. Null if the project does not have
/// it, or it cannot be read.
using FindAsset = std::function<const AssetFacts*(std::string_view package)>;

struct ClassChain {
  std::vector<const BlueprintFacts*> blueprints;  ///< Nearest first.
  std::string nativeClass;                        ///< `Actor` if the chain breaks off,
  std::string missingBlueprint;                   ///< which it does at this class.

  /// False if a missing Blueprint, or C++ code that is not the engine's core, may have set up its components or bounds.
  bool defaultsAreKnown() const;

  /// Fills in what `own` leaves unset.
  void inherit(ActorSettings& own) const;
  void inherit(HlodFlags& own) const;
  void inherit(Component& own, std::string_view componentName) const;
};

ClassChain followClass(const std::string& classPath, const FindAsset& findAsset);

}  // namespace worldcook::unreal
