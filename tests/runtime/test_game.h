#pragma once

#include <gtest/gtest.h>

#include <map>
#include <utility>

#include "tests/runtime/test_world.h"
#include "worldcook/game_instance.h"

namespace worldcook::testing {

/// A game whose `Prop` actors write their hooks to a log. The maps are `Town`, the default, and `Cave`.
class TestGame : public ::testing::Test {
 protected:
  struct Prop : Actor {
    explicit Prop(TestGame& owner) : test(owner) {}

    void note(const std::string& hook) {
      if (cooked()) name = cooked()->name;
      test.log.push_back(name + " " + hook);
      if (const auto script = test.scripts.find(test.log.back()); script != test.scripts.end()) script->second(*this);
    }
    void postLoad() override { note("postLoad"); }
    void postSpawnInitialize() override { note("postSpawn"); }
    void postActorCreated() override { note("created"); }
    void onConstruction() override { note("construct"); }
    void registerComponents() override { note("register"); }
    void preInitializeComponents() override { note("preInit"); }
    void initializeComponents() override { note("init"); }
    void postInitializeComponents() override { note("postInit"); }
    void beginPlay() override { note("begin"); }
    void tick(double /*deltaSeconds*/) override { ++ticks; }
    void setHlodVisible(bool visible) override { note(visible ? "visible" : "hidden"); }
    void endPlay(EndPlayReason reason) override {
      const char* reasons[] = {"destroyed", "expired", "removed", "transition", "editor", "quit"};
      note(std::string("end:") + reasons[static_cast<int>(reason)]);
    }
    void unregisterComponents() override { note("unregister"); }
    void beginDestroy() override { note("beginDestroy"); }
    bool isReadyForFinishDestroy() override { return postponements-- <= 0; }
    void finishDestroy() override { note("finishDestroy"); }

    TestGame& test;
    std::string name = "Spawned";
    int ticks = 0, postponements = 0;
  };

  /// Starts the game in `Town`, with no source.
  void start(WorldType type = WorldType::Game, SubmitFunction submit = runInline) {
    GameOptions options{.defaultMap = "Town", .streaming = {.submit = std::move(submit), .activationBudget = 0}};
    options.findMap = [this](const std::string& map) {
      return map == "Town" ? town.write() : map == "Cave" ? cave.write() : town.folder / map;
    };
    options.actorSpawned = [this](Actor&) { log.emplace_back("announced"); };
    game.emplace(std::move(options));
    game->registerClass("prop", [this] { return std::make_unique<Prop>(*this); });
    context = &game->createContext(type);
    context->addExternalReference(world);
    context->travel("");
    context->tick(0.1);
  }

  /// The log since it was last taken, with only the entries that hold `part`.
  std::string takeLog(std::string_view part = "") {
    std::string text;
    for (const std::string& entry : std::exchange(log, {})) {
      if (entry.find(part) != std::string::npos) text += (text.empty() ? "" : ", ") + entry;
    }
    return text;
  }

  TestWorld town, cave;
  Names log;
  std::map<std::string, std::function<void(Prop&)>> scripts;  ///< What an actor does at a log entry.
  World* world = nullptr;
  WorldContext* context = nullptr;
  std::optional<GameInstance> game;
};

}  // namespace worldcook::testing
