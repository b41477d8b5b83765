#include <gmock/gmock.h>

#include "tests/runtime/test_world.h"
#include "tests/support/dice.h"
#include "tests/support/run_worldcook.h"
#include "tools/stream/route_player.h"

namespace worldcook::testing {
namespace {

::testing::AssertionResult holds(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos ? ::testing::AssertionSuccess() : ::testing::AssertionFailure() << text;
}

/// `Keep` is a megabyte that does not compress, far from everything else.
struct StreamCommand : ::testing::Test {
  StreamCommand() {
    Dice dice(1);
    for (char& c : noise) c = static_cast<char>(dice.below(256));
    world.index.layers = {{"Night"}, {"Festival", 0}, {"Notes", -1, false}, {.name = "Birds"}};
    world.index.layers.back().loadFilter = LoadFilter::ClientOnly;
    world.addNonSpatial("Persistent");
    world.addPoint("Mill", 0);
    world.addPoint("Wolves", 0).layerSet = world.layerSet({0});
    world.addPoint("Keep", 1e6);
    world.setActors({{{.data = noise}}});
  }

  Outcome stream(Names arguments) {
    arguments.insert(arguments.begin(), {"stream", world.write()});
    return runWorldcook(arguments);
  }
  /// A route with one source, `Player`; `source` and `more` are further members of that and of the route.
  std::string route(const std::string& source, const std::string& more = "") {
    return world.folder.write("a.route.json", R"({"worldcook_route": 1, "sources": [{"name": "Player", )" + source +
                                                  "}]" + (more.empty() ? "" : ",\n" + more) + "}");
  }
  Playback play(const std::string& file, const PlayOptions& options = {}) {
    return playRoute(world.write(), readRoute(file), options);
  }

  std::string noise = std::string(1'000'000, 0);
  const std::string standing = R"("path": [{"at": [0, 0, 0]}])";
  const std::string teleport = R"("path": [{"at": [0, 0, 0]}, {"at": [1e6, 0, 0], "time": 1, "teleport": true}])";
  TestWorld world;
};

TEST_F(StreamCommand, AtListsTheCellsInMemory) {
  EXPECT_EQ(stream({"--at", "-100,0,0", "--format", "tsv"}).out,
            "cell\tstate\nPersistent\tactivated\nMill\tactivated\n");
  EXPECT_EQ(stream({"--at", "0,0", "--at", "1e6,0", "--layer", "night=Loaded", "--format", "csv"}).out,
            "cell,state\nPersistent,activated\nMill,activated\nWolves,loaded\nKeep,activated\n");
  EXPECT_EQ(stream({"--server", "--at", "0,0,0", "--format", "csv"}).out,
            "cell,state\nPersistent,activated\nMill,activated\nKeep,activated\n");
  EXPECT_TRUE(holds(stream({"--at", "0,0,0"}).err, "2 cells, 2 actors"));
}

TEST_F(StreamCommand, AFailedCellMakesItExit1) {
  world.damage("Mill");
  for (const Outcome& outcome : {stream({"--at", "0,0,0"}), stream({"--route", route(standing)})}) {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(holds(outcome.err, "world.cells: error: cell Mill: damaged"));
  }
  EXPECT_EQ(stream({"--at", "1e6,0,0"}).status, 0);
}

TEST_F(StreamCommand, MistakesAreNamed) {
  const std::string file = route(standing);
  const std::tuple<Names, int, const char*> cases[] = {
      {{}, 2, "one of --at"},
      {{"--at", "0,0,0", "--route", file}, 2, "one of --at"},
      {{"--at", "nan,0,0"}, 2, "finite"},
      {{"--at", "0,0,0", "--layer", "Night=on"}, 2, "unloaded, loaded or activated"},
      {{"--at", "0,0,0", "--max-late", "0"}, 2, "need --route"},
      {{"--route", file, "--bandwidth", "0"}, 2, "at least one byte"},
      {{"--route", file, "--max-stalls", "-1"}, 2, "negative"},
      {{"--route", file, "--real-time", "--latency", "1"}, 2, "simulation"},
      {{"--route", file + "x"}, 1, "a.route.jsonx: "},
      {{"--route", file, "--layer", "Nigth=loaded"}, 1, "did you mean \"Night\"?"},
      {{"--at", "0,0,0", "--layer", "Notes=loaded"}, 1, "editor layer"},
      {{"--at", "0,0,0", "--layer", "Festival=loaded"}, 0, "warning: the data layer Festival stays unloaded"},
      {{"--server", "--layer", "Birds=loaded"}, 0, "warning: layer Birds is for clients only"}};
  for (const auto& [arguments, status, message] : cases) {
    const Outcome outcome = stream(arguments);
    EXPECT_EQ(outcome.status, status) << message;
    EXPECT_TRUE(holds(outcome.err, message));
  }
  EXPECT_TRUE(holds(runWorldcook({"stream", file, "--route", file}).err, "a.route.json: not a cell database"));
}

TEST_F(StreamCommand, ATeleportIsLateByTheDisksLatencyAndTransfer) {
  const Playback playback = play(route(teleport), {.disk = {.bytesPerSecond = 4e6, .latency = 0.1}});
  ASSERT_EQ(playback.lateCells.size(), 1U);
  EXPECT_EQ(playback.lateCells[0].name, "Keep");
  EXPECT_EQ(playback.lateCells[0].time, 1);
  EXPECT_NEAR(playback.lateCells[0].seconds, 0.1 + 0.25, 0.02);
  EXPECT_NEAR(playback.peakResidentBytes, 1e6, 2000);
  EXPECT_TRUE(playback.stalls.empty());
}

TEST_F(StreamCommand, ABlockingSourceStallsInstead) {
  world.index.grids[0].blockOnSlowStreaming = true;
  const std::string file = route(teleport + R"(, "blocks": true)");
  for (const double latency : {0.001, 0.1}) {
    const Playback playback = play(file, {.disk = {4e6, latency}});
    ASSERT_EQ(playback.stalls.size(), 1U);
    EXPECT_NEAR(playback.stalls[0].seconds, latency + 0.25 - 1.0 / 60, 0.001);
  }
  EXPECT_TRUE(holds(stream({"--route", file, "--max-stalls", "0"}).err, "1 stall, and --max-stalls is 0"));
}

TEST_F(StreamCommand, ASecondSourcePreloadsTheDestination) {
  const std::string file = route(teleport + R"(}, {"name": "Preload", "state": "loaded", "until": 1.5,
                                               "path": [{"at": [1e6, 0, 0], "time": 0.5}])");
  EXPECT_EQ(stream({"--route", file, "--max-late", "0"}).status, 0);
}

TEST_F(StreamCommand, LimitsFailTheBuild) {
  const std::string file = route(teleport);
  EXPECT_EQ(stream({"--route", file, "--max-late", "1", "--max-resident", "1MiB"}).status, 0);
  EXPECT_EQ(stream({"--route", file, "--max-late", "0"}).status, 1);
  EXPECT_EQ(stream({"--route", file, "--max-resident", "1MB"}).status, 1);
}

TEST_F(StreamCommand, PacingReloadsOnlyWithoutCacheOrMargin) {
  const std::string file = route(R"("speed": 2000, "path": [{"at": [25000, 0, 0]}, {"at": [27000, 0, 0]},
      {"at": [25000, 0, 0]}, {"at": [27000, 0, 0]}, {"at": [25000, 0, 0]}])");
  EXPECT_EQ(play(file).cacheHits, 2U);
  EXPECT_EQ(stream({"--route", file, "--max-reloads", "0"}).status, 0);
  EXPECT_TRUE(holds(stream({"--route", file, "--max-reloads", "0", "--cache", "0"}).err, "2 reloads"));
  EXPECT_EQ(stream({"--route", file, "--max-reloads", "0", "--cache", "0", "--unload-margin", "2000"}).status, 0);
}

TEST_F(StreamCommand, LayerChangesAndTravelAppearInTheTimeline) {
  TestWorld cave;
  cave.addPoint("Bats", 0).layerSet = cave.layerSet({cave.addLayer({"Dark"})});
  std::filesystem::copy_file(cave.write(), world.folder / "cave.cells");
  const std::string file = route(standing, R"("frame_rate": 2, "events": [
      {"time": 2, "travel": "cave?Torch"}, {"time": 2, "layer": "Dark", "state": "loaded"},
      {"time": 1, "layer": "Night", "state": "loaded"}])");
  EXPECT_EQ(stream({"--route", file, "--changes", "--format", "csv"}).out,
            "time,map,cell,state\n"
            "0,world,Persistent,loaded\n0,world,Mill,loaded\n0,world,Persistent,activated\n0,world,Mill,activated\n"
            "1.5,world,Wolves,loaded\n"
            "2,world,Mill,loaded\n2,world,Persistent,loaded\n"
            "2,world,Wolves,unloaded\n2,world,Mill,unloaded\n2,world,Persistent,unloaded\n"
            "2,cave,Bats,loaded\n");
  EXPECT_TRUE(holds(stream({"--route", file}).out, "travel to cave?Torch, Dark loaded\n"));
}

TEST_F(StreamCommand, RealTimeUsesTheRealLoader) {
  const Playback playback = play(route(standing, R"("duration": 0.05)"), {.realTime = true});
  EXPECT_EQ(playback.loads, 2U);
  EXPECT_EQ(playback.frames, 4U);
  EXPECT_GT(playback.visits[0].loadSeconds, 0);
}

TEST_F(StreamCommand, ASourceMovesAtItsSpeedFacesItsWayAndWaits) {
  const Route read = readRoute(route(R"("speed": 100, "until": 30, "path": [{"at": [0, 0, 0], "time": 1},
      {"at": [0, 1e3, 0], "wait": 2}, {"at": [5e4, 0, 0], "teleport": true, "time": 20.0}])"));
  const auto poseAt = [&](double time) {
    StreamingSource source;
    return placeSource(read.sources[0], time, source) ? Vec3{source.location.x, source.location.y, source.rotation.yaw}
                                                      : Vec3{-1, -1, -1};
  };
  EXPECT_EQ(poseAt(0.5), (Vec3{-1, -1, -1}));
  EXPECT_EQ(poseAt(6), (Vec3{0, 500, 90}));
  EXPECT_EQ(poseAt(19.9), (Vec3{0, 1000, 90}));
  EXPECT_EQ(poseAt(20), (Vec3{5e4, 0, 90}));
  EXPECT_EQ(poseAt(30), (Vec3{-1, -1, -1}));
  EXPECT_EQ(read.duration, 21);
}

TEST_F(StreamCommand, RoutesMayHaveABomCrlfAndOtherScripts) {
  const std::string file = world.folder.write(
      "путь 1.route.json",
      "\xEF\xBB\xBF{\"worldcook_route\": 1.0,\r\n\"sources\": [{\"name\": \"旅人\", \"priority\": 1e2,\r\n"
      "\"shapes\": [{\"radius\": 1e15}], \"path\": [{\"at\": [1e4, 0, 0], \"label\": \"Мельница\"}]}]}\r\n");
  const Outcome outcome = stream({"--route", file});
  EXPECT_TRUE(holds(outcome.out, "Мельница\n"));
  EXPECT_TRUE(holds(outcome.out, "Loads          3 "));
}

TEST_F(StreamCommand, MistakesInARouteGetTheirLineAndColumn) {
  const std::pair<std::string, std::string> cases[] = {
      {R"("duraton": 1)", "2:1: .*did you mean \"duration\""},
      {R"("duration": "long")", "2:13: "},
      {R"("duration": 1e9)", "2:13: .*more than 1000000 frames"},
      {R"("duration": 1,)", "2:1[45]: "},
      {"// note\n\"duration\": 1", "2:1: "},
      {"<<<<<<< HEAD\n", "2:1: "},
      {R"("sources": [])", "2:1: "},
      {R"("events": [{"time": -1, "travel": ""}])", "2:21: "},
      {R"("events": [{"time": 0, "travel": "", "state": "loaded"}])", "2:38: "},
      {R"("events": [{"time": 1, "travel": "moon"}])", "2:34: .*moon.cells: cannot be opened"},
      {R"("events": [{"time": 0, "layer": "Nite", "state": "loaded"}])", "2:33: .*no data layer"},
      {R"("events": [{"time": 1, "layer": "Nite", "state": "loaded"}])", "2:33: .*no data layer"}};
  const auto expectError = [&](const std::string& file, const std::string& pattern) {
    const Outcome outcome = stream({"--route", file});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, ::testing::ContainsRegex("a.route.json:" + pattern));
  };
  for (const auto& [members, pattern] : cases) expectError(route(standing, members), pattern);
  expectError(route(standing + ",\n\"grids\": [\"Mian\"]"), "2:11: .*did you mean \"Main\"");
  expectError(route("\"path\": [{\"at\": [0, 0, 0]},\n{\"at\": [1, 0, 0]}]"), "2:1: .*\"speed\"");
  expectError(route("\"path\":\n[]"), "2:1: .*at least one waypoint");
}

}  // namespace
}  // namespace worldcook::testing
