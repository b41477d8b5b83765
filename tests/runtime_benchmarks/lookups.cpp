#include <fmt/format.h>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <numeric>

#include "tests/runtime_benchmarks/harness.h"
#include "tests/support/dice.h"
#include "worldcook/cell_lookup.h"

namespace worldcook::benchmarks {
namespace {

namespace geometry = boost::geometry;
using Point = geometry::model::point<double, 2, geometry::cs::cartesian>;
using Rectangle = geometry::model::box<Point>;
using Entry = std::pair<Rectangle, CellId>;
using Tree = geometry::index::rtree<Entry, geometry::index::rstar<16>>;

constexpr int kQueries = 30000;

Tree bulkLoad(const CellIndex& index) {
  std::vector<Entry> entries;
  for (const Cell& cell : index.cells) {
    const Box& box = cell.bounds;
    entries.emplace_back(Rectangle({box.min.x, box.min.y}, {box.max.x, box.max.y}), entries.size());
  }
  return Tree(entries);
}

void appendTouched(const Tree& tree, Vec3 centre, std::vector<CellId>& cells) {
  const Rectangle around({centre.x - kRange, centre.y - kRange}, {centre.x + kRange, centre.y + kRange});
  tree.query(geometry::index::intersects(around), boost::make_function_output_iterator([&](const Entry& entry) {
               const double distance = geometry::comparable_distance(Point(centre.x, centre.y), entry.first);
               if (distance < kRange * kRange) cells.push_back(entry.second);
             }));
}

void compare(Scoreboard& board, const CellIndex& index, const std::string& what) {
  const CellLookup lookup(index);
  const Tree tree = bulkLoad(index);
  testing::Dice dice(1);
  std::vector<Vec3> centres(kQueries);
  for (Vec3& centre : centres)
    centre = index.cells[dice.below(index.cells.size())].bounds.centre() + dice.within(kRange);

  std::vector<CellId> cells;
  std::uint64_t ourSum = 0, treeSum = 0;
  const auto queryAll = [&](std::uint64_t& sum, auto append) {
    for (const Vec3 centre : centres) {
      cells.clear();
      append(centre);
      sum = std::accumulate(cells.begin(), cells.end(), sum);
    }
  };
  const auto [ours, trees] =
      timeBoth([&] { queryAll(ourSum, [&](Vec3 centre) {
                       lookup.appendTouched(0, {centre, kRange}, cells);
                     }); },
               [&] { queryAll(treeSum, [&](Vec3 centre) { appendTouched(tree, centre, cells); }); });
  if (ourSum != treeSum) throw std::runtime_error("the lookup and the R-tree found different cells");
  board.atLeast("Lookup, R-tree / ours, " + what, trees / ours, 2,
                fmt::format("{:.0f} ns against {:.0f} ns", trees * 1e9 / kQueries, ours * 1e9 / kQueries));
}

// A hundred islands, scattered over a billion kilometres.
CellIndex sparseWorld() {
  const CellIndex island = squareWorld(HashKind::Loose, 1000);
  CellIndex index = island;
  testing::Dice dice(2);
  for (int i = 1; i < 100; ++i) {
    const Vec3 offset = dice.within(5e13);
    for (Cell cell : island.cells) {
      cell.bounds = {cell.bounds.min + offset, cell.bounds.max + offset};
      index.cells.push_back(cell);
    }
  }
  return index;
}

}  // namespace

void measureLookups(Scoreboard& board) {
  for (const auto& [hash, name] : {std::pair(HashKind::Spatial, "spatial hash"), {HashKind::Loose, "loose grid"}}) {
    compare(board, squareWorld(hash, 10'000), fmt::format("{}, 10,000 cells", name));
    compare(board, squareWorld(hash, 1'000'000), fmt::format("{}, 1,000,000 cells", name));
  }
  compare(board, sparseWorld(), "100 distant islands");
}

}  // namespace worldcook::benchmarks
