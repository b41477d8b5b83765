#include "cooker/write/world_rows.h"

#include <fmt/format.h>

#include <set>

#include "cooker/write/row_values.h"
#include "worldcook/layer_states.h"

namespace worldcook {
namespace {

std::string_view nameOf(HashKind hash) {
  return hash == HashKind::Spatial ? "spatial" : "loose";
}

// Makes rows on all threads, a bounded number at a time, and writes them in order.
template <class AddRow>
void writeRows(DatabaseWriter& writer, Table table, std::size_t count, const AddRow& addRow) {
  constexpr std::size_t kRowsPerTask = 1024;
  struct Task {
    RowBatch rows;
    Arena memory;
  };
  std::vector<std::unique_ptr<Task>> tasks(2 * threadCount());
  const auto prepare = [&](std::size_t number) {
    Task& task = *(tasks[number % tasks.size()] = std::unique_ptr<Task>(new Task{RowBatch(table)}));
    for (std::size_t i = number * kRowsPerTask; i < std::min(count, (number + 1) * kRowsPerTask); ++i) {
      addRow(i, task.rows, task.memory);
    }
  };
  orderedPipeline((count + kRowsPerTask - 1) / kRowsPerTask, tasks.size(), prepare,
                  [&](std::size_t number) { writer.addRows(tasks[number % tasks.size()]->rows); });
}

void writeSettings(const Layout& layout, int compression, DatabaseWriter& writer) {
  const CellIndex& index = layout.partition.index;
  const WorldSettings& settings = layout.world.settings;
  const std::string engine = fmt::format("5.{}", settings.engine);
  RowBatch facts(Table::Facts), grids(Table::Grids), layers(Table::Layers);
  facts.add({"name", index.world});
  facts.add({"map", layout.world.levels.containers[0].level.file});
  facts.add({"engine", engine});
  facts.add({"hash", nameOf(index.hash)});
  facts.add({"streaming", settings.partition.streamingEnabled});
  facts.add({"compression", compression});
  for (std::size_t i = 0; i < index.grids.size(); ++i) {
    const Grid& grid = index.grids[i];
    grids.add({i, grid.name, nameOf(index.hash), grid.cellSize, grid.loadingRange, grid.origin.x, grid.origin.y,
               grid.origin.z, grid.is2D, grid.aligned, grid.priority, grid.blockOnSlowStreaming, grid.clientOnly});
  }
  constexpr std::array kFilterNames = {"none", "client_only", "server_only"};
  for (std::size_t i = 0; i < index.layers.size(); ++i) {
    const DataLayer& layer = index.layers[i];
    layers.add({i, layer.name, layer.parent < 0 ? SqlValue() : index.layers[layer.parent].name, layer.runtime,
                toString(layer.initialState), kFilterNames[static_cast<std::size_t>(layer.loadFilter)]});
  }
  for (const RowBatch* rows : {&facts, &grids, &layers}) writer.addRows(*rows);
}

void writeInstances(const ResolvedWorld& world, DatabaseWriter& writer) {
  const std::vector<Instance>& instances = world.expansion.instances;
  writeRows(writer, Table::Instances, instances.size() - 1, [&](std::size_t id, RowBatch& rows, Arena& memory) {
    const Instance& instance = instances[id + 1];
    std::string_view name = shortName(world.containerOf(instance).level.name), label = name;
    if (instance.actor != kNone) {
      const ActorRecord& record = *world.containerOf(instances[instance.parent]).actors[instance.actor].record;
      name = record.name;
      label = record.displayName();
    }
    const Vec3& at = instance.transform.location;
    const std::string layers = world.layerSets->namesOf(instance.streaming.layers, world.settings.layers);
    rows.add({id, nullIfNone(instance.parent - 1), instance.level, guidValue(instance.id, memory), name, label, at.x,
              at.y, at.z, instance.streaming.spatial, world.settings.grid(instance.streaming.grid).grid.name,
              memory.copy(std::string_view(layers))});
  });
}

// An instance that streams its level whole needs all of that level's assets.
struct AssetFinder {
  const Layout& layout;
  std::map<std::uint32_t, std::set<const Asset*>> ofWholeLevel;

  void addAssets(std::uint32_t level, std::size_t kind, std::set<const Asset*>& assets) {
    for (const Asset& asset : layout.world.levels.containers[level].kinds[kind].assets) assets.insert(&asset);
    const std::uint32_t streamed = layout.kinds[level][kind].streamedLevel;
    if (streamed == kNone || !layout.world.uses[streamed].whole) return;
    const auto [known, isNew] = ofWholeLevel.try_emplace(streamed);
    if (isNew) {
      std::set<std::uint32_t> levels;
      for (const Instance& instance : layout.world.uses[streamed].whole->instances) levels.insert(instance.level);
      for (const std::uint32_t inner : levels) {
        for (std::size_t i = 0; i < layout.kinds[inner].size(); ++i) {
          if (layout.kinds[inner][i].placed) addAssets(inner, i, known->second);
        }
      }
    }
    assets.insert(known->second.begin(), known->second.end());
  }
};

void writeKindsAndAssets(const Layout& layout, DatabaseWriter& writer) {
  RowBatch kinds(Table::Kinds), assets(Table::Assets), kindAssets(Table::KindAssets);
  Arena memory;
  AssetFinder finder{layout};
  std::unordered_map<std::string_view, std::size_t> assetIds;
  for (std::uint32_t level = 0; level < layout.kinds.size(); ++level) {
    for (std::size_t i = 0; i < layout.kinds[level].size(); ++i) {
      const StoredKind& kind = layout.kinds[level][i];
      if (kind.id == kNone) continue;
      const ActorClass& actorClass = *layout.world.levels.containers[level].kinds[i].actorClass;
      kinds.add({kind.id, level, actorClass.name(), actorClass.settings.nativeClass,
                 memory.copy(std::string_view(fmt::format("{}", fmt::join(kind.tags, ",")))),
                 kind.streamedLevel == kNone ? SqlValue() : layout.partition.index.levels[kind.streamedLevel].name});
      std::set<const Asset*> needed;
      finder.addAssets(level, i, needed);
      std::map<std::string_view, const Asset*> byPath;
      for (const Asset* asset : needed) byPath.emplace(asset->path, asset);
      for (const auto& [path, asset] : byPath) {
        const auto [entry, isNew] = assetIds.try_emplace(path, assetIds.size());
        if (isNew) assets.add({entry->second, path, asset->bytes ? SqlValue(*asset->bytes) : SqlValue()});
        kindAssets.add({kind.id, entry->second});
      }
    }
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
  writeInstances(layout.world, writer);
  writeKindsAndAssets(layout, writer);
  writeRows(writer, Table::Diagnostics, diagnostics.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const Diagnostic& each = diagnostics[i];
    rows.add({i, nameOf(each.severity), each.code, each.file, nullIfEmpty(each.actor), each.message});
  });
}

void writeSizedRows(const Layout& layout, std::span<const Hash128> contents, bool keepUntagged,
                    DatabaseWriter& writer) {
  const Partition& partition = layout.partition;
  const CellIndex& index = partition.index;
  writeRows(writer, Table::Levels, index.levels.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const ScannedLevel& level = layout.world.levels.containers[i].level;
    const LevelUse& use = layout.world.uses[i];
    const BlockRange actors = index.levels[i].actorBlocks, shared = index.levels[i].sharedBlocks;
    rows.add({i, level.name, level.file, nullIfEmpty(level.actorFolder),
              descriptorsOf(level, keepUntagged && i != 0 && use.embedded == 0), use.embedded, use.streamed,
              index.rawBytesOf(actors) + index.rawBytesOf(shared),
              index.storedBytesOf(actors) + index.storedBytesOf(shared)});
  });
  writeRows(writer, Table::Cells, index.cells.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const Cell& cell = index.cells[i];
    const auto onGrid = [&](SqlValue value) { return cell.grid < 0 ? SqlValue() : value; };
    const auto box = boxValues(cell.bounds);
    const auto blocks = contents.subspan(cell.blocks.first, cell.blocks.count);
    rows.add({i,
              cell.name,
              onGrid(index.grids[std::max(cell.grid, 0)].name),
              onGrid(cell.level),
              onGrid(cell.x),
              onGrid(cell.y),
              onGrid(cell.z),
              cell.spatial,
              cell.alwaysLoaded,
              partition.layerSetNames[cell.layerSet],
              box[0],
              box[1],
              box[2],
              box[3],
              box[4],
              box[5],
              partition.firstActors[i],
              cell.actorCount,
              index.rawBytesOf(cell.blocks),
              index.storedBytesOf(cell.blocks),
              hash64({reinterpret_cast<const char*>(blocks.data()), blocks.size_bytes()})});
  });
}

}  // namespace worldcook
