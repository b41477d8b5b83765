#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cooker/model/diagnostics.h"
#include "formats/level/level.h"

namespace worldcook {

/// Its views last as long as the project.
struct Asset {
  std::string path;
  AssetStatus status = AssetStatus::Missing;
  std::string_view file;               ///< Empty if the project has none.
  std::optional<std::uint64_t> bytes;  ///< Of the file. This and all below are known only if it is present.
  std::string_view className;
  Weight weight;
  std::uint64_t hash = 0, triangles = 0;
  std::uint32_t width = 0, height = 0;
};

/// What a source says about a reference.
struct FoundAsset {
  Asset asset;
  const AssetReferences* needs = nullptr;     ///< It lasts as long as the project. They are relative to the main level.
  bool isLevel = false;                       ///< Then referring to it does not load it.
  std::shared_ptr<const Diagnostic> problem;  ///< Why a file that is there is of no use.
};

}  // namespace worldcook
