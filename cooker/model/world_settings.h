// The grids, layers and rules of a world, from its main level, its project and the command line.
#pragma once

#include "cooker/model/data_layers.h"
#include "cooker/model/engine_rules.h"

namespace worldcook {

struct GridOption {
  std::string name;
  double cellSize = 0, loadingRange = 0;
};

WORLDCOOK_FIELDS(GridOption, name, cellSize, loadingRange);

/// Every option that can change a cook's output.
struct WorldOptions {
  std::optional<EngineMinor> engine;
  std::vector<GridOption> grids;
  std::optional<double> boundsPad;
  bool keepUntagged = false;
  std::int32_t compression = 3;
};

WORLDCOOK_FIELDS(WorldOptions, engine, grids, boundsPad, keepUntagged, compression);

/// The grid of an actor that names none. It is placed on the first.
constexpr std::int16_t kDefaultGrid = -1;
/// That of one which names a grid that the world lacks. It is placed on the first too, with all that it embeds.
constexpr std::int16_t kUnknownGrid = -2;

struct WorldSettings {
  EngineMinor engine = 0;
  EngineRules rules;
  bool partitioned = true;
  PartitionSettings partition;  ///< With at least one grid, every switch set, and nothing that the engine lacks.
  DataLayers layers;
  /// For each level, the external layer that all its actors are on, if it is an extension; otherwise kNone.
  std::vector<std::uint32_t> extensionLayers;
  bool allowsPropertyOverrides = false;
  std::vector<std::uint32_t> sublevelLayers;  ///< For each classic sublevel, its layer or kNone.

  /// kDefaultGrid for an empty name, and nothing for one that the world does not have.
  std::optional<std::int16_t> findGrid(std::string_view name) const;
  std::vector<std::string_view> gridNames() const;
  const GridSettings& grid(std::int16_t index) const { return partition.grids[std::max<std::int16_t>(index, 0)]; }
};

}  // namespace worldcook
