// The cache: it may only ever save time.
#include <fmt/format.h>

#include <functional>

#include "tests/cooker/cook/test_project.h"
#include "tests/support/dice.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;
using Edit = std::function<void()>;

void checkRandomEdits(TestProject& project, Dice& dice, std::vector<Edit> edits) {
  Lines options;
  edits.emplace_back([&] {
    options = dice.of<Lines>({{},
                              {"--keep-untagged"},
                              {"--compression", "1"},
                              {"--engine", "5.4"},
                              {"--grid", "MainGrid:5000:9000"},
                              {"--bounds-pad", "30000"}});
  });
  edits.emplace_back([] {});
  for (int step = 0; step < 40; ++step) {
    const std::size_t edit = dice.below(edits.size());
    edits[edit]();
    project.clock = dice.oneIn(4) ? os::now : anHourFromNow;
    Lines incremental = options,
          clean = {"cook", project.map, "-o", project.folder / "out/clean.cells", "--no-cache", "--keep-going"};
    incremental.insert(incremental.end(), {"--keep-going", "--jobs", std::to_string(1 + dice.below(3))});
    clean.insert(clean.end(), options.begin(), options.end());
    const Outcome ours = project.cook(incremental), expected = runWorldcook(clean);
    ASSERT_EQ(ours.status, expected.status) << "step " << step << ", edit " << edit;
    ASSERT_EQ(ours.err, expected.err) << "step " << step << ", edit " << edit;
    ASSERT_FALSE(project.bytes().empty());
    ASSERT_TRUE(project.bytes() == project.folder.read("out/clean.cells")) << "step " << step << ", edit " << edit;
  }
}

class RandomEdits : public ::testing::TestWithParam<int> {
 protected:
  TestProject project;
  Dice dice{static_cast<std::uint64_t>(GetParam())};

  std::string pick(const char* prefix) { return fmt::format("{}{}", prefix, dice.below(6)); }
  void remove(const std::string& file) { fs::remove(project.folder / file); }
  void rename(const std::string& from, const std::string& to) {
    std::error_code absent;
    fs::create_directories(fs::path(project.folder / to).parent_path());
    fs::rename(project.folder / from, project.folder / to, absent);
  }
};

TEST_P(RandomEdits, OfAJsonWorldGiveTheBytesOfACleanCook) {
  const auto actor = [&](const std::string& name, bool placesLevels) {
    const Vec3 at = dice.within(30000);
    const std::string more = dice.of<std::string>(
        {"", R"(, "data_layers": ["Night"])", R"(, "assets": ["rock.glb"])",
         fmt::format(R"(, "references": ["{}"])", pick("A")), fmt::format(R"(, "parent": "{}")", pick("A")),
         placesLevels ? R"(, "level": "house.level.json")" : "",
         placesLevels ? R"(, "level": "house.level.json", "mode": "streamed")" : ""});
    return fmt::format(R"({{"name": "{}", "location": [{}, {}, 0], "properties": {{"n": {}}}{}}})", name, at.x, at.y,
                       dice.below(9), more);
  };
  const auto fileOf = [](const std::string& name) { return "__ExternalActors__/town/" + name + ".actor.json"; };
  const auto writeActor = [&](const std::string& name) { project.folder.write(fileOf(name), actor(name, true)); };
  const Edit writeTown = [&] {
    project.jsonLevel("town", {},
                      fmt::format(R"("partition": {{"hash": "{}"}}, "data_layers": [{{"name": "Night"}}])",
                                  dice.of({"loose", "spatial"})),
                      true);
  };
  const Edit writeHouse = [&] {
    project.jsonLevel("house", {actor("A0", false), actor("A1", false), actor("A2", false)});
  };
  writeTown();
  writeHouse();
  for (int i = 0; i < 6; ++i) writeActor(fmt::format("A{}", i));
  checkRandomEdits(
      project, dice,
      {writeTown, writeHouse, [&] { writeActor(pick("A")); }, [&] { writeActor(pick("B")); },
       [&] { remove(fileOf(pick("A"))); }, [&] { rename(fileOf(pick("A")), fileOf(pick("moved/"))); },
       [&] { remove("house.level.json"); }, [&] { project.folder.write("rock.glb", std::string(dice.below(99), 'x')); },
       [&] { project.folder.write(fileOf(pick("B")), "{"); }});
}

TEST_P(RandomEdits, OfAnUnrealWorldGiveTheBytesOfACleanCook) {
  const UnrealVersion version = dice.of({kUe52, kUe53, kUe56});
  const auto actor = [&](const std::string& name) {
    UnrealActor made{.name = name,
                     .location = dice.within(30000),
                     .data = pick("data"),
                     .fileBytes = dice.of<std::size_t>({0, 40000})};
    if (dice.oneIn(3)) made.settings = {"/Script/Engine.Actor", "/Game/BP.BP_C"};
    if (dice.oneIn(4)) made.settings = {"/Script/Game.Wolf"};
    if (dice.oneIn(3)) made.settings.dataLayers = {{"/Game/Night.Night"}};
    if (dice.oneIn(2)) made.mesh = "/Game/Rock.Rock";
    return made;
  };
  const auto put = [&](UnrealActor made) {
    if (dice.oneIn(3)) made.references = {guidOf(pick("A"))};
    project.folder.write(actorFilePath("/Game/Map", made.name), writeExternalActor("/Game/Map", made, version));
  };
  const auto asset = [&](const std::string& package, const std::string& bytes) {
    project.folder.write(assetFilePath(package), bytes);
  };
  const std::vector<Edit> writers = {
      [&] {
        project.unrealLevel({.version = version,
                             .partition = spatialHash({{"MainGrid", dice.of({6400.0, 12800.0})}}),
                             .externalActors = true});
      },
      [&] {
        project.unrealLevel(
            {.package = "/Game/House", .version = dice.of({kUe51, kUe56}), .actors = {actor("Wall"), actor("Roof")}});
      },
      [&] { put(levelInstance(pick("House"), "/Game/House", dice.within(30000))); },
      [&] { put(dataLayersActor({{.instanceName = pick("DataLayer_"), .asset = "/Game/Night.Night"}})); },
      [&] { asset("/Game/Night", writeLayerAsset("/Game/Night", {.runtime = !dice.oneIn(3)})); },
      [&] {
        asset("/Game/BP", writeBlueprint({.package = "/Game/BP", .defaults = {.spatiallyLoaded = dice.oneIn(2)}}));
      },
      [&] {
        asset("/Game/Rock", writeMesh("/Game/Rock", Box::around({}, {dice.between(1, 20000), 5, 5})));
      },
      [&] {
        const auto other = [&] { return dice.oneIn(4) ? "/Game/Rock" : pick("/Game/T"); };
        UnrealAsset made = dice.oneIn(2) ? textureAsset(other(), 4 << dice.below(9))
                                         : meshAsset(other(), static_cast<int>(dice.below(999)));
        made.hard = {other(), other()}, made.soft = {other()};
        project.asset(made);
      },
      [&] {
        project.asset(meshAsset("/Game/Rock", 12, {pick("/Game/T"), pick("/Game/T")}));
      },
      [&] {
        asset(pick("/Game/T"),
              dice.of<std::string>({"junk", "version https://git-lfs", writeRedirector("/Game/T", pick("/Game/T"))}));
      },
      [&] { remove(assetFilePath(pick("/Game/T"))); },
      [&] {
        project.folder.write("Game.uproject", fmt::format(R"({{"EngineAssociation": "5.{}"}})", 2 + dice.below(5)));
      },
      [&] {
        project.folder.write("Config/DefaultEngine.ini",
                             fmt::format("wp.Runtime.RuntimeSpatialHashUseAlignedGridLevels={}", dice.below(2)));
      },
      [&] {
        project.folder.write("worldcook.json",
                             fmt::format(R"({{"classes": {{"Wolf": {{"spatially_loaded": {}}}}}}})", dice.oneIn(2)));
      },
      [&] { put(actor(pick("A"))); }};
  for (const Edit& write : writers) write();
  for (int i = 0; i < 6; ++i) put(actor(fmt::format("A{}", i)));
  std::vector<Edit> edits = writers;
  edits.insert(edits.end(),
               {[&] { remove(actorFilePath("/Game/Map", pick("A"))); },
                [&] { project.folder.write(actorFilePath("/Game/Map", pick("A")), writeLeftover(version)); },
                [&] { rename(actorFilePath("/Game/Map", pick("A")), actorFilePath("/Game/Map", pick("Moved"))); },
                [&] {
                  remove(dice.of<std::string>(
                      {"Content/Rock.uasset", "Content/BP.uasset", "worldcook.json", "Config/DefaultEngine.ini"}));
                }});
  checkRandomEdits(project, dice, edits);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, ::testing::Range(0, 5));

class Incremental : public ::testing::Test {
 protected:
  TestProject project;
  const std::string millFile = "__ExternalActors__/town/0.actor.json";

  static std::string mill(int rpm) { return fmt::format(R"({{"name": "Mill", "properties": {{"rpm": {}}}}})", rpm); }

  void SetUp() override {
    project.jsonLevel(
        "town",
        {mill(4), R"({"name": "Inn", "location": [50000, 0, 0], "references": ["Sun"]})",
         R"({"name": "Sun", "spatially_loaded": false})", R"({"name": "Well", "location": [90000, 0, 0]})"},
        "", true);
    project.mustCook();
  }
};

TEST_F(Incremental, LeavesTheOutputAloneAndRepeatsTheWarnings) {
  const auto written = fs::last_write_time(project.database);
  for (const bool touched : {false, true}) {
    if (touched) project.folder.write(millFile, mill(4));
    const Outcome outcome = project.mustCook();
    EXPECT_THAT(outcome.out, HasSubstr("is up to date"));
    EXPECT_THAT(outcome.err, HasSubstr("[spatial-mismatch]"));
    EXPECT_EQ(fs::last_write_time(project.database), written);
    EXPECT_EQ(project.cook({"--strict"}).status, 1);
  }
}

TEST_F(Incremental, NoticesAnEditThatKeepsSizeAndTimeAndRebuildsOnlyItsCell) {
  const Lines others = project.query("SELECT hash FROM cells WHERE name != 'MainGrid_L0_X0_Y0'");
  const auto time = fs::last_write_time(project.folder / millFile);
  const auto changedAt = [&] { return os::status(project.folder / millFile).value().changed; };
  for (const std::int64_t before = changedAt(); changedAt() == before;)
    fs::last_write_time(project.folder.write(millFile, mill(5)), time);
  const Outcome outcome = project.mustCook({"--explain"});
  EXPECT_THAT(outcome.out,
              ::testing::StartsWith("Changed file: " + millFile + "\nRebuilt MainGrid_L0_X0_Y0: Mill was edited"));
  EXPECT_THAT(outcome.out, HasSubstr("1 cell rebuilt"));
  EXPECT_EQ(project.query("SELECT hash FROM cells WHERE name != 'MainGrid_L0_X0_Y0'"), others);
}

TEST_F(Incremental, SurvivesAnyDamageToTheCacheOrTheOutput) {
  const std::string right = project.bytes();
  Dice dice(1);
  for (int i = 0; i < 40; ++i) {
    const std::string file = i % 2 == 0 ? "out/world.cells.cache" : "out/world.cells";
    std::string bytes = project.folder.read(file);
    // A file that does not start like a cell database is refused, and that is tested elsewhere.
    const std::size_t at = 100 + dice.below(bytes.size() - 100);
    bytes[at] ^= 0x10;
    project.folder.write(file, i % 8 < 2 ? bytes.substr(0, at) : bytes);
    if (i % 4 == 0) project.folder.write(millFile, mill(4));
    project.mustCook();
    ASSERT_TRUE(project.bytes() == right) << i;
  }
  fs::remove(project.database);
  EXPECT_THAT(project.mustCook({"--explain"}).out, HasSubstr("the old output is missing"));
  EXPECT_TRUE(project.bytes() == right);
}

TEST_F(Incremental, StoresNoPathOfThisMachine) {
  EXPECT_THAT(project.bytes(), Not(HasSubstr(project.folder.path().filename().string())));
}

TEST_F(Incremental, ReadsAFileAgainIfItChangedJustBeforeTheLastCook) {
  const std::int64_t edited = os::status(project.folder.write(millFile, mill(5))).value().changed;
  project.clock = [=] { return edited + 1'000'000; };
  project.mustCook();
  project.clock = anHourFromNow;
  EXPECT_THAT(project.mustCook({"--explain"}).out, HasSubstr("Changed file: " + millFile));
  EXPECT_THAT(project.mustCook({"--explain"}).out, HasSubstr("nothing has changed"));
}

}  // namespace
}  // namespace worldcook::testing
