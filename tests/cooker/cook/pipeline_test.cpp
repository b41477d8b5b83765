// The program as a build pipeline runs it: killed, out of disk, twice at once, and with its inputs changing.
#include <fmt/format.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>
#include <set>

#include "tests/cooker/cook/test_project.h"
#include "worldcook/streamer.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;

class Pipeline : public ::testing::Test {
 protected:
  TestProject project;
  std::string oldBytes, oldCache, newBytes;
  const std::string cliff = actorFilePath("/Game/Map", "Cliff");

  // Too large to be held, so the cook reads it a second time.
  static std::string cliffBytes(const std::string& data) {
    return writeExternalActor("/Game/Map",
                              {.name = "Cliff", .location = {90000, 0, 0}, .data = data, .fileBytes = 50000});
  }

  void SetUp() override {
    project.unrealLevel(
        {.partition = hashSet(),
         .externalActors = true,
         .actors = {{.name = "Mill"}, {.name = "Inn", .location = {30000, 0, 0}, .references = {guidOf("Gone")}}}});
    project.folder.write(cliff, cliffBytes("old"));
    ASSERT_EQ(cookWith(""), 0);
    oldBytes = project.bytes();
    oldCache = project.folder.read("out/world.cells.cache");
    project.folder.write(cliff, cliffBytes("new"));
    newBytes = cleanBytes();
  }

  std::string cleanBytes() const {
    EXPECT_EQ(runWorldcook({"cook", project.map, "-o", project.folder / "clean.cells", "--no-cache"}).status, 0);
    return project.folder.read("clean.cells");
  }

  void restoreOldOutput() const {
    project.folder.write("out/world.cells", oldBytes);
    project.folder.write("out/world.cells.cache", oldCache);
  }

  std::string command() const {
    return fmt::format("'{}' cook '{}' -o '{}'", WORLDCOOK_PROGRAM, project.map, project.database);
  }

  // Gives the exit status, as a shell does.
  int cookWith(const std::string& environment, const std::string& options = "") const {
    const std::string line =
        fmt::format("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD='{}' {} {} {} >'{}' 2>&1; exit $?",
                    WORLDCOOK_FAULT_SHIM, environment, command(), options, project.folder / "log");
    return WEXITSTATUS(std::system(line.c_str()));
  }

  void expectTheNextCookToCleanUp() const {
    EXPECT_EQ(cookWith(""), 0);
    EXPECT_TRUE(project.bytes() == newBytes);
    std::set<std::string> files;
    for (const auto& entry : fs::directory_iterator(project.folder / "out")) files.insert(entry.path().filename());
    EXPECT_THAT(files, ElementsAre("world.cells", "world.cells.cache"));
  }
};

TEST_F(Pipeline, AKillAtAnyWriteLeavesTheOldOutputOrTheNew) {
  std::set<std::string> seen;
  for (int at = 1;; ++at) {
    restoreOldOutput();
    const int status = cookWith(fmt::format("FAULT=kill FAULT_AT={}", at));
    if (status == 0) break;
    ASSERT_EQ(status, 128 + SIGKILL);
    seen.insert(project.bytes());
    expectTheNextCookToCleanUp();
  }
  EXPECT_TRUE(seen == std::set({oldBytes, newBytes}));
}

TEST_F(Pipeline, AFullDiskAtAnyWriteIsReportedAndLosesNothing) {
  int at = 1;
  for (;; ++at) {
    restoreOldOutput();
    if (cookWith(fmt::format("FAULT=full FAULT_AT={}", at)) == 0) break;
    EXPECT_THAT(project.folder.read("log"), HasSubstr("world.cells: cannot be written"));
    EXPECT_TRUE(project.bytes() == oldBytes) << at;
    EXPECT_EQ(std::distance(fs::directory_iterator(project.folder / "out"), {}), 2);
  }
  EXPECT_GT(at, 10);
  EXPECT_THAT(project.folder.read("log"), HasSubstr("the cache could not be written"));
  EXPECT_TRUE(project.bytes() == newBytes);
  expectTheNextCookToCleanUp();
}

TEST_F(Pipeline, AFailureAtAnyReadFailsTheCookOrDoesNoHarm) {
  // Each sort of input: settings, a plugin, a level with no tag, a Blueprint, a mesh.
  project.folder.write("Game.uproject", "{}");
  project.folder.write("Config/DefaultEngine.ini", "[ConsoleVariables]\nwp.Runtime.EnableServerStreaming=1\n");
  project.folder.write("Plugins/Art/Art.uplugin", "{}");
  project.folder.write("Plugins/Art/Content/Rock.uasset", writeMesh("/Art/Rock", Box::around({}, {900, 900, 900})));
  project.unrealLevel(
      {.package = "/Game/House", .actors = {{.name = "Wall", .mesh = "/Art/Rock.Rock"}}, .tagged = false});
  project.folder.write(actorFilePath("/Game/Map", "House"),
                       writeExternalActor("/Game/Map", levelInstance("House", "/Game/House")));
  newBytes = cleanBytes();
  // With --keep-going, a cache is written after a failure, and must not remember it.
  for (const std::string options : {"-j1", "-j1 --keep-going --memory 0"}) {
    int failures = 0;
    for (int at = 1;; ++at) {
      restoreOldOutput();
      if (options != "-j1") fs::remove(project.database + ".cache");
      const int status = cookWith(fmt::format("FAULT=unreadable FAULT_AT={}", at), options);
      const std::string log = project.folder.read("log");
      if (log.find("Injected") == std::string::npos) break;
      SCOPED_TRACE(fmt::format("{} at {}: {}", options, at, log));
      ASSERT_THAT(status, ::testing::AnyOf(0, 1));
      failures += status;
      EXPECT_TRUE(status == 1 || project.bytes() == newBytes);
      EXPECT_THAT(log, Not(HasSubstr("changed-during-cook")));
      EXPECT_EQ(cookWith("", "-j1"), 0);
      EXPECT_TRUE(project.bytes() == newBytes);
    }
    EXPECT_GT(failures, 30);
  }
}

TEST_F(Pipeline, TheFolderIsSyncedAfterTheRename) {
  EXPECT_EQ(cookWith(""), 0);
  EXPECT_THAT(project.folder.read("log"), HasSubstr("Synced a folder"));
}

TEST_F(Pipeline, ASecondCookInTheMiddleOfTheFirstHarmsNeither) {
  for (const int at : {1, 8, 20}) {
    restoreOldOutput();
    EXPECT_EQ(cookWith(fmt::format("FAULT=\"{} --compression 1\" FAULT_AT={}", command(), at)), 0);
    EXPECT_TRUE(project.bytes() == newBytes);
    EXPECT_THAT(project.folder.read("log"), ::testing::ContainsRegex("Wrote.*Wrote"));
    expectTheNextCookToCleanUp();
  }
}

TEST_F(Pipeline, AnEditDuringACookIsNoticedByItOrByTheNext) {
  project.unrealLevel({.package = "/Game/House", .actors = {{.name = "Wall"}}});
  project.folder.write(actorFilePath("/Game/Map", "House"),
                       writeExternalActor("/Game/Map", levelInstance("House", "/Game/House")));
  const std::string edit =
      fmt::format("FAULT=\"cp '{}' '{}'\"", project.folder.write("edited", cliffBytes("odd")), project.folder / cliff);
  // With no memory, the first writes spill the house's data, between the two reads of the cliff.
  for (const auto& [options, status] : {std::pair{"--memory 0", 1}, {"", 0}}) {
    restoreOldOutput();
    project.folder.write(cliff, cliffBytes("new"));
    EXPECT_EQ(cookWith(edit + " FAULT_AT=2", options), status) << project.folder.read("log");
    if (status == 1) {
      EXPECT_THAT(project.folder.read("log"), HasSubstr("[changed-during-cook]"));
      EXPECT_TRUE(project.bytes() == oldBytes);
    }
    EXPECT_EQ(cookWith(""), 0);
    EXPECT_TRUE(project.bytes() == cleanBytes());
  }
}

TEST_F(Pipeline, ACookOpensOnlyTheActorFilesThatChanged) {
  const auto openedActors = [&] {
    project.folder.write("opens", "");
    EXPECT_EQ(cookWith(fmt::format("FAULT_OPENS='{}'", project.folder / "opens")), 0);
    std::istringstream log(project.folder.read("opens"));
    std::set<std::string> opened;
    for (std::string line; std::getline(log, line);) {
      if (line.ends_with(".uasset")) opened.insert(fs::path(line).filename());
    }
    return opened;
  };
  EXPECT_THAT(openedActors(), ElementsAre(fs::path(cliff).filename()));
  EXPECT_THAT(openedActors(), IsEmpty());
}

TEST_F(Pipeline, ACacheFromAnotherBuildIsNotTrusted) {
  // This test program is such a build.
  EXPECT_THAT(project.mustCook({"--explain"}).out, HasSubstr("no cache from this build"));
}

TEST_F(Pipeline, ARunningStreamerKeepsItsOldDatabase) {
  std::string error;
  const auto streamer = Streamer::open(project.database, {}, error);
  ASSERT_TRUE(streamer) << error;
  project.mustCook();
  streamer->flush(std::vector<StreamingSource>{{.location = {90000, 0, 0}}});
  const LoadedCell* cell = streamer->loadedCell(streamer->findCell("MainGrid_L0_X7_Y0").value());
  ASSERT_TRUE(cell);
  EXPECT_TRUE(cell->actors[0].data == cliffBytes("old"));
}

TEST_F(Pipeline, OutputsNeverReplaceAnythingElse) {
  const std::string notes = project.folder.write("notes.txt", "precious"),
                    settings = project.folder.write("worldcook.json", "{}");
  const std::string map = project.folder.read(mapFilePath("/Game/Map"));
  for (const std::string& output :
       {notes, project.map, project.folder / cliff, project.folder / "Content", project.folder / "Content/New.umap"}) {
    const Outcome outcome = runWorldcook({"cook", project.map, "-o", output});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("refused as an output"));
  }
  for (const char* option : {"--report", "--depfile"}) {
    for (const std::string& output : {settings, project.map, project.database, project.folder / "Content"})
      EXPECT_EQ(project.cook({option, output}).status, 1);
  }
  EXPECT_EQ(project.folder.read("notes.txt"), "precious");
  EXPECT_EQ(project.folder.read("worldcook.json"), "{}");
  EXPECT_TRUE(project.folder.read(mapFilePath("/Game/Map")) == map);
  EXPECT_TRUE(project.bytes() == oldBytes);
}

TEST_F(Pipeline, StrictAndDryRunsReportButWriteNoDatabase) {
  EXPECT_THAT(project.mustCook({"--dry-run"}).out, HasSubstr("3 actors in 3 cells"));
  const Outcome outcome = project.cook({"--strict", "--report", project.folder / "report.json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              ::testing::ContainsRegex("Content/Map.umap: warning: Inn: [^\n]* \\[missing-reference\\]\n"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("\x1b")));
  EXPECT_TRUE(project.bytes() == oldBytes);
  const auto report = nlohmann::json::parse(project.folder.read("report.json"));
  EXPECT_EQ(report["summary"]["actors"], 3);
  EXPECT_EQ(report["summary"]["failed"], true);
  EXPECT_EQ(report["diagnostics"][0]["code"], "missing-reference");
  EXPECT_EQ(report["diagnostics"][0]["actor"], "Inn");
}

TEST_F(Pipeline, TheDepfileListsFilesAndFoldersEvenWhenNothingChanged) {
  project.mustCook({"--depfile", project.folder / "out/first.d"});
  project.mustCook({"--depfile", project.folder / "out/second.d"});
  const std::string depfile = project.folder.read("out/first.d");
  EXPECT_THAT(depfile, ::testing::StartsWith(project.database + ": \\\n"));
  for (const std::string& input :
       {project.map, project.folder / cliff, fs::path(project.folder / cliff).parent_path().string()}) {
    EXPECT_THAT(depfile, ::testing::ContainsRegex(" " + input + "( \\\\)?\n"));
  }
  EXPECT_EQ(project.folder.read("out/second.d"), depfile);
}

}  // namespace
}  // namespace worldcook::testing
