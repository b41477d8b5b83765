#include <fstream>

#include "formats/core/error.h"
#include "tests/tools/inspect/inspect_test.h"
#include "tools/diff/editor_log.h"

namespace worldcook::testing {
namespace {

using Diff = InspectTest;

TEST_F(Diff, ListsActorsCellsAndPatchBytes) {
  const std::string same = R"({"name": "Same", "location": [0, 50000, 0]}, {"name": "Neighbour"},)";
  const std::string before = cook(same + R"({"name": "Gone", "location": [20000, 0, 0]}, {"name": "Cart"},
      {"name": "Mill", "properties": {"rpm": 4}}, {"name": "Vane"}, {"name": "Inn", "label": "Crown"})");
  const std::string after = cook(same + R"({"name": "New"}, {"name": "Cart", "location": [10000, 0, 0]},
      {"name": "Mill", "properties": {"rpm": 5}}, {"name": "Vane", "rotation": [0, 90, 0]},
      {"name": "Inn", "label": "Anchor", "tags": ["open"]})");
  EXPECT_THAT(
      rows({"diff", before, after}, {0, 2, 4, 5, 6}),
      ElementsAre("added New Main_L0_X0_Y0", "removed Gone Main_L0_X2_Y0",
                  "moved Cart Main_L0_X0_Y0 Main_L0_X1_Y0 location, bounds",
                  "edited Anchor Main_L0_X0_Y0 Main_L0_X0_Y0 label (was Crown), tags",
                  "edited Mill Main_L0_X0_Y0 Main_L0_X0_Y0 data", "edited Vane Main_L0_X0_Y0 Main_L0_X0_Y0 rotation",
                  "added Main_L0_X1_Y0", "removed Main_L0_X2_Y0", "edited Main_L0_X0_Y0",
                  ::testing::StartsWith("edited Worst position")));
  const std::string bytes = queryLines(after, "SELECT sum(stored_bytes) FROM cells WHERE y = 0")[0];
  const Outcome outcome = runWorldcook({"diff", before, after, "--format", "markdown"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("3 cells changed. A patch carries " + bytes + " B"), HasSubstr("`turned "),
                                 HasSubstr("| removed | `Gone` | `Main_L0_X2_Y0` |")));
  EXPECT_EQ(output({"diff", after, after}), "No differences.\n");
}

TEST_F(Diff, SeesInstancedLevelsAndSettings) {
  const std::string actors =
      R"({"name": "East", "level": "hut.level.json"}, {"name": "West", "level": "hut.level.json"},
      {"name": "Far", "level": "hut.level.json", "mode": "streamed", "location": [50000, 0, 0]})";
  const auto cookWith = [&](int heat, int range) {
    writeLevel("hut", fmt::format(R"({{"name": "Stove", "properties": {}}})", heat));
    return cook(actors, fmt::format(R"("partition": {{"grids": [{{"name": "Main", "loading_range": {}}}]}},)", range));
  };
  const std::string before = cookWith(1, 9000);
  EXPECT_THAT(rows({"diff", before, cookWith(2, 9000)}, {1, 2}),
              ElementsAre("actor East/Stove", "actor Stove", "actor West/Stove", "cell Main_L0_X0_Y0",
                          ::testing::StartsWith("level hut")));
  EXPECT_THAT(rows({"diff", before, cookWith(1, 8000)}, {0, 1, 2}), ElementsAre("edited grid Main"));
}

constexpr std::string_view kLog = R"([+] Containers:
 |- [+] Container: /Game/Isle
 |   |- [+] ActorDescs:
 |   |   |- Guid:00000000000000000000000000000001 NativeClass:/Script/Engine.Actor Name:Sun Label:The sun SpatiallyLoaded:false
 |   |   |- Guid:00000000000000000000000000000002 NativeClass:/Script/Engine.Actor Name:Mill SpatiallyLoaded:true
 |   |   |- Guid:00000000000000000000000000000003 NativeClass:/Script/Engine.Actor Name:Sea Label:Sea SpatiallyLoaded:true
 |- [+] Container: /Game/Hut
 |   |   |- Guid:00000000000000000000000000000004 NativeClass:/Script/Engine.Actor Name:Door Label:Door SpatiallyLoaded:true
 |- ContainerInstances:
 |   |- Container: /Game/Isle
 |   |   |- Container: /Game/Hut
 |   |   |- Container: /Game/Hut
Isle - Persistent Level
 |- Actor Path: /Game/UEDPIE_0_Isle.Isle:PersistentLevel.WorldSettings
[+] Grid Levels: 3
 |- [+] Content of Cell Isle_Main_L0_X1_Y0 (0ABCDEF)
 |   |- Actor Path: /Game/UEDPIE_0_Isle.Isle:PersistentLevel.Mill
 |   |- Actor Package: /Game/__ExternalActors__/Isle/0/00/A
 |   |- [+] /Game/Hut.Hut:PersistentLevel.Door
 |- [+] Content of Cell Isle_Main_L2_X0_Y0 (1ABCDEF)
 |   |- Actor Path: /Game/UEDPIE_0_Isle.Isle:PersistentLevel.Sea
)";

TEST(EditorLog, GivesEachActorItsCellInAnyEncoding) {
  const std::vector<LoggedPlacement> expected = {{"Main_L0_X1_Y0", "/Game/Hut:Door", "Door"},
                                                 {"Main_L0_X1_Y0", "Mill", ""},
                                                 {"Persistent", "/Game/Hut:Door", "Door"},
                                                 {"Persistent", "Sea", "Sea"},
                                                 {"Persistent", "Sun", "The sun"}};
  std::string windows = "\xEF\xBB\xBF", little = "\xFF\xFE", big = "\xFE\xFF";
  for (const char c : kLog) {
    windows += c == '\n' ? "\r\n" : std::string(1, c);
    little += {c, 0};
    big += {0, c};
  }
  for (const std::string& bytes : {std::string(kLog), windows, little, big}) EXPECT_EQ(readEditorLog(bytes), expected);
}

TEST(EditorLog, RefusesWhatHasNoCellsOrContradictsItself) {
  EXPECT_THROW(readEditorLog(""), InputError);
  EXPECT_THROW(readEditorLog(kLog.substr(0, kLog.find("Isle - Persistent"))), InputError);
  EXPECT_THROW(readEditorLog(std::string(kLog) + "Content of Cell A\n/Game/Isle.Isle:PersistentLevel.Mill"),
               InputError);
  EXPECT_THROW(readEditorLog(std::string_view("\xFF\xFE\x00\xD8", 4)), InputError);
}

TEST_F(Diff, ComparesWithTheEditorsLog) {
  const std::string database = cook(R"({"name": "Sun", "spatially_loaded": false}, {"name": "Sea"},
      {"name": "Mill", "location": [10000, 0, 0]}, {"name": "Unsaved"})");
  EXPECT_THAT(rows({"diff", database, folder.write("editor.log", kLog)}, {0, 3, 4, 5}),
              ElementsAre("added /Game/Hut:Door Main_L0_X1_Y0", "added /Game/Hut:Door Persistent",
                          "removed Unsaved Main_L0_X0_Y0", "moved Sea Main_L0_X0_Y0 Persistent"));
  EXPECT_THAT(failure({"diff", database, folder.write("notes.txt", "hello")}, 2), HasSubstr("notes.txt: neither"));
}

// Each line of cases.tsv has a case's name, its map, an engine, four more fields, and the actors that changed since.
TEST_F(Diff, FindsOnlyStaleAndLeftOutActorsInTheCorpus) {
  const char* corpus = std::getenv("WORLDCOOK_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "WORLDCOOK_CORPUS is not set";
  std::ifstream cases(std::filesystem::path(corpus) / "cases.tsv");
  int compared = 0;
  for (std::string line; std::getline(cases, line);) {
    std::istringstream text(line);
    std::array<std::string, 8> fields;
    for (std::string& field : fields) std::getline(text, field, '\t');
    const auto& [name, map, engine, shows, repository, commit, licence, stale] = fields;
    const std::string log = fmt::format("{}/{}/StreamingGeneration.log", corpus, name),
                      database = folder / "case.cells";
    if (!std::filesystem::exists(log) || name.starts_with("5.0")) continue;
    std::vector<std::string> cook = {"cook", fmt::format("{}/{}/{}", corpus, name, map), "-o", database, "--no-cache"};
    if (!engine.empty()) cook.insert(cook.end(), {"--engine", engine});
    output(cook);
    ++compared;
    for (const std::string& row : rows({"diff", database, log}, {0, 3})) {
      const bool leftOut = row.starts_with("added ") && shows.find("left out") != std::string::npos;
      EXPECT_TRUE(leftOut || stale.find(row.substr(row.find(' ') + 1)) != std::string::npos) << name << ": " << row;
    }
  }
  EXPECT_GT(compared, 0);
}

}  // namespace
}  // namespace worldcook::testing
