#include "cooker/write/write_database.h"

#include <absl/container/flat_hash_map.h>

#include "cooker/write/actor_rows.h"
#include "cooker/write/asset_rows.h"
#include "cooker/write/block_builder.h"
#include "cooker/write/world_rows.h"

namespace worldcook {
namespace {

constexpr std::uint64_t kSmallWorldBytes = 1 << 20;
constexpr std::uint64_t kBytesBetweenSyncs = 4 << 20;

class PreviousBlocks {
 public:
  explicit PreviousBlocks(const PreviousOutput& previous) : database_(previous.database) {
    if (!database_) return;
    const std::vector<Block>& blocks = database_->index().blocks;
    for (std::uint32_t i = 0; i < std::min(blocks.size(), previous.blocks.size()); ++i) {
      const BlockIdentity& known = previous.blocks[i];
      if (known.checksum == blocks[i].checksum) byContent_.try_emplace({known.content.low, known.content.high}, i);
    }
  }

  std::optional<Block> copy(const Hash128& content, std::string& stored) const try {
    const auto found = byContent_.find({content.low, content.high});
    if (found == byContent_.end()) return std::nullopt;
    database_->readStoredBlock(found->second, stored);
    return database_->index().blocks[found->second];
  } catch (const InputError&) {
    return std::nullopt;
  }

 private:
  CellDatabase* database_;
  absl::flat_hash_map<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t> byContent_;
};

struct Worker {
  BlockBuilder builder;
  BlockCompressor compressor;
};

// What one batch of blocks hands to the thread that writes.
struct Batch {
  std::vector<std::string> stored;
  std::vector<std::uint32_t> rebuiltCells;
  std::optional<ActorRows> rows;
};

struct Writing {
  const Layout& layout;
  std::span<Block> blocks;
  const WorldOptions& options;
  const ReadPayload& readPayload;
  PreviousBlocks previous;
  DatabaseWriter writer;
  std::vector<Hash128> contents = std::vector<Hash128>(layout.blocks.size());
  std::vector<Weight> weights = std::vector<Weight>(layout.blocks.size());
  PerThread<Worker> workers;
  std::vector<LookupEntry> lookup;
  Written written;

  void prepare(std::size_t number, Batch& batch) {
    const std::span plans(layout.blocks.begin() + layout.batchStarts[number],
                          layout.blocks.begin() + layout.batchStarts[number + 1]);
    Worker& worker = workers.local();
    batch.stored.resize(plans.size());
    batch.rebuiltCells.clear();
    std::size_t actorCount = 0;
    for (const BlockPlan& plan : plans) actorCount += plan.actors.size();
    batch.rows.emplace().actors.reserve(actorCount);
    for (std::size_t i = 0; i < plans.size(); ++i) {
      const std::size_t block = layout.batchStarts[number] + i;
      contents[block] = worker.builder.describe(layout, plans[i]);
      if (plans[i].cell != kNone) weights[block] = addActorRows(layout, plans[i], worker.builder.actors(), *batch.rows);
      std::optional<Block> stored = previous.copy(contents[block], batch.stored[i]);
      if (!stored) {
        stored = worker.compressor.compress(worker.builder.assemble(readPayload), options.compression, batch.stored[i]);
        if (plans[i].cell != kNone) batch.rebuiltCells.push_back(plans[i].cell);
      }
      blocks[block] = *stored;
    }
  }

  // Gives the bytes of its blocks.
  std::uint64_t write(const Batch& batch) {
    std::uint64_t bytes = 0;
    for (const std::string& stored : batch.stored) {
      writer.addBlock(stored);
      bytes += stored.size();
    }
    const ActorRows& rows = *batch.rows;
    for (const RowBatch* each : {&rows.actors, &rows.clusters, &rows.reasons, &rows.references}) writer.addRows(*each);
    lookup.insert(lookup.end(), rows.lookup.begin(), rows.lookup.end());
    for (const std::uint32_t cell : batch.rebuiltCells) {
      if (written.rebuiltCells.empty() || written.rebuiltCells.back() != cell) written.rebuiltCells.push_back(cell);
    }
    return bytes;
  }
};

}  // namespace

Written writeDatabase(const CookedWorld& cooked, const ReadPayload& readPayload, const PreviousOutput& previous,
                      const PendingFile& output, Progress& progress) {
  const WorldOptions& options = cooked.options;
  Layout layout = planLayout(cooked.world, cooked.assets, cooked.partition);
  layout.index.blocks.resize(layout.blocks.size());
  Writing writing{
      layout,      layout.index.blocks,      options,
      readPayload, PreviousBlocks(previous), DatabaseWriter(output.path(), layout.roughBytes < kSmallWorldBytes)};
  writing.lookup.reserve(cooked.partition.actors.size() * 4);
  writeWorldRows(layout, cooked.diagnostics, options.compression, writing.writer);
  writeAssetRows(layout, writing.writer);

  progress.begin("Writing blocks:");
  progress.expect(layout.blocks.size());
  std::vector<Batch> batches(4 * threadCount());
  std::uint64_t unsynced = 0;
  const auto write = [&](std::size_t number) {
    const Batch& batch = batches[number % batches.size()];
    if ((unsynced += writing.write(batch)) >= kBytesBetweenSyncs) {
      output.file().startSync();
      unsynced = 0;
    }
    progress.advance(batch.stored.size());
  };
  orderedPipeline(
      layout.batchStarts.size() - 1, batches.size(),
      [&](std::size_t number) { writing.prepare(number, batches[number % batches.size()]); }, write);

  writeSizedRows(layout, writing.contents, writing.weights, options.keepUntagged, writing.writer);
  writing.writer.addRows(makeLookupRows(writing.lookup));
  writing.writer.finish(layout.index);
  for (std::size_t i = 0; i < writing.contents.size(); ++i) {
    writing.written.blocks.push_back({writing.contents[i], layout.index.blocks[i].checksum});
    writing.written.rawBytes += layout.index.blocks[i].rawBytes;
  }
  return std::move(writing.written);
}

}  // namespace worldcook
