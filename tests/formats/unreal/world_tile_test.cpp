#include "formats/unreal/files/world_tile.h"

#include "tests/formats/unreal/helpers.h"

namespace worldcook::testing {
namespace {

TEST(WorldTiles, GiveTheirPositionAndParentInEachLayout) {
  // Before the custom version that added it, a position has no height. From 5.0 the bounds after it are doubles.
  for (const auto& [version, height] : {std::pair{kUe48, 0.0}, {kUe420, 0.0}, {kUe427, 30.0}, {kUe56, 30.0}}) {
    for (const bool byDistance : {false, true}) {
      SCOPED_TRACE(version.name);
      const UnrealTile saved{{-100000, 2000, 30}, "/Game/World/Coast", byDistance};
      const auto tile = unreal::readWorldTile(writeMap({.version = version, .tile = saved}));
      ASSERT_TRUE(tile);
      EXPECT_EQ(tile->position, (Vec3{-100000, 2000, height}));
      EXPECT_EQ(tile->parent, "/Game/World/Coast");
      EXPECT_EQ(tile->streamsByDistance, byDistance);
    }
  }
}

TEST(WorldTiles, WithoutABlockAreAtZeroAndStreamByDistance) {
  const auto tile = unreal::readWorldTile(writeMap({}));
  ASSERT_TRUE(tile);
  EXPECT_EQ(tile->position, Vec3{});
  EXPECT_TRUE(tile->streamsByDistance);
}

TEST(WorldTiles, AreNeitherPartitionedMapsNorRedirectors) {
  EXPECT_FALSE(unreal::readWorldTile(writeMap({.partition = hashSet(), .tile = UnrealTile{}})));
  EXPECT_FALSE(unreal::readWorldTile(writeRedirector("/Game/Old", "/Game/New")));
}

}  // namespace
}  // namespace worldcook::testing
