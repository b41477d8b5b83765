// Expected sizes are worked out by hand from the rules in docs/assets.md.
#include <gmock/gmock.h>

#include "formats/core/file_parts.h"
#include "formats/unreal/costs/asset_header.h"
#include "formats/unreal/files/actor_file.h"
#include "formats/unreal/files/map_file.h"
#include "tests/writers/unreal_assets.h"
#include "tests/writers/unreal_files.h"

namespace worldcook::testing {
namespace {

unreal::AssetHeader headerOf(const UnrealAsset& asset, const UnrealVersion& version = kUe56) {
  return unreal::readAssetHeader(writeUnrealAsset(asset, version));
}

Weight textureWeight(PackageWriter::Tags tags, std::function<void(PropertyWriter&)> properties = {},
                     const char* className = "Texture2D") {
  return headerOf({.package = "/Game/T",
                   .className = className,
                   .tags = std::move(tags),
                   .properties = std::move(properties)})
      .size.always;
}

TEST(AssetHeader, TellsReferencesApartByType) {
  const UnrealAsset asset{.package = "/Game/A",
                          .hard = {"/Game/Mesh", "/Engine/Cube"},
                          .soft = {"/Game/Later", "/Game/Mesh"},
                          .editorOnly = {"/Game/Preview"}};
  const AssetReferences needs = headerOf(asset).needs;
  EXPECT_THAT(needs.hard.items(), ::testing::ElementsAre("/Engine/Cube", "/Game/Mesh"));
  EXPECT_THAT(needs.soft.items(), ::testing::ElementsAre("/Game/Later"));
  EXPECT_THAT(needs.editorOnly.items(), ::testing::ElementsAre("/Game/Preview"));
  // Such a file has no bits.
  EXPECT_THAT(headerOf(asset, kUe420).needs.hard.items(), ::testing::Contains("/Game/Preview"));
  EXPECT_THAT(headerOf({.package = "/Game/C", .className = "SoundCue", .soft = {"/Game/Wave"}}).needs.hard.items(),
              ::testing::ElementsAre("/Game/Wave"));
}

TEST(AssetHeader, FollowsAllImportsIfEveryBitIsClear) {
  PackageWriter package("/Game/A", kUe56);
  package.addExport(0, 0, "A", true);
  package.editorOnlyImports = {package.importObject("/Game/B.B"), package.importObject("/Game/B")};
  EXPECT_THAT(unreal::readAssetHeader(package.finish()).needs.hard.items(), ::testing::ElementsAre("/Game/B"));
}

TEST(AssetHeader, WeighsTextures) {
  // 32768 + 8192 are streamed; 2048 + 512 + 128 + 32 + 8 + 8 + 8 are not.
  EXPECT_EQ(textureWeight({{"Dimensions", "256x256"}, {"Format", "DXT1"}}), (Weight{44704, 40960}));
  EXPECT_EQ(textureWeight({{"Dimensions", "256x256"}, {"Format", "DXT1"}, {"NeverStream", "True"}}),
            (Weight{44704, 0}));
  const auto limited = [](PropertyWriter& out) { out.integer("MaxTextureSize", 512); };
  EXPECT_EQ(textureWeight({{"Dimensions", "4096x4096"}, {"Format", "unknown"}, {"LODBias", "1"}}, limited),
            (Weight{44704, 40960}));
  EXPECT_EQ(textureWeight({{"Dimensions", "100x50"}, {"LODGroup", "TEXTUREGROUP_UI"}}),
            (Weight{1000 + 100 * 50 * 4, 0}));
  const auto paddedWithoutMips = [](PropertyWriter& out) {
    out.enumerator("PowerOfTwoMode", "ETexturePowerOfTwoSetting", "PadToPowerOfTwo")
        .enumerator("MipGenSettings", "TextureMipGenSettings", "TMGS_NoMipmaps");
  };
  EXPECT_EQ(textureWeight({{"Dimensions", "100x50"}, {"CompressionSettings", "TC_Normalmap"}}, paddedWithoutMips),
            (Weight{1000 + 128 * 64, 0}));
  // A panorama gives six faces of 4 x 4, with 16 + 4 + 1 pixels each.
  EXPECT_EQ(textureWeight({{"Dimensions", "8x4"}, {"Format", "FloatRGBA"}}, {}, "TextureCube"),
            (Weight{1000 + 6 * 21 * 8, 0}));
  EXPECT_LE(textureWeight({{"Dimensions", "1e300xinf"}, {"Format", "A32B32G32R32F"}, {"LODBias", "nan"}}).bytes,
            kMaxWeight);
}

TEST(AssetHeader, WeighsMeshesByTheProjectsSettings) {
  const unreal::AssetHeader mesh = headerOf({"/Game/M",
                                             "StaticMesh",
                                             {{"Vertices", "1000"},
                                              {"Triangles", "500"},
                                              {"UVChannels", "2"},
                                              {"LODs", "2"},
                                              {"ApproxSize", "70x100x10"},
                                              {"EstNaniteCompressedSize", "100000"}}});
  constexpr std::uint64_t kAlways = 2500 + (28000 + 12000) * 3 / 2 + 60 * 500, kField = 600ULL * (2 * 3 + 3 + 2);
  EXPECT_EQ(mesh.size.with({}), (Weight{kAlways, 0}));
  EXPECT_EQ(mesh.size.with({.meshes = {.distanceFields = true}}), (Weight{kAlways + kField, kField * 95 / 100}));
  EXPECT_EQ(mesh.size.with({.meshes = {.shaderModel6 = true}}), (Weight{kAlways + 160000, 160000 - 32768}));
  EXPECT_EQ(mesh.size.with({.meshes = {.nanite = false, .shaderModel6 = true}}).bytes, kAlways);
  EXPECT_EQ(mesh.triangles, 500);
  EXPECT_EQ(headerOf({"/Game/S", "SkeletalMesh", {{"Vertices", "100"}, {"Triangles", "50"}, {"Bones", "10"}}})
                .size.always.bytes,
            2000 + 2000 + 4200 + 300);
}

TEST(AssetHeader, WeighsOtherClasses) {
  EXPECT_EQ(headerOf({"/Game/S", "SoundWave", {{"Duration", "2.5"}, {"NumChannels", "2"}}}).size.always,
            (Weight{61000, 60000}));
  EXPECT_EQ(headerOf({.package = "/Game/F", .className = "MaterialFunction", .dataBytes = 90000}).size.always.bytes,
            750);
  EXPECT_EQ(headerOf({"/Game/L", "Blueprint", {{"BlueprintType", "BPTYPE_MacroLibrary"}}}).size.always.bytes, 0);
  EXPECT_NEAR(headerOf({.package = "/Game/B", .className = "AnimBlueprint", .dataBytes = 100000}).size.always.bytes,
              1700 + 16000, 5);
}

TEST(AssetHeader, FetchesNothingPastTheHeaderButATexturesProperties) {
  for (const char* className : {"StaticMesh", "Texture2D"}) {
    const std::string whole =
        writeUnrealAsset({.package = "/Game/A", .className = className, .hard = {"/Game/B"}, .dataBytes = 100000});
    std::size_t fetched = 0;
    const unreal::AssetHeader header =
        unreal::readAssetHeader(whole, [&](std::string_view part) { fetched += part.size(); });
    EXPECT_EQ(fetched > kHeadBytes, header.className == "Texture2D");
  }
}

TEST(ActorSize, IsAShareOfItsExportsWhereverItIsSaved) {
  const auto weigh = [](std::size_t bytes) {
    unreal::ActorFile file;
    unreal::readActorFile(writeExternalActor("/Game/Map", {.name = "A", .data = std::string(bytes, 'x')}), file);
    return file.size.always.bytes;
  };
  EXPECT_NEAR(weigh(100000) - weigh(0), 15000, 1);
  const unreal::MapFile map =
      unreal::readMapFile(writeMap({.actors = {{.name = "A", .data = std::string(100000, 'x')}}}));
  EXPECT_NEAR(map.actors.at(0).size.always.bytes, weigh(100000), 20);
}

}  // namespace
}  // namespace worldcook::testing
