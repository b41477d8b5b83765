#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "worldcook/streamer.h"

namespace worldcook::benchmarks {

constexpr double kCellSize = 12800;
constexpr double kRange = 25600;

/// The least processor seconds that each takes, over several alternating runs.
std::pair<double, double> timeBoth(const std::function<void()>& first, const std::function<void()>& second);
/// How often any thread has called operator new.
std::uint64_t allocationCount();

/// Prints a figure beside its target.
class Scoreboard {
 public:
  void atMost(const std::string& what, double value, double target, const std::string& detail);
  void atLeast(const std::string& what, double value, double target, const std::string& detail);
  static void note(const std::string& what, double value, const std::string& detail);
  bool allMet() const { return allMet_; }

 private:
  bool allMet_ = true;
};

/// A square world of at least this many cells, none with blocks, in levels that each have a quarter of the last's.
CellIndex squareWorld(HashKind hash, std::size_t cells);
/// Loads run inline. Throws on failure.
std::unique_ptr<Streamer> openInline(const std::filesystem::path& file, StreamerOptions options = {});

void measureUpdates(Scoreboard& board);
void measureLookups(Scoreboard& board);
void measureLoads(Scoreboard& board);
void measureLoadsOf(Scoreboard& board, const std::filesystem::path& file, const std::string& what);
void measureOpening(Scoreboard& board);

}  // namespace worldcook::benchmarks
