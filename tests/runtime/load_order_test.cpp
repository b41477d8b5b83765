#include <gtest/gtest.h>

#include <cmath>

#include "runtime/streaming/urgency.h"
#include "tests/runtime/checking_listener.h"

namespace worldcook::testing {
namespace {

double scoreOf(HashKind hash, const Box& bounds, const StreamingSource& source = {}, Vec3 velocity = {}) {
  Urgency urgency;
  urgency.add({.hash = hash}, {.bounds = bounds, .contentBounds = bounds}, {.radius = 25600}, source, velocity);
  return urgency.score();
}

Names loadOrder(TestWorld& world, const std::vector<StreamingSource>& sources) {
  CheckingListener listener;
  const auto streamer = world.open({.listener = &listener, .maxLoadingCells = 1});
  while (!streamer->settled()) streamer->update(0.1, sources);
  return world.namesOf(listener.loadOrder);
}

TEST(LoadOrder, ScoresOnTheLooseGrid) {
  const auto score = [](Vec3 point) { return scoreOf(HashKind::Loose, {point, point}); };
  EXPECT_DOUBLE_EQ(score({12800, 0, 0}), 0);
  EXPECT_DOUBLE_EQ(score({0, 6400, 0}), 0.03125);
  EXPECT_DOUBLE_EQ(score({-6400, 0, 0}), 0.0625);
  EXPECT_DOUBLE_EQ(score({9600, 9600 * std::sqrt(3), 0}), 0.140625);
  EXPECT_EQ(scoreOf(HashKind::Loose, Box::around({-5, 0, 0}, {10, 10, 10})), 0);
}

TEST(LoadOrder, VelocityBendsTheDirectionOnlyIfAsked) {
  const Box behind{{-6400, 0, 0}, {-6400, 0, 0}};
  EXPECT_DOUBLE_EQ(scoreOf(HashKind::Loose, behind, {}, {-500, 0, 0}), 0.0625);
  EXPECT_NEAR(scoreOf(HashKind::Loose, behind, {.sortByVelocity = true}, {-500, 0, 0}), 0, 1e-12);
}

TEST(LoadOrder, ScoresOnTheSpatialHash) {
  const auto root = [](double x, std::uint8_t priority = 128) {
    return std::sqrt(scoreOf(HashKind::Spatial, Box::around({x, 0, 0}, {6400, 6400, 0}), {.priority = priority}));
  };
  EXPECT_NEAR(root(30000), 5941, 1);
  EXPECT_NEAR(root(-10000), 7579, 1);
  EXPECT_NEAR(root(-10000, 255), 7579, 1);
}

TEST(LoadOrder, SeveralShapesGiveTheLesserOfMeanAndChampion) {
  // Straight ahead, the root of a score is 0.198 times the distance.
  const auto root = [](std::initializer_list<std::pair<double, std::uint8_t>> shapes) {
    Urgency urgency;
    for (const auto& [distance, priority] : shapes) {
      urgency.add({.hash = HashKind::Spatial}, {.bounds = Box::around({}, {50, 50, 0})}, {{-distance, 0, 0}, 25600},
                  {.priority = priority}, {});
    }
    return std::sqrt(urgency.score()) / 0.19804;
  };
  EXPECT_NEAR(root({{3000, 0}, {1000, 0}}), 1000, 1);
  EXPECT_NEAR(root({{3000, 0}, {1000, 204}}), std::sqrt((9e6 + 0.2 * 1e6) / 1.2), 1);
}

TEST(LoadOrder, SourcePriorityThenLevelThenGridPriorityThenScoreThenName) {
  TestWorld world;
  world.index.grids.push_back({.name = "Late", .priority = 5});
  world.addNonSpatial("NonSpatial");
  world.addPoint("LateGrid", 100).grid = 1;
  world.addPoint("Behind", -6400);
  world.addPoint("SideB", 0, -6400);
  world.addPoint("SideA", 0, 6400);
  world.addPoint("Ahead", 12800);
  world.addPoint("Large", -20000).level = 1;
  world.addPoint("Urgent", 1e6 - 20000);
  world.addNonSpatial("Persistent");
  world.addPoint("OnlyLoaded", -1e6);
  const std::vector<StreamingSource> sources = {
      {}, {.location = {1e6, 0, 0}, .priority = 64}, {.location = {-1e6, 0, 0}, .targetState = Loaded, .priority = 0}};
  EXPECT_EQ(loadOrder(world, sources), (Names{"Persistent", "Urgent", "Large", "Ahead", "SideA", "SideB", "Behind",
                                              "LateGrid", "NonSpatial", "OnlyLoaded"}));
}

TEST(LoadOrder, TheSpatialHashComparesSquaresAcrossGrids) {
  TestWorld world(HashKind::Spatial);
  world.index.grids.push_back({.name = "Coarse", .cellSize = 51200, .aligned = true});
  world.addSquare(0, 0, 0);
  world.addSquare(1, 0, 0);
  world.addSquare(0, 0, 0, 1);
  EXPECT_EQ(loadOrder(world, at(1, 1)), (Names{"Coarse_L0_X0_Y0", "L1_X0_Y0", "L0_X0_Y0"}));
}

TEST(LoadOrder, WaitingLoadsAreRankedAgainWhenTheSourceTurns) {
  TestWorld world;
  world.addPoint("East", 9000);
  world.addPoint("West", -9000);
  ManualTasks host;
  const auto streamer = world.open({.submit = host.submit()});
  auto sources = at(0);
  streamer->update(0.1, sources);
  sources[0].rotation.yaw = 180;
  streamer->update(0.1, sources);
  host.runOne();
  streamer->update(0.1, sources);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"West"});
}

}  // namespace
}  // namespace worldcook::testing
