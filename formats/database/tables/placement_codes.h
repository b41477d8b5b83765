// Why an actor is where it is. The cook records these, and the views give their names.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace worldcook {

/// The rule that chose a cluster's square.
enum class PlacementRule : std::uint8_t {
  NotSpatial,      ///< It is not spatially loaded; its reasons say why.
  SmallByCentre,   ///< Spatial hash: its area fits one square, so level 0 by its centre.
  PartitionActor,  ///< Spatial hash: landscape or foliage, by its size and centre.
  Fits,            ///< Spatial hash: it lies within one square of the level that its size asks for.
  Promoted,        ///< Spatial hash: it crosses a boundary, so it went up.
  TopLevel,        ///< Spatial hash: it is too large for any streamed square.
  LooseBySize,     ///< Loose grid: the level that its longest side asks for, by its centre.
  LooseStepDown,   ///< Loose grid: one level lower, since it barely sticks out.
};
constexpr std::array<std::string_view, 8> kPlacementRuleNames = {"not-spatial",   "small-by-centre", "partition-actor",
                                                                 "fits",          "promoted",        "top-level",
                                                                 "loose-by-size", "loose-step-down"};

/// Something that changed an actor's settings or square. `other` is the actor that caused it.
enum class ReasonCode : std::uint8_t {
  SetNonSpatial,        ///< The actor is saved as not spatially loaded.
  ClassNonSpatial,      ///< Its class, in `detail`, is not spatially loaded by default.
  NoBounds,             ///< It has no valid bounds.
  StreamingDisabled,    ///< The map has streaming off.
  PersistentPartition,  ///< Its partition, in `detail`, is a persistent one.
  MapReference,         ///< The map or level script refers to it; `detail` is `spatial` or `layers`.
  ReferenceSpatial,     ///< It shares a reference with `other`, which is not spatial. Follow `other` to the cause.
  ReferenceLayers,      ///< It shares a reference with `other`, on other layers; it lost those in `detail`.
  ReferenceGrid,        ///< It shares a reference with `other`, on another grid; it left the one in `detail`.
  Attached,             ///< It takes its settings from its parent, `other`; `detail` lists those that changed.
  UnknownGrid,          ///< It names the grid in `detail`, which the world does not have.
  UnknownLayer,         ///< It names the layer in `detail`, which the world does not have.
  MixedLoadFilters,     ///< Its layers, in `detail`, have different load filters, so it lost them.
  InstanceNonSpatial,   ///< It is in a level instance that is not spatial; `detail` is that instance's id.
  InstanceSpatial,      ///< Before 5.2 a spatial instance overrides its actors; `detail` is that instance's id.
  InstanceGrid,         ///< Its grid comes from a level instance; `detail` is that instance's id.
  InstanceLayers,       ///< It has layers from a level instance; `detail` is that instance's id.
  CrossesBoundary,      ///< Its cluster crosses the line in `detail`, such as `X=12800`, at the level below its own.
};
constexpr std::array<std::string_view, 18> kReasonCodeNames = {
    "set-non-spatial", "class-non-spatial", "no-bounds",          "streaming-disabled",   "persistent-partition",
    "map-reference",   "reference-spatial", "reference-layers",   "reference-grid",       "attached",
    "unknown-grid",    "unknown-layer",     "mixed-load-filters", "instance-non-spatial", "instance-spatial",
    "instance-grid",   "instance-layers",   "crosses-boundary"};

}  // namespace worldcook
