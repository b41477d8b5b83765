#include <gmock/gmock.h>

#include "tests/formats/json/refusal.h"

namespace worldcook::testing {
namespace {

using Strings = std::vector<std::string>;

constexpr std::string_view kEveryKey = R"({
  "$schema": "actor.schema.json", "name": "Мельница", "label": "風車", "class": "Mill",
  "guid": "{00000001-0000-0002-0000-00030000000a}", "parent": "Hill", "references": ["Lever", "Gate"],
  "location": [1e4, 12800.0, -0.5], "rotation": [0, 90, 0], "scale": [0, -2, 1], "extent": [3, 4, 0],
  "grid": "Far", "data_layers": ["Night"], "tags": ["b", "a"],
  "spatially_loaded": false, "editor_only": true, "main_world_only": true,
  "level": "..\\levels\\Mill.Level.json", "mode": "Streamed",
  "assets": ["meshes\\sail.obj", "meshes/mill.obj", "meshes/sail.obj"], "properties": 4
})";

TEST(JsonActor, ReadsEveryKey) {
  const json::Actor actor = actorOf(kEveryKey);
  const ActorDescriptor& descriptor = actor.source.descriptor;
  EXPECT_EQ(descriptor.name, "Мельница");
  EXPECT_EQ(descriptor.label, "風車");
  EXPECT_EQ(descriptor.guid, (Guid{{1, 2, 3, 10}}));
  EXPECT_EQ(descriptor.transform.location, (Vec3{10000, 12800, -0.5}));
  EXPECT_EQ(descriptor.transform.scale, (Vec3{0, -2, 1}));
  EXPECT_NEAR(rotate(descriptor.transform.rotation, {1, 0, 0}).y, 1, 1e-12);
  EXPECT_EQ(descriptor.localBounds, (OrientedBox{.halfSize = {3, 4, 0}}));
  EXPECT_EQ(descriptor.settings, (ActorSettings{.nativeClass = "Mill",
                                                .spatiallyLoaded = false,
                                                .editorOnly = true,
                                                .mainWorldOnly = true,
                                                .grid = "Far",
                                                .tags = Strings{"b", "a"},
                                                .dataLayers = Strings{"Night"},
                                                .instancedLevel = "../levels/Mill.Level.json",
                                                .instanceMode = InstanceMode::Streamed}));
  EXPECT_EQ(actor.source.parentName, "Hill");
  EXPECT_EQ(actor.source.referenceNames, (Strings{"Lever", "Gate"}));
  EXPECT_THAT(actor.source.assets.hard.items(), ::testing::ElementsAre("meshes/sail.obj", "meshes/mill.obj"));
  EXPECT_EQ(actor.properties, "4");
}

TEST(JsonActor, HasDefaultsEvenInAReusedResult) {
  json::Actor actor = actorOf(kEveryKey);
  const std::string_view text = "\xEF\xBB\xBF{\r\n\t\"name\": \"Rock\"\r\n}\r\n";
  json::readActor(text, text, "island", actor);
  const ActorDescriptor expected{.name = "Rock",
                                 .guid = actor.source.descriptor.guid,
                                 .relativeToParent = true,
                                 .localBounds = OrientedBox{},
                                 .settings = {.nativeClass = "Actor",
                                              .spatiallyLoaded = true,
                                              .editorOnly = false,
                                              .mainWorldOnly = false,
                                              .grid = "",
                                              .tags = Strings{},
                                              .dataLayers = Strings{}}};
  EXPECT_EQ(actor.source.descriptor, expected);
  EXPECT_EQ(actor.source.parentName + actor.properties, "");
  EXPECT_EQ(actor.source.assets.hard, StringList());
  EXPECT_TRUE(actor.source.referenceNames.empty());
}

TEST(JsonActor, WithALevelIsAnEmbeddedInstance) {
  const ActorSettings settings = actorOf(R"({"name": "a", "level": "v.level.json"})").source.descriptor.settings;
  EXPECT_EQ(settings.nativeClass, "LevelInstance");
  EXPECT_EQ(settings.instanceMode, InstanceMode::Embedded);
}

TEST(JsonActor, GuidDependsOnBothNamesButNotOnTheirCase) {
  const auto guidOf = [](std::string_view level, const std::string& name) {
    const std::string text = R"({"name": ")" + name + "\"}";
    json::Actor actor;
    json::readActor(text, text, level, actor);
    return actor.source.descriptor.guid;
  };
  EXPECT_EQ(guidOf("island", "mill"), guidOf("Island", "MILL"));
  EXPECT_NE(guidOf("island", "mill"), guidOf("canyon", "mill"));
  EXPECT_NE(guidOf("island", "mill"), guidOf("island", "well"));
  EXPECT_NE(guidOf("ab", "c"), guidOf("a", "bc"));
}

TEST(JsonActor, PropertiesLoseOnlyWhiteSpace) {
  const json::Actor actor = actorOf(R"({"properties" : { "z" : [ 1.50, 1E+2, -0, 123456789012345678901234567890 ],
    "a" : "two  words \u00e9\/\" ", "properties": { } , "": null }  , "name": "a"})");
  EXPECT_EQ(
      actor.properties,
      R"({"z":[1.50,1E+2,-0,123456789012345678901234567890],"a":"two  words \u00e9\/\" ","properties":{},"":null})");
}

TEST(JsonActor, UnknownKeysSuggestTheNearest) {
  expectRefusal(actorOf, R"({"name": "a", @"locaton": [0, 0, 0]})",
                R"(unknown key "locaton"; did you mean "location"?)");
  expectRefusal(actorOf, R"({@"Name": "a"})", R"(did you mean "name"?)");
  expectRefusal(actorOf, R"({"name": "a", @"hit_points": 3})", "use one of: name, class");
  expectRefusal(actorOf, R"({"name": "a", "level": "v.level.json", "mode": @"streamd"})",
                R"(did you mean "streamed"?)");
}

TEST(JsonActor, WrongTypesAreNamed) {
  expectRefusal(actorOf, R"({"name": @17})", R"("name" must be a string, not a number)");
  expectRefusal(actorOf, R"({"name": "a", "editor_only": @"true"})", "must be true or false, not a string");
  expectRefusal(actorOf, R"({"name": "a", "parent": @null})", "must be a string, not null");
  expectRefusal(actorOf, R"({"name": "a", "data_layers": @"Night"})", "must be an array");
  expectRefusal(actorOf, R"({"name": "a", "tags": ["x", @true]})", R"(each item of "tags" must be a string, not true)");
  expectRefusal(actorOf, R"({"name": "a", "location": [0, @"1", 0]})", "must be a number");
  expectRefusal(actorOf, R"({"name": "a", "location": [@[1, 2]]})", "must be a number");
  expectRefusal(actorOf, R"({"name": "a", "location": @[0, 1]})", "three numbers");
  expectRefusal(actorOf, R"({"name": "a", "scale": @2})", "three numbers");
}

TEST(JsonActor, ImpossibleValuesAreRefused) {
  expectRefusal(actorOf, R"(@{"class": "Rock"})", R"(no "name")");
  expectRefusal(actorOf, R"({"name": @""})", "at least one character");
  expectRefusal(actorOf, R"({"name": @"a\u0000b"})", "control characters");
  expectRefusal(actorOf, R"({"name": "a", "location": [0, 0, @-2e15]})", "between -1e+15 and 1e+15");
  expectRefusal(actorOf, R"({"name": "a", "extent": [1, @-1, 1]})", "0 or more");
  expectRefusal(actorOf, R"({"name": "a", "guid": @"12"})", "32 hexadecimal digits");
  expectRefusal(actorOf, R"({"name": "a", "guid": @"00000000000000000000000000000000"})", "not all zero");
  expectRefusal(actorOf, R"({"name": "a", @"mode": "streamed"})", R"(add "level")");
  expectRefusal(actorOf, R"({"name": "a", "level": @"village"})", ".level.json");
  expectRefusal(actorOf, R"({"name": "a", "level": @"/home/me/v.level.json"})", "relative");
  expectRefusal(actorOf, R"({"name": "a", "level": @"C:\\game\\v.level.json"})", "relative");
}

}  // namespace
}  // namespace worldcook::testing
