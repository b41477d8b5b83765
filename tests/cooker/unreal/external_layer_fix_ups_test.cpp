// Fix-ups compare and take away data layers, but never an external one.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

struct ExternalLayerFixUps : ::testing::Test {
  TestProject project;

  void SetUp() override {
    project.unrealLevel(
        {.partition = hashSet(),
         .externalActors = true,
         .actors = {dataLayersActor({layer("Night", {.runtime = true}),
                                     layer("Client", {.runtime = true, .loadFilter = LoadFilter::ClientOnly}),
                                     layer("Server", {.runtime = true, .loadFilter = LoadFilter::ServerOnly})}),
                    {.name = "Rock"}}});
    for (const std::string name : {"Fair", "Snow"}) {
      UnrealActor layers = dataLayersActor({layer(name, {.runtime = true, .external = true})});
      layers.name += name;
      add(name, layers);
    }
  }
  static std::string assetOf(const std::string& layer) { return "/Game/" + layer + '.' + layer; }
  LayerDefinition layer(const std::string& name, const unreal::LayerAssetFacts& facts) const {
    project.folder.write(assetFilePath("/Game/" + name), writeLayerAsset("/Game/" + name, facts));
    return {.instanceName = "DataLayer_" + name, .asset = assetOf(name), .external = facts.external};
  }
  void add(const std::string& external, UnrealActor actor, const Lines& layers = {}) const {
    actor.settings.externalDataLayer = assetOf(external);
    std::ranges::transform(layers, std::back_inserter(actor.settings.dataLayers.emplace()), assetOf);
    const std::string uid = external == "Fair" ? "1A" : "2B";
    project.folder.write("Content/__ExternalActors__/EDL/" + uid + "/Game/Map/A/BC/" + actor.name + ".uasset",
                         writeExternalActor("/Game/Map", actor));
  }
  Lines cookedLayers() const {
    project.mustCook();
    return project.query("SELECT name, data_layers FROM actors WHERE class NOT LIKE '%WorldDataLayers' ORDER BY 1");
  }
};

TEST_F(ExternalLayerFixUps, AMismatchTakesOnlyTheOtherLayers) {
  add("Fair", {.name = "Lamp", .references = {guidOf("Tent")}}, {"Night"});
  add("Fair", {.name = "Moth"}, {"Night"});
  add("Fair", {.name = "Tent"});
  EXPECT_THAT(cookedLayers(), ElementsAre("Lamp\tFair", "Moth\tFair,Night", "Rock\t", "Tent\tFair"));
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("layer-mismatch"));
}

TEST_F(ExternalLayerFixUps, ItHasNoPartInTheCheckOfLoadFiltersAndOutlivesIt) {
  add("Fair", {.name = "Flag"}, {"Client"});
  add("Fair", {.name = "Till"}, {"Client", "Server"});
  EXPECT_THAT(cookedLayers(), ElementsAre("Flag\tClient,Fair", "Rock\t", "Till\tFair"));
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("mixed-load-filters"));
}

TEST_F(ExternalLayerFixUps, AReferenceOutOfItIsReportedAndChangesNeitherActor) {
  add("Fair", {.name = "Lamp", .references = {guidOf("Rock"), guidOf("Sled")}}, {"Night"});
  add("Snow", {.name = "Sled"});
  EXPECT_THAT(cookedLayers(), ElementsAre("Lamp\tFair,Night", "Rock\t", "Sled\tSnow"));
  const std::string said = project.mustCook().err;
  EXPECT_THAT(said, HasSubstr("refers to Rock, which is in another external data layer"));
  EXPECT_THAT(said, HasSubstr("refers to Sled, which is in another external data layer"));
}

TEST_F(ExternalLayerFixUps, ActorsThatBecomeNonSpatialStayInItsCells) {
  add("Fair", {.name = "Bell", .settings = {.spatiallyLoaded = false}});
  add("Fair", {.name = "Rope", .references = {guidOf("Bell")}});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT spatial, always_loaded, actor_count FROM cells WHERE data_layers = 'Fair'"),
              ElementsAre("0\t0\t2"));
}

TEST_F(ExternalLayerFixUps, EmbeddedActorsKeepItWhenTheyLoseTheirOwnLayers) {
  add("Fair", levelInstance("Stall", "/Game/Stall"));
  project.unrealLevel({.package = "/Game/Stall",
                       .actors = {{.name = "Cup", .settings = {.dataLayers = {{assetOf("Night")}}}},
                                  {.name = "Jug", .references = {guidOf("Cup")}}}});
  EXPECT_THAT(cookedLayers(), ElementsAre("Cup\tFair", "Jug\tFair", "Rock\t"));
}

}  // namespace
}  // namespace worldcook::testing
