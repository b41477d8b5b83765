#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "worldcook/cell_index.h"

namespace worldcook {

/// A sphere or a sector, placed relative to its source.
struct SourceShape {
  std::optional<double> radius;  ///< Absent: each grid's loading range, times `rangeScale`.
  double rangeScale = 1;
  double angle = 360;  ///< The full opening, about the shape's +X. 360 is a sphere.
  Vec3 location;
  Rotator rotation;
  bool operator==(const SourceShape&) const = default;
};

/// A request: around this point, bring cells to this state. A source whose pose is not finite is ignored.
struct StreamingSource {
  std::string name;  ///< Velocity is tracked by name, so a nameless source has none.
  Vec3 location;
  Rotator rotation;
  StreamingState targetState = StreamingState::Activated;
  std::uint8_t priority = 128;      ///< Smaller loads first.
  bool blockOnSlowLoading = false;  ///< May stall the game, for cells of a grid that allows it.
  bool sortByVelocity = false;      ///< Load first where it is going, not where it is facing.
  bool force2D = false;             ///< Ignore height, even on a 3D grid.
  std::vector<std::string> grids;   ///< Empty: all grids. Otherwise only these, or all but these.
  bool excludeGrids = false;
  std::vector<SourceShape> shapes;  ///< Empty: one sphere of each grid's loading range.
};

/// Selects cells whatever the states of their layers: the non-spatial ones, and those that `source` touches.
struct CellQuery {
  std::optional<StreamingSource> source;
  std::vector<std::uint32_t> layers;  ///< A cell with layers must have one of these.
  bool anyLayer = false;              ///< As if `layers` held them all.
  bool layersOnly = false;            ///< Leave out cells without layers.
};

}  // namespace worldcook
