#include <gtest/gtest.h>

#include <cmath>

#include "runtime/streaming/source_shapes.h"
#include "tests/runtime/test_world.h"

namespace worldcook::testing {
namespace {

std::vector<GridShape> shapesOf(const TestWorld& world, const StreamingSource& source) {
  std::vector<GridShape> shapes;
  appendShapes(world.index, std::vector<double>(world.index.grids.size(), 25600), source, {}, shapes);
  return shapes;
}

void expectNear(Vec3 actual, Vec3 expected) {
  EXPECT_NEAR(std::hypot(actual.x - expected.x, actual.y - expected.y, actual.z - expected.z), 0, 1e-9);
}

TEST(Sources, AShapeIsPlacedRelativeToItsSource) {
  const TestWorld world(HashKind::Spatial);
  const auto shapes = shapesOf(
      world, {.location = {1000, 0, 0},
              .rotation = {30, 90, 0},
              .shapes = {{.rangeScale = 0.5, .angle = 90, .location = {200, 0, 70}}, {.radius = 0}, {.angle = 0}}});
  ASSERT_EQ(shapes.size(), 1U);
  expectNear(shapes[0].shape.centre, {1000, 200, 0});
  expectNear(shapes[0].shape.axis, {0, 1, 0});
  EXPECT_EQ(shapes[0].shape.radius, 12800);
  EXPECT_EQ(shapes[0].shape.angle, 90);
}

TEST(Sources, PitchCountsOnA3DGrid) {
  TestWorld world;
  world.index.grids[0].is2D = false;
  expectNear(shapesOf(world, {.rotation = {90, 0, 0}})[0].shape.axis, {0, 0, 1});
  expectNear(shapesOf(world, {.rotation = {60, 0, 0}, .force2D = true})[0].shape.axis, {1, 0, 0});
}

TEST(Sources, TheGridFilterIncludesOrExcludes) {
  TestWorld world;
  world.index.grids.push_back({"Far"});
  const auto affected = [&](Names grids, bool exclude) {
    Names names;
    for (const GridShape& shape : shapesOf(world, {.grids = std::move(grids), .excludeGrids = exclude})) {
      names.push_back(world.index.grids[shape.grid].name);
    }
    return names;
  };
  EXPECT_EQ(affected({}, false), (Names{"Main", "Far"}));
  EXPECT_EQ(affected({"far"}, false), Names{"Far"});
  EXPECT_EQ(affected({}, true), (Names{"Main", "Far"}));
  EXPECT_EQ(affected({"far"}, true), Names{"Main"});
}

TEST(Sources, VelocityIsSmoothedAndReset) {
  const auto streamer = TestWorld().open();
  const auto velocityAfter = [&](double seconds, double x) {
    streamer->update(seconds, at(x));
    return streamer->velocity("Player").x;
  };
  EXPECT_EQ(velocityAfter(0.1, 10), 0);
  EXPECT_DOUBLE_EQ(velocityAfter(0.1, 50), 400);
  EXPECT_DOUBLE_EQ(velocityAfter(0.005, 53), 500);
  EXPECT_EQ(velocityAfter(0, 60), 0);
  EXPECT_EQ(velocityAfter(5.5, 70), 0);
  EXPECT_EQ(velocityAfter(NAN, 80), 0);
  EXPECT_EQ(velocityAfter(1, 10081), 0);
  streamer->update(0.1);
  EXPECT_EQ(velocityAfter(0.1, 10091), 0);
}

TEST(Sources, UpdatesAreSkippedWithinAQuantum) {
  TestWorld world;
  world.addPoint("A", 25600 + 200);
  const auto streamer = world.open();
  EXPECT_FALSE(streamer->update(0.1, at(10)).skipped);
  EXPECT_TRUE(streamer->update(0.1, at(390)).skipped);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{});
  EXPECT_TRUE(streamer->completion().done());
  EXPECT_FALSE(streamer->update(0.1, at(410)).skipped);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"A"});

  auto sources = at(410);
  sources[0].location.z = 5000;
  sources[0].rotation = {45, 9, 0};
  EXPECT_TRUE(streamer->update(0.1, sources).skipped);
  sources[0].rotation.yaw = 11;
  EXPECT_FALSE(streamer->update(0.1, sources).skipped);
  sources[0].priority = 0;
  EXPECT_FALSE(streamer->update(0.1, sources).skipped);
  streamer->setLoadingRange(0, 100);
  EXPECT_FALSE(streamer->update(0.1, sources).skipped);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{});
  streamer->setLoadingRange(0, -1);
  streamer->update(0.1, sources);
  EXPECT_EQ(cellsIn(*streamer, Activated), Names{"A"});
}

TEST(Sources, ProvidersAreAskedUntilRemovedEvenByThemselves) {
  TestWorld world;
  world.addPoint("Here", 0);
  world.addPoint("There", 1e6);
  const auto streamer = world.open();
  const auto destination = at(1e6);
  std::uint64_t provider = 0;
  int asked = 0;
  provider = streamer->addProvider([&] {
    if (++asked == 2) streamer->removeProvider(provider);
    return std::span(destination);
  });
  for (const Names& expected : {Names{"Here", "There"}, Names{"Here", "There"}, Names{"Here"}}) {
    streamer->update(0.1, std::vector<StreamingSource>(1));
    EXPECT_EQ(cellsIn(*streamer, Activated), expected);
  }
}

TEST(Sources, OneAtNanIsIgnoredAndOneWithAHugeRadiusLoadsAll) {
  for (const HashKind hash : {HashKind::Spatial, HashKind::Loose}) {
    TestWorld world(hash);
    world.addPoint("Near", 0);
    world.addPoint("Far", 1e15);
    const auto streamer = world.open();
    const std::vector<StreamingSource> lost = {{.location = {NAN, 0, 0}},
                                               {.rotation = {0, INFINITY, 0}},
                                               {.shapes = {{.radius = NAN}, {.location = {NAN}}, {.angle = NAN}}}};
    EXPECT_EQ(streamer->flush(lost).ignoredSources, 2U);
    EXPECT_EQ(cellsIn(*streamer, Activated), Names{});
    EXPECT_TRUE(streamer->completion(lost).done());
    streamer->flush(std::vector<StreamingSource>{{.shapes = {{.radius = INFINITY}, {.rangeScale = 1e300}}}});
    EXPECT_EQ(cellsIn(*streamer, Activated), (Names{"Far", "Near"}));
  }
}

}  // namespace
}  // namespace worldcook::testing
