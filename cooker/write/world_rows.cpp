#include "cooker/write/world_rows.h"

#include <fmt/format.h>

#include <numeric>

#include "cooker/write/write_rows.h"
#include "formats/database/tables/row_values.h"

namespace worldcook {
namespace {

void writeSettings(const Layout& layout, int compression, DatabaseWriter& writer) {
  const CellIndex& index = layout.index;
  const WorldSettings& settings = layout.world.settings;
  const std::string engine = fmt::format("5.{}", settings.engine);
  const std::string_view runtimeHash = kRuntimeHashNames[static_cast<std::size_t>(index.hash)];
  RowBatch facts(Table::Facts), grids(Table::Grids), layers(Table::Layers);
  facts.add("name", index.world);
  facts.add("map", layout.world.containers[0].level.file);
  facts.add("engine", engine);
  facts.add("hash", runtimeHash);
  facts.add("streaming", settings.partition.streamingEnabled);
  facts.add("compression", compression);
  for (std::size_t i = 0; i < index.grids.size(); ++i) {
    const Grid& grid = index.grids[i];
    grids.add(i, grid.name, runtimeHash, grid.cellSize, grid.loadingRange, grid.origin, grid.is2D, grid.aligned,
              grid.priority, grid.blockOnSlowStreaming, grid.clientOnly);
  }
  for (std::size_t i = 0; i < index.layers.size(); ++i) {
    const DataLayer& layer = index.layers[i];
    layers.add(i, layer.name, layer.parent < 0 ? SqlValue() : index.layers[layer.parent].name, layer.runtime,
               kStreamingStateNames[static_cast<std::size_t>(layer.initialState)],
               kLoadFilterNames[static_cast<std::size_t>(layer.loadFilter)]);
  }
  for (const RowBatch* rows : {&facts, &grids, &layers}) writer.addRows(*rows);
}

void writeInstances(const Layout& layout, DatabaseWriter& writer) {
  const ResolvedWorld& world = layout.world;
  const std::vector<Instance>& instances = world.expansion.instances;
  writeRows(writer, Table::Instances, instances.size() - world.expansion.rootCount,
            [&](std::size_t id, RowBatch& rows, Arena& arena) {
              const Instance& instance = instances[id + world.expansion.rootCount];
              std::string_view name = shortName(world.containerOf(instance).level.name), label = name;
              if (instance.actor != kNone) {
                const ActorRecord& record =
                    *world.containerOf(instances[instance.parent]).actors[instance.actor].record;
                name = record.name;
                label = record.displayName();
              }
              const std::string layers = world.layerSets->namesOf(instance.streaming.layers, world.settings.layers);
              rows.add(id, nullIfNone(layout.rowOf(instance.parent)), instance.level, guidValue(instance.id, arena),
                       name, label, instance.transform.location, instance.streaming.spatial,
                       world.settings.grid(instance.streaming.grid).grid.name, arena.copy(std::string_view(layers)));
            });
}

void writeKinds(const Layout& layout, DatabaseWriter& writer) {
  for (std::uint32_t level = 0; level < layout.kinds.size(); ++level) {
    writeRows(writer, Table::Kinds, layout.kinds[level].size(), [&](std::size_t i, RowBatch& rows, Arena& arena) {
      const StoredKind& kind = layout.kinds[level][i];
      if (kind.id == kNone) return;
      const ActorClass& actorClass = *layout.world.containers[level].level.kinds[i].actorClass;
      rows.add(kind.id, level, actorClass.name(), actorClass.settings.nativeClass,
               arena.copy(std::string_view(fmt::format("{}", fmt::join(kind.tags, ",")))),
               kind.streamedLevel != kNone ? layout.index.levels[kind.streamedLevel].name : SqlValue());
    });
  }
}

std::string_view descriptorsOf(const ScannedLevel& level, bool leftUntagged) {
  if (level.facts.source == DescriptorSource::External) return "external";
  if (level.facts.source == DescriptorSource::SavedTag) return "saved tag";
  return leftUntagged ? "none" : "produced tag";
}

}  // namespace

void writeWorldRows(const Layout& layout, const std::vector<Diagnostic>& diagnostics, int compression,
                    DatabaseWriter& writer) {
  writeSettings(layout, compression, writer);
  writeInstances(layout, writer);
  writeKinds(layout, writer);
  writeRows(writer, Table::StaleHlods, layout.partition.staleHlods.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const StaleHlod& hlod = layout.partition.staleHlods[i];
    rows.add(hlod.actor, nullIfEmpty(hlod.sourceCell), hlod.sources, hlod.gone, hlod.moved, hlod.added, hlod.example);
  });
  writeRows(writer, Table::Diagnostics, diagnostics.size(), [&](std::size_t i, RowBatch& rows, Arena& arena) {
    const Diagnostic& each = diagnostics[i];
    rows.add(i, nameOf(each.severity), each.code, each.file, nullIfEmpty(each.actor), each.message,
             arena.copy(std::string_view(keyOf(each))), each.count);
  });
}

void writeSizedRows(const Layout& layout, std::span<const Hash128> contents, std::span<const Weight> weights,
                    bool keepUntagged, DatabaseWriter& writer) {
  const Partition& partition = layout.partition;
  const CellIndex& index = layout.index;
  writeRows(writer, Table::Levels, index.levels.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const ScannedLevel& level = layout.world.containers[i].level;
    const LevelUse& use = layout.world.uses[i];
    const Weight own = loadsOwnPart(layout.world, i) ? level.facts.weight : Weight{};
    const BlockRange actors = index.levels[i].actorBlocks, shared = index.levels[i].sharedBlocks;
    rows.add(i, level.name, level.file, nullIfEmpty(level.actorFolder),
             descriptorsOf(level, keepUntagged && i != 0 && use.embedded == 0), use.embedded, use.streamed,
             index.rawBytesOf(actors) + index.rawBytesOf(shared),
             index.storedBytesOf(actors) + index.storedBytesOf(shared), own.bytes, own.streamedBytes);
  });
  const std::uint64_t cellBytes = layout.world.containers[0].level.format.cookedCellBytes.value_or(0);
  writeRows(writer, Table::Cells, index.cells.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const Cell& cell = index.cells[i];
    const auto onGrid = [&](SqlValue value) { return cell.grid < 0 ? SqlValue() : value; };
    const auto ofBlocks = weights.subspan(cell.blocks.first, cell.blocks.count);
    const Weight weight = std::accumulate(ofBlocks.begin(), ofBlocks.end(), Weight{cellBytes});
    const auto blocks = contents.subspan(cell.blocks.first, cell.blocks.count);
    rows.add(i, cell.name, onGrid(index.grids[std::max(cell.grid, 0)].name), onGrid(cell.level), onGrid(cell.x),
             onGrid(cell.y), onGrid(cell.z), cell.spatial, cell.alwaysLoaded, partition.layerSetNames[cell.layerSet],
             cell.bounds, partition.firstActors[i], cell.actorCount, index.rawBytesOf(cell.blocks),
             index.storedBytesOf(cell.blocks),
             hash64({reinterpret_cast<const char*>(blocks.data()), blocks.size_bytes()}), weight.bytes,
             weight.streamedBytes);
  });
}

}  // namespace worldcook
