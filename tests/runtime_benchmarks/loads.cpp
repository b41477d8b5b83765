#include <fmt/format.h>
#include <zstd.h>

#include <chrono>
#include <fstream>

#include "formats/database/cell_database.h"
#include "tests/runtime_benchmarks/harness.h"
#include "tests/support/dice.h"
#include "tests/support/temp_folder.h"
#include "tests/writers/database_builder.h"

namespace worldcook::benchmarks {
namespace {

struct Content {
  std::size_t cells, actorsPerCell;
  std::size_t dataBytes;  ///< Of each actor: that of its kind, with some numbers of its own.
};

std::string writeWorld(const testing::TempFolder& folder, const Content& content) {
  testing::Dice dice(content.dataBytes);
  std::vector<std::string> kinds(24), assetNames;
  for (std::string& kind : kinds) {
    while (kind.size() < content.dataBytes) kind += fmt::format("Property{}={};", dice.below(200), dice.below(100));
    assetNames.push_back(fmt::format("/Game/Environment/Meshes/SM_Prop_{}", assetNames.size()));
  }
  const std::vector<std::string_view> assets(assetNames.begin(), assetNames.end());

  std::string file = folder / "world.cells";
  testing::DatabaseBuilder builder(file);
  CellIndex index = squareWorld(HashKind::Loose, content.cells);
  for (Cell& cell : index.cells) {
    std::vector<std::string> names(content.actorsPerCell), data(content.actorsPerCell);
    std::vector<ActorView> actors;
    for (std::size_t i = 0; i < content.actorsPerCell; ++i) {
      const std::size_t kind = i * kinds.size() / content.actorsPerCell;
      names[i] = fmt::format("Prop_{}", dice.below(UINT32_MAX));
      data[i] = kinds[kind];
      for (std::size_t at = 0; at < data[i].size(); at += 1 + dice.below(128)) data[i][at] = '0' + dice.below(10);
      const Vec3 location = cell.bounds.centre() + dice.within(kCellSize / 2);
      actors.push_back({.guid = {{dice.below(UINT32_MAX), dice.below(UINT32_MAX), dice.below(UINT32_MAX), 1}},
                        .name = names[i],
                        .label = names[i],
                        .transform = {toQuat({0, dice.between(0, 360), 0}), location},
                        .bounds = Box::around(location, {200, 200, 300}),
                        .className = "/Script/Engine.StaticMeshActor",
                        .assets = {&assets[kind], 1},
                        .data = data[i]});
    }
    cell.blocks = builder.addActors(actors);
  }
  builder.finish(std::move(index));
  return file;
}

/// The least that any loader must do: no checksum, no actors and no bookkeeping. It holds the bytes, as a loader must.
class BareReader {
 public:
  explicit BareReader(const std::filesystem::path& file) : database_(file) {}

  void readAndHold(const std::vector<CellId>& cells) {
    held_.clear();
    for (const CellId cell : cells) {
      const BlockRange range = database_.index().cells[cell].blocks;
      for (std::uint32_t block = range.first; block < range.first + range.count; ++block) {
        const std::size_t size = database_.index().blocks[block].rawBytes;
        database_.sql().readBlob("stored_blocks", block, stored_);
        char* raw = held_.emplace_back(std::make_unique_for_overwrite<char[]>(size)).get();
        if (ZSTD_decompressDCtx(context_.get(), raw, size, stored_.data(), stored_.size()) != size) {
          throw std::runtime_error("a block does not decompress");
        }
      }
    }
  }

 private:
  CellDatabase database_;
  std::unique_ptr<ZSTD_DCtx, BlockScratch::FreeContext> context_{ZSTD_createDCtx()};
  std::string stored_;
  std::vector<std::unique_ptr<char[]>> held_;
};

std::uint64_t bytesReadByThisProcess() {
  std::string name;
  std::uint64_t bytes = 0;
  if (!(std::ifstream("/proc/self/io") >> name >> bytes)) throw std::runtime_error("cannot read /proc/self/io");
  return bytes;
}

}  // namespace

// Teleports about the world. The streamer's side is all of its work: lookup, checksum, decoding, assets and unloading.
void measureLoadsOf(Scoreboard& board, const std::filesystem::path& file, const std::string& what) {
  const auto streamer = openInline(file, {.cacheBytes = 0});
  const CellIndex& index = streamer->index();
  struct Stop {
    StreamingSource source;
    std::vector<CellId> newCells;
  };
  std::vector<Stop> stops;
  testing::Dice dice(3);
  std::size_t loads = 0;
  for (std::uint64_t bytes = 0; bytes < 200'000'000 && stops.size() < 60 && !index.cells.empty();) {
    const Cell& cell = index.cells[dice.below(index.cells.size())];
    Stop& stop = stops.emplace_back(Stop{{.location = cell.contentBounds.centre()}});
    streamer->flush();
    const std::vector<CellId> always = streamer->trackedCells();
    streamer->flush({&stop.source, 1});
    std::ranges::set_difference(streamer->trackedCells(), always, std::back_inserter(stop.newCells));
    loads += stop.newCells.size();
    bytes += streamer->stats().residentBytes;
  }

  BareReader bare(file);
  const auto [ours, least] = timeBoth(
      [&] {
        for (const Stop& stop : stops) {
          streamer->flush();
          streamer->flush({&stop.source, 1});
        }
      },
      [&] {
        for (const Stop& stop : stops) bare.readAndHold(stop.newCells);
      });
  const double perCell = 1e6 / static_cast<double>(loads);
  board.atMost("Load / fetch and decompress, " + what, ours / least, 1.25,
               fmt::format("{:.1f} us against {:.1f} us a cell", ours * perCell, least * perCell));
}

void measureLoads(Scoreboard& board) {
  measureLoadsOf(board, writeWorld(testing::TempFolder(), {400, 50, 5000}), "50 actors of 5 kB");
  measureLoadsOf(board, writeWorld(testing::TempFolder(), {400, 200, 100}), "200 actors of 100 B");
}

void measureOpening(Scoreboard& board) {
  const testing::TempFolder folder;
  const std::string file = writeWorld(folder, {100'000, 1, 1000});
  const std::uint64_t before = bytesReadByThisProcess();
  const auto start = std::chrono::steady_clock::now();
  const auto streamer = openInline(file);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  const std::uint64_t read = bytesReadByThisProcess() - before;

  std::string index;
  CellDatabase(file).sql().readBlob("stored_index", 0, index);
  board.atMost("Payload bytes read to open 100,000 cells", static_cast<double>(streamer->stats().bytesRead), 0,
               fmt::format("{:.0f} ms; the process read {} kB of {} kB, and the index is {} kB", time.count(),
                           read / 1000, std::filesystem::file_size(file) / 1000, index.size() / 1000));
}

}  // namespace worldcook::benchmarks
