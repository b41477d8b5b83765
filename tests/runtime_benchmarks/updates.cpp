// The cells have no blocks, so that these time the update and not the disk.
#include <fmt/format.h>

#include <cmath>

#include "tests/runtime_benchmarks/harness.h"
#include "tests/support/temp_folder.h"
#include "tests/writers/database_builder.h"
#include "worldcook/worldcook.h"

namespace worldcook::benchmarks {
namespace {

constexpr int kFrames = 20000;
constexpr double kFrameSeconds = 1.0 / 60;
constexpr const char* kSourceName = "A name too long to be stored inside a string";

struct WorldFile {
  WorldFile(HashKind hash, std::size_t cells) : width(std::sqrt(static_cast<double>(cells) * 0.75) * kCellSize) {
    testing::DatabaseBuilder(path).finish(squareWorld(hash, cells));
  }

  /// On a circle through most of the world, 10 m further each frame, so that no update is skipped.
  Vec3 position(std::uint64_t frame) const {
    const double radius = width * 0.4, angle = static_cast<double>(frame) * 1000 / radius;
    return {width / 2 + radius * std::cos(angle), width / 2 + radius * std::sin(angle), 0};
  }

  testing::TempFolder folder;
  std::string path = folder / "world.cells";
  double width;
};

/// Each call plays kFrames more.
template <class Update>
std::function<void()> frames(const WorldFile& world, bool moving, Update update) {
  return [&world, moving, update, frame = std::uint64_t{0}]() mutable {
    const Vec3 start = world.position(0);
    for (int i = 0; i < kFrames; ++i) update(moving ? world.position(++frame) : start);
  };
}

std::function<void()> cppFrames(const WorldFile& world, bool moving) {
  const std::shared_ptr<Streamer> streamer = openInline(world.path, {.cacheBytes = 0});
  return frames(world, moving, [streamer, source = StreamingSource{kSourceName}](Vec3 location) mutable {
    source.location = location;
    streamer->update(kFrameSeconds, {&source, 1});
  });
}

std::function<void()> cFrames(const WorldFile& world, bool moving) {
  worldcook_options options = worldcook_default_options();
  options.cache_bytes = 0;
  options.callbacks.submit = [](void*, worldcook_task* task) { worldcook_run_task(task); };
  const std::shared_ptr<worldcook_streamer> streamer(worldcook_open(world.path.c_str(), &options, nullptr, 0),
                                                     worldcook_close);
  return frames(world, moving, [streamer, source = worldcook_default_source()](Vec3 location) mutable {
    source.name = kSourceName;
    source.location[0] = location.x;
    source.location[1] = location.y;
    worldcook_update(streamer.get(), kFrameSeconds, &source, 1);
  });
}

std::string perFrame(double first, double second) {
  return fmt::format("{:.0f} ns against {:.0f} ns", first * 1e9 / kFrames, second * 1e9 / kFrames);
}

void countAllocations(Scoreboard& board, const std::string& what, const std::function<void()>& play) {
  play();
  const std::uint64_t before = allocationCount();
  play();
  const auto count = static_cast<double>(allocationCount() - before);
  board.atMost("Allocations, " + what, count, 0, fmt::format("in {} updates", kFrames));
}

void measureAllocations(Scoreboard& board, const WorldFile& world) {
  countAllocations(board, "standing still", cppFrames(world, false));
  countAllocations(board, "standing still, through C", cFrames(world, false));

  const auto streamer = openInline(world.path, {.locationQuantum = 0});
  StreamingSource source{.name = kSourceName, .grids = {"Main"}, .shapes = {{}, {.rangeScale = 2, .angle = 90}}};
  streamer->addProvider([&] { return std::span(&source, 1); });
  countAllocations(board, "looking for cells and finding the same", frames(world, false, [&](Vec3 location) {
                     source.location = location + Vec3{source.location.x == location.x ? 1e-3 : 0, 0, 0};
                     streamer->update(kFrameSeconds);
                   }));
}

}  // namespace

void measureUpdates(Scoreboard& board) {
  const WorldFile small(HashKind::Loose, 10'000), large(HashKind::Loose, 1'000'000);
  measureAllocations(board, small);
  for (const bool moving : {true, false}) {
    const std::string how = moving ? "moving" : "standing still";
    const auto [inLarge, inSmall] = timeBoth(cppFrames(large, moving), cppFrames(small, moving));
    board.atMost("Update, 1,000,000 cells / 10,000 cells, " + how, inLarge / inSmall, 1.5, perFrame(inLarge, inSmall));
    const auto [inC, inCpp] = timeBoth(cFrames(small, moving), cppFrames(small, moving));
    Scoreboard::note("Update, C / C++, " + how, inC / inCpp, perFrame(inC, inCpp));
  }
}

}  // namespace worldcook::benchmarks
