// What each command may replace, and what Make and Ninja make of a depfile.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <span>

#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

struct Outputs : ::testing::Test {
  TestProject project;

  void SetUp() override {
    project.jsonLevel("world", {R"({"name": "Gate"})"});
    project.mustCook();
  }

  // Each lacks only the output's path.
  std::vector<Lines> writingCommands() const {
    return {{"cook", project.map, "-o"},
            {"cook", project.map, "-o", project.database, "--report"},
            {"cook", project.map, "-o", project.database, "--depfile"},
            {"map", project.database, "-o"},
            {"check", project.database, "--write-baseline"}};
  }

  static Outcome writeTo(Lines command, const std::string& output) {
    command.push_back(output);
    return runWorldcook(command);
  }

  // Gives what it printed.
  std::string shell(const std::string& folder, const std::string& command) const {
    const std::string line =
        fmt::format("cd \"{}\" && {} >'{}' 2>&1", project.folder / folder, command, project.folder / "log");
    EXPECT_EQ(std::system(line.c_str()), 0) << project.folder.read("log");
    return project.folder.read("log");
  }

  void writeBuildFiles(const std::string& folder) const {
    const std::string cook =
        fmt::format("'{}' cook src/w.level.json -o out/w.cells --depfile out/w.d", WORLDCOOK_PROGRAM);
    project.folder.write(folder + "/src/w.level.json", R"({"external_actors": true})");
    project.folder.write(folder + "/src/__ExternalActors__/w/A.actor.json", R"({"name": "A"})");
    project.folder.write(folder + "/Makefile", fmt::format("out/w.cells:\n\t{}\n\ttouch $@\n-include out/w.d\n", cook));
    project.folder.write(
        folder + "/build.ninja",
        fmt::format("rule cook\n command = {}\n depfile = out/w.d\n restat = 1\nbuild out/w.cells: cook\n", cook));
  }

  // Build tools go by times, which the file system keeps coarsely.
  static void letTimePass() { usleep(20000); }
};

TEST_F(Outputs, ReplaceOnlyEarlierOutputsOfTheirKind) {
  const std::vector<Lines> commands = writingCommands();
  Lines files = {"world.level.json", "mesh.obj", "walk.route.json", "Makefile"};
  for (const std::string& file : std::span(files).subspan(1))
    project.folder.write(file, "all: \\\n precious\n\ttrue\n");
  const std::size_t firstOwn = files.size();
  for (const Lines& command : commands) {
    const std::string& file = files.emplace_back(fmt::format("new/folder/{}", files.size()));
    EXPECT_EQ(writeTo(command, project.folder / file).status, 0) << command.back();
    EXPECT_EQ(writeTo(command, project.folder / file).status, 0) << command.back();
  }
  for (std::size_t command = 0; command < commands.size(); ++command) {
    for (std::size_t file = 0; file < files.size(); ++file) {
      if (file == firstOwn + command) continue;
      const std::string before = project.folder.read(files[file]);
      EXPECT_THAT(writeTo(commands[command], project.folder / files[file]).err, HasSubstr("refused as an output"));
      EXPECT_TRUE(project.folder.read(files[file]) == before) << command << ' ' << files[file];
    }
  }
}

TEST_F(Outputs, KeepLinksAndPermissions) {
  constexpr auto kPrivate = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  int number = 0;
  for (const Lines& command : writingCommands()) {
    const std::string link = project.folder / fmt::format("link{}", ++number), target = fmt::format("real/{}", number);
    std::filesystem::create_symlink(target, link);
    EXPECT_EQ(writeTo(command, link).status, 0);
    std::filesystem::permissions(project.folder / target, kPrivate);
    std::filesystem::resize_file(link, 0);
    EXPECT_EQ(writeTo(command, link).status, 0);
    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_THAT(project.folder.read(target), Not(IsEmpty()));
    EXPECT_EQ(std::filesystem::status(link).permissions(), kPrivate);
  }
}

TEST_F(Outputs, NeverReplaceTheFileThatMessagesGoTo) {
  EXPECT_THAT(
      shell(".", fmt::format("! '{}' cook world.level.json -o w.cells --report /dev/stdout", WORLDCOOK_PROGRAM)),
      HasSubstr("refused as an output"));
}

TEST_F(Outputs, AReportOfSuccessDoesNotOutliveAFailedWrite) {
  project.mustCook({"--report", project.folder / "report.json"});
  project.database = project.folder / fmt::format("{0}/{0}/{0}/w.cells", std::string(200, 'a'));
  EXPECT_THAT(project.cook({"--report", project.folder / "report.json"}).err, HasSubstr("SQLite's limit"));
  EXPECT_THAT(project.folder.read("report.json"), HasSubstr(R"("failed": true)"));
}

TEST_F(Outputs, AFileThatAnotherCookIsWritingStays) {
  // On NFS and SMB, every lock is of this sort.
  const std::string live = project.folder.write("out/world.cells.tmp-0", "half written");
  const int file = open(live.c_str(), O_RDWR);
  ASSERT_EQ(lockf(file, F_LOCK, 0), 0);
  shell(".", fmt::format("'{}' cook world.level.json -o out/world.cells --compression 5", WORLDCOOK_PROGRAM));
  EXPECT_TRUE(std::filesystem::exists(live));
  close(file);
  project.mustCook();
  EXPECT_FALSE(std::filesystem::exists(live));
}

TEST_F(Outputs, ACopiedCheckoutsDepfileIsAboutTheCopy) {
  for (const std::string tool : {"make", "ninja"}) {
    const std::string first = "Bob's a=b; " + tool, second = "copy-" + tool;
    writeBuildFiles(first);
    EXPECT_THAT(shell(first, tool), ::testing::AllOf(HasSubstr("Wrote"), Not(HasSubstr("warning:"))));
    shell(first, "cp -a . ../" + second);
    EXPECT_THAT(shell(second, tool), Not(HasSubstr("1 actor"))) << tool;
    letTimePass();
    project.folder.write(second + "/src/__ExternalActors__/w/A.actor.json", R"({"name": "B"})");
    EXPECT_THAT(shell(second, tool), HasSubstr("Wrote")) << tool;
  }
}

TEST_F(Outputs, MakeAndNinjaSeeEveryEditWhateverAFolderIsCalled) {
  int number = 0;
  for (const std::string tool : {"make", "ninja"}) {
    for (const char* name : {"a=b;c|d 50%", "Town (1)", "a b#$:", "R&D"}) {
      SCOPED_TRACE(tool + ' ' + name);
      const std::string folder = std::to_string(++number),
                        actor = fmt::format("{}/src/__ExternalActors__/w/{}/B.actor.json", folder, name);
      writeBuildFiles(folder);
      project.folder.write(actor, R"({"name": "B"})");
      const bool warned = shell(folder, tool).find("warning: Ninja") != std::string::npos;
      const bool cooksAgain = shell(folder, tool).find("2 actors") != std::string::npos;
      EXPECT_EQ(cooksAgain, tool == "ninja" && warned);
      letTimePass();
      project.folder.write(actor, R"({"name": "C"})");
      EXPECT_THAT(shell(folder, tool), HasSubstr("Wrote"));
      letTimePass();
      std::filesystem::remove(project.folder / actor);
      EXPECT_THAT(shell(folder, tool), HasSubstr("1 actor"));
    }
  }
}

TEST_F(Outputs, TheDepfileListsEachFolderThatWasSearchedForAProject) {
  TestProject unreal;
  unreal.folder.write("Game.uproject", "{}");
  unreal.unrealLevel({.package = "/Game/Maps/Isle", .actors = {{.name = "Rock"}}});
  unreal.mustCook({"--depfile", unreal.folder / "out/w.d"});
  for (const char* folder : {"Content", "Content/Maps"})
    EXPECT_THAT(unreal.folder.read("out/w.d"), HasSubstr('\n' + unreal.folder / folder + ":\n"));
}

}  // namespace
}  // namespace worldcook::testing
