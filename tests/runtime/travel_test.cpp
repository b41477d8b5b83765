#include <thread>

#include "tests/runtime/test_game.h"

namespace worldcook::testing {
namespace {

std::string resolved(std::string_view text, TravelType type) {
  const Url base = resolveUrl({}, "10.0.0.5/Town?Name=Ann?Team=1", TravelType::Absolute).value_or(Url{});
  const std::optional<Url> url = resolveUrl(base, text, type);
  return url ? toString(*url) : "refused";
}

TEST(Urls, InheritByTheTypeOfTravel) {
  EXPECT_EQ(resolved("Cave?Team=2", TravelType::Absolute), "Cave?Team=2");
  EXPECT_EQ(resolved("Cave?Team=2", TravelType::Partial), "Cave?Name=Ann?Team=2");
  EXPECT_EQ(resolved("Cave?Team=2", TravelType::Relative), "10.0.0.5/Cave?Name=Ann?Team=2");
  EXPECT_EQ(resolved("?NAME=Bo#Gate", TravelType::Relative), "10.0.0.5/Town?NAME=Bo?Team=1#Gate");
}

TEST(Urls, TellHostsFromFolders) {
  const auto parse = [](std::string_view text) { return resolveUrl({}, text, TravelType::Absolute); };
  EXPECT_EQ(parse("game://server:9000//Game/Cave?Listen#Gate"),
            (Url{"game", "server", 9000, "/Game/Cave", {"Listen"}, "Gate"}));
  for (const char* map : {"/Game/Maps/Cave", "maps/Cave", "../Cave", "./maps.v2/Cave", "C:/Cave", "cave.v2"}) {
    EXPECT_EQ(parse(map), Url{.map = map});
  }
  for (const char* bad : {"server:99999/Cave", "server:x/Cave", "game://server:/Cave"}) EXPECT_FALSE(parse(bad)) << bad;
}

struct Travel : TestGame {
  Travel() {
    for (const auto& [map, name] : {std::pair(&town, "Mayor"), {&cave, "Bear"}}) {
      map->addPoint("Far", 1e6);
      map->addNonSpatial("Persistent");
      map->setActors({{{.name = name, .className = "Prop"}}});
    }
  }
};

TEST_F(Travel, HappensOnTheNextTickAndEndsTheOldWorldFirst) {
  start();
  game->data = 7;
  takeLog();
  context->travel("Cave?Team=2");
  EXPECT_EQ(context->lastUrl().map, "Town");
  context->tick(0.1, at(1e6));
  EXPECT_TRUE(takeLog().starts_with(
      "Mayor end:transition, Mayor unregister, Mayor beginDestroy, Mayor finishDestroy, Bear postLoad"));
  EXPECT_EQ(cellsIn(*world->streamer(), Activated), (Names{"Far", "Persistent"}));
  EXPECT_EQ(context->lastUrl().option("team"), "2");
  EXPECT_EQ(std::any_cast<int>(world->game().data), 7);
  EXPECT_EQ(game->contextOf(*world), context);
}

TEST_F(Travel, ThatFailsLeavesTheWorldPlaying) {
  cave.damage("Persistent");
  start();
  takeLog();
  for (const auto& [url, cause] : {std::pair("Nowhere", "Nowhere: cannot be opened"),
                                   {"Cave", "cell Persistent: damaged"},
                                   {"a:b/Cave", "port"}}) {
    context->travel(url);
    context->tick(0.1);
    EXPECT_NE(context->travelError().find(cause), std::string::npos) << context->travelError();
  }
  EXPECT_EQ(takeLog(), "");
  EXPECT_EQ(context->lastUrl().map, "Town");
}

TEST_F(Travel, ExternalReferencesFollowTheWorld) {
  start();
  World* second = nullptr;
  context->addExternalReference(second);
  context->addExternalReference(second);
  EXPECT_EQ(second, context->world());
  context->removeExternalReference(second);
  context->travel("Cave");
  context->tick(0.1);
  EXPECT_EQ(second, nullptr);
  EXPECT_EQ(world, context->world());
  game.reset();
  EXPECT_EQ(world, nullptr);
}

TEST_F(Travel, ADisconnectLeadsBackToTheDefaultMap) {
  start();
  context->travel("10.0.0.5/Cave?Listen?LAN?Name=Ann");
  context->tick(0.1);
  EXPECT_EQ(cellsIn(*world->streamer(), Activated), (Names{"Far", "Persistent"}));  // A listen server holds all.
  context->travel("Cave");
  context->disconnect();
  EXPECT_EQ(toString(context->lastUrl()), "10.0.0.5/Cave?Name=Ann");
  context->tick(0.1);
  EXPECT_EQ(toString(context->lastUrl()), "Town");
  EXPECT_EQ(context->lastRemoteUrl().host, "10.0.0.5");
  EXPECT_EQ(cellsIn(*world->streamer(), Activated), Names{"Persistent"});
}

TEST_F(Travel, AMapChangeIsPreparedInTheBackgroundAndKeepsTheWorld) {
  ManualTasks host;
  start(WorldType::Game, host.submit());
  const World* before = world;
  takeLog();
  context->prepareMapChange({"Cave", "Town"});
  host.runOne();
  context->tick(0.1);
  EXPECT_EQ(context->mapChangeState(), MapChangeState::Preparing);
  host.runAll();
  context->tick(0.1);
  EXPECT_EQ(context->mapChangeState(), MapChangeState::Ready);
  context->commitMapChange();
  EXPECT_EQ(takeLog(), "");

  context->tick(0.1);
  EXPECT_EQ(log.front(), "Mayor end:transition");
  EXPECT_EQ(takeLog("Bear begin"), "Bear begin");
  EXPECT_TRUE(host.tasks.empty());
  EXPECT_TRUE(world == before && world->streamer(1) && !world->streamer(2));
  EXPECT_EQ(context->lastUrl().map, "Cave");
  EXPECT_EQ(context->mapChangeState(), MapChangeState::None);
}

TEST_F(Travel, AFailedMapChangeSaysWhyAndIsNeverCommitted) {
  start(WorldType::Game, nullptr);
  takeLog();
  context->prepareMapChange({"Cave", "Nowhere"});
  context->commitMapChange();
  for (; context->mapChangeState() == MapChangeState::Preparing; std::this_thread::yield()) context->tick(0.1);
  EXPECT_NE(context->mapChangeError().find("Nowhere: cannot be opened"), std::string::npos);
  EXPECT_EQ(takeLog(), "");

  context->prepareMapChange({"Cave"});
  context->travel("Town");
  context->tick(0.1);
  EXPECT_EQ(context->mapChangeState(), MapChangeState::None);
}

}  // namespace
}  // namespace worldcook::testing
