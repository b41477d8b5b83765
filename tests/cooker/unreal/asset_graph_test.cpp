// What a cook records about assets.
#include <fmt/format.h>

#include <fstream>

#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

using ::testing::AllOf;
using ::testing::UnorderedElementsAre;

class AssetGraph : public ::testing::Test, protected TestProject {
 protected:
  AssetGraph() {
    folder.write("Game.uproject", "{}");
    unrealLevel({.partition = hashSet(),
                 .externalActors = true,
                 .actors = {{.name = "Rock", .mesh = "/Game/SM.SM"},
                            {.name = "Far", .location = {90000, 0, 0}, .mesh = "/Engine/Cube.Cube"}}});
    asset(meshAsset("/Game/SM", 100, {"/Game/M"}));
    asset({.package = "/Game/M", .className = "Material", .hard = {"/Game/T"}});
    asset(textureAsset("/Game/T", 256));
  }

  Lines loadedWithRock() const { return query("SELECT asset FROM cell_assets WHERE cell = '" + cellOf("Rock") + "'"); }
};

TEST_F(AssetGraph, FollowsHardReferencesThroughRedirectorsPluginsAndCycles) {
  folder.write("Plugins/Art/Art.uplugin", "{}");
  folder.write(assetFilePath("/Game/Old"), writeRedirector("/Game/Old", "/Art/Wood"));
  folder.write(mapFilePath("/Game/Other"),
               writeMap({.package = "/Game/Other", .actors = {{.name = "X", .mesh = "/Game/Unseen.Unseen"}}}));
  asset({.package = "/Game/M",
         .className = "Material",
         .hard = {"/Game/t", "/Game/Old", "/Game/Other", "/Niagara/Spark"},
         .soft = {"/Game/Soft", "/Game/Lost"},
         .editorOnly = {"/Game/Preview"}});
  asset({.package = "/Art/Wood", .hard = {"/Game/SM", "/Game/T"}});
  asset({.package = "/Game/Soft", .hard = {"/Game/Unseen"}});
  asset(textureAsset("/Game/Preview", 4096));
  EXPECT_EQ(mustCook({"--strict"}).err, "");
  EXPECT_THAT(loadedWithRock(), UnorderedElementsAre("/Game/SM", "/Game/M", "/Game/T", "/Art/Wood", "/Niagara/Spark"));
  EXPECT_THAT(query("SELECT needs, type FROM asset_dependencies WHERE asset = '/Game/M'"),
              UnorderedElementsAre("/Game/T\thard", "/Art/Wood\thard", "/Niagara/Spark\thard", "/Game/Other\tsoft",
                                   "/Game/Soft\tsoft", "/Game/Lost\tsoft", "/Game/Preview\teditor-only"));
  EXPECT_THAT(query("SELECT path, class, status, cooked_bytes, streamed_bytes, triangles, pixels FROM assets WHERE "
                    "path IN ('/Game/SM', '/Game/T', '/Engine/Cube', '/Game/Lost')"),
              UnorderedElementsAre("/Game/SM\tStaticMesh\tpresent\t7300\t0\t100\t",
                                   "/Game/T\tTexture2D\tpresent\t44704\t40960\t\t65536",
                                   "/Engine/Cube\t\tengine\t\t\t\t", "/Game/Lost\t\tmissing\t\t\t\t"));
  EXPECT_THAT(
      query(
          "SELECT c.cooked_bytes - sum(a.cooked_bytes) FROM cells c JOIN actors a ON a.cell = c.name GROUP BY c.name"),
      ElementsAre("3000", "3000"));
}

TEST_F(AssetGraph, AnEditToATextureRecooksNoCellAndIsInTheDepfile) {
  mustCook({"--depfile", folder / "out/world.d"});
  EXPECT_THAT(folder.read("out/world.d"), HasSubstr("Content/T.uasset"));
  const Lines before = query("SELECT hash FROM assets WHERE path = '/Game/T'");
  asset(textureAsset("/Game/T", 512));
  EXPECT_THAT(mustCook().out, AllOf(HasSubstr("Wrote"), HasSubstr(" 0 cells rebuilt")));
  EXPECT_NE(query("SELECT hash FROM assets WHERE path = '/Game/T'"), before);
  EXPECT_THAT(query("SELECT cooked_bytes FROM assets WHERE path = '/Game/T'"),
              ElementsAre(std::to_string(44704 + 131072)));
}

TEST_F(AssetGraph, WeightsFollowTheProjectsSettings) {
  mustCook();
  folder.write("Config/DefaultEngine.ini", "[/Script/Engine.RendererSettings]\nr.GenerateMeshDistanceFields=True\n");
  mustCook();
  EXPECT_THAT(query("SELECT cooked_bytes FROM assets WHERE path = '/Game/SM'"),
              ElementsAre(std::to_string(7300 + 3 * 600)));
}

TEST_F(AssetGraph, NamesAMissingAssetAndWhoNeedsIt) {
  std::filesystem::remove(folder / assetFilePath("/Game/T"));
  EXPECT_THAT(mustCook().err,
              HasSubstr("Content/M.uasset: warning: /Game/M needs the asset /Game/T, which is not in the project;"));
  std::filesystem::remove(folder / assetFilePath("/Game/SM"));
  folder.write(actorFilePath("/Game/Map", "Twin"),
               writeExternalActor("/Game/Map", {.name = "Twin", .mesh = "/Game/SM.SM"}));
  EXPECT_THAT(mustCook().err, ::testing::ContainsRegex(
                                  "(Rock|Twin): needs the asset /Game/SM, .*and 1 more actor like it.*missing-asset"));
  EXPECT_EQ(cook({"--strict"}).status, 1);
}

TEST_F(AssetGraph, APointerOrADamagedFileHasNoWeight) {
  for (const auto& [bytes, status] :
       {std::pair("version https://git-lfs.github.com/spec/v1\nsize 9\n", "lfs-pointer\t\t"),
        {"junk", "missing\t\t"}}) {
    folder.write(assetFilePath("/Game/T"), bytes);
    EXPECT_THAT(mustCook().err, HasSubstr("T.uasset: warning"));
    EXPECT_THAT(query("SELECT status, bytes, cooked_bytes FROM assets WHERE path = '/Game/T'"), ElementsAre(status));
  }
}

TEST_F(AssetGraph, ReadsOnlyTheEndsOfAHugeAsset) {
  const std::string file = folder / assetFilePath("/Game/T"), bytes = folder.read(assetFilePath("/Game/T"));
  // Past the limit for files that are read whole.
  std::filesystem::resize_file(file, 1'000'000'000);
  std::ofstream(file, std::ios::app | std::ios::binary) << bytes.substr(0, 4);
  EXPECT_EQ(mustCook().err, "");
  EXPECT_THAT(query("SELECT bytes, cooked_bytes FROM assets WHERE path = '/Game/T'"), ElementsAre("1000000004\t44704"));
}

TEST_F(AssetGraph, AMapsOwnImportsAreAlwaysLoaded) {
  unrealLevel({.partition = hashSet(), .externalActors = true});
  PackageWriter package("/Game/Bsp", kUe56);
  const int level = package.addExport("/Script/Engine.Level", package.addExport("/Script/Engine.World", 0, "Bsp", true),
                                      "PersistentLevel");
  package.setData(level, "", std::string(4, '\0'));
  package.importObject("/Game/M.M");
  map = folder.write(mapFilePath("/Game/Bsp"), package.finish());
  mustCook();
  EXPECT_THAT(query("SELECT cell, asset FROM cell_assets"),
              UnorderedElementsAre("Persistent\t/Game/M", "Persistent\t/Game/T"));
}

TEST(JsonAssets, KeepTheirOrderAndHaveTheirContentsHash) {
  TestProject project;
  project.jsonLevel("w", {R"({"name": "A", "assets": ["z.obj", "b.PNG", "./z.obj", "res://x", "a.obj"]})"});
  for (const char* file : {"z.obj", "a.obj"}) project.folder.write(file, "");
  project.folder.write("b.PNG", std::string(600000, 'p'));
  project.mustCook({"--strict"});
  EXPECT_THAT(project.query("SELECT asset FROM actor_assets"), ElementsAre("z.obj", "b.PNG", "res://x", "a.obj"));
  // XXH3 of no bytes, from the library's own tests.
  EXPECT_THAT(project.query("SELECT class, status, cooked_bytes, hash FROM assets"),
              ElementsAre("obj\tpresent\t0\t2d06800538d394c2",
                          fmt::format("PNG\tpresent\t600000\t{:016x}", hash64(std::string(600000, 'p'))),
                          "\texternal\t\t", "obj\tpresent\t0\t2d06800538d394c2"));
}

}  // namespace
}  // namespace worldcook::testing
