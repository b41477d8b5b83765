#include "formats/unreal/files/partition_settings.h"

#include "formats/core/limits.h"

namespace worldcook::unreal {
namespace {

// Unset for `ProjectDefault`.
std::optional<bool> readSwitch(const Value& value, std::optional<bool> whenAbsent = std::nullopt) {
  const std::optional<std::string> setting = value.asText();
  if (!setting) return whenAbsent;
  if (setting == "ProjectDefault") return std::nullopt;
  return setting->starts_with("Enabled") && setting != "EnabledInPIE";
}

Grid readGrid(const Properties& fields, double defaultCellSize) {
  Grid grid;
  grid.cellSize = fields["CellSize"].asNumber().value_or(defaultCellSize);
  grid.loadingRange = fields["LoadingRange"].asNumber().value_or(25600);
  grid.origin = fields["Origin"].asVector().value_or(Vec3{});
  grid.priority = static_cast<std::int32_t>(fields["Priority"].asInteger().value_or(0));
  grid.blockOnSlowStreaming = fields["bBlockOnSlowStreaming"].asBool().value_or(false);
  grid.clientOnly = fields["bClientOnlyVisible"].asBool().value_or(false);
  return grid;
}

void addGrid(GridSettings grid, PartitionSettings& settings) {
  if (settings.grids.size() == kMaxGrids)
    throw InputError("it has more than " + std::to_string(kMaxGrids) + " grids, which is the limit");
  settings.grids.push_back(std::move(grid));
}

void readSpatialHash(const Package& package, const Properties& hash, PartitionSettings& settings) {
  settings.runtimeHash = HashKind::Spatial;
  for (const Value& grid : hash["Grids"].elements()) addGrid(readSpatialGrid(grid.fields()), settings);
  settings.cullByHeight = hash["bEnableZCulling"].asBool().value_or(false);
  if (package.versions().custom.fortnite < 104) return;  // Before 5.3 only the project's ini has a say.
  settings.switches = {readSwitch(hash["UseAlignedGridLevels"], false),
                       readSwitch(hash["SnapNonAlignedGridLevelsToLowerLevels"], false),
                       readSwitch(hash["PlaceSmallActorsUsingLocation"], true),
                       readSwitch(hash["PlacePartitionActorsUsingLocation"], true)};
}

void addPartition(const Package& package, const Value& layer, const std::string& keyPrefix, const std::string& name,
                  PartitionSettings& settings) {
  const Ref ref = layer.asRef().value_or(0);
  if (ref <= 0) return;  // The editor's entry has no class yet.
  const Properties properties = Properties::of(package, ref);
  GridSettings grid{readGrid(properties, 25600), keyPrefix + name};
  grid.grid.name = properties["Name"].asText().value_or("");
  if (grid.grid.name.empty()) grid.grid.name = name;
  grid.grid.is2D = properties["bIs2D"].asBool().value_or(false);
  grid.hlodIndex = static_cast<std::int32_t>(properties["HLODIndex"].asInteger().value_or(-1));
  const std::optional<std::string> method = properties["BoundsMethod"].asText();
  if (method == "UseContent") grid.boundsMethod = BoundsMethod::Content;
  if (method == "UseCellBounds") grid.boundsMethod = BoundsMethod::Square;
  const Name className = package.className(ref);
  grid.persistent = className == "RuntimePartitionPersistent";
  if (!grid.persistent && className != "RuntimePartitionLHGrid") grid.unsupportedClass = className.str();
  addGrid(std::move(grid), settings);
}

void readHashSet(const Package& package, const Properties& hash, PartitionSettings& settings) {
  settings.runtimeHash = HashKind::Loose;
  for (const Value& partition : hash["RuntimePartitions"].elements()) {
    const Properties fields = partition.fields();
    const std::string name = fields["Name"].asText().value_or("");
    addPartition(package, fields["MainLayer"], "", name, settings);
    for (const Value& setup : fields["HLODSetups"].elements()) {
      // A setup that nobody named is `None` in its actors' grid names.
      const std::string setupName = setup.fields()["Name"].asText().value_or("");
      addPartition(package, setup.fields()["PartitionLayer"], name + ':', setupName.empty() ? "None" : setupName,
                   settings);
    }
  }
}

}  // namespace

PartitionSettings readPartitionSettings(const Package& package, Ref partition) {
  const Properties properties = Properties::of(package, partition);
  PartitionSettings settings;
  settings.streamingEnabled = properties["bEnableStreaming"].asBool().value_or(true);
  if (properties["DataLayersLogicOperator"].asText() == "And") settings.layerLogic = LayerLogic::And;
  settings.hasCellTransformers = !properties["RuntimeCellsTransformerStack"].elements().empty();
  settings.serverStreaming = readSwitch(properties["ServerStreamingMode"]);
  settings.serverStreamingOut = readSwitch(properties["ServerStreamingOutMode"]);

  const Ref hash = properties["RuntimeHash"].asRef().value_or(0);
  if (hash <= 0) throwDamaged("its World Partition has no runtime hash");
  const Properties hashProperties = Properties::of(package, hash);
  // A project's subclass of either hash has its parent's list.
  const Name className = package.className(hash);
  if (className == "WorldPartitionRuntimeHashSet" || hashProperties["RuntimePartitions"]) {
    readHashSet(package, hashProperties, settings);
  } else if (className == "WorldPartitionRuntimeSpatialHash" || hashProperties["Grids"]) {
    readSpatialHash(package, hashProperties, settings);
  } else {
    throw InputError("its runtime hash, " + inQuotes(className.str()) +
                     ", is not one that worldcook knows; choose the hash set or the spatial hash in World Settings");
  }
  return settings;
}

GridSettings readSpatialGrid(const Properties& fields) {
  GridSettings settings{readGrid(fields, 12800)};
  settings.actorKey = settings.grid.name = fields["GridName"].asText().value_or("");
  return settings;
}

}  // namespace worldcook::unreal
