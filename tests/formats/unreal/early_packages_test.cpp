// Packages from the first years of UE4, whose headers lack several later fields.
#include "formats/unreal/files/map_file.h"
#include "formats/unreal/package/properties.h"
#include "tests/formats/unreal/helpers.h"
#include "tests/support/fake_assets.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {
namespace {

using EarlyPackages = VersionTest;
INSTANTIATE_TEST_SUITE_P(Legacy, EarlyPackages, ::testing::Values(kUe48, kUe413), ::testing::PrintToStringParamName());

TEST_P(EarlyPackages, AMapGivesAllItsActorsWithTheirMeshesBounds) {
  const std::string map = writeMap({.version = GetParam(),
                                    .actors = {{.name = "Chair", .location = {300, 0, 0}, .label = "Old chair"},
                                               {.name = "Rock", .location = {0, 70, 0}, .mesh = "/Game/Rock.Rock"}}});
  const auto readMesh = [](std::string_view) { return writeMesh("/Game/Rock", {{}, {10, 20, 30}}, GetParam()); };
  const auto derived = unreal::deriveDescriptors(map, "/Game/Map", {assetsFrom(readMesh)});
  ASSERT_EQ(derived.size(), 2U);
  EXPECT_EQ(derived[0].label, "Old chair");
  EXPECT_EQ(derived[0].bounds, (Box{{250, -50, -50}, {350, 50, 50}}));
  EXPECT_EQ(derived[1].bounds, (Box{{0, 70, 0}, {10, 90, 30}}));
  EXPECT_EQ(unreal::readMapFile(map).actors.size(), 2U);
}

TEST_P(EarlyPackages, CustomVersionsAndPropertiesPastAnArrayOfStructsAreRead) {
  UnrealVersion version = GetParam();
  version.fortnite = 3, version.release = 4;
  PackageWriter writer("/Game/List", version);
  const PropertyWriter rows[] = {PropertyWriter(writer).integer("Count", 5),
                                 PropertyWriter(writer).integer("Count", 6)};
  const int list = writer.addExport("/Script/Engine.DataAsset", 0, "List");
  writer.setData(list, PropertyWriter(writer).structures("Rows", "Row", rows).integer("Total", 11).bytes());
  const std::string bytes = writer.finish();

  const unreal::Package package(bytes);
  EXPECT_EQ(package.versions().custom.fortnite, 3);
  EXPECT_EQ(package.versions().custom.release, 4);
  EXPECT_EQ(unreal::Properties::of(package, list)["Total"].asInteger(), 11);
}

}  // namespace
}  // namespace worldcook::testing
