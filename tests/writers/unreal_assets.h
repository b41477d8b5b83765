// Assets that refer to others, and have the tags that their weights come from.
#pragma once

#include <functional>

#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {

struct UnrealAsset {
  std::string package;
  std::string className = "DataAsset";
  PackageWriter::Tags tags;
  std::vector<std::string> hard, soft, editorOnly;  ///< Packages.
  std::size_t dataBytes = 0;                        ///< Saved after its properties.
  std::function<void(PropertyWriter&)> properties;
};

std::string writeUnrealAsset(const UnrealAsset& asset, const UnrealVersion& version = kUe56);

/// A square DXT1 texture with mips.
UnrealAsset textureAsset(std::string package, int side);
/// It has as many vertices as triangles, one UV channel and no collision, so it weighs 2,500 bytes and 48 for each.
UnrealAsset meshAsset(std::string package, int triangles, std::vector<std::string> materials = {});

}  // namespace worldcook::testing
