// Packages as they really arrive: damaged, from other engines, or left over.
#include <functional>

#include "tests/cooker/bad_input/project_folder.h"
#include "tests/writers/unreal_exports.h"

namespace worldcook::testing {
namespace {

/// Puts the bytes in place of an actor, of the map and of an instanced level, in a world that has cooked before.
void expectRefusedAnywhere(const std::function<std::string(std::string)>& damage, const Lines& words) {
  const UnrealProject project;
  project.addLevel("/Game/Hut", {{.name = "Bed"}});
  const std::string actor = project.addActor(levelInstance("Hut_1", "/Game/Hut"));
  ASSERT_TRUE(project.cooksCleanly());
  for (const std::string& file : {actor, project.map, mapFilePath("/Game/Hut")}) {
    const std::string good = project.read(file);
    project.write(file, damage(good));
    Lines wanted = words;
    wanted.push_back(file);
    EXPECT_TRUE(project.isRefused(wanted));
    project.write(file, good);
  }
  EXPECT_TRUE(project.cooksCleanly());
}

void expectRefusedAnywhere(std::string_view bytes, const Lines& words) {
  expectRefusedAnywhere([&](const std::string&) { return std::string(bytes); }, words);
}

/// The package of an actor, for a test to add to.
struct ActorPackage {
  explicit ActorPackage(const UnrealActor& actor, const UnrealVersion& version)
      : writer("/Game/__ExternalActors__/Isle/0/00/A", version) {
    const std::string level = levelPathOf("/Game/Isle");
    exports = addActorExports(writer, actor, writer.importObject(level), true);
    writeActorData(writer, actor, exports, {});
    writer.addRegistryObject(level + '.' + actor.name, classOf(actor),
                             {{"ActorMetaData", toBase64(writeDescriptor(actor, version))},
                              {"ActorMetaDataClass", std::string(nativeClassOf(actor))}});
  }
  PackageWriter writer;
  ActorExports exports;
};

TEST(UnrealPackage, GitLfsPointer) {
  expectRefusedAnywhere(kLfsPointer, {"Git LFS pointer", "git lfs pull"});
}

TEST(UnrealPackage, Empty) {
  expectRefusedAnywhere("", {"empty"});
}

TEST(UnrealPackage, Truncated) {
  expectRefusedAnywhere([](const std::string& good) { return good.substr(0, good.size() / 2); }, {"truncated"});
  expectRefusedAnywhere([](const std::string& good) { return good.substr(0, good.size() - 9); }, {"truncated"});
}

TEST(UnrealPackage, Cooked) {
  ActorPackage package({.name = "Mill"}, kUe56);
  package.writer.flags = 0x80000200;  // Cooked, and without editor-only data.
  expectRefusedAnywhere(package.writer.finish(), {"cooked package"});
}

TEST(UnrealPackage, NewerThanWeKnow) {
  UnrealVersion future = kUe58;
  future.ue5 += 10;
  expectRefusedAnywhere(writeMap({.version = future}), {"newer", "update worldcook"});
}

TEST(UnrealPackage, FromBefore45) {
  expectRefusedAnywhere(writeMap({.version = {"4_1", 0, -3, 352, 0, -1, -1, -1, -1}}), {"too old", "resave"});
}

TEST(UnrealPackage, AllBadFilesAreNamedInOneRunAndKeepGoingWritesTheRest) {
  const UnrealProject project;
  const std::string empty = project.addActor({.name = "Mill"}), pointer = project.addActor({.name = "Well"});
  project.write(empty, "");
  project.write(pointer, kLfsPointer);
  EXPECT_TRUE(project.isRefused({empty, pointer}));
  EXPECT_EQ(project.cook({"--keep-going"}).status, 1);
  EXPECT_EQ(project.actorNames(), Lines{"Rock"});
}

TEST(UnrealPackage, VersionsMixedInOneMap) {
  const UnrealProject project("/Game/Isle", kUe58);
  for (const UnrealVersion& version : kUe5Versions)
    project.addActor({.name = "Tree" + std::string(version.name), .location = {30000, 500, 500}}, version);
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.query("SELECT cell, count(*) FROM actors WHERE name LIKE 'Tree%' AND x = 30000 GROUP BY 1"),
            Lines{"MainGrid_L0_X2_Y0\t" + std::to_string(std::size(kUe5Versions))});
}

TEST(UnrealPackage, GatherableTextAndSearchableNames) {
  for (const UnrealVersion& version : {kUe50, kUe53, kUe57}) {
    const UnrealProject project("/Game/Isle", version, spatialHash());
    ActorPackage package({.name = "Sign", .location = {7, 8, 9}}, version);
    package.writer.optionalSections = true;
    project.write(actorFilePath(project.package, "Sign"), package.writer.finish());
    ASSERT_TRUE(project.cooksCleanly());
    EXPECT_EQ(project.query("SELECT name FROM actors WHERE x = 7 AND y = 8 AND z = 9"), Lines{"Sign"});
  }
}

TEST(UnrealPackage, MapPropertyWithoutStructTypes) {
  // Before 5.4 the tag names no struct types, and the location is found only by reading past it.
  const UnrealProject project("/Game/Isle", kUe53, spatialHash());
  ActorPackage package({.name = "Chest"}, kUe53);
  const UnrealBytes oneEntry = UnrealBytes().i32(0).i32(1).raw(std::string(40, '\xAB'));
  package.writer.setData(package.exports.root,
                         PropertyWriter(package.writer)
                             .raw("Loot", {{"MapProperty", 2}, {"StructProperty"}, {"StructProperty"}}, oneEntry.data)
                             .vector("RelativeLocation", {7, 8, 9})
                             .bytes());
  project.write(actorFilePath(project.package, "Chest"), package.writer.finish());
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.query("SELECT name FROM actors WHERE x = 7 AND y = 8 AND z = 9"), Lines{"Chest"});
}

TEST(UnrealPackage, LeftoverOfADeletedActor) {
  const UnrealProject project;
  project.write(actorFilePath(project.package, "Deleted"), writeLeftover());
  ASSERT_EQ(project.cook().status, 0);
  EXPECT_EQ(project.actorNames(), Lines{"Rock"});
}

TEST(UnrealPackage, ReferenceToAnActorThatIsGone) {
  const UnrealProject project;
  project.addActor({.name = "Lever", .label = "Gate lever", .references = {guidOf("Gate")}});
  ASSERT_TRUE(project.warnsOf({"Isle.umap", "Gate lever", toString(guidOf("Gate"))}));
  EXPECT_EQ(project.actorNames(), (Lines{"Lever", "Rock"}));
  EXPECT_EQ(project.query("SELECT count(*) FROM actor_references"), Lines{"0"});
}

TEST(UnrealPackage, OneActorInTwoFiles) {
  const UnrealProject project;
  const std::string first = actorFilePath(project.package, "Rock"),
                    copy = first.substr(0, first.size() - 7) + " - Copy.uasset";
  project.write(copy, project.read(first));
  EXPECT_TRUE(project.isRefused({first, copy}));
}

TEST(UnrealPackage, RedirectorsAreFollowed) {
  const UnrealProject project;
  project.addLevel("/Game/Huts/Hut", {{.name = "Bed"}});
  project.write(mapFilePath("/Game/Oldest"), writeRedirector("/Game/Oldest", "/Game/Older"));
  project.write(assetFilePath("/Game/Older"), writeRedirector("/Game/Older", "/Game/Huts/Hut"));
  project.addActor(levelInstance("Hut_1", "/Game/Oldest"));
  project.write(assetFilePath("/Game/BP_Sky"),
                writeBlueprint({"/Game/BP_Sky", "/Script/Engine.Actor", {.spatiallyLoaded = false}}));
  project.write(assetFilePath("/Game/BP_Old"), writeRedirector("/Game/BP_Old", "/Game/BP_Sky"));
  project.addActor({.name = "Sky", .settings = {"/Script/Engine.Actor", "/Game/BP_Old.BP_Old_C"}});
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), (Lines{"Bed", "Rock", "Sky"}));
  EXPECT_EQ(project.cellOf("Sky"), "Persistent");
}

TEST(UnrealPackage, RedirectorLoop) {
  const UnrealProject project;
  project.write(assetFilePath("/Game/A"), writeRedirector("/Game/A", "/Game/B"));
  project.write(assetFilePath("/Game/B"), writeRedirector("/Game/B", "/Game/A"));
  project.addActor({.name = "Door", .settings = {"/Script/Engine.Actor", "/Game/A.A_C"}});
  EXPECT_TRUE(project.warnsOf({"/Game/A -> /Game/B -> /Game/A"}));
  // A level behind the loop is lost content.
  project.addActor(levelInstance("Hut_1", "/Game/A"));
  EXPECT_TRUE(project.isRefused({"/Game/A -> /Game/B -> /Game/A", "Hut_1"}));
}

}  // namespace
}  // namespace worldcook::testing
