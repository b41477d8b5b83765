#include <gtest/gtest.h>

#include "tests/runtime/checking_listener.h"

namespace worldcook::testing {
namespace {

TEST(Update, TheBudgetLimitsNewLoadsAndNothingElse) {
  TestWorld world;
  double x = 0;
  for (const char* name : {"InFlight", "A", "B", "C", "D", "E", "F", "G"}) {
    world.addPoint(name, x -= 1000).layerSet = world.layerSet({world.addLayer({name})});
  }
  ManualTasks host;
  const auto streamer = world.open({.submit = host.submit()});
  const auto set = [&](const char* name, StreamingState state) { streamer->setLayerState(world.id(name), state); };
  set("E", Loaded);
  set("G", Activated);
  streamer->flush(at(0));
  set("InFlight", Activated);
  streamer->update(0.1, at(0));

  for (const char* name : {"A", "B", "C", "D", "E"}) set(name, Activated);
  for (const char* name : {"F", "G"}) set(name, Loaded);
  streamer->update(0.1, at(0));
  std::string requested;
  for (CellId cell = 1; cell < 8; ++cell) requested += toString(streamer->status(cell).requested)[0];
  EXPECT_EQ(requested, "aaauaul");
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"E"});
  EXPECT_EQ(cellsIn(*streamer, Loaded), Names{"G"});

  host.runAll();
  EXPECT_FALSE(streamer->update(0.1, at(0)).skipped);
  EXPECT_EQ(streamer->status(world.id("D")).requested, Activated);
  EXPECT_EQ(streamer->status(world.id("F")).requested, Loaded);
}

TEST(Update, ActivationWinsOverLoadAndUnloadsHappenAtOnce) {
  TestWorld world;
  for (const char* name : {"A", "B", "C"}) world.addPoint(name, 0);
  const auto streamer = world.open({.maxLoadingCells = 1});
  streamer->flush(std::vector<StreamingSource>{{.targetState = Loaded}, {}, {.targetState = Loaded}});
  EXPECT_EQ(cellsIn(*streamer, Activated).size(), 3U);
  streamer->update(0.1);
  EXPECT_EQ(cellsIn(*streamer, Unloaded).size(), 3U);
}

TEST(Update, ActivationKeepsToItsBudgetWithinOneActor) {
  TestWorld world;
  world.addPoint("A", 0);
  world.setActors({std::vector<ActorView>(5), std::vector<ActorView>(5)});
  CheckingListener listener(2);
  const auto millisecondEach = [&] { return static_cast<double>(listener.activations) / 1000; };
  const auto streamer = world.open({.listener = &listener, .clock = millisecondEach, .activationBudget = 0.0055});
  for (const std::uint64_t done : {6, 12, 18}) {
    streamer->update(0.1, at(0));
    EXPECT_EQ(listener.activations, done);
    const CellStatus status = streamer->status(0);
    EXPECT_TRUE(status.requested == Activated && status.current == Loaded && status.pendingAddToWorld);
    EXPECT_FALSE(streamer->completion().done());
  }
  streamer->update(0.1, at(0));
  EXPECT_EQ(listener.showOrder.size(), 1U);
  EXPECT_FALSE(streamer->status(0).pendingAddToWorld);
  EXPECT_TRUE(streamer->completion().done());
}

TEST(Update, TheMarginKeepsCellsButBringsNoneIn) {
  TestWorld world;
  world.addPoint("A", 0);
  const auto streamer = world.open({.unloadMargin = 2000});
  for (const auto& [x, state] :
       {std::pair(27000, Unloaded), {25000, Activated}, {27000, Activated}, {28000, Unloaded}}) {
    streamer->update(0.1, at(x));
    EXPECT_EQ(streamer->status(0).current, state) << x;
  }
}

TEST(Update, WithStreamingInOffCellsOnlyGoOut) {
  TestWorld world;
  world.addPoint("Old", 0);
  world.addPoint("New", 1e6);
  const auto streamer = world.open();
  streamer->update(0.1, at(0));
  streamer->setStreamingIn(false);
  streamer->flush(at(1e6));
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{});
  streamer->setStreamingIn(true);
  streamer->update(0.1, at(1e6));
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"New"});
}

TEST(Update, AListenerMayUseTheStreamerButCannotUpdateIt) {
  struct Meddler : CheckingListener {
    void cellShown(const LoadedCell& cell) override {
      CheckingListener::cellShown(cell);
      EXPECT_TRUE(streamer->flush().skipped);
      streamer->setLayerState(0, Activated);
    }
    Streamer* streamer = nullptr;
  } listener;
  TestWorld world;
  world.addPoint("Trigger", 0);
  world.addNonSpatial("Ambush", {world.addLayer({})});
  const auto streamer = world.open({.listener = &listener});
  listener.streamer = streamer.get();
  while (!streamer->settled()) streamer->update(0.1, at(0));
  EXPECT_EQ(cellsIn(*streamer, Activated), (Names{"Ambush", "Trigger"}));
}

TEST(Hlods, AStandInIsVisibleExactlyWhileItsSourceCellIsNot) {
  TestWorld world;
  world.index.grids.push_back({.name = "Hlod", .loadingRange = 1e5});
  world.addPoint("Town", 0);
  world.addCell("StandIns", {{}, {}}, 1).hlod = true;
  world.setActors({{{.hlodSourceCell = "Stale", .hlod = true}, {.hlodSourceCell = "Town", .hlod = true}}});
  CheckingListener listener;
  const auto streamer = world.open({.listener = &listener});
  const auto visibleAt = [&](double x, StreamingState target = Activated) {
    streamer->update(0.1, std::vector<StreamingSource>{{.location = {5e4}}, {.location = {x}, .targetState = target}});
    return listener.cells.at(1).visibleHlods;
  };
  const std::set<std::uint32_t> none, town{1};
  EXPECT_EQ(visibleAt(5e4), town);
  EXPECT_EQ(visibleAt(0, Loaded), town);
  EXPECT_EQ(visibleAt(0), none);
  EXPECT_EQ(visibleAt(5e4), town);
  streamer->setHlodsEnabled(false);
  EXPECT_EQ(visibleAt(5e4), none);

  streamer->update(0.1);
  streamer->flush(at(5e4));
  EXPECT_EQ(streamer->status(1).current, Unloaded);
  EXPECT_TRUE(streamer->completion().done());
}

struct Ratings : ::testing::Test {
  UpdateResult approach(double distance, bool sourceBlocks) {
    auto sources = at(distance);
    sources[0].blockOnSlowLoading = sourceBlocks;
    return streamer->update(0.1, sources);
  }
  void open(bool gridBlocks) {
    world.index.grids[0].blockOnSlowStreaming = gridBlocks;
    world.index.grids.push_back({"Patient"});
    world.addPoint("Ground", 0);
    world.addPoint("Decor", -25000).grid = 1;
    streamer = world.open({.submit = host.submit()});
  }

  TestWorld world;
  ManualTasks host;
  std::unique_ptr<Streamer> streamer;
};

TEST_F(Ratings, GetWorseAsTheSourceNearsAHiddenCell) {
  open(false);
  using enum StreamingRating;
  for (const auto& [distance, rating] : {std::pair(14000, Good), {10000, Slow}, {6000, Critical}, {0, Immediate}}) {
    const UpdateResult result = approach(distance, true);
    EXPECT_EQ(result.rating, rating);
    EXPECT_EQ(streamer->status(0).rating, rating);
    EXPECT_FALSE(result.willStall);
  }
  host.runAll();
  EXPECT_EQ(approach(0, true).rating, Good);
}

TEST_F(Ratings, TheNextFrameStallsIfBothSourceAndCellBlock) {
  open(true);
  EXPECT_FALSE(approach(6000, false).willStall);
  EXPECT_FALSE(approach(10000, true).willStall);
  const UpdateResult warning = approach(6000, true);
  EXPECT_TRUE(warning.willStall && !warning.stalled);

  const UpdateResult stall = approach(0, true);
  EXPECT_TRUE(stall.stalled && !stall.willStall);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"Ground"});
  EXPECT_EQ(streamer->status(1).requested, Unloaded);
  approach(0, true);
  EXPECT_EQ(streamer->status(1).requested, Activated);
}

struct Queries : ::testing::Test {
  Queries() {
    world.index.layers = {{.initialState = Activated}, {.initialState = Loaded}, {}};
    world.addNonSpatial("Persistent");
    world.addNonSpatial("Sky", {1});
    world.addPoint("Plain", -1000);
    world.addPoint("Day", -2000).layerSet = world.layerSet({0});
    world.addPoint("Night", -3000).layerSet = world.layerSet({2});
    world.addPoint("Both", -4000).layerSet = world.layerSet({0, 1});
    world.addPoint("Far", 1e6);
    streamer = world.open();
  }
  Names select(const CellQuery& query) { return world.namesOf(streamer->selectCells({&query, 1})); }
  std::uint32_t waiting(StreamingState state, const CellQuery& query, bool exact) {
    return streamer->completion(state, {&query, 1}, exact).waiting;
  }

  TestWorld world;
  std::unique_ptr<Streamer> streamer;
  const StreamingSource origin;
};

TEST_F(Queries, SelectByPlaceAndLayerWhateverTheLayersStates) {
  EXPECT_EQ(select({}), Names{"Persistent"});
  EXPECT_EQ(select({origin, {2}}), (Names{"Persistent", "Plain", "Night"}));
  EXPECT_EQ(select({.source = origin, .layers = {1}, .layersOnly = true}), (Names{"Both", "Sky"}));
  EXPECT_EQ(select({.source = origin, .anyLayer = true}),
            (Names{"Persistent", "Plain", "Day", "Night", "Both", "Sky"}));
}

TEST_F(Queries, CompletionReadsCurrentStatesAndExcusesLayers) {
  EXPECT_EQ(streamer->completion().waiting, 2U);
  EXPECT_EQ(streamer->completion(at(0)).waiting, 5U);
  streamer->flush(at(0));
  EXPECT_TRUE(streamer->completion().done());
  EXPECT_EQ(streamer->completion(at(1e6)).waiting, 1U);
  EXPECT_EQ(waiting(Activated, {.source = origin, .anyLayer = true}, true), 0U);
  EXPECT_EQ(waiting(Loaded, {origin}, false), 0U);
  EXPECT_EQ(waiting(Loaded, {origin}, true), 2U);

  // Until the next update, `Both` is above what its layers want; only a layer outside the query excuses that.
  streamer->setLayerState(0, Unloaded);
  EXPECT_EQ(waiting(Unloaded, {.source = origin, .layers = {0}, .layersOnly = true}, true), 1U);
}

}  // namespace
}  // namespace worldcook::testing
