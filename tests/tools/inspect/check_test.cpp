#include "tests/tools/inspect/inspect_test.h"

namespace worldcook::testing {
namespace {

class Check : public InspectTest {
 protected:
  /// The code and subject of each row with this status.
  static std::vector<std::string> withStatus(const std::string& status, std::vector<std::string> arguments) {
    std::vector<std::string> found;
    for (const std::string& row : rows(std::move(arguments), {1, 0, 2})) {
      if (row.starts_with(status)) found.push_back(row.substr(status.size() + 1));
    }
    return found;
  }

  static std::uint64_t cellBytes(const std::string& database, const std::string& where) {
    return std::stoull(queryLines(database, "SELECT sum(cooked_bytes) FROM cells WHERE " + where).at(0));
  }
};

TEST_F(Check, BudgetsCountEachAssetOnce) {
  folder.write("rock.obj", std::string(50000, 'v'));
  folder.write("sky.png", std::string(7000, 'v'));
  folder.write("stage.obj", std::string(90000, 'v'));
  const std::string database = cook(R"({"name": "Sky", "spatially_loaded": false, "assets": ["sky.png"]},
      {"name": "Rock1", "assets": ["rock.obj", "sky.png"]}, {"name": "Rock2", "assets": ["rock.obj"]},
      {"name": "Rock3", "location": [20000, 0, 0], "assets": ["rock.obj"]},
      {"name": "Stage", "location": [90000, 0, 0], "assets": ["stage.obj"], "data_layers": ["Festival"]})");
  const std::uint64_t resident = cellBytes(database, "coalesce(x, 0) < 9") + 57000;
  const std::uint64_t persistent = cellBytes(database, "always_loaded") + 7000,
                      cell = cellBytes(database, "x = 9") + 90000;
  for (const auto& [option, bytes] :
       {std::pair("--max-resident", resident), {"--max-persistent", persistent}, {"--max-cell", cell}}) {
    EXPECT_THAT(output({"check", database, "--initial-layers", option, std::to_string(bytes)}),
                HasSubstr("cooked bytes"));
    EXPECT_THAT(failure({"check", database, "--initial-layers", option, std::to_string(bytes - 1)}),
                HasSubstr("1 budget overrun"));
  }
  EXPECT_EQ(withStatus("over", {"check", database, "--max-cell", "51kB"}).size(), 2);

  const std::string position = rows({"check", database, "--initial-layers"}, {2})[0];
  EXPECT_THAT(rows({"stream", database, "--at", position}, {0}),
              UnorderedElementsAre("Persistent", "Main_L0_X0_Y0", "Main_L0_X2_Y0"));
  EXPECT_EQ(rows({"check", database, "--layer", "Night", "--layer", "Festival=loaded"}, {4})[0],
            std::to_string(persistent + cell));
  EXPECT_EQ(rows({"check", database, "--all-layers"}, {4})[0], std::to_string(persistent + cell));
  EXPECT_THAT(failure({"check", database, "--layer", "Festival"}), HasSubstr("its parent Night"));
}

TEST_F(Check, CountsALevelThatStreamsWholeForEachInstance) {
  writeLevel("pit", R"({"name": "Bones"})");
  writeLevel("cave", R"({"name": "Bat"}, {"name": "Pit", "level": "pit.level.json", "mode": "streamed"})");
  const std::string database = cook(R"({"name": "East", "level": "cave.level.json", "mode": "streamed"},
      {"name": "West", "level": "cave.level.json", "mode": "streamed"})");
  // An entry has 173 bytes, a name and a label.
  constexpr std::uint64_t kEachInstance = 4 * 173 + 2 * std::string_view("EastBatPitBones").size();
  EXPECT_EQ(rows({"check", database}, {4})[0], std::to_string(2 * kEachInstance));
}

TEST_F(Check, RanksAlwaysLoadedActorsByCostWithTheirCauses) {
  folder.write("statue.obj", std::string(9000, 'v'));
  const std::string database = cook(R"({"name": "Quest", "spatially_loaded": false, "properties": {"step": 1}},
      {"name": "Statue", "references": ["Quest"], "assets": ["statue.obj"]}, {"name": "Sun", "spatially_loaded": false})");
  EXPECT_THAT(withStatus("note", {"check", database}),
              ElementsAre("always-loaded Statue", "always-loaded Quest", "always-loaded Sun"));
  EXPECT_THAT(
      output({"check", database, "--top", "1"}),
      ::testing::ContainsRegex("9.0 KiB  Statue\n +It shares a reference with Quest.*\n +\\.\\.\\. and 2 more"));
}

TEST_F(Check, FindingsFailOnlyWhenStrictAndNotInTheBaseline) {
  std::string actors = R"({"name": "Chest", "data_layers": ["Night"], "references": ["Key"]}, {"name": "Key"},
      {"name": "Keep", "location": [10000, 10000, 0], "extent": [8000, 8000, 10]},
      {"name": "Gate", "location": [-40000, 0, 0], "references": ["Winch"]}, {"name": "Winch", "location": [-70000, 9000, 0]},
      {"name": "Road", "extent": [30000, 100, 10]}, {"name": "Fence", "extent": [9000, 100, 10]})";
  for (int i = 0; i < 8; ++i) {
    actors += fmt::format(R"(, {{"name": "Lamp{0}", "location": [{0}e4, 90000, 0], "data_layers": ["Night"]}})", i);
  }
  const std::string database = cook(actors), baseline = folder / "known.txt";
  EXPECT_THAT(withStatus("finding", {"check", database}),
              ElementsAre("fix-up Chest", "promoted Keep", ::testing::MatchesRegex("oversized-cluster (Gate|Winch)"),
                          "far-reaching Road", "tiny-cells Night"));
  EXPECT_THAT(output({"check", database}), HasSubstr("reaches 250 m outside"));
  EXPECT_THAT(failure({"check", database, "--strict"}), HasSubstr("5 findings"));

  output({"check", database, "--write-baseline", baseline});
  output({"check", database, "--strict", "--baseline", baseline});
  const std::string later = cook(actors + R"(, {"name": "River", "extent": [100, 30000, 10]})");
  failure({"check", later, "--strict", "--baseline", baseline});
  EXPECT_THAT(withStatus("finding", {"check", later, "--baseline", baseline}), ElementsAre("far-reaching River"));
  EXPECT_THAT(runWorldcook({"check", cook(""), "--baseline", baseline}).err, HasSubstr("still excuses 6 findings"));
  EXPECT_THAT(failure({"check", database, "--baseline", folder.write("bad.txt", "# known\r\n<<<<<<< HEAD\r\n")}),
              HasSubstr("bad.txt:2: expected"));
}

}  // namespace
}  // namespace worldcook::testing
