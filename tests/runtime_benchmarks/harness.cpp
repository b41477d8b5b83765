#include "tests/runtime_benchmarks/harness.h"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <cstdlib>
#include <ctime>

#include "tests/support/dice.h"

namespace {

std::atomic<std::uint64_t> allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
  // Counts need only be exact while one thread runs, and a locked add would weigh on the timings.
  allocations.store(allocations.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace worldcook::benchmarks {
namespace {

constexpr int kRounds = 7;
constexpr int kLevels = 4;

void printLine(const std::string& what, double value, const std::string& target, const std::string& detail) {
  fmt::print("{:<58} {:>7.2f}  {:<15} {}\n", what, value, target, detail);
  std::fflush(stdout);
}

}  // namespace

std::uint64_t allocationCount() {
  return allocations;
}

std::pair<double, double> timeBoth(const std::function<void()>& first, const std::function<void()>& second) {
  const auto time = [](const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  };
  std::pair best(Box::kFar, Box::kFar);
  for (int round = 0; round < kRounds; ++round) {
    best.first = std::min(best.first, time(first));
    best.second = std::min(best.second, time(second));
  }
  return best;
}

void Scoreboard::atMost(const std::string& what, double value, double target, const std::string& detail) {
  allMet_ &= value <= target;
  printLine(what, value, fmt::format("<= {:<4} {}", target, value <= target ? "met" : "MISSED"), detail);
}

void Scoreboard::atLeast(const std::string& what, double value, double target, const std::string& detail) {
  allMet_ &= value >= target;
  printLine(what, value, fmt::format(">= {:<4} {}", target, value >= target ? "met" : "MISSED"), detail);
}

void Scoreboard::note(const std::string& what, double value, const std::string& detail) {
  printLine(what, value, "", detail);
}

CellIndex squareWorld(HashKind hash, std::size_t cells) {
  CellIndex index{.hash = hash, .grids = {{"Main", kCellSize, kRange}}, .layerSets = {{}}};
  index.grids[0].aligned = true;
  testing::Dice dice(cells);
  const auto width = static_cast<std::int64_t>(std::ceil(std::sqrt(static_cast<double>(cells) * 64 / 85)));
  for (int level = 0; level < kLevels; ++level) {
    const double side = std::ldexp(kCellSize, level);
    const std::int64_t count = (width + (1 << level) - 1) >> level;
    for (std::int64_t i = 0; i < count * count; ++i) {
      const std::int64_t x = i % count, y = i / count;
      const Vec3 centre = Vec3{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5, 0} * side;
      // A loose cell's content is off centre, and may stick out of its square.
      const Box bounds = hash == HashKind::Spatial
                             ? Box::around(centre, {side / 2, side / 2, 0})
                             : Box::around(centre + dice.within(side / 4),
                                           Vec3{dice.between(0.2, 0.7), dice.between(0.2, 0.7), 0.1} * side);
      index.cells.push_back({.name = fmt::format("Main_L{}_X{}_Y{}", level, x, y),
                             .grid = 0,
                             .level = level,
                             .x = x,
                             .y = y,
                             .spatial = true,
                             .bounds = bounds,
                             .contentBounds = bounds});
    }
  }
  return index;
}

std::unique_ptr<Streamer> openInline(const std::filesystem::path& file, StreamerOptions options) {
  options.submit = runInline;
  std::string error;
  auto streamer = Streamer::open(file, std::move(options), error);
  if (!streamer) throw std::runtime_error(error);
  return streamer;
}

}  // namespace worldcook::benchmarks
