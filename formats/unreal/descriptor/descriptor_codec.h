// The binary form of an actor descriptor, which tags hold in base64.
#pragma once

#include <string>
#include <string_view>

#include "formats/level/descriptor.h"
#include "formats/unreal/package/versions.h"

namespace worldcook::unreal {

/// Keys among a descriptor's free-form properties, for what Unreal has no field for.
constexpr std::string_view kBoundsEstimatedKey = "WorldcookBoundsEstimated";
constexpr std::string_view kRelativeTransformKey = "WorldcookRelativeTransform";

/// The native classes that the readers treat specially.
enum class ClassRole : std::uint8_t { Other, LevelInstance, PackedLevel, DataLayers, GridInfo, Hlod, Tiled };

/// `nativeClass` is a path. With `shortNames`, as before 5.1, a short name counts too.
ClassRole classRole(std::string_view nativeClass, bool shortNames);

struct LayerFiltering {
  std::string instanceName;
  bool includedByDefault = true, privateAndFilterable = false;
};

/// What the encoded form says besides the descriptor.
struct DescriptorFacts {
  ClassRole role = ClassRole::Other;
  bool isClass = false;            ///< It holds a Blueprint's defaults, not an actor.
  bool hasTransform = false;       ///< Before 5.4 only level instances have one.
  bool hasBlueprintClass = false;  ///< Whether its version has the field.
  bool layersAreExternal = false;
  std::vector<LayerFiltering> layerFiltering;  ///< From a `WorldDataLayers` actor.
};

/// Overwrites every member of `out` but the name, which no descriptor holds. Bad bytes throw InputError.
DescriptorFacts decodeDescriptor(std::string_view encoded, ActorDescriptor& out);
DescriptorFacts decodeBase64Descriptor(std::string_view base64, ActorDescriptor& out);

/// Appends a descriptor in the layout of 5.5 or, for a descriptor in its parent's space, of 5.6.
void encodeDescriptor(const ActorDescriptor& descriptor, std::string& encoded);

}  // namespace worldcook::unreal
