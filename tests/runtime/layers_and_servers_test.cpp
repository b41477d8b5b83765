#include <gtest/gtest.h>

#include "tests/runtime/checking_listener.h"

namespace worldcook::testing {
namespace {

TEST(Layers, OrTakesTheMaximumAndAndTheMinimum) {
  const StreamingState table[][4] = {{Activated, Activated, Activated, Activated},
                                     {Activated, Loaded, Activated, Loaded},
                                     {Activated, Unloaded, Activated, Unloaded},
                                     {Loaded, Unloaded, Loaded, Unloaded}};
  for (const auto& [first, second, either, both] : table) {
    CellIndex index{.layers = {{.initialState = first}, {.initialState = second}}, .layerSets = {{0, 1}}};
    EXPECT_EQ(LayerStates(index).wantedForSet(0), either);
    index.layerLogic = LayerLogic::And;
    EXPECT_EQ(LayerStates(index).wantedForSet(0), both);
  }
}

TEST(Layers, AnExternalLayerOnlyCaps) {
  const CellIndex index{.layers = {{.external = true, .initialState = Loaded}, {.initialState = Activated}, {}},
                        .layerSets = {{0}, {0, 1}, {0, 2}}};
  const LayerStates layers(index);
  EXPECT_EQ(layers.wantedForSet(0), Loaded);
  EXPECT_EQ(layers.wantedForSet(1), Loaded);
  EXPECT_EQ(layers.wantedForSet(2), Unloaded);
}

TEST(Layers, AChildIsCappedByItsRuntimeAncestors) {
  TestWorld world;
  world.index.layers = {
      {"Parent", -1, true, false, Loaded}, {"Editor", 0, false}, {"Child", 1, true, false, Activated}};
  world.addNonSpatial("A", {2});
  CheckingListener listener;
  const auto streamer = world.open({.listener = &listener});
  streamer->update(0);
  EXPECT_EQ(cellsIn(*streamer, Loaded), Names{"A"});

  EXPECT_FALSE(streamer->setLayerState(1, Unloaded));
  EXPECT_TRUE(streamer->setLayerState(0, Activated));
  EXPECT_EQ(listener.layerChanges, (decltype(listener.layerChanges){{0, Activated}, {2, Activated}}));
  streamer->update(0);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"A"});

  streamer->setLayerState(0, Unloaded);
  EXPECT_EQ(streamer->layers().own(2), Activated);
  streamer->setLayerState(0, Unloaded, {.recursive = true});
  EXPECT_EQ(streamer->layers().own(2), Unloaded);
}

TEST(Layers, LoadFiltersSayWhoMayChangeThem) {
  TestWorld world;
  world.index.layers = {{}, {.loadFilter = LoadFilter::ClientOnly}, {.loadFilter = LoadFilter::ServerOnly}};
  const auto allowed = [&](NetRole role, bool fromServer = false) {
    const auto streamer = world.open({.role = role});
    std::string answers;
    for (const std::uint32_t layer : {0, 1, 2}) {
      const bool accepted = streamer->setLayerState(layer, Loaded, {.fromServer = fromServer});
      EXPECT_EQ(streamer->layers().own(layer), accepted ? Loaded : Unloaded);
      answers += accepted ? 'y' : 'n';
    }
    return answers;
  };
  EXPECT_EQ(allowed(NetRole::Standalone), "yyy");
  EXPECT_EQ(allowed(NetRole::Client), "nyn");
  EXPECT_EQ(allowed(NetRole::Client, true), "ynn");
  EXPECT_EQ(allowed(NetRole::DedicatedServer), "yny");
}

struct Servers : ::testing::Test {
  Servers() {
    world.index.grids.push_back({.name = "Scenery", .clientOnly = true});
    world.addPoint("Home", 0);
    world.addPoint("Away", 1e6);
    world.addPoint("Night", 0).layerSet = world.layerSet({world.addLayer({"Night"})});
    world.addPoint("Scenery", 0).grid = 1;
  }
  Names activatedAt(double x) {
    streamer->update(0.1, at(x));
    return cellsIn(*streamer, Activated);
  }
  void open(NetRole role, bool streams, bool streamsOut, Names keptLayers = {}) {
    streamer = world.open({.maxLoadingCells = 1,
                           .role = role,
                           .serverStreaming = streams,
                           .serverStreamingOut = streamsOut,
                           .serverKeepsLayers = std::move(keptLayers)});
  }

  TestWorld world;
  std::unique_ptr<Streamer> streamer;
};

TEST_F(Servers, WithoutStreamingEveryCellFollowsItsLayersAndNoBudget) {
  for (const NetRole role : {NetRole::DedicatedServer, NetRole::ListenServer}) {
    open(role, false, true);
    EXPECT_EQ(activatedAt(0), (Names{"Away", "Home"}));
    EXPECT_TRUE(streamer->update(0.1, at(5e5)).skipped);
    streamer->setLayerState(0, Activated);
    EXPECT_EQ(activatedAt(5e5), (Names{"Away", "Home", "Night"}));
  }
}

TEST_F(Servers, WithoutStreamingOutOnlyLayersLowerACell) {
  open(NetRole::DedicatedServer, true, false);
  streamer->setLayerState(0, Activated);
  EXPECT_EQ(activatedAt(0), (Names{"Home", "Night"}));
  EXPECT_EQ(activatedAt(1e6), (Names{"Away", "Home", "Night"}));
  streamer->setLayerState(0, Unloaded);
  EXPECT_EQ(activatedAt(1e6), (Names{"Away", "Home"}));
}

TEST_F(Servers, AKeptLayerIsNeverLowered) {
  open(NetRole::DedicatedServer, false, false, {"night"});
  streamer->setLayerState(0, Activated);
  activatedAt(0);
  streamer->setLayerState(0, Unloaded);
  EXPECT_EQ(activatedAt(0), (Names{"Away", "Home", "Night"}));
}

TEST_F(Servers, ACellStaysWhileAClientShowsIt) {
  open(NetRole::ListenServer, true, true);
  EXPECT_EQ(activatedAt(0), (Names{"Home", "Scenery"}));
  streamer->setVisibleOnClients(world.id("Home"), true);
  EXPECT_EQ(activatedAt(1e6), (Names{"Away", "Home"}));
  streamer->setVisibleOnClients(world.id("Home"), false);
  EXPECT_EQ(activatedAt(1e6), Names{"Away"});
}

TEST_F(Servers, SourcesReachTwoQuantaFurther) {
  open(NetRole::DedicatedServer, true, true);
  EXPECT_EQ(activatedAt(25600 + 799), Names{"Home"});
  EXPECT_EQ(activatedAt(25600 + 800), Names{});
}

TEST_F(Servers, TheWorldChoosesTheModeByDefault) {
  world.index.serverStreaming = true;
  streamer = world.open({.role = NetRole::DedicatedServer});
  EXPECT_EQ(activatedAt(0), Names{"Home"});
}

}  // namespace
}  // namespace worldcook::testing
