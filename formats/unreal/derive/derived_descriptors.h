// Descriptors for a level that the editor saved without any, made from its exports.
#pragma once

#include "formats/unreal/derive/class_chain.h"

namespace worldcook::unreal {

struct DeriveOptions {
  FindAsset findAsset;   ///< It is asked once for each package.
  double boundsPad = 0;  ///< Added on every side of bounds that are only partly known.
};
/// The descriptors that the editor would save for a map's inside actors, in their order, in level space. Values that
/// neither the map nor a Blueprint states are left unset.
std::vector<ActorDescriptor> deriveDescriptors(std::string_view bytes, std::string_view package,
                                               const DeriveOptions& options);

}  // namespace worldcook::unreal
