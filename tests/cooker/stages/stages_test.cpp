// Each stage on plain values, with no project on disk.
#include <gmock/gmock.h>

#include "cooker/assets/assets.h"
#include "cooker/contain/contain.h"
#include "cooker/partition/partition.h"
#include "cooker/resolve/resolve.h"
#include "cooker/write/write_database.h"
#include "formats/database/actor_block.h"
#include "tests/support/temp_folder.h"

namespace worldcook::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct PlainActor {
  std::uint32_t id;
  Vec3 location;
  ActorSettings settings;
  std::uint32_t parent = 0, reference = 0, placesLevel = kNone;
  std::vector<std::string> assets;
};

// Makes what a source would.
class Stages : public ::testing::Test {
 protected:
  void addLevel(const std::vector<PlainActor>& actors) {
    ScannedLevel& level = scanned.levels.emplace_back();
    level.name = level.file = "L" + std::to_string(scanned.levels.size() - 1);
    level.facts.settings.partition.emplace();
    for (const PlainActor& plain : actors) {
      SourceActor actor{{.name = "A" + std::to_string(plain.id),
                         .guid = {{plain.id}},
                         .parent = {{plain.parent}},
                         .transform = {.location = plain.location},
                         .relativeToParent = true,
                         .localBounds = OrientedBox{},
                         .settings = plain.settings}};
      if (plain.reference != 0) actor.descriptor.references = {{{plain.reference}}};
      actor.descriptor.settings.nativeClass = actor.descriptor.name;  // So that each has a kind of its own.
      if (plain.placesLevel != kNone) actor.descriptor.settings.instancedLevel = "any";
      for (const std::string& asset : plain.assets) actor.assets.hard.add(asset);
      ActorRecord* record = level.actors.emplace_back(&records.add(actor));
      record->payload = {plain.id, 1};
      level.classes.push_back(std::make_unique<ActorClass>(ActorClass{actor.descriptor.settings}));
      level.kinds.push_back({record->kind, level.classes.back().get(), record, plain.placesLevel});
    }
  }

  ResolvedWorld resolve() {
    return resolveWorld(containWorld(std::move(scanned), diagnostics), {}, diagnostics).value();
  }

  std::vector<std::string> codes() {
    std::vector<std::string> all;
    for (const Diagnostic& each : diagnostics.sorted()) all.push_back(each.code);
    return all;
  }

  RecordStore records;
  ScannedWorld scanned{.project = {.engine = 7}};
  Diagnostics diagnostics;
};

TEST_F(Stages, ContainSortsByGuidAndPlacesChildrenAfterParents) {
  addLevel({{.id = 1, .location = {5, 0, 0}, .parent = 2},
            {.id = 3, .location = {100, 0, 0}},
            {.id = 2, .location = {20, 0, 0}, .parent = 3},
            {.id = 3}});
  scanned.levels[0].actors.back()->name = "Copy";
  const Container container = containLevel(std::move(scanned.levels[0]), diagnostics);
  ASSERT_EQ(container.actors.size(), 3);
  EXPECT_EQ(container.actors[0].pose->transform.location.x, 125);
  EXPECT_THAT(container.parentsFirst, ElementsAre(1, 0));
  EXPECT_THAT(codes(), ElementsAre("duplicate-id"));
}

TEST_F(Stages, ResolveJoinsClustersAndExpandsInstances) {
  addLevel({{.id = 1, .reference = 2},
            {.id = 2, .settings = {.spatiallyLoaded = false}},
            {.id = 3, .location = {70, 0, 0}, .placesLevel = 1}});
  addLevel({{.id = 1}});
  const ResolvedWorld world = resolve();
  ASSERT_EQ(world.resolved[0].clusters.size(), 1);
  EXPECT_THAT(world.resolved[0].clusters[0], ElementsAre(0, 1));
  EXPECT_FALSE(world.resolved[0].states[0].streaming.spatial);
  ASSERT_EQ(world.expansion.instances.size(), 2);
  EXPECT_EQ(world.expansion.instances[1].transform.location.x, 70);
  EXPECT_THAT(codes(), ElementsAre("spatial-mismatch"));
}

TEST_F(Stages, AssetsOfAStreamedLevelAreThoseOfAllThatReachesTheGame) {
  const ActorSettings streamed{.instanceMode = InstanceMode::Streamed};
  addLevel({{.id = 1, .settings = streamed, .placesLevel = 1}});
  addLevel({{.id = 1, .assets = {"wall", "door"}},
            {.id = 2, .settings = {.editorOnly = true}, .assets = {"note"}},
            {.id = 3, .placesLevel = 2}});
  addLevel({{.id = 1, .assets = {"door", "lamp"}}});
  const WorldAssets assets = findAssets(
      resolve(), {[](const ScannedLevel&, std::string_view name) { return FoundAsset{{std::string(name)}}; }},
      diagnostics);
  std::vector<std::string> needed;
  for (const AssetEdge& edge : assets.levels[1].ofWholeLevel) needed.push_back(assets.assets[edge.asset].path);
  std::ranges::sort(needed);
  EXPECT_THAT(needed, ElementsAre("door", "lamp", "wall"));
  EXPECT_THAT(assets.levels[2].ofWholeLevel, IsEmpty());
}

TEST_F(Stages, PartitionAndWriteNeedOnlyTheirValues) {
  addLevel({{.id = 'a', .location = {13000, 0, 0}},
            {.id = 'b', .location = {-1, 0, 0}},
            {.id = 'c', .location = {14000, 0, 0}}});
  const ResolvedWorld world = resolve();
  const Partition partition = partitionWorld(world, diagnostics);
  ASSERT_EQ(partition.index.cells.size(), 2);
  EXPECT_EQ(partition.index.cells[0].name, "MainGrid_L0_X-1_Y0");
  EXPECT_THAT(partition.firstActors, ElementsAre(0, 1, 3));

  const TempFolder folder;
  const PendingFile output(folder / "out.cells");
  Progress progress(nullptr);
  const auto readPayload = [](const ScannedLevel&, ZString, const Payload& payload, char* to) {
    *to = static_cast<char>(payload.hash);
  };
  const Written written =
      writeDatabase({world, findAssets(world, {}, diagnostics), partition, {}, {}}, readPayload, {}, output, progress);
  EXPECT_THAT(written.rebuiltCells, ElementsAre(0, 1));
  BlockScratch scratch;
  const RawBlock block = CellDatabase(output.path()).readBlock(1, scratch);
  const DecodedActors decoded = decodeActors(block.bytes());
  EXPECT_THAT(decoded.actors,
              ElementsAre(::testing::Field(&ActorView::data, "a"), ::testing::Field(&ActorView::data, "c")));
}

}  // namespace
}  // namespace worldcook::testing
