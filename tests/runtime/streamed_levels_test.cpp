#include <gtest/gtest.h>

#include "tests/runtime/checking_listener.h"

namespace worldcook::testing {
namespace {

ActorView instance(std::uint32_t number, std::string_view level, Transform transform = {}) {
  return {.guid = guid(number), .transform = transform, .streamedLevel = level};
}

TEST(StreamedLevels, LoadWholeUnderTheInstancesTransform) {
  const Guid toLamp[] = {guid(11)};
  const std::string_view assets[] = {"lamp.obj"};
  TestWorld world;
  world.addLevel("Cave", {instance(2, "Alcove", {.location = {100, 0, 0}})});
  world.addLevel("Alcove", {{.guid = guid(10), .parent = guid(11), .name = "Switch", .references = toLamp},
                            {.guid = guid(11),
                             .name = "Lamp",
                             .transform = {.location = {10, 0, 5}},
                             .bounds = {{9, -1, 0}, {11, 1, 10}},
                             .assets = assets,
                             .data = "{}"}});
  world.addPoint("A", 0);
  world.setActors({{instance(1, "Cave", {toQuat({0, 90, 0}), {1000, 0, 0}, {2, 2, 2}})}});
  CheckingListener listener;
  const auto streamer = world.open({&listener});
  streamer->update(0.1, at(0));

  const auto actors = streamer->loadedCell(0)->actors;
  ASSERT_EQ(actors.size(), 4U);
  const ActorView &lightSwitch = actors[2], &lamp = actors[3];
  EXPECT_EQ(lamp.guid, combine(combine(guid(1), guid(2)), guid(11)));
  EXPECT_EQ(lightSwitch.parent, lamp.guid);
  EXPECT_EQ(lightSwitch.references[0], lamp.guid);
  EXPECT_FALSE(lamp.parent);
  EXPECT_NEAR(lamp.transform.location.x, 1000, 1e-9);
  EXPECT_NEAR(lamp.transform.location.y, 220, 1e-9);
  EXPECT_NEAR(lamp.bounds.max.y, 222, 1e-9);
  EXPECT_EQ(lamp.data, "{}");
  EXPECT_EQ(listener.assets, std::set<std::string>{"lamp.obj"});
  EXPECT_EQ(listener.activations, 4U);
}

TEST(StreamedLevels, AreReadAndHeldOnceAndGoWithTheirLastCell) {
  const std::string bulk(100000, 'x');
  TestWorld world;
  world.addLevel("Cave", {{.guid = guid(10), .data = bulk}});
  world.addPoint("West", -20000);
  world.setActors({{instance(1, "Cave"), instance(2, "Cave")}});
  world.addPoint("East", 20000);
  world.setActors({{instance(3, "Cave")}});
  const auto streamer = world.open({.cacheBytes = 0});
  streamer->update(0.1, at(0));

  std::uint64_t everyBlockOnce = 0;
  for (const Block& block : streamer->index().blocks) everyBlockOnce += block.storedBytes;
  EXPECT_EQ(streamer->stats().bytesRead, everyBlockOnce);
  EXPECT_EQ(streamer->loadedCell(0)->actors[3].data.data(), streamer->loadedCell(1)->actors[1].data.data());
  EXPECT_NEAR(streamer->stats().residentBytes, 102000, 2000);
  streamer->update(0.1, at(20000));
  EXPECT_EQ(streamer->loadedCell(1)->actors[1].data, bulk);
  streamer->update(0.1);
  EXPECT_EQ(streamer->stats().residentBytes, 0U);
  streamer->update(0.1, at(0));
  EXPECT_EQ(streamer->stats().bytesRead, 2 * everyBlockOnce);
}

// Level i holds `copies` of level i + 1, and the last holds one instance of `last`, or a plain actor.
std::string failureOfChain(int depth, int copies, std::string_view last) {
  std::vector<std::string> names;
  for (int i = 0; i <= depth; ++i) names.push_back(std::to_string(i));
  TestWorld world;
  for (int i = 0; i + 1 < depth; ++i) world.addLevel(names[i], std::vector(copies, instance(2, names[i + 1])));
  world.addLevel(names[depth - 1], {instance(2, last)});
  world.addPoint("A", 0);
  world.setActors({{instance(1, "0")}});
  CheckingListener listener;
  world.open({&listener})->flush(at(0));
  return listener.failures.empty() ? "" : listener.failures.begin()->second;
}

TEST(StreamedLevels, CyclesBlowUpsAndMissingLevelsFailTheCell) {
  EXPECT_EQ(failureOfChain(64, 1, ""), "");
  EXPECT_EQ(failureOfChain(65, 1, ""), "damaged: level 64 is nested too deeply; cook the world again");
  EXPECT_EQ(failureOfChain(3, 1, "1"), "damaged: level 1 is placed inside itself; cook the world again");
  EXPECT_EQ(failureOfChain(2, 1, "Gone"), "damaged: level Gone is not in the database; cook the world again");
  EXPECT_TRUE(failureOfChain(60, 10, "").starts_with("its streamed levels hold more than 4000000 actors"));
}

}  // namespace
}  // namespace worldcook::testing
