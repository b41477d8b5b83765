#include "tests/tools/gate/studio_project.h"

namespace worldcook::testing {
namespace {

class StaleHlods : public StudioProject, public ::testing::WithParamInterface<int> {
 protected:
  StaleHlods() {
    remove("Content/__ExternalActors__");
    folder.write("Game.uproject", R"({"EngineAssociation": "5.1"})");
    unrealLevel(
        {.package = "/Game/Maps/Isle", .partition = spatialHash({{"MainGrid"}, {"HLOD0"}}), .externalActors = true});
    unrealLevel({.package = "/Game/Hut", .actors = {{.name = "Wall"}}});
    put(rock("A", {1000, 1000, 0}));
    put(rock("B", {2000, 1000, 0}));
    put(levelInstance("Hut", "/Game/Hut", {3000, 3000, 0}));
    UnrealActor hlod = hlodActor("HLOD0_MainGrid_L0_X0_Y0_DL0", "HLOD0", {{}, {4000, 4000, 100}});
    hlod.parts.hlodSourceActors = {{"A"}, {"B"}, {"Wall", "/Game/Hut", {3000, 3000, 0}}};
    put(hlod, GetParam() == 2 ? kUe52 : GetParam() == 3 ? kUe53 : kUe56);
    cookBase();
  }

  Lines staleRows() const {
    cookAll();
    return queryLines(isle(), "SELECT sources, gone, moved, added, example FROM stale_hlods");
  }
};

TEST_P(StaleHlods, AreThoseWhoseSourcesAreGoneNewOrElsewhere) {
  EXPECT_THAT(staleRows(), IsEmpty());
  put(rock("Irrelevant", {700, 500, 0}));
  UnrealActor prop = rock("C", {500, 500, 0});
  prop.settings.hlodRelevant = true;
  put(prop);
  EXPECT_THAT(staleRows(), ElementsAre("3\t0\t0\t1\tC"));
  // A new prop is everyday work.
  EXPECT_TRUE(ends(gate(), 0, {"stale-hlod"}));
  EXPECT_TRUE(ends(gate({"--strict"}), 1));
  put(rock("B", {14000, 1000, 0}));
  put(levelInstance("Hut", "/Game/Hut", {3500, 3000, 0}));
  remove(actorFilePath("/Game/Maps/Isle", "A"));
  EXPECT_THAT(staleRows(), ElementsAre(::testing::StartsWith("3\t1\t2\t")));
  EXPECT_TRUE(ends(gate(), 1, {"stale-hlod", "1 not found, 2 in another cell"}));
}

INSTANTIATE_TEST_SUITE_P(Layouts, StaleHlods, ::testing::Values(2, 3, 6));

TEST_F(StudioProject, GeneratedActorsAreOneFindingWithAdviceAboutTheirGrid) {
  for (int i = 0; i < 5; ++i) {
    put({.name = fmt::format("Proxy{}", i),
         .location = {0, 100.0 * i, 0},
         .extent = {50, 90000, 50},
         .settings = {.nativeClass = "/Script/Landscape.LandscapeStreamingProxy"}});
  }
  unrealLevel({.package = "/Game/Maps/Isle", .partition = spatialHash(), .externalActors = true});
  cookAll();
  // Two of the rocks stand on a boundary.
  const Outcome check = run({"check", isle(), "--strict"});
  EXPECT_TRUE(ends(check, 1,
                   {"5 landscape proxy actors that are always loaded", "a grid size that fits the cells of MainGrid",
                    "with 3 findings"}));
  EXPECT_THAT(check.out + run({"why", isle(), "Proxy1"}).out, Not(HasSubstr("Split it")));
  const std::string together =
      run({"query", isle(), "SELECT sum(cooked_bytes) AS n FROM actors WHERE name LIKE 'Proxy%'", "--format", "tsv"})
          .out;
  EXPECT_THAT(run({"check", isle(), "--format", "tsv"}).out,
              HasSubstr("that are always loaded\t" + together.substr(2, together.size() - 3) + '\t'));
}

}  // namespace
}  // namespace worldcook::testing
