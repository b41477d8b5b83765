#include "cooker/write/world_rows.h"

#include <fmt/format.h>

#include <set>

#include "formats/database/tables/row_values.h"

namespace worldcook {
namespace {

// Makes rows on all threads, a bounded number at a time, and writes them in order.
template <class AddRow>
void writeRows(DatabaseWriter& writer, Table table, std::size_t count, const AddRow& addRow) {
  constexpr std::size_t kRowsPerTask = 1024;
  struct Task {
    RowBatch rows;
    Arena arena;
  };
  std::vector<std::unique_ptr<Task>> tasks(2 * threadCount());
  const auto prepare = [&](std::size_t number) {
    Task& task = *(tasks[number % tasks.size()] = std::unique_ptr<Task>(new Task{RowBatch(table)}));
    for (std::size_t i = number * kRowsPerTask; i < std::min(count, (number + 1) * kRowsPerTask); ++i) {
      addRow(i, task.rows, task.arena);
    }
  };
  orderedPipeline((count + kRowsPerTask - 1) / kRowsPerTask, tasks.size(), prepare,
                  [&](std::size_t number) { writer.addRows(tasks[number % tasks.size()]->rows); });
}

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

void writeKindsAndAssets(const Layout& layout, DatabaseWriter& writer) {
  RowBatch kinds(Table::Kinds), assets(Table::Assets), kindAssets(Table::KindAssets);
  Arena arena;
  std::unordered_map<std::string_view, std::size_t> assetIds;
  const auto addAsset = [&](std::int64_t owner, const Asset& asset) {
    const auto [entry, isNew] = assetIds.try_emplace(asset.path, assetIds.size());
    if (isNew) assets.add(entry->second, asset.path, asset.bytes ? SqlValue(*asset.bytes) : SqlValue());
    kindAssets.add(owner, entry->second);
  };
  std::set<std::uint32_t> streamedLevels;
  for (std::uint32_t level = 0; level < layout.kinds.size(); ++level) {
    for (std::size_t i = 0; i < layout.kinds[level].size(); ++i) {
      const StoredKind& kind = layout.kinds[level][i];
      if (kind.id == kNone) continue;
      const ActorClass& actorClass = *layout.world.containers[level].level.kinds[i].actorClass;
      const bool streams = kind.streamedLevel != kNone;
      kinds.add(kind.id, level, actorClass.name(), actorClass.settings.nativeClass,
                arena.copy(std::string_view(fmt::format("{}", fmt::join(kind.tags, ",")))),
                streams ? layout.index.levels[kind.streamedLevel].name : SqlValue());
      const std::span<const Asset* const> ofLevel =
          streams ? layout.assets[kind.streamedLevel].ofWholeLevel : std::span<const Asset* const>();
      for (const Asset& asset : layout.assets[level].ofKind[i]) {
        if (!std::ranges::binary_search(ofLevel, asset.path, {}, &Asset::path)) addAsset(kind.id, asset);
      }
      if (streams) streamedLevels.insert(kind.streamedLevel);
    }
  }
  for (const std::uint32_t level : streamedLevels) {
    for (const Asset* asset : layout.assets[level].ofWholeLevel) addAsset(assetOwnerOfLevel(level), *asset);
  }
  for (const RowBatch* rows : {&kinds, &assets, &kindAssets}) writer.addRows(*rows);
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
  writeKindsAndAssets(layout, writer);
  writeRows(writer, Table::Diagnostics, diagnostics.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const Diagnostic& each = diagnostics[i];
    rows.add(i, nameOf(each.severity), each.code, each.file, nullIfEmpty(each.actor), each.message);
  });
}

void writeSizedRows(const Layout& layout, std::span<const Hash128> contents, bool keepUntagged,
                    DatabaseWriter& writer) {
  const Partition& partition = layout.partition;
  const CellIndex& index = layout.index;
  writeRows(writer, Table::Levels, index.levels.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const ScannedLevel& level = layout.world.containers[i].level;
    const LevelUse& use = layout.world.uses[i];
    const BlockRange actors = index.levels[i].actorBlocks, shared = index.levels[i].sharedBlocks;
    rows.add(i, level.name, level.file, nullIfEmpty(level.actorFolder),
             descriptorsOf(level, keepUntagged && i != 0 && use.embedded == 0), use.embedded, use.streamed,
             index.rawBytesOf(actors) + index.rawBytesOf(shared),
             index.storedBytesOf(actors) + index.storedBytesOf(shared));
  });
  writeRows(writer, Table::Cells, index.cells.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const Cell& cell = index.cells[i];
    const auto onGrid = [&](SqlValue value) { return cell.grid < 0 ? SqlValue() : value; };
    const auto blocks = contents.subspan(cell.blocks.first, cell.blocks.count);
    rows.add(i, cell.name, onGrid(index.grids[std::max(cell.grid, 0)].name), onGrid(cell.level), onGrid(cell.x),
             onGrid(cell.y), onGrid(cell.z), cell.spatial, cell.alwaysLoaded, partition.layerSetNames[cell.layerSet],
             cell.bounds, partition.firstActors[i], cell.actorCount, index.rawBytesOf(cell.blocks),
             index.storedBytesOf(cell.blocks),
             hash64({reinterpret_cast<const char*>(blocks.data()), blocks.size_bytes()}));
  });
}

}  // namespace worldcook
