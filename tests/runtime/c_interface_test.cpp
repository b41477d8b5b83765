#include <gtest/gtest.h>

#include "tests/runtime/test_world.h"
#include "worldcook/worldcook.h"

namespace worldcook::testing {
namespace {

std::string text(worldcook_text given) {
  return {given.data, given.size};
}

struct CInterface : ::testing::Test {
  CInterface() {
    world.addPoint("Mill", 0);
    world.setActors({{{.guid = guid(1),
                       .name = "Sails",
                       .transform = {.location = {1, 2, 3}},
                       .references = references,
                       .className = "Prop",
                       .tags = {words, 1},
                       .assets = {words + 1, 1},
                       .data = "{\"rpm\":4}"}}});
    world.addPoint("Wolves", 0, 40000).layerSet = world.layerSet({world.addLayer({"Night"})});
    options.user = this;
  }
  ~CInterface() override { worldcook_close(streamer); }
  void open() { streamer = worldcook_open(world.write().c_str(), &options, nullptr, 0); }
  static CInterface& self(void* user) { return *static_cast<CInterface*>(user); }

  const Guid references[1] = {guid(9)};
  const std::string_view words[2] = {"Landmark", "sails.obj"};
  TestWorld world;
  worldcook_options options = worldcook_default_options();
  worldcook_source source = worldcook_default_source();
  worldcook_streamer* streamer = nullptr;
  Names log;
  std::vector<worldcook_task*> tasks;
};

TEST_F(CInterface, AFailedOpenGivesAsMuchOfTheMessageAsFits) {
  char error[12];
  EXPECT_EQ(worldcook_open("missing.cells", nullptr, error, sizeof error), nullptr);
  EXPECT_STREQ(error, "missing.cel");
  EXPECT_EQ(worldcook_open(nullptr, nullptr, nullptr, 0), nullptr);
}

TEST_F(CInterface, ActorsAreReadInPlaceAndBadNumbersGiveNothing) {
  open();
  worldcook_flush(streamer, &source, 1);
  worldcook_actor actor;
  ASSERT_TRUE(worldcook_get_actor(streamer, 0, 0, &actor));
  EXPECT_EQ(text(actor.name) + text(actor.class_name) + text(actor.data), "SailsProp{\"rpm\":4}");
  EXPECT_EQ(actor.location[2], 3);
  EXPECT_EQ(actor.references[0].words[0], 9U);
  EXPECT_EQ(text(worldcook_actor_tag(streamer, 0, 0, 0)), "Landmark");
  EXPECT_EQ(text(worldcook_actor_asset(streamer, 0, 0, 0)), "sails.obj");
  EXPECT_EQ(worldcook_get_stats(streamer).resident_cells, 1U);

  worldcook_cell cell;
  EXPECT_EQ(worldcook_cell_count(streamer), 2U);
  EXPECT_FALSE(worldcook_get_cell(streamer, 2, &cell));
  EXPECT_FALSE(worldcook_get_actor(streamer, 0, 1, &actor) || worldcook_get_actor(streamer, 1, 0, &actor));
  EXPECT_EQ(worldcook_actor_tag(streamer, 0, 0, 1).size + worldcook_actor_asset(streamer, 9, 0, 0).size, 0U);
  EXPECT_FALSE(worldcook_set_layer(streamer, 1, WORLDCOOK_LOADED, false, false));
}

TEST_F(CInterface, ShapesGridsAndLayersReachTheStreamer) {
  open();
  std::uint32_t layer = 9;
  ASSERT_TRUE(worldcook_find_layer(streamer, "night", &layer));
  EXPECT_TRUE(worldcook_set_layer(streamer, layer, WORLDCOOK_LOADED, false, false));
  EXPECT_EQ(worldcook_layer_state(streamer, layer), WORLDCOOK_LOADED);
  const worldcook_shape ahead{.range_scale = 2, .angle = 30};
  const char* grids[] = {"Main"};
  source = {
      .rotation = {0, 90, 0}, .target_state = 2, .grids = grids, .grid_count = 1, .shapes = &ahead, .shape_count = 1};
  for (const int expected : {WORLDCOOK_LOADED, WORLDCOOK_UNLOADED}) {
    worldcook_flush(streamer, &source, 1);
    worldcook_cell cell;
    ASSERT_TRUE(worldcook_get_cell(streamer, 1, &cell));
    EXPECT_EQ(cell.current_state, expected);
    source.exclude_grids = true;
  }
}

TEST_F(CInterface, CallbacksAndTasksReachTheHost) {
  worldcook_callbacks& on = options.callbacks;
  on.submit = [](void* user, worldcook_task* task) { self(user).tasks.push_back(task); };
  on.asset_needed = [](void* user, worldcook_text asset) { self(user).log.push_back("+" + text(asset)); };
  on.asset_released = [](void* user, worldcook_text asset) { self(user).log.push_back("-" + text(asset)); };
  on.cell_shown = [](void* user, std::uint32_t) { self(user).log.emplace_back("shown"); };
  on.deactivate_actor = [](void* user, std::uint32_t cell, std::uint32_t index) {
    worldcook_actor actor;
    if (worldcook_get_actor(self(user).streamer, cell, index, &actor)) self(user).log.push_back(text(actor.name));
  };
  open();
  EXPECT_EQ(worldcook_update(streamer, 0.1, &source, 1).rating, WORLDCOOK_IMMEDIATE);
  EXPECT_EQ(worldcook_waiting_cells(streamer), 1U);
  worldcook_run_task(tasks.at(0));
  EXPECT_EQ(worldcook_update(streamer, 0.1, &source, 1).rating, WORLDCOOK_GOOD);
  worldcook_close(streamer);
  streamer = nullptr;
  EXPECT_EQ(log, (Names{"+sails.obj", "shown", "Sails", "-sails.obj"}));
}

}  // namespace
}  // namespace worldcook::testing
