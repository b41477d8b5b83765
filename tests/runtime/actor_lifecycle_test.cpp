#include "tests/runtime/test_game.h"

namespace worldcook::testing {
namespace {

struct Actors : TestGame {
  Actors() {
    town.addPoint("Mill", 0);
    town.setActors({{{.guid = guid(1), .name = "A", .references = toB, .className = "Prop"},
                     {.guid = guid(2), .name = "B", .className = "BP_Lever_C", .nativeClass = "Prop"},
                     {.guid = guid(3), .name = "Unregistered", .className = "Rock"}}});
  }
  void standAt(StreamingState target) { context->tick(0.1, std::vector<StreamingSource>{{.targetState = target}}); }
  static Prop& prop(const ActorHandle& handle) { return dynamic_cast<Prop&>(*handle.get()); }

  const Guid toB[1] = {guid(2)};
};

TEST_F(Actors, LoadedOnesGoThroughEachPhaseTogether) {
  start();
  standAt(Loaded);
  EXPECT_EQ(takeLog(), "A postLoad, B postLoad");
  standAt(Activated);
  EXPECT_EQ(takeLog(),
            "A register, B register, A preInit, B preInit, A init, A postInit, B init, B postInit, A begin, B begin");
  EXPECT_TRUE(world->find(guid(3))->playing());
  standAt(Unloaded);
  EXPECT_EQ(takeLog(),
            "B end:removed, B unregister, A end:removed, A unregister, "
            "A beginDestroy, B beginDestroy, A finishDestroy, B finishDestroy");
}

TEST_F(Actors, ReferencesResolveAndHandlesEmpty) {
  ActorHandle lever;
  scripts["A postLoad"] = [&](Prop& a) { lever = a.world()->find(a.cooked()->references[0]); };
  start();
  standAt(Activated);
  ASSERT_TRUE(lever);
  EXPECT_EQ(lever->cooked()->name, "B");
  const ActorHandle old = lever;
  standAt(Unloaded);
  EXPECT_FALSE(old || world->find(guid(2)));
  standAt(Activated);
  EXPECT_TRUE(lever && !old);
  game.reset();
  EXPECT_EQ(lever.get(), nullptr);
}

TEST_F(Actors, TheSameObjectPlaysAgainUnlessItsCellWasUnloaded) {
  start();
  for (const StreamingState target : {Activated, Loaded, Activated}) standAt(target);
  EXPECT_EQ(prop(world->find(guid(1))).ticks, 2);
  EXPECT_EQ(takeLog("A begin"), "A begin, A begin");
  for (const StreamingState target : {Unloaded, Activated}) standAt(target);
  EXPECT_EQ(prop(world->find(guid(1))).ticks, 1);
}

TEST_F(Actors, SpawnedOnesAreConstructedAndDoNotStream) {
  start();
  const ActorHandle actor = world->spawnDeferred("Prop", {.location = {1, 2, 3}});
  EXPECT_EQ(takeLog(), "Spawned postSpawn, Spawned register, Spawned created");
  world->finishSpawning(actor);
  world->finishSpawning(actor);
  EXPECT_EQ(takeLog(), "Spawned construct, Spawned preInit, Spawned init, Spawned postInit, announced, Spawned begin");
  for (const StreamingState target : {Activated, Unloaded}) standAt(target);
  EXPECT_EQ(world->find(actor->guid())->transform.location, (Vec3{1, 2, 3}));
  EXPECT_NE(world->spawn("Prop")->guid(), actor->guid());
  EXPECT_EQ(world->actors().size(), 2U);
  EXPECT_FALSE(world->spawn("Unknown"));
}

TEST_F(Actors, DestructionCanBePostponed) {
  start();
  const ActorHandle actor = world->spawn("Prop");
  prop(actor).postponements = 2;
  takeLog();
  world->destroy(actor);
  EXPECT_FALSE(actor);
  EXPECT_EQ(takeLog(), "Spawned end:destroyed, Spawned unregister");
  for (const char* expected : {"Spawned beginDestroy", "", "Spawned finishDestroy"}) {
    context->tick(0.1);
    EXPECT_EQ(takeLog(), expected);
  }
}

TEST_F(Actors, EndPlayGivesItsReason) {
  start();
  world->spawn("Prop")->lifeSpan = 0.15;
  context->tick(0.1);
  EXPECT_EQ(takeLog("end"), "");
  context->tick(0.1);
  EXPECT_EQ(takeLog("end"), "Spawned end:expired");

  prop(world->spawn("Prop")).postponements = 50;
  game.reset();
  EXPECT_EQ(log.back(), "Spawned finishDestroy");
  EXPECT_EQ(takeLog("end"), "Spawned end:quit");
  start(WorldType::PlayInEditor);
  standAt(Activated);
  game->destroyContext(*context);
  EXPECT_EQ(takeLog("end"), "A end:editor, B end:editor");
}

TEST_F(Actors, BeginPlayWaitsForTheWorld) {
  town.addNonSpatial("Persistent");
  scripts["Persistent init"] = [](Prop& actor) { actor.world()->spawn("Prop"); };
  start();
  EXPECT_EQ(Names(log.end() - 3, log.end()), (Names{"Persistent postInit", "Persistent begin", "Spawned begin"}));
  game.reset();
  takeLog();
  start(WorldType::Editor);
  standAt(Activated);
  EXPECT_EQ(takeLog(" begin"), "");
  EXPECT_FALSE(world->find(guid(1)));
}

TEST_F(Actors, APausedWorldNeitherStreamsNorTicks) {
  start();
  standAt(Activated);
  world->paused = true;
  standAt(Unloaded);
  EXPECT_EQ(prop(world->find(guid(1))).ticks, 1);
}

TEST_F(Actors, AnyHookMayDestroyAndSpawnAndCallsStillPairUp) {
  for (const char* hook : {"postLoad", "postSpawn", "created", "construct", "register", "preInit", "init", "postInit",
                           "begin", "end:removed", "end:quit", "unregister"}) {
    scripts.clear();
    int spawnsLeft = 3;
    scripts[std::string("A ") + hook] = scripts[std::string("Spawned ") + hook] = [&](Prop& actor) {
      actor.world()->destroy(actor.world()->find(guid(2)));
      actor.world()->destroy(actor.handle());
      if (spawnsLeft-- > 0) actor.world()->spawn("Prop");
    };
    start();
    world->spawn("Prop");
    for (const StreamingState target : {Activated, Loaded, Activated, Unloaded, Activated}) standAt(target);
    game.reset();
    const auto count = [&](const char* part) {
      return std::ranges::count_if(log,
                                   [&](const std::string& entry) { return (entry + " ").find(part) != entry.npos; });
    };
    EXPECT_EQ(count(" begin "), count(" end:")) << hook;
    EXPECT_EQ(count(" register"), count(" unregister")) << hook;
    EXPECT_EQ(count(" beginDestroy"), count(" finishDestroy")) << hook;
    takeLog();
  }
}

TEST_F(Actors, AnHlodActorHearsOfItsVisibility) {
  town.addNonSpatial("Persistent");
  town.setActors({{{.name = "Proxy", .className = "Prop", .hlodSourceCell = "Mill", .hlod = true}}});
  start();
  EXPECT_EQ(takeLog("visible"), "Proxy visible");
  standAt(Activated);
  EXPECT_EQ(takeLog("Proxy"), "Proxy hidden");
}

}  // namespace
}  // namespace worldcook::testing
