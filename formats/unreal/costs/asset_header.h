// What an asset loads and weighs, from its header. Bad bytes throw InputError.
#pragma once

#include <string>

#include "formats/core/file_parts.h"
#include "formats/unreal/costs/size_estimate.h"

namespace worldcook::unreal {

struct AssetHeader {
  bool isLfsPointer = false;  ///< Then nothing else is known.
  std::string redirectsTo;    ///< For a redirector (a `.umap` can be one), the package that it points to.
  std::string className;      ///< Its short name.
  bool isPartitionedMap = false;
  std::uint64_t hash = 0;  ///< The editor changes the header in each save.
  SizeEstimate size;
  std::uint64_t triangles = 0;
  std::uint32_t width = 0, height = 0;
  AssetReferences needs;  ///< A map has none here: its actors have them.
};
WORLDCOOK_FIELDS(AssetHeader, isLfsPointer, redirectsTo, className, isPartitionedMap, hash, size, triangles, width,
                 height, needs);

/// Besides the header, it fetches only a texture's properties.
AssetHeader readAssetHeader(std::string_view bytes, const Fetch& fetch = {});

}  // namespace worldcook::unreal
