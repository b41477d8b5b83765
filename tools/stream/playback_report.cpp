#include "tools/stream/playback_report.h"

#include <fmt/format.h>

#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::size_t kWorstShown = 3;

double stalledSeconds(const Playback& playback) {
  double seconds = 0;
  for (const Stall& stall : playback.stalls) seconds += stall.seconds;
  return seconds;
}

template <class Item, class Describe>
void printWorst(std::string_view heading, std::vector<Item> items, std::ostream& out, Describe describe) {
  out << fmt::format("{:<15}{}\n", heading, items.size());
  std::ranges::stable_sort(items, std::greater(), &Item::seconds);
  items.resize(std::min(items.size(), kWorstShown));
  for (const Item& item : items) {
    out << fmt::format("  at {:.2f} s, {}for {:.0f} ms\n", item.time, describe(item), item.seconds * 1000);
  }
}

void printMilestones(const Playback& playback, std::ostream& out) {
  if (playback.milestones.empty()) return;
  out << "   time   cells   actors    resident\n";
  for (const Milestone& milestone : playback.milestones) {
    out << fmt::format("{:>5.1f} s {:>7} {:>8} {:>11}   {}\n", milestone.time, milestone.cells, milestone.actors,
                       formatBytes(milestone.residentBytes), terminalText(milestone.what));
  }
  out << '\n';
}

}  // namespace

void printStory(const Playback& playback, const Route& route, const PlayOptions& options, std::ostream& out) {
  printMilestones(playback, out);
  const std::string disk = fmt::format("on a simulated disk of {:g} MB/s and {:g} ms",
                                       options.disk.bytesPerSecond / 1e6, options.disk.latency * 1000);
  out << fmt::format("Played         {:.1f} s at {:g} frames a second, {}\n", route.duration, route.frameRate,
                     options.realTime ? "in real time" : disk);
  out << fmt::format("Loads          {} ({} from the cache, {}), {} read\n", playback.loads, playback.cacheHits,
                     counted(playback.reloads, "reload"), formatBytes(playback.bytesRead));
  out << fmt::format("Peak resident  {} at {:.1f} s\n", formatBytes(playback.peakResidentBytes), playback.peakTime);
  printWorst("Late cells", playback.lateCells, out, [](const LateCell& cell) { return terminalText(cell.name) + " "; });
  printWorst("Stalls", playback.stalls, out, [](const Stall&) { return ""; });
}

void printTotals(const Playback& playback, const Route& route, RowFormat format, std::ostream& out) {
  RowPrinter rows(out, format,
                  {"seconds", "frames", "first_load_seconds", "loads", "cache_hits", "reloads", "bytes_read",
                   "peak_resident_bytes", "late_cells", "stalls", "stalled_seconds", "failed_cells"});
  rows.add({route.duration, playback.frames, playback.visits.front().loadSeconds, playback.loads, playback.cacheHits,
            playback.reloads, playback.bytesRead, playback.peakResidentBytes, playback.lateCells.size(),
            playback.stalls.size(), stalledSeconds(playback), playback.failures.size()});
  rows.finish();
}

void printChanges(const Playback& playback, RowFormat format, std::ostream& out) {
  RowPrinter rows(out, format, {"time", "map", "cell", "state"});
  for (const CellChange& change : playback.changes) {
    rows.add({change.time, playback.visits[change.visit].map, change.name, toString(change.state)});
  }
  rows.finish();
}

std::vector<std::string> findOverruns(const Playback& playback, const PlaybackLimits& limits) {
  std::vector<std::string> overruns;
  const auto check = [&](std::uint64_t count, std::optional<std::uint64_t> limit, const char* noun,
                         const char* option) {
    if (limit && count > *limit)
      overruns.push_back(fmt::format("{}, and {} is {}", counted(count, noun), option, *limit));
  };
  check(playback.lateCells.size(), limits.lateCells, "late cell", "--max-late");
  check(playback.stalls.size(), limits.stalls, "stall", "--max-stalls");
  check(playback.reloads, limits.reloads, "reload", "--max-reloads");
  check(playback.peakResidentBytes, limits.residentBytes, "resident byte", "--max-resident");
  return overruns;
}

}  // namespace worldcook
