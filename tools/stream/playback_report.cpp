#include "tools/stream/playback_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"
#include "formats/database/tables/row_values.h"

namespace worldcook {
namespace {

constexpr std::size_t kWorstShown = 5;

double stalledSeconds(const Playback& playback) {
  double seconds = 0;
  for (const Stall& stall : playback.stalls) seconds += stall.seconds;
  return seconds;
}

std::string heaviestOf(const LateCell& cell) {
  return fmt::to_string(fmt::join(cell.heaviest, "; "));
}

std::string placeAndWeightOf(const LateCell& cell) {
  return fmt::format("{} at {}, {}", cell.name, formatPlace(cell.place), formatBytes(cell.bytes));
}

template <class Item>
std::vector<Item> worstOf(std::vector<Item> items) {
  std::ranges::stable_sort(items, std::greater(), &Item::seconds);
  items.resize(std::min(items.size(), kWorstShown));
  return items;
}

void printLateAndStalled(const Playback& playback, std::ostream& out) {
  out << fmt::format("Late cells     {}\n", playback.lateCells.size());
  for (const LateCell& cell : worstOf(playback.lateCells)) {
    out << fmt::format("  at {:.2f} s, {} for {:.0f} ms; it is at {}, and weighs {}\n", cell.time,
                       terminalText(cell.name), cell.seconds * 1000, formatPlace(cell.place), formatBytes(cell.bytes));
    for (const std::string& line : cell.heaviest) out << "    " << terminalText(line) << '\n';
  }
  if (playback.lateCells.size() > kWorstShown) out << "  ... --late lists them all\n";
  out << fmt::format("Stalls         {}\n", playback.stalls.size());
  for (const Stall& stall : worstOf(playback.stalls))
    out << fmt::format("  at {:.2f} s, for {:.0f} ms\n", stall.time, stall.seconds * 1000);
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
  out << fmt::format("Peak resident  {} at {:.1f} s{}\n", formatBytes(playback.peakResidentBytes), playback.peakTime,
                     playback.peakLayers.empty() ? "" : ", " + terminalText(playback.peakLayers));
  if (!playback.unweighed.empty())
    out << fmt::format("Not weighed    {}\n", counted(playback.unweighed.size(), "asset"));
  printLateAndStalled(playback, out);
}

void printTotals(const Playback& playback, const Route& route, RowFormat format, std::ostream& out) {
  RowPrinter rows(
      out, format,
      {"seconds", "frames", "first_load_seconds", "loads", "cache_hits", "reloads", "bytes_read", "peak_resident_bytes",
       "late_cells", "stalls", "stalled_seconds", "failed_cells", "unweighed_assets", "peak_layers", "late_cell_list"});
  std::vector<std::string> late;
  late.reserve(playback.lateCells.size());
  for (const LateCell& cell : playback.lateCells)
    late.push_back(fmt::format("{} ({})", placeAndWeightOf(cell), heaviestOf(cell)));
  rows.add({route.duration, playback.frames, playback.visits.front().loadSeconds, playback.loads, playback.cacheHits,
            playback.reloads, playback.bytesRead, playback.peakResidentBytes, playback.lateCells.size(),
            playback.stalls.size(), stalledSeconds(playback), playback.failures.size(), playback.unweighed.size(),
            playback.peakLayers, fmt::to_string(fmt::join(late, " | "))});
  rows.finish();
}

void printChanges(const Playback& playback, RowFormat format, std::ostream& out) {
  RowPrinter rows(out, format, {"time", "map", "cell", "state"});
  for (const CellChange& change : playback.changes) {
    rows.add({change.time, playback.visits[change.visit].map, change.name, toString(change.state)});
  }
  rows.finish();
}

void printLateCells(const Playback& playback, RowFormat format, std::ostream& out) {
  RowPrinter rows(out, format, {"time", "seconds", "map", "cell", "x", "y", "z", "bytes", "heaviest"});
  for (const LateCell& cell : playback.lateCells) {
    rows.add(rowOf(cell.time, cell.seconds, playback.visits[cell.visit].map, cell.name, cell.place, cell.bytes,
                   heaviestOf(cell)));
  }
  rows.finish();
}

}  // namespace worldcook
