// Sound inputs for the fuzzers to start from.
#include "formats/database/actor_block.h"
#include "formats/unreal/files/map_file.h"
#include "tests/fuzz/targets.h"
#include "tests/writers/unreal_assets.h"
#include "tests/writers/unreal_files.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {
namespace {

std::vector<UnrealActor> actors() {
  static const UnrealActor rock{.name = "Rock_1", .location = {1, 2, 3}, .label = "岩", .mesh = "/Game/Rock.Rock"};
  UnrealActor house = levelInstance("House", "/Game/House", {}, InstanceMode::Streamed);
  house.settings.actorFilter = std::vector<FilterEntry>{{.layer = "/Game/Props.Props", .included = false}};
  house.settings.hasPropertyOverrides = true;
  UnrealActor packed = house, subclass = house;
  packed.name = "Packed", packed.settings.nativeClass = "/Script/Engine.PackedLevelActor";
  subclass.name = "Café", subclass.settings.nativeClass = "/Script/Game.Dungeon";
  const UnrealActor door{.name = "Door",
                         .parent = &rock,
                         .references = {guidOf(house)},
                         .settings = {.blueprintClass = "/Game/BP.BP_C",
                                      .grid = "Far",
                                      .hlodLayer = "/Game/H.H",
                                      .tags = {{"Tag"}},
                                      .dataLayers = {{"DataLayer_A"}},
                                      .inheritsScale = true}};
  return {rock,
          house,
          packed,
          subclass,
          door,
          gridInfoActor({"HLOD0"}),
          hlodActor("Far", "HLOD0", {{}, {}}, guidOf("cell")),
          dataLayersActor(
              {{"DataLayer_A", "", "/Game/Night.Night", "", {"Old"}}, {"DataLayer_B", "DataLayer_A", "", "B"}})};
}

// One actor with a component of each class that has bounds, and with each kind of container.
std::string mapOfComponents(const UnrealVersion& version) {
  PackageWriter map("/Game/Self", version);
  const int level =
      map.addExport("/Script/Engine.Level", map.addExport("/Script/Engine.World", 0, "Self"), "PersistentLevel");
  const int actor = map.addExport("/Script/Engine.Actor", level, "Actor");
  const int child = map.addExport("/Script/Engine.Actor", level, "Child");
  const int root = map.addExport("/Script/Engine.ChildActorComponent", actor, "Root");
  const int model = map.addExport("/Script/Engine.Model", actor, "Model");
  map.setData(level, "", UnrealBytes().i32(2).i32(actor).i32(child).data);
  map.setData(child, PropertyWriter(map).object("ParentComponent", root).bytes());
  map.setData(model, "", UnrealBytes().zeros(2).reals(version.ue5 >= 1004, {0, 0, 0, 1, 1, 1}).data);
  map.setData(actor,
              PropertyWriter(map)
                  .object("RootComponent", root)
                  .raw("Calls", {{"MulticastInlineDelegateProperty"}}, UnrealBytes().i32(1).i32(child).zeros(8).data)
                  .raw("Bytes", {{"ArrayProperty", 1}, {"ByteProperty"}}, UnrealBytes().i32(1).u8(7).data)
                  .raw("Texts", {{"MapProperty", 2}, {"IntProperty"}, {"StrProperty"}},
                       UnrealBytes().i32(0).i32(1).i32(5).string("a").data)
                  .bytes());
  const std::string instances =
      UnrealBytes().i32(64).i32(1).reals(false, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}).data;
  for (const std::string kind :
       {"InstancedStaticMesh", "Brush", "Sphere", "Capsule", "Decal", "SpotLight", "Landscape"}) {
    PropertyWriter properties(map);
    properties.object("AttachParent", root).real("BoundsScale", 2);
    kind == "Brush" ? properties.object("Brush", model)
                    : properties.object("StaticMesh", map.importObject("/Game/Rock.Rock"));
    map.setData(map.addExport("/Script/Engine." + kind + "Component", actor, kind), properties.bytes(), instances);
  }
  return map.finish();
}

std::vector<std::string> inEachEncoding(const std::string& ascii) {
  std::string wide = "\xFF\xFE";
  for (const char letter : ascii) wide += {letter, '\0'};
  return {ascii, "\xEF\xBB\xBF" + ascii, wide};
}

}  // namespace

std::vector<std::string> packageSeeds() {
  std::vector<std::string> seeds{writeMesh("/Game/Rock", {{}, {}}, kUe413),
                                 writeLeftover(kUe424),
                                 writeRedirector("/Game/A", "/Game/B"),
                                 writeUnrealAsset(textureAsset("/Game/T", 64)),
                                 writeUnrealAsset(meshAsset("/Game/SM", 12, {"/Game/M"})),
                                 writeLayerAsset("/Game/Night", {true}),
                                 writeExternalLayer("/Game/M", {"DataLayer_A", "DataLayer_B", "/Game/Night.Night"})};
  for (const UnrealVersion& version : kUe5Versions) {
    for (const UnrealActor& actor : actors()) seeds.push_back(writeExternalActor("/Game/M", actor, version));
    seeds.push_back(writeBlueprint({"/Game/BP", "/Game/Base.Base_C", {.grid = "G"}, {{"Root", {Vec3{}}}}}, version));
  }
  return seeds;
}

std::vector<std::string> mapSeeds() {
  std::vector<std::string> seeds;
  PartitionSettings set = hashSet({{"Main"}, {"Setup"}});
  set.grids[1].actorKey = "Main:Setup";
  for (const UnrealVersion& version : {kUe420, kUe50, kUe53, kUe54Preview, kUe55, kUe58}) {
    seeds.push_back(writeMap({.version = version, .actors = actors(), .tagged = false}));
    seeds.push_back(writeMap({.version = version, .partition = spatialHash(), .sublevels = {{"/Game/Sub"}}}));
    seeds.push_back(writeMap({.version = version,
                              .partition = set,
                              .externalActors = true,
                              .pivotOffset = {1, 0, 2},
                              .bounds = {{}, {1, 1, 1}},
                              .referencedActors = {guidOf("A")}}));
    seeds.push_back(mapOfComponents(version));
  }
  return seeds;
}

std::vector<std::string> descriptorSeeds() {
  std::vector<std::string> seeds;
  for (const UnrealVersion& version : kUe5Versions) {
    for (const UnrealActor& actor : actors()) seeds.push_back(writeDescriptor(actor, version));
    if (version.minor >= 3) seeds.push_back(writeDescriptor(levelInstance("", "/Game/House"), version, true));
  }
  return seeds;
}

std::vector<std::string> tagSeeds() {
  std::vector<std::string> seeds;
  for (const UnrealVersion& version : {kUe55, kUe56, kUe58}) {
    for (const UnrealActor& actor : actors())
      seeds.push_back(
          unreal::readMapFile(writeMap({.version = version, .actors = {actor, {"Second"}}})).savedTag.value());
  }
  return seeds;
}

std::vector<std::string> cellSeeds() {
  const Guid references[] = {guidOf("A"), guidOf("B")};
  const std::string_view texts[] = {"one", "two"};
  const ActorView first{.name = "First", .references = references, .className = "Prop", .tags = texts, .assets = texts};
  const ActorView views[] = {first, first, {.name = "Third", .hlod = true}};
  const PayloadSize sizes[] = {{3}, {3, true}, {2}};
  std::string empty, full;
  encodeActorTable({}, {}, empty);
  encodeActorTable(views, sizes, full);
  return {empty, full + "abcde"};
}

std::vector<std::string> editorLogSeeds() {
  const std::string log = R"([+] Container: /Game/Isle
 |- Guid:01 Name:Mill Label:Old mill SpatiallyLoaded:true
 |- Guid:02 Name:Sun Label:Sun SpatiallyLoaded:false
[+] Container: /Game/House
 |- Guid:03 Name:Door Label:Door SpatiallyLoaded:true
[+] ContainerInstances:
 | [+] Container: /Game/Isle
 | [+] Container: /Game/House
Isle - Persistent Level
Grid Levels: 3
[+] Content of Cell Isle_MainGrid_L0_X0_Y0 (1W9RRWW4THZ8NT4K1WF39JOD4)
 |- Always Loaded: False
 |- Actor Path: /Game/Isle.Isle:PersistentLevel.Mill
 |- /Game/House.House:PersistentLevel.Door
)";
  return inEachEncoding(log);
}

std::vector<std::string> iniSeeds() {
  return inEachEncoding(R"([ConsoleVariables]
+wp.Runtime.EnableServerStreaming=2 ; only in the editor
wp.Runtime.RuntimeSpatialHashUseAlignedGridLevels = "False"
[SystemSettings]
.wp.Runtime.EnableServerStreamingOut=on
[/Script/Engine.RendererSettings]
wp.Runtime.RuntimeSpatialHashPlaceSmallActorsUsingLocation=1
[/Script/Engine.LevelInstanceSettings]
PropertyOverridePolicyClass=/Script/Game.Policy
[CoreRedirects]
+PackageRedirects=(OldName="/Old/",NewName="/New/",MatchSubstring=true)
+PackageRedirects=(OldName="/Script/Old...",NewName="/Script/New",MatchWildcard=true)
+ClassRedirects=(OldName="Wolf",NewName="/Script/New.Dog",ValueChanges=(("A","B")))
+ObjectRedirects=(OldName="/Script/Old.Wolf",NewName="Hound")
)");
}

std::vector<std::string> cppSourceSeeds() {
  return inEachEncoding(R"(class AFox;
UCLASS() class GAME_API AWolf final : public ACharacter { /* bIsEditorOnlyActor */ };
class ADen : AActor { bool IsEditorOnly() const; };  // RuntimeGrid
AWolf::AWolf() { bIsSpatiallyLoaded = false; Say("\"Tags\"", '\''); Bind(&AFox::Run, ADen::StaticClass()); }
bool AWolf::ActorTypeIsMainWorldOnly() const { return true; }
)");
}

std::vector<std::string> tileSeeds() {
  std::vector<std::string> seeds{writeMap({}), writeMap({.partition = hashSet()}),
                                 writeRedirector("/Game/A", "/Game/B")};
  for (const UnrealVersion& version : {kUe48, kUe420, kUe427, kUe50, kUe58})
    seeds.push_back(writeMap({.version = version, .tile = UnrealTile{{1, -2, 3}, "/Game/岩"}}));
  return seeds;
}

}  // namespace worldcook::testing
