// Geometry, ids and the block format.
#include <absl/strings/escaping.h>
#include <gtest/gtest.h>

#include "formats/core/bytes.h"
#include "formats/core/error.h"
#include "formats/database/actor_block.h"
#include "formats/level/digests.h"
#include "tests/support/dice.h"

namespace worldcook {
namespace {

void expectNear(Vec3 a, Vec3 b) {
  for (const double difference : {a.x - b.x, a.y - b.y, a.z - b.z}) EXPECT_NEAR(difference, 0, 1e-6);
}

TEST(Geometry, TurnsAsUnrealDoes) {
  expectNear(rotate(toQuat({.yaw = 90}), {1, 0, 0}), {0, 1, 0});
  expectNear(rotate(toQuat({.pitch = 90}), {1, 0, 0}), {0, 0, 1});
  expectNear(rotate(toQuat({.roll = 90}), {0, 1, 0}), {0, 0, -1});
  // Roll comes first, then pitch, then yaw.
  expectNear(rotate(toQuat({90, 90, 90}), {0, 1, 0}), {0, 1, 0});
}

TEST(Geometry, BoxesAreThoseAroundTheirEightMovedCorners) {
  testing::Dice dice(1);
  for (int i = 0; i < 200; ++i) {
    const Vec3 angles = dice.within(720);
    const Transform transform{toQuat({angles.x, angles.y, angles.z}), dice.within(1000), dice.within(3)};
    const Box box = Box::around(dice.within(100), {dice.between(0, 50), dice.between(0, 50), dice.between(0, 50)});
    Box expected;
    for (int corner = 0; corner < 8; ++corner) {
      const Vec3 point{corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                       corner & 4 ? box.max.z : box.min.z};
      expected.add(Box::around(transformPoint(transform, point), {}));
    }
    expectNear(transformBox(transform, box).min, expected.min);
    expectNear(transformBox(transform, box).max, expected.max);
  }
}

TEST(Guids, ReadAsTheyPrint) {
  const Guid guid{{0x584268A4, 0x41A383CE, 0xC21DFD8E, 0xF1F2805B}};
  EXPECT_EQ(toString(guid), "584268A441A383CEC21DFD8EF1F2805B");
  EXPECT_EQ(parseGuid("{584268a4-41a3-83ce-c21d-fd8ef1f2805b}"), guid);
  EXPECT_FALSE(parseGuid("584268A441A383CEC21DFD8EF1F2805"));
  EXPECT_FALSE(parseGuid("584268A441A383CEC21DFD8EF1F2805G"));
}

TEST(ActorBlocks, GiveBackTheirActorsAndRefuseAnyOtherLength) {
  const std::array<std::string_view, 2> assets = {"mill.glb", "sail.glb"};
  const std::array<Guid, 1> references = {Guid{{1, 2, 3, 4}}};
  const ActorView mill{.guid = {{9}}, .name = "Mill", .references = references, .className = "Prop", .assets = assets};
  const std::array<ActorView, 3> actors = {mill, mill, ActorView{.name = "Sun", .className = "Light"}};
  std::string block;
  encodeActorTable(actors, std::array<PayloadSize, 3>{{{4}, {4, true}, {3}}}, block);
  block += "millsun";

  const DecodedActors decoded = decodeActors(block);
  ASSERT_EQ(decoded.actors.size(), 3);
  EXPECT_EQ(decoded.actors[1].data, "mill");
  EXPECT_EQ(decoded.actors[1].assets[1], "sail.glb");
  EXPECT_EQ(decoded.actors[1].references[0], references[0]);
  EXPECT_EQ(decoded.actors[2].className, "Light");
  EXPECT_EQ(decoded.actors[2].data, "sun");
  EXPECT_TRUE(decoded.actors[2].assets.empty());
  for (std::size_t size = 0; size < block.size(); ++size) EXPECT_THROW(decodeActors(block.substr(0, size)), InputError);
  EXPECT_THROW(decodeActors(block + 'x'), InputError);
}

TEST(Digests, GiveThePublishedValues) {
  const auto hex = [](std::string_view text) { return absl::BytesToHexString(std::string(bytesOf(md5(text)))); };
  // RFC 1321, appendix A.5. The last two need a second block.
  EXPECT_EQ(hex(""), "d41d8cd98f00b204e9800998ecf8427e");
  EXPECT_EQ(hex("message digest"), "f96b697d7cb7938d525a2f31aaf161d0");
  EXPECT_EQ(hex("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"), "d174ab98d277d9f5a5611c2c9f419d9f");
  EXPECT_EQ(hex("12345678901234567890123456789012345678901234567890123456789012345678901234567890"),
            "57edf4a22be3c955ac49da2e2107b67a");
  EXPECT_EQ(crc32("123456789"), 0xCBF43926);
}

}  // namespace
}  // namespace worldcook
