#include "tools/stream/tour.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text/escaping.h"
#include "base/text/units.h"
#include "formats/core/error.h"
#include "formats/core/measures.h"
#include "tools/stream/route.h"
#include "tools/weights/blame.h"
#include "tools/weights/worst_position.h"

namespace worldcook {
namespace {

constexpr std::size_t kHeavyCellsVisited = 3;
constexpr double kBestFrameRate = 60, kWorstFrameRate = 5;
// A cube of this share of the range has a shorter diagonal than the range.
constexpr double kSpacing = 0.55;

struct Stop {
  Vec3 place;
  std::string label;
};

using Square = std::array<std::int64_t, 3>;

// Rows go to and fro, as a lawn is mown.
Square squareOf(Vec3 place, double side) {
  const auto step = [side](double value) { return static_cast<std::int64_t>(std::floor(value / side)); };
  return {step(place.y), step(place.y) % 2 == 0 ? step(place.x) : -step(place.x), step(place.z)};
}

Vec3 centreOf(const CellIndex& index, const Cell& cell) {
  const Grid& grid = index.grids[cell.grid];
  const Vec3 centre =
      nearestIn(cell.bounds, cell.contentBounds.empty() ? cell.bounds.centre() : cell.contentBounds.centre());
  return grid.is2D && !grid.cullByHeight ? flattened(centre) : centre;
}

std::vector<Stop> planStops(WorldWeights& weights, const LayerStates& layers) {
  const CellIndex& index = weights.catalog().index();
  std::vector<std::uint32_t> cells = worldScope(index, layers).cells;
  std::erase_if(cells, [&](std::uint32_t i) {
    return !index.cells[i].spatial || index.grids[index.cells[i].grid].loadingRange < 1;
  });
  const Vec3 worst = findWorstPosition(index, weights.cellCosts(), layers).position;
  if (cells.empty()) return {{worst, "worst position"}};

  double side = Box::kFar;
  for (const std::uint32_t i : cells) side = std::min(side, kSpacing * index.grids[index.cells[i].grid].loadingRange);
  std::map<Square, Box> squares;
  for (const std::uint32_t i : cells) {
    const Vec3 centre = centreOf(index, index.cells[i]);
    squares[squareOf(centre, side)].add({centre, centre});
  }
  std::vector<Stop> stops = {{worst, "start, at the worst position"}, {worst, "worst position"}};
  for (const auto& [square, centres] : squares) stops.push_back({centres.centre()});
  const std::vector<Weight> ofCells = weighEachCell(weights.cellCosts());
  std::ranges::stable_sort(cells, std::greater(), [&](std::uint32_t i) { return ofCells[i].bytes; });
  for (const std::uint32_t i : std::span(cells).first(std::min(cells.size(), kHeavyCellsVisited))) {
    stops.push_back({centreOf(index, index.cells[i]), "heavy cell " + index.cells[i].name});
  }
  std::ranges::stable_sort(std::span(stops).subspan(1), {},
                           [&](const Stop& stop) { return squareOf(stop.place, side); });
  return stops;
}

}  // namespace

std::string makeTour(WorldWeights& weights, const LayerStates& layers, double speed) {
  const std::vector<Stop> stops = planStops(weights, layers);
  double distance = 0;
  std::vector<std::string> path, events;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    if (i > 0) distance += length(stops[i].place - stops[i - 1].place);
    path.push_back(fmt::format(R"({{"at": [{}]{}}})", formatPlace(stops[i].place),
                               stops[i].label.empty() ? "" : R"(, "label": )" + jsonString(stops[i].label)));
  }
  const double frameRate = std::min(kBestFrameRate, std::floor(0.99 * kMaxRouteFrames / (distance / speed + 2)));
  if (frameRate < kWorstFrameRate) {
    throw InputError(
        fmt::format("a tour of this world is {} long, which takes more than {} frames at this speed; raise it, or look "
                    "for [out-of-world] in `worldcook check`",
                    formatDistance(distance), kMaxRouteFrames));
  }
  const CellIndex& index = weights.catalog().index();
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) {
    if (!index.layers[i].runtime || layers.own(i) == index.layers[i].initialState) continue;
    events.push_back(fmt::format(R"({{"time": 0, "layer": {}, "state": "{}"}})", jsonString(index.layers[i].name),
                                 toString(layers.own(i))));
  }
  return fmt::format(R"({{
  "worldcook_route": 1,
  "frame_rate": {},
  "sources": [{{"name": "{}", "speed": {}, "blocks": true, "path": [
    {}
  ]}}],
  "events": [{}]
}}
)",
                     frameRate, kTourSource, speed, fmt::join(path, ",\n    "), fmt::join(events, ",\n    "));
}

}  // namespace worldcook
