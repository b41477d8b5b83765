// What a derived descriptor takes from components and references that only some classes have.
#include <map>

#include "tests/formats/unreal/helpers.h"
#include "tests/support/fake_assets.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {
namespace {

// A map that is written export by export, since an UnrealActor has only one component.
class DerivedComponents : public ::testing::Test {
 protected:
  int addActor(std::string_view classPath, std::string_view name) {
    return actors_.emplace_back(map.addExport(classPath, level, name));
  }
  int addComponent(int actor, const std::string& kind, std::string_view name, const PropertyWriter& properties) {
    const int component = map.addExport("/Script/Engine." + kind + "Component", actor, name);
    map.setData(component, properties.bytes());
    return component;
  }
  int addRoot(int actor, const std::string& kind, std::string_view name, const PropertyWriter& properties) {
    const int root = addComponent(actor, kind, name, properties);
    map.setData(actor, PropertyWriter(map).object("RootComponent", root).bytes());
    return root;
  }
  PropertyWriter at(Vec3 location, int parent = 0) {
    return PropertyWriter(map).vector("RelativeLocation", location).object("AttachParent", parent);
  }

  std::vector<ActorDescriptor> derive() {
    UnrealBytes list;
    list.i32(actors_.size());
    for (const int actor : actors_) list.i32(actor);
    map.setData(level, "", list.data);
    const auto read = [&](std::string_view package) { return project.at(std::string(package)); };
    return unreal::deriveDescriptors(map.finish(), "/Game/Map", {assetsFrom(read), 1000});
  }

  PackageWriter map{"/Game/Map", kUe56};
  int level = map.addExport("/Script/Engine.Level", map.addExport("/Script/Engine.World", 0, "Map"), "PersistentLevel");
  std::map<std::string, std::string> project{{"/Game/Plank", writeMesh("/Game/Plank", {{0, -40, 0}, {200, 40, 10}})}};

 private:
  std::vector<int> actors_;
};

TEST_F(DerivedComponents, AConstructionScriptsTemplateGivesTheMeshOfEachComponentThatItAdds) {
  PackageWriter bridge("/Game/Bridge", kUe56);
  const int generated = bridge.addExport(bridge.importObject("/Script/Engine.BlueprintGeneratedClass"), 0, "Bridge_C",
                                         true, bridge.importObject("/Script/Engine.Actor"));
  bridge.addExport(generated, 0, "Default__Bridge_C");
  bridge.setData(bridge.addExport("/Script/Engine.StaticMeshComponent", generated, "NODE_AddStaticMeshComponent-0"),
                 PropertyWriter(bridge).object("StaticMesh", bridge.importObject("/Game/Plank.Plank")).bytes());
  project["/Game/Bridge"] = bridge.finish();
  const int actor = addActor("/Game/Bridge.Bridge_C", "Bridge");
  const int root = addRoot(actor, "Scene", "DefaultSceneRoot", at({1000, 0, 0}));
  addComponent(actor, "StaticMesh", "NODE_AddStaticMeshComponent-0", at({-200, 0, 0}, root));
  addComponent(actor, "StaticMesh", "NODE_AddStaticMeshComponent-0_0", at({0, 0, 30}, root));
  addComponent(actor, "StaticMesh", "NODE_AddStaticMeshComponent-0_1", at({200, 0, 0}, root));
  // Another node's component, which has no mesh.
  addComponent(actor, "StaticMesh", "NODE_AddStaticMeshComponent-1", at({9000, 0, 0}, root));

  const ActorDescriptor derived = derive().at(0);
  EXPECT_EQ(derived.bounds, (Box{{800, -40, 0}, {1400, 40, 40}}));
  EXPECT_FALSE(derived.boundsEstimated);
}

TEST_F(DerivedComponents, ASpotLightThatABlueprintAddsHasNoSize) {
  project["/Game/Lamp"] = writeBlueprint({"/Game/Lamp"});
  const int lamp = addActor("/Game/Lamp.Lamp_C", "Lamp");
  const int post =
      addRoot(lamp, "StaticMesh", "Post", at({500, 0, 0}).object("StaticMesh", map.importObject("/Game/Plank.Plank")));
  addComponent(lamp, "SpotLight", "Bulb", at({0, 0, 400}, post).real("AttenuationRadius", 1000));

  const ActorDescriptor derived = derive().at(0);
  EXPECT_EQ(derived.bounds, (Box{{500, -40, 0}, {700, 40, 10}}));
  EXPECT_FALSE(derived.boundsEstimated);
}

TEST_F(DerivedComponents, ACppSubclassOfTheDirectionalLightHasItsDefaultsAndNoBounds) {
  addRoot(addActor("/Script/Game.FogLight", "Fog"), "DirectionalLight", "LightComponent0", at({7, 8, 9}));

  const ActorDescriptor derived = derive().at(0);
  EXPECT_EQ(derived.transform.scale, (Vec3{2.5, 2.5, 2.5}));
  // The cosine and sine of a pitch of -46 degrees.
  EXPECT_TRUE(near(rotate(derived.transform.rotation, {1, 0, 0}), {0.6947, 0, -0.7193}, 1e-4));
  EXPECT_TRUE(derived.bounds.empty());
}

TEST_F(DerivedComponents, ALandscapeDoesNotReferToItsBlueprintBrushes) {
  const int landscape = addActor("/Script/Landscape.Landscape", "Landscape");
  const int brush = addActor("/Script/Engine.Actor", "Brush"), road = addActor("/Script/Engine.Actor", "Road");
  map.setData(brush, PropertyWriter(map).guid("ActorGuid", guidOf("Brush")).bytes());
  map.setData(road, PropertyWriter(map).guid("ActorGuid", guidOf("Road")).bytes());
  const PropertyWriter brushes[] = {PropertyWriter(map).object("BlueprintBrush", brush)};
  const PropertyWriter layers[] = {
      PropertyWriter(map).structures("Brushes", "LandscapeLayerBrush", brushes).object("Follows", road)};
  map.setData(landscape, PropertyWriter(map).structures("LandscapeEditLayers", "LandscapeLayer", layers).bytes());

  EXPECT_THAT(derive().at(0).references, ElementsAre(guidOf("Road")));
}

}  // namespace
}  // namespace worldcook::testing
