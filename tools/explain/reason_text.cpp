#include "tools/explain/reason_text.h"

#include <fmt/format.h>

#include <charconv>

#include "formats/level/descriptor.h"

namespace worldcook {
namespace {

using enum ReasonCode;
using fmt::format;

ReasonText describeInherited(Catalog& catalog, const ReasonRow& reason) {
  RowId id = kNoRow;
  std::from_chars(reason.detail.data(), reason.detail.data() + reason.detail.size(), id);
  const InstanceRow& instance = catalog.instance(id);
  switch (reason.code) {
    case InstanceNonSpatial:
      return {format("is in the level instance {}, which is not spatially loaded", instance.path),
              format("Make the instance {} spatially loaded.", instance.path)};
    case InstanceSpatial:
      return {
          format("streams although it is saved as not spatially loaded, because before 5.2 the level instance {} "
                 "decides",
                 instance.path)};
    case InstanceGrid:
      return {format("takes its grid from the level instance {}", instance.path)};
    default:
      return {format("inherits the data layers of the level instance {} ({})", instance.path, instance.dataLayers)};
  }
}

}  // namespace

ReasonText describeReason(Catalog& catalog, const ActorRow& actor, const ReasonRow& reason) {
  const std::string& self = actor.label;
  const std::string& detail = reason.detail;
  const std::string other = reason.other == kNoRow ? "another actor" : catalog.actor(reason.other).label;
  const auto unlink = [&](std::string_view alternative) {
    return format("Remove the reference between {} and {}, or {}.", self, other, alternative);
  };
  switch (reason.code) {
    case SetNonSpatial:
      return {"is saved as not spatially loaded", format("Make {} spatially loaded, if it can stream.", self)};
    case ClassNonSpatial:
      return {format("is of the class {}, which is not spatially loaded by default", shortName(detail)),
              format("Make {} spatially loaded, if its class allows that.", self)};
    case NoBounds:
      return {"has no valid bounds, so it cannot stream by distance", format("Give {} a component with bounds.", self)};
    case StreamingDisabled:
      return {"is in a map that has streaming disabled", "Enable streaming in the map's World Partition settings."};
    case PersistentPartition:
      return {format("is in the persistent partition {}", detail), format("Move {} to a grid that streams.", self)};
    case MapReference:
      return {format("is referred to by the map or its level script, so it {}",
                     detail == "layers" ? "lost its data layers" : "cannot stream"),
              format("Remove the level script's reference to {}, or make it a soft reference.", self)};
    case ReferenceSpatial:
      return {format("shares a reference with {}, which is not spatially loaded", other),
              unlink("make it a soft reference")};
    case ReferenceLayers:
      return {
          format("shares a reference with {}, which is on other data layers, so it lost its own ({})", other, detail),
          unlink("put both on the same data layers")};
    case ReferenceGrid:
      return {format("shares a reference with {}, which is on another grid, so it left {} for the default grid", other,
                     detail),
              unlink("put both on the same grid")};
    case Attached:
      return {format("is attached to {} and takes its settings ({})", other, detail),
              format("Detach {} from {} if it should load on its own.", self, other)};
    case UnknownGrid:
      return {format("names the grid {}, which the world does not have, so it is on the default grid", detail),
              format("Add the grid {} to the world, or clear the runtime grid of {}.", detail, self)};
    case UnknownLayer:
      return {format("names the data layer {}, which the world does not have", detail),
              format("Add the data layer {} to the world, or take {} off it.", detail, self)};
    case MixedLoadFilters:
      return {format("lost its data layers ({}), because their load filters differ", detail),
              format("Keep {} on layers that have the same load filter.", self)};
    case CrossesBoundary:
      return {
          format("{} the cell boundary at {}", actor.cluster == kNoRow ? "crosses" : "is in a cluster that crosses",
                 detail),
          format("Move {} clear of {}, or split it there.", actor.cluster == kNoRow ? "it" : "the cluster", detail)};
    default:
      return describeInherited(catalog, reason);
  }
}

bool makesNonSpatial(const ReasonRow& reason) {
  if (reason.code == MapReference || reason.code == Attached) return reason.detail.find("spatial") != std::string::npos;
  return reason.code <= PersistentPartition || reason.code == ReferenceSpatial || reason.code == InstanceNonSpatial;
}

bool isFixUp(const ReasonRow& reason) {
  return reason.code >= MapReference && reason.code <= MixedLoadFilters && reason.code != Attached;
}

}  // namespace worldcook
