#include "tools/explain/generated_actors.h"

#include <fmt/format.h>

#include "formats/level/descriptor.h"

namespace worldcook {
namespace {

constexpr GeneratedSort kHlodSort = {"HLOD actor",
                                     "These are generated: change the cell size or the loading range of their HLOD "
                                     "layer, and build the HLODs again."};
constexpr GeneratedSort kLandscapeSort = {
    "landscape proxy actor",
    "These are generated: give the landscape a grid size that fits the cells of {}, or a runtime grid of its own."};
constexpr GeneratedSort kFoliageSort = {
    "foliage actor", "These are generated: in World Settings, give foliage a grid size that fits the cells of {}."};
constexpr GeneratedSort kPartitionSort = {
    "partition actor", "These are generated: give the tool that makes them a grid size that fits the cells of {}."};

}  // namespace

const GeneratedSort* generatedSortOf(Catalog& catalog, const ActorRow& actor) {
  const std::string_view name = shortName(catalog.kindOf(actor).nativeClass);
  if (name == "WorldPartitionHLOD") return &kHlodSort;
  if (name == "LandscapeStreamingProxy" || name == "LandscapeSplineMeshesActor") return &kLandscapeSort;
  if (name == "InstancedFoliageActor") return &kFoliageSort;
  const bool isPartition =
      actor.rule == PlacementRule::PartitionActor || name == "PCGPartitionActor" || name == "NavigationDataChunkActor";
  return isPartition ? &kPartitionSort : nullptr;
}

const std::string& gridNameOf(Catalog& catalog, const ActorRow& actor) {
  return catalog.index().grids.at(std::max(catalog.cellOf(actor).grid, 0)).name;
}

std::string adviceFor(const GeneratedSort& sort, Catalog& catalog, const ActorRow& actor) {
  return fmt::format(fmt::runtime(sort.advice), gridNameOf(catalog, actor));
}

}  // namespace worldcook
