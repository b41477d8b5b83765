// Actor filters that reach into nested instances.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

// A street has the houses West, at x = 0, and East, at x = 100. A house has a vase on the filterable layer Props.
struct NestedFilters : ::testing::Test {
  TestProject project;

  static FilterEntry props(bool included, const Lines& way = {}) {
    FilterEntry entry{.layer = "/Game/Props.Props", .included = included};
    for (const std::string& instance : way) entry.instances.push_back(guidOf(instance));
    return entry;
  }
  static UnrealActor filtered(std::string name, std::string level, double x, std::vector<FilterEntry> entries) {
    UnrealActor instance = levelInstance(std::move(name), std::move(level), {x, 0, 0});
    if (!entries.empty()) instance.settings.actorFilter = std::move(entries);
    return instance;
  }
  static UnrealActor propsLayer(bool includedByDefault = true) {
    return dataLayersActor(
        {{.instanceName = "DataLayer_A", .asset = "/Game/Props.Props", .includedByDefault = includedByDefault}});
  }
  static UnrealActor prop(std::string name) {
    return {.name = std::move(name), .settings = {.dataLayers = {{"/Game/Props.Props"}}}};
  }

  void writeLevel(std::string package, std::vector<UnrealActor> actors) {
    project.unrealLevel({.package = std::move(package), .externalActors = true, .actors = std::move(actors)});
  }
  void writeWorld(std::vector<UnrealActor> instances, std::vector<FilterEntry> filterOfEast = {},
                  bool includedByDefault = true) {
    project.unrealLevel({.partition = hashSet(), .externalActors = true, .actors = std::move(instances)});
    project.folder.write(assetFilePath("/Game/Props"), writeLayerAsset("/Game/Props", {.filterable = true}));
    writeLevel("/Game/Street",
               {filtered("West", "/Game/House", 0, {}), filtered("East", "/Game/House", 100, std::move(filterOfEast))});
    writeLevel("/Game/House", {propsLayer(includedByDefault), prop("Vase")});
  }
  Lines placesOf(const std::string& actor) const {
    project.mustCook({"--strict"});
    return project.query("SELECT x FROM actors WHERE name = '" + actor + "' ORDER BY x");
  }
};

TEST_F(NestedFilters, AnEntryCountsOnlyForItsInstanceAndPlacement) {
  writeWorld({filtered("A", "/Game/Street", 1000, {props(false, {"East"})}),
              filtered("B", "/Game/Street", 2000, {props(false, {"West"})}), filtered("C", "/Game/Street", 3000, {})});
  EXPECT_THAT(placesOf("Vase"), ElementsAre("1000", "2100", "3000", "3100"));
}

TEST_F(NestedFilters, TheOuterInstanceWinsOverTheInner) {
  writeWorld({filtered("A", "/Game/Street", 1000, {props(true, {"East"})}), filtered("B", "/Game/Street", 2000, {})},
             {props(false)});
  EXPECT_THAT(placesOf("Vase"), ElementsAre("1000", "1100", "2000"));
}

TEST_F(NestedFilters, ALevelsDefaultHoldsWhereNoEntryChangesIt) {
  writeWorld({filtered("A", "/Game/Street", 1000, {props(true, {"West"})}), filtered("B", "/Game/Street", 2000, {})},
             {}, false);
  EXPECT_THAT(placesOf("Vase"), ElementsAre("1000"));
}

TEST_F(NestedFilters, AnEntryNeedsTheWholeWayToItsInstance) {
  writeWorld(
      {filtered("A", "/Game/Town", 1000, {props(false, {"High", "East"})}),
       filtered("B", "/Game/Town", 2000,
                {props(false), props(false, {"High"}), props(false, {"East"}), props(false, {"Gone", "East"})})});
  writeLevel("/Game/Town", {filtered("High", "/Game/Street", 0, {})});
  EXPECT_THAT(placesOf("Vase"), ElementsAre("1000", "2000", "2100"));
}

TEST_F(NestedFilters, ExcludingALevelsOwnLayerSparesTheActorsOfItsInstances) {
  writeWorld({filtered("A", "/Game/Street", 1000, {props(false)})});
  UnrealActor shed = filtered("Shed", "/Game/House", 200, {});
  shed.settings.dataLayers = {{"/Game/Props.Props"}};
  writeLevel("/Game/Street", {propsLayer(), prop("Bench"), shed});
  EXPECT_THAT(placesOf("Bench"), IsEmpty());
  EXPECT_THAT(placesOf("Vase"), ElementsAre("1000", "1100", "1200"));
}

TEST_F(NestedFilters, NameTheirLayersThroughRedirectors) {
  writeWorld({filtered("A", "/Game/Street", 1000, {{{guidOf("East")}, "/Game/Old.Old", false}})});
  project.folder.write(assetFilePath("/Game/Old"), writeRedirector("/Game/Old", "/Game/Props"));
  EXPECT_THAT(placesOf("Vase"), ElementsAre("1000"));
}

TEST_F(NestedFilters, KeepAnActorThatAKeptOneRefersTo) {
  writeWorld({filtered("A", "/Game/Street", 1000, {props(false, {"East"})})});
  writeLevel("/Game/House", {{.name = "Shelf", .references = {guidOf("Vase")}}, prop("Rug")});
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("filtered-reference"));
  EXPECT_THAT(project.query("SELECT name, x FROM actors WHERE name IN ('Rug', 'Vase') ORDER BY 1, 2"),
              ElementsAre("Rug\t1000", "Vase\t1000", "Vase\t1100"));
}

}  // namespace
}  // namespace worldcook::testing
