// Random worlds, sources, layer changes and load delays, against brute force.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <thread>

#include "tests/runtime/checking_listener.h"
#include "tests/support/dice.h"

namespace worldcook::testing {
namespace {

constexpr std::string_view kAssets[] = {"oak", "rock", "pine", "fern", "moss"};
constexpr double kReach = 60000;

StreamingState anyState(Dice& dice) {
  return dice.of({Unloaded, Loaded, Activated, Activated});
}

void addLayers(TestWorld& world, Dice& dice) {
  world.index.layerLogic = dice.of({LayerLogic::Or, LayerLogic::And});
  for (std::int32_t i = 0; i < 4; ++i) {
    world.addLayer({.parent = static_cast<std::int32_t>(dice.below(i + 1)) - 1, .initialState = anyState(dice)});
    world.layerSet({dice.below(i + 1), static_cast<std::uint32_t>(i)});
  }
}

std::vector<ActorView> randomActors(Dice& dice, const Names& cellNames) {
  std::vector<ActorView> actors(dice.below(4));
  for (ActorView& actor : actors) {
    actor.guid = guid(dice.below(UINT32_MAX));  // So that no two blocks are the same bytes.
    actor.assets = std::span(kAssets).subspan(dice.below(4), dice.below(3));
    actor.hlod = dice.oneIn(4);
    if (actor.hlod) actor.hlodSourceCell = cellNames[dice.below(cellNames.size())];
    if (dice.oneIn(8)) actor.streamedLevel = "Cave";
  }
  return actors;
}

void addCells(TestWorld& world, Dice& dice, const Names& names) {
  world.index.grids.push_back({.name = "Second", .cellSize = 5000, .loadingRange = 40000});
  for (Grid& grid : world.index.grids) {
    grid.is2D = dice.oneIn(2);
    grid.blockOnSlowStreaming = dice.oneIn(3);
  }
  world.addLevel("Cave", {{.assets = kAssets}});
  for (const std::string& name : names) {
    const auto grid = static_cast<std::int32_t>(dice.below(2));
    const auto square = [&] { return std::int64_t{dice.below(9)} - 4; };
    const std::int64_t x = square(), y = square();
    Cell& cell = dice.oneIn(12) ? world.addNonSpatial(name)
                 : world.index.hash == HashKind::Spatial
                     ? world.addSquare(static_cast<int>(dice.below(3)), x, y, grid)
                     : world.addCell(name, Box::around(dice.within(kReach), {4000, 9000, 500}), grid);
    cell.name = name;
    cell.layerSet = dice.oneIn(2) ? 0 : 1 + dice.below(4);
    cell.alwaysLoaded = !cell.spatial && cell.layerSet == 0;
    std::vector<ActorView> first = randomActors(dice, names);
    first.push_back({.name = name});
    world.setActors({first, randomActors(dice, names)});
  }
}

StreamingSource randomSource(Dice& dice) {
  StreamingSource source{.name = dice.of<std::string>({"", "A", "B"}),
                         .location = dice.within(kReach),
                         .rotation = {0, dice.between(-180, 180), 0},
                         .targetState = dice.of({Loaded, Activated, Activated}),
                         .priority = dice.of<std::uint8_t>({0, 128, 255}),
                         .blockOnSlowLoading = dice.oneIn(3),
                         .sortByVelocity = dice.oneIn(2),
                         .force2D = dice.oneIn(4),
                         .excludeGrids = dice.oneIn(2)};
  if (dice.oneIn(4)) source.grids = {"Second"};
  if (dice.oneIn(3)) source.shapes = {{.rangeScale = 0.5}, {.radius = 9000, .location = {30000, 0, 0}}};
  return source;
}

/// The rules again, as plainly as they can be written.
struct BruteForce {
  const CellIndex& index;
  std::vector<StreamingState> own;

  StreamingState effective(std::int32_t layer) const {
    return layer < 0 ? Activated : std::min(own[layer], effective(index.layers[layer].parent));
  }

  bool reaches(const StreamingSource& source, const Cell& cell) const {
    const Grid& grid = index.grids[cell.grid];
    if (!source.grids.empty() && (source.grids[0] == grid.name) == source.excludeGrids) return false;
    const bool flat = index.hash == HashKind::Spatial || grid.is2D || source.force2D;
    const double yaw = source.rotation.yaw * std::numbers::pi / 180;
    for (const SourceShape& shape : source.shapes.empty() ? std::vector<SourceShape>(1) : source.shapes) {
      const Vec3 centre = source.location + Vec3{std::cos(yaw), std::sin(yaw), 0} * shape.location.x;
      const auto gap = [&](double Vec3::*axis) {
        return std::max({cell.bounds.min.*axis - centre.*axis, centre.*axis - cell.bounds.max.*axis, 0.0});
      };
      const double distance = std::hypot(gap(&Vec3::x), gap(&Vec3::y), flat ? 0 : gap(&Vec3::z));
      if (distance < shape.radius.value_or(grid.loadingRange * shape.rangeScale)) return true;
    }
    return false;
  }

  StreamingState target(const Cell& cell, std::span<const StreamingSource> sources) const {
    StreamingState wanted = Activated, asked = cell.spatial ? Unloaded : Activated;
    if (const auto& set = index.layerSets[cell.layerSet]; !set.empty()) {
      const auto [least, most] = std::minmax({effective(set[0]), effective(set[1])});
      wanted = index.layerLogic == LayerLogic::Or ? most : least;
    }
    for (const StreamingSource& source : sources) {
      if (cell.spatial && reaches(source, cell)) asked = std::max(asked, source.targetState);
    }
    return std::min(wanted, asked);
  }
};

void expectHlodsAndAssetsFollowTheCells(const Streamer& streamer, const CheckingListener& listener) {
  std::set<std::string> assets;
  for (const auto& [cell, state] : listener.cells) {
    EXPECT_EQ(streamer.status(cell).current, state.shown ? Activated : Loaded);
    const auto actors = streamer.loadedCell(cell)->actors;
    for (std::uint32_t i = 0; i < actors.size(); ++i) {
      for (const std::string_view asset : actors[i].assets) assets.emplace(asset);
      const auto source = streamer.findCell(actors[i].hlodSourceCell);
      EXPECT_EQ(state.visibleHlods.contains(i), source && state.shown && streamer.status(*source).current != Activated);
    }
  }
  EXPECT_EQ(listener.assets, assets);
}

// Begins and delivers tasks late and out of order, here or on threads.
struct UnreliableHost : ManualTasks {
  void work(Dice& dice, bool threaded) {
    for (std::uint32_t count = dice.below(4); count > 0 && !tasks.empty(); --count, tasks.pop_front()) {
      if (threaded) {
        threads.emplace_back(tasks.front());
      } else {
        tasks.front().read();
        begun.push_back(tasks.front());
      }
    }
    std::erase_if(begun, [&](const Task& task) { return dice.oneIn(2) && (task.deliver(), true); });
  }

  std::vector<Task> begun;
  std::vector<std::jthread> threads;
};

void playRandomly(std::uint64_t seed, bool threaded, std::uint64_t& cellsCompared) {
  Dice dice(seed);
  Names names;
  for (int i = 0; i < 60; ++i) names.push_back("Cell" + std::to_string(i));
  TestWorld world(dice.of({HashKind::Spatial, HashKind::Loose}));
  addLayers(world, dice);
  addCells(world, dice, names);
  world.damage(names[0]);
  BruteForce bruteForce{world.index};
  for (const DataLayer& layer : world.index.layers) bruteForce.own.push_back(layer.initialState);

  UnreliableHost host;
  CheckingListener listener(1 + dice.below(3));
  const StreamerOptions options{.listener = &listener,
                                .submit = threaded && dice.oneIn(2) ? nullptr : host.submit(),
                                .clock = [&] { return static_cast<double>(listener.activations); },
                                .maxLoadingCells = dice.below(5),
                                .activationBudget = dice.of({0.0, 2.0, 9.0}),
                                .cacheBytes = dice.of({0U, 9000U, 1000000U}),
                                .locationQuantum = 0,
                                .rotationQuantum = 0};
  std::string error;
  const auto streamer = Streamer::open(world.write(), options, error);
  std::vector<StreamingSource> sources;
  const auto frame = [&] {
    dice.oneIn(30) ? streamer->flush(sources) : streamer->update(0.02, sources);
    EXPECT_LE(streamer->stats().cachedBytes, options.cacheBytes);
    host.work(dice, threaded);
  };

  for (int step = 1; step <= 50; ++step) {
    if (dice.oneIn(4)) sources.resize(dice.below(4), randomSource(dice));
    for (StreamingSource& source : sources) source.location = source.location + dice.within(9000);
    if (dice.oneIn(3)) {
      const std::uint32_t layer = dice.below(4);
      streamer->setLayerState(layer, bruteForce.own[layer] = anyState(dice));
    }
    frame();
    expectHlodsAndAssetsFollowTheCells(*streamer, listener);
    if (step % 12 != 0) continue;  // The last steps leave loads for the destructor.

    for (; !streamer->settled(); std::this_thread::yield()) frame();
    EXPECT_TRUE(streamer->completion().done());
    for (CellId cell = 0; cell < names.size(); ++cell) {
      const StreamingState expected = cell == 0 ? Unloaded : bruteForce.target(world.index.cells[cell], sources);
      const CellStatus status = streamer->status(cell);
      ASSERT_TRUE(status.current == expected && status.requested == expected) << names[cell] << ", step " << step;
      cellsCompared += expected != Unloaded;
    }
    EXPECT_EQ(streamer->stats().residentCells, listener.cells.size());
  }
  EXPECT_LE(listener.failures.size(), 1U);
}

void playSeeds(std::uint64_t count, bool threaded) {
  std::uint64_t cellsCompared = 0;
  for (std::uint64_t seed = 0; seed < count && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    playRandomly(seed, threaded, cellsCompared);
  }
  EXPECT_GT(cellsCompared, count * 20);
}

TEST(RandomStreaming, SettlesOnTheWantedStateWhateverTheDelays) {
  playSeeds(100, false);
}

TEST(RandomStreaming, DoesSoOnRealThreads) {
  playSeeds(20, true);
}

}  // namespace
}  // namespace worldcook::testing
