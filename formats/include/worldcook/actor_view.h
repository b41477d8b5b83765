#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "worldcook/geometry.h"
#include "worldcook/guid.h"

namespace worldcook {

enum class SavedDataFormat : std::uint8_t {
  Json,           ///< The actor's `properties`, without white space. Empty if it has none.
  UnrealPackage,  ///< The external actor's `.uasset`, whole.
  UnrealExports,  ///< For each export in a `.umap`: u32 index from 0, u32 size, bytes. Its level has the tables.
};

/// A cooked actor. The views point into its cell's memory, are UTF-8, and have no closing zero.
struct ActorView {
  Guid guid;    ///< Unique in the world: an embedded actor's is combined with its instance's.
  Guid parent;  ///< The actor that it is attached to, if any.
  std::string_view name;
  std::string_view label;
  Transform transform;  ///< In world space; in a level that streams whole, in that level's space.
  Box bounds;           ///< In the same space. Empty if it has none.
  std::span<const Guid> references;

  std::string_view className;    ///< The Blueprint class if it has one, else the native class.
  std::string_view nativeClass;  ///< For a JSON actor, the same as `className`.
  std::string_view level;        ///< The level that it was saved in.
  std::span<const std::string_view> tags;
  std::span<const std::string_view> assets;
  std::string_view streamedLevel;   ///< For a level instance that streams whole, the name of its StoredLevel.
  std::string_view hlodSourceCell;  ///< The cell that an HLOD actor stands in for; empty if that is unknown.
  bool hlod = false;

  SavedDataFormat format = SavedDataFormat::Json;
  std::string_view data;
};

}  // namespace worldcook
