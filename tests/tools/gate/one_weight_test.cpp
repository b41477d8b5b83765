// `size`, and that every command gives the same weight.
#include <nlohmann/json.hpp>

#include "tests/tools/gate/studio_project.h"

namespace worldcook::testing {
namespace {

class OneWeight : public StudioProject {
 protected:
  OneWeight() {
    const std::string night = "/Game/Night.Night", day = "/Game/Day.Day";
    put(dataLayersActor({{.instanceName = "N", .asset = night}, {.instanceName = "D", .asset = day}}));
    for (const char* layer : {"/Game/Night", "/Game/Day"})
      folder.write(assetFilePath(layer), writeLayerAsset(layer, {.runtime = true}));
    put({.name = "Ghost",
         .location = {70000, 0, 0},
         .settings = {.dataLayers = {{night}}},
         .mesh = "/Game/SM_Ghost.SM_Ghost"});
    put({.name = "Bird",
         .location = {70000, 900, 0},
         .settings = {.dataLayers = {{day}}},
         .mesh = "/Game/SM_Bird.SM_Bird"});
    asset(meshAsset("/Game/SM_Ghost", 10000, {"/Game/M_Rock", "/Game/T_Ghost"}));
    asset(meshAsset("/Game/SM_Bird", 20000));
    asset(textureAsset("/Game/T_Ghost", 4096));
    cookAll();
  }

  static nlohmann::json rowsOf(const Lines& command) {
    return nlohmann::json::parse(run(command, {"--format", "json"}).out);
  }
  static nlohmann::json rowNamed(const Lines& command, const std::string& type, const std::string& name) {
    for (const nlohmann::json& row : rowsOf(command)) {
      if (row["type"] == type && row["name"] == name) return row;
    }
    return {};
  }
};

TEST_F(OneWeight, IsTheSameInEveryCommandAndInSql) {
  const nlohmann::json worst = rowsOf({"check", isle()})[0];
  const std::string bytes = worst["bytes"].dump(), position = worst["subject"];
  EXPECT_THAT(std::string(worst["detail"]), HasSubstr("with every layer on: "));
  EXPECT_EQ(rowsOf({"size", isle(), "--at", "worst"})[0]["bytes"].dump(), bytes);
  EXPECT_EQ(rowsOf({"stream", isle(), "--tour", "100m/s"})[0]["peak_resident_bytes"].dump(), bytes);
  run({"map", isle(), "-o", folder / "map.html"});
  EXPECT_THAT(folder.read("map.html"), HasSubstr("{\"bytes\":" + bytes + ",\"cells\":"));
  EXPECT_TRUE(ends(run({"stream", isle(), "--at", position, "--all-layers", "--max-resident", "1"}), 1,
                   {fmt::to_string(fmt::group_digits(std::stoull(bytes))) + " resident bytes"}));

  std::string cells;
  for (const nlohmann::json& row : rowsOf({"stream", isle(), "--at", position, "--all-layers"}))
    cells += fmt::format("'{}',", std::string(row["cell"]));
  EXPECT_THAT(
      queryLines(isle(), fmt::format("SELECT (SELECT sum(cooked_bytes) FROM cells WHERE name IN ({0}'')) + (SELECT "
                                     "sum(cooked_bytes) FROM levels) + (SELECT sum(cooked_bytes) FROM assets WHERE "
                                     "path IN (SELECT asset FROM cell_assets WHERE cell IN ({0}'')))",
                                     cells)),
      ElementsAre(bytes));
}

TEST_F(OneWeight, CountsEveryLayerUnlessTheUserNarrowsThem) {
  const Lines check = {"check", isle(), "--max-resident", "5MiB"};
  EXPECT_TRUE(ends(run(check), 1, {"10.7 MiB Ghost > SM_Ghost > T_Ghost (4096x4096)"}));
  EXPECT_TRUE(ends(run(check, {"--initial-layers"}), 0, {"with every layer off"}));
  EXPECT_TRUE(ends(run(check, {"--layer", "Day"}), 0, {"with Day on, and Night off"}));
  EXPECT_TRUE(ends(run(check, {"--layer", "Night=unloaded"}), 0, {"with Day on, and Night off"}));
  const std::string settings =
      folder.write("sets.json", R"({"worlds": {"Isle": {"layer_sets": [["Day"], ["Night"]]}}})");
  EXPECT_TRUE(
      ends(run(check, {"--settings", settings}), 1, {"with Night on, and Day off, which is the worst of 2 sets"}));
}

TEST_F(OneWeight, SizeSaysWhatRemovingEachWouldFree) {
  // Its texture has 4096 x 4096 / 2 bytes and all smaller mips; the rocks keep its material.
  constexpr std::uint64_t kMesh = 2500 + 48 * 10000, kTexture = 11184824 + 1000;
  const nlohmann::json mesh = rowNamed({"size", isle(), "--at", "70000,0,0"}, "asset", "/Game/SM_Ghost");
  EXPECT_EQ(mesh["bytes"], kMesh);
  EXPECT_EQ(mesh["freed_bytes"], kMesh + kTexture);
  EXPECT_EQ(mesh["detail"], "10,000 triangles");
  EXPECT_GT(rowNamed({"size", isle(), "--actor", "Ghost"}, "asset", "/Game/SM_Ghost")["freed_bytes"],
            kMesh + kTexture + 699000);
  EXPECT_EQ(rowNamed({"size", isle(), "--actor", "Ghost"}, "asset", "/Game/T_Rock")["chain"],
            "Ghost > SM_Ghost > M_Rock > T_Rock");
  EXPECT_EQ(rowNamed({"size", isle(), "--cell", "Persistent"}, "class", "StaticMesh")["bytes"], 2500 + 48 * 2000);
  EXPECT_LT(rowNamed({"size", isle()}, "actor", "Rock1")["freed_bytes"], 1000);
}

TEST_F(OneWeight, SizeAndWhySayWhoLoadsAnAsset) {
  EXPECT_TRUE(ends(run({"size", isle(), "--asset", "t_rock", "--top", "50"}), 0,
                   {"loaded by 41 actors", "Ghost > SM_Ghost > M_Rock > T_Rock", "at 70000,0,0"}));
  EXPECT_TRUE(ends(run({"why", isle(), "/Game/T_Ghost"}), 0, {"loaded by 1 actor in 1 cell"}));
  EXPECT_TRUE(ends(run({"why", isle(), "persistent"}), 0,
                   {"is always loaded", "Sky > SM_Sky", "saved as not spatially loaded"}));
  EXPECT_TRUE(ends(run({"size", isle(), "--asset", "T_Rok"}), 1, {"did you mean \"T_Rock\""}));
}

TEST_F(OneWeight, EveryFormatSaysWhatCouldNotBeWeighed) {
  cookBase();
  remove(assetFilePath("/Game/T_Ghost"));
  cookAll();
  for (const char* format : {"table", "tsv", "csv", "json"}) {
    EXPECT_TRUE(ends(run({"check", isle(), "--max-resident", "1GB", "--format", format}), 1,
                     {"1 more asset could not be weighed", "T_Ghost"}));
    for (const Lines& command : {Lines{"size", isle()}, Lines{"diff", isle("base"), isle()}})
      EXPECT_THAT(run(command, {"--format", format}).out, HasSubstr("could not be weighed"));
    EXPECT_TRUE(ends(run({"stream", isle(), "--tour", "10000", "--max-resident", "1GB", "--format", format}), 1,
                     {"could not be weighed, such as /Game/T_Ghost"}));
  }
  EXPECT_TRUE(ends(run({"check", isle(), "--max-resident", "1GB", "--format", "markdown"}), 1,
                   {"NOT KNOWN", "could not be weighed"}));
  // It is in neither scope.
  EXPECT_TRUE(ends(run({"check", isle(), "--max-resident", "1GB", "--max-persistent", "1GB", "--layer", "Day"}), 0));
  const std::string known = folder.write("known.txt", "missing-asset\t/Game/T_Ghost\n");
  EXPECT_TRUE(ends(run({"check", isle(), "--max-resident", "1GB", "--baseline", known}), 0));
  EXPECT_TRUE(ends(run({"stream", isle(), "--tour", "10000", "--max-resident", "1GB", "--baseline", known}), 0));
  EXPECT_TRUE(ends(run({"why", isle(), "Ghost"}), 0, {"[missing-asset]", "/Game/T_Ghost"}));
}

TEST_F(OneWeight, TheSimulatedDiskReadsEachAssetOnceWhileItIsResident) {
  const std::string route = folder.write(
      "a.route.json",
      R"({"worldcook_route": 1, "sources": [{"name": "P", "speed": 5000, "path": [{"at": [0, 0, 0]}, {"at": [70000, 0, 0]}]}]})");
  const std::uint64_t read = rowsOf({"stream", isle(), "--route", route, "--all-layers"})[0]["bytes_read"];
  const std::uint64_t assets = std::stoull(queryLines(isle(), "SELECT sum(cooked_bytes) FROM assets")[0]);
  EXPECT_GT(read, assets);
  EXPECT_LT(read, assets + 50000);
  // The ghost's 11 MB take longer than the way to it.
  const Lines slow = {"stream", isle(), "--route", route, "--bandwidth", "2MB", "--max-late", "0"};
  EXPECT_TRUE(ends(run(slow), 0));
  for (const Lines& more : {Lines{"--all-layers"}, Lines{"--all-layers", "--format", "json"},
                            Lines{"--all-layers", "--late", "--format", "csv"}}) {
    EXPECT_TRUE(ends(run(slow, more), 1, {"late cell", "70000,0,0", "10.7 MiB Ghost > SM_Ghost > T_Ghost"}));
  }
}

TEST_F(OneWeight, ATourLoadsEveryCellAndCanBeSaved) {
  const std::string saved = folder / "tour.route.json";
  const Outcome tour =
      run({"stream", isle(), "--tour", "100km/h", "--save-route", saved, "--changes", "--format", "tsv"});
  for (const std::string& cell : queryLines(isle(), "SELECT name FROM cells"))
    EXPECT_THAT(tour.out, HasSubstr(cell + "\tactivated"));
  EXPECT_EQ(run({"stream", isle(), "--route", saved, "--changes", "--format", "tsv"}).out, tour.out);
  EXPECT_TRUE(ends(run({"stream", isle(), "--tour", "3000", "--save-route", saved}), 0));
  EXPECT_TRUE(ends(run({"stream", isle(), "--tour", "3000", "--save-route", folder.write("mine.route.json", "{}")}), 1,
                   {"refused"}));
}

TEST_F(OneWeight, AStreamGateThatTestedNothingFails) {
  const auto play = [&](const std::string& members, const Lines& limit = {"--max-late", "0"}) {
    return run(
        {"stream", isle(), "--route", folder.write("a.route.json", R"({"worldcook_route": 1, )" + members + "}")},
        limit);
  };
  const std::string source =
      R"("sources": [{"name": "P", "speed": 5000, "path": [{"at": [0, 0, 0]}, {"at": [20000, 0, 0]}])";
  EXPECT_TRUE(ends(play(source + "}]"), 0));
  EXPECT_TRUE(ends(play(R"("sources": [{"name": "P", "path": [{"at": [0, 9e6, 0]}]}])"), 1, {"reaches no cell"}));
  EXPECT_TRUE(ends(play(R"("sources": [])"), 1, {"no source"}));
  EXPECT_TRUE(ends(play(R"("sources": [])", {}), 0, {"warning: the route has no source"}));
  EXPECT_TRUE(ends(play(source + R"(}], "duration": 1)"), 1, {"cut short"}));
  EXPECT_TRUE(ends(play(source + R"(, "grids": ["MainGrid", "MainGird"]}], "events": [{"time": 1, "travel": "Isle"}])"),
                   1, {"did you mean \"MainGrid\""}));
  EXPECT_TRUE(ends(play(source + "}]", {"--max-stalls", "0"}), 1, {"nothing can stall"}));
}

TEST(StreamedLevels, CountForEachInstanceAndTooManyAreRefused) {
  TestProject project;
  const auto instances = [](const char* level, int count) {
    Lines actors;
    for (int i = 0; i < count; ++i)
      actors.push_back(fmt::format(
          R"({{"name": "I{0}", "location": [{0}, 0, 0], "level": "{1}.level.json", "mode": "streamed"}})", i, level));
    return actors;
  };
  project.jsonLevel("world", instances("town", 160));
  project.jsonLevel("town", instances("street", 160));
  project.jsonLevel("street", instances("lamp", 160));
  project.jsonLevel("lamp", {R"({"name": "Bulb"})"});
  project.mustCook();
  const Outcome check = runWorldcook({"check", project.database});
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.out, AllOf(HasSubstr("[refused-cell]"), HasSubstr("more than 4000000 actors")));
  // An actor's entry has 173 bytes, its name and its label.
  EXPECT_GT(std::stoull(project.query("SELECT sum(cooked_bytes) FROM cells")[0]), 160ULL * 160 * 160 * 2 * 173);
}

}  // namespace
}  // namespace worldcook::testing
