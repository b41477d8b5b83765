// Refusals, tables and tagged properties.
#include "formats/unreal/files/level_exports.h"
#include "formats/unreal/files/map_file.h"
#include "tests/formats/unreal/helpers.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {
namespace {

using unreal::Package;
using unreal::Properties;

std::string actorRefusal(std::string_view bytes) {
  unreal::ActorFile file;
  return refusal([&] { unreal::readActorFile(bytes, file); });
}

std::string refusalOfVersion(std::int32_t legacy, std::int32_t ue4, std::int32_t ue5) {
  UnrealVersion version = kUe58;
  version.legacy = legacy, version.ue4 = ue4, version.ue5 = ue5;
  return actorRefusal(writeLeftover(version));
}

TEST(Refusals, NameTheCauseAndTheRemedy) {
  EXPECT_THAT(actorRefusal(""), AllOf(HasSubstr("empty"), HasSubstr("restore")));
  EXPECT_THAT(actorRefusal("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 4497\n"),
              AllOf(HasSubstr("Git LFS pointer"), HasSubstr("git lfs pull")));
  EXPECT_THAT(actorRefusal("<<<<<<< HEAD"), HasSubstr("not an Unreal package"));
  EXPECT_THAT(refusalOfVersion(-10, 522, 1018), AllOf(HasSubstr("newer engine"), HasSubstr("update worldcook")));
  EXPECT_THAT(refusalOfVersion(-9, 522, 1019), HasSubstr("newer engine"));
  EXPECT_THAT(refusalOfVersion(-3, 352, 0), AllOf(HasSubstr("too old"), HasSubstr("resave")));
  EXPECT_THAT(refusalOfVersion(-8, 0, 0), HasSubstr("cooked"));
  PackageWriter cooked("/Game/Rock", kUe55);
  cooked.flags = 0x80000000;
  EXPECT_THAT(actorRefusal(cooked.finish()), AllOf(HasSubstr("cooked"), HasSubstr("Content folder")));
}

TEST(Refusals, SpareTheShortTrailerOfPreviews) {
  for (const std::int32_t ue5 : {1002, 1003}) {
    UnrealVersion version = kUe50;
    version.ue5 = ue5;
    std::string bytes = writeLeftover(version);
    bytes.erase(bytes.size() - 40, 36);
    EXPECT_THAT(actorRefusal(bytes), HasSubstr(ue5 == 1002 ? "accepted" : "truncated"));
  }
}

TEST(Refusals, FilesOfTheWrongKind) {
  EXPECT_THAT(refusal([] { unreal::readMapFile(writeMesh("/Game/Rock", Box{{}, {}})); }), HasSubstr("holds no level"));
  EXPECT_THAT(actorRefusal(writeBlueprint({"/Game/BP"})), HasSubstr("Blueprint, not an actor"));
  PackageWriter bare("/Game/__ExternalActors__/M/A/BC/D", kUe56);
  bare.addExport("/Script/Engine.Actor", bare.importObject("/Game/M.M:PersistentLevel"), "Actor", true);
  EXPECT_THAT(actorRefusal(bare.finish()), HasSubstr("without a descriptor"));
}

TEST(Refusals, ObjectsInsideOneAnotherInALoop) {
  PackageWriter writer("/Game/Loop", kUe56);
  writer.addExport("/Script/Engine.Actor", 2, "A");
  writer.addExport("/Script/Engine.Actor", 1, "B");
  const std::string bytes = writer.finish();
  EXPECT_THAT(refusal([&] { Package(bytes).path(1); }), HasSubstr("inside one another"));
  EXPECT_THAT(refusal([&] { Package(bytes).path(3); }), HasSubstr("not in the package's tables"));
}

TEST(Refusals, NamesLongerThanUnrealAllows) {
  const auto refusalOfPath = [](const std::string& path) {
    PackageWriter writer("/Game/Long", kUe56);
    const int ref = writer.importObject(path);
    return refusal([&] { Package(writer.finish()).path(ref); });
  };
  const std::string longest(1023, 'x');
  EXPECT_EQ(refusalOfPath(longest), "accepted");
  EXPECT_THAT(refusalOfPath(std::string(5000, 'x')), HasSubstr("longer than Unreal allows"));
  EXPECT_THAT(refusalOfPath(longest + '.' + longest + ':' + longest + '.' + longest + '.' + longest),
              HasSubstr("longer than Unreal allows"));
}

TEST(UnrealText, BrokenEncodingsBecomeValidUtf8) {
  EXPECT_EQ((unreal::Text{"a\0\0\xD8"
                          "b\0",
                          6, unreal::Encoding::Utf16})
                .str(),
            "a\uFFFDb");
  EXPECT_EQ((unreal::Text{"a\xE2\x82", 3, unreal::Encoding::Utf8}).str(), "a\uFFFD");
  EXPECT_EQ((unreal::Text{"\xE9", 1}).str(), "é");
}

class Packages : public VersionTest {};
INSTANTIATE_TEST_SUITE_P(Ue4, Packages, ::testing::ValuesIn(kUe4Versions), ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Ue5, Packages, ::testing::ValuesIn(kUe5Versions), ::testing::PrintToStringParamName());

TEST_P(Packages, EveryPrefixIsRefusedAsTruncated) {
  const std::string whole = writeExternalActor("/Game/M", {.name = "A"}, GetParam());
  for (std::size_t size = 1; size < whole.size(); ++size) {
    const std::vector<char> prefix(whole.data(), whole.data() + size);  // A sanitizer sees reads past this.
    ASSERT_THAT(actorRefusal({prefix.data(), size}), HasSubstr("truncated")) << size;
  }
}

TEST_P(Packages, ListsObjectsPastOptionalSections) {
  PackageWriter writer("/Game/M", GetParam());
  writer.optionalSections = true;
  const int world = writer.addExport("/Script/Engine.World", 0, "M");
  const int level = writer.addExport("/Script/Engine.Level", world, "PersistentLevel");
  const int door = writer.addExport("/Game/BP.BP_C", level, "Door_0"),
            part = writer.addExport("/Game/BP.BP_C", door, "Part_07");
  const std::string bytes = writer.finish();
  const Package package(bytes);
  EXPECT_EQ(package.path(part),
            GetParam().minor == 0 ? "M:PersistentLevel.Door_0.Part_07" : "/Game/M.M:PersistentLevel.Door_0.Part_07");
  EXPECT_EQ(package.path(package.object(door).classRef), "/Game/BP.BP_C");
  EXPECT_EQ(package.findExport("level", world), level);
  EXPECT_THAT(package.ownedExports(door), ElementsAre(door, part));
}

TEST_P(Packages, ReadsPropertiesOfEachType) {
  PackageWriter writer("/Game/A", GetParam());
  const std::vector<PropertyWriter> rooms{PropertyWriter(writer).integer("Beds", -2),
                                          PropertyWriter(writer).string("Sign", "Zoë")};
  PropertyWriter written(writer);
  written.boolean("bOn", true).boolean("bOff", false).real("Speed", 1.5).enumerator("Mode", "EMode", "Fast");
  written.softObject("Far", "/Game/B.B:Inner").object("Near", writer.importObject("/Game/C.C")).vector("At", {1, 2, 3});
  written.structures("Rooms", "Room", rooms)
      .names("Tags", std::vector<std::string>{"x", "y_1"})
      .guid("Id", guidOf("id"));
  writer.setData(writer.addExport("/Script/Engine.Actor", 0, "A"), written.bytes(), "rest");
  const std::string bytes = writer.finish();
  const Package package(bytes);
  const Properties read = Properties::of(package, 1);
  EXPECT_EQ(read["bOn"].asBool(), true);
  EXPECT_EQ(read["boff"].asBool(), false);
  EXPECT_EQ(read["Speed"].asNumber(), 1.5);
  EXPECT_EQ(read["Speed"].asBool(), std::nullopt);
  EXPECT_FALSE(read["Absent"]);
  EXPECT_EQ(read["Mode"].asText(), "Fast");
  EXPECT_EQ(read["Far"].asPath(), "/Game/B.B:Inner");
  EXPECT_EQ(read["Near"].asPath(), "/Game/C.C");
  EXPECT_EQ(read["At"].asVector(), (Vec3{1, 2, 3}));
  EXPECT_THAT(read["At"].asNumbers().value(), ElementsAre(1, 2, 3));
  EXPECT_EQ(read["Rooms"].elements().at(0).fields()["Beds"].asInteger(), -2);
  EXPECT_EQ(read["Rooms"].elements().at(1).fields()["Sign"].asText(), "Zoë");
  EXPECT_EQ(read["Tags"].elements().at(1).asText(), "y_1");
  EXPECT_EQ(read["Id"].asGuid(), guidOf("id"));
  EXPECT_EQ(read.classData(), "rest");
}

TEST_P(Packages, FindsReferencesPastWhatItCannotRead) {
  PackageWriter writer("/Game/A", GetParam());
  UnrealBytes call;
  writer.writeName(call.i32(1).i32(-2), "OnOpen");
  PropertyWriter written(writer);
  written.raw("Lookup", {{"MapProperty", 2}, {"StructProperty", 1}, {"Key"}, {"StructProperty", 1}, {"Odd"}},
              UnrealBytes().i32(0).i32(1).raw("no layout that anybody knows").data);
  written.raw("Own", {{"StructProperty", 1}, {"SavesItself"}}, "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF");
  written.structure("Outer", "S", PropertyWriter(writer).objects("Inner", std::vector{1}));
  written.raw("OnOpened", {{"MulticastInlineDelegateProperty"}}, call.data);
  writer.setData(writer.addExport("/Script/Engine.Actor", 0, "A"), written.bytes());
  const std::string bytes = writer.finish();
  const Package package(bytes);
  EXPECT_FALSE(Properties::of(package, 1)["Lookup"].hasElements());
  EXPECT_FALSE(Properties::of(package, 1)["Own"].hasFields());
  std::vector<unreal::Ref> refs;
  unreal::forEachReference(package, 1, [&](const unreal::Value& value) { refs.push_back(value.asRef().value()); });
  EXPECT_THAT(refs, ElementsAre(1, -2));
}

}  // namespace
}  // namespace worldcook::testing
