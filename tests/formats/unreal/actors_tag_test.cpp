#include "formats/unreal/descriptor/actors_tag.h"

#include <random>

#include "formats/unreal/descriptor/descriptor_codec.h"
#include "tests/formats/unreal/helpers.h"
#include "tests/writers/unreal_bytes.h"

namespace worldcook::testing {
namespace {

class RandomDescriptors {
 public:
  ActorDescriptor next() {
    ActorDescriptor d{text(), text() + pick({"", ",", ";"}), guid(), guid(), {quat(), vector(), vector()}, flip()};
    if (d.relativeToParent && flip()) {
      d.localBounds = {vector(), quat(), vector()};
    } else if (flip()) {
      d.bounds = {vector(), vector()};
    }
    d.boundsEstimated = flip();
    for (auto* guids : {&d.references, &d.editorOnlyReferences}) {
      while (flip()) guids->push_back(guid());
    }
    d.settings = settings();
    return d;
  }

  std::string text() {
    std::string text;
    while (random_() % 3 != 0)
      text += pick({"None", "Prop", ".", "/", " ", ":", "é", "木", "🌲", "_7", "../a.level.json", "/Game/A.A"});
    return text;
  }

 private:
  ActorSettings settings() {
    ActorSettings s{flip() ? text() : pick({"/Script/Engine.LevelInstance", "PackedLevelActor", "Landscape"}), text()};
    for (auto* flag :
         {&s.spatiallyLoaded, &s.editorOnly, &s.runtimeOnly, &s.mainWorldOnly, &s.hlodRelevant, &s.listedInOutliner})
      *flag = maybe(flip());
    s.actorFilter = maybe(std::vector<FilterEntry>(flip() ? 1 : 0, {.layer = "/Game/Props.Props", .included = flip()}));
    for (auto* name : {&s.grid, &s.hlodLayer, &s.externalDataLayer, &s.instancedLevel}) *name = maybe(text());
    for (auto* names : {&s.tags, &s.dataLayers}) {
      *names = maybe(std::vector<std::string>{});
      while (*names && flip()) (*names)->push_back(text());
    }
    s.contentBundle = maybe(guid());
    s.instanceMode = maybe(flip() ? InstanceMode::Embedded : flip() ? InstanceMode::Streamed : InstanceMode::None);
    s.hasPropertyOverrides = flip();
    return s;
  }

  bool flip() { return random_() % 2 == 0; }
  template <class T>
  std::optional<T> maybe(T value) {
    return flip() ? std::optional(value) : std::nullopt;
  }
  std::string pick(std::initializer_list<const char*> choices) { return choices.begin()[random_() % choices.size()]; }
  double real() {
    return std::ldexp(std::uniform_real_distribution(-1.0, 1.0)(random_), static_cast<int>(random_() % 80) - 40);
  }
  Vec3 vector() { return {real(), real(), real()}; }
  Quat quat() { return {real(), real(), real(), real()}; }
  Guid guid() { return guidOf(std::to_string(random_())); }

  std::mt19937_64 random_{1};
};

TEST(ActorsTag, DecodingGivesBackWhatWasEncoded) {
  RandomDescriptors random;
  std::vector<ActorDescriptor> descriptors;
  std::string tag;
  while (descriptors.size() < 5000) {
    if (!tag.empty()) tag += unreal::kTagEntrySeparator;
    unreal::encodeTagEntry(descriptors.emplace_back(random.next()), random.text(), tag);
  }
  const std::vector<std::string_view> entries = unreal::splitTag(tag);
  ASSERT_EQ(entries.size(), descriptors.size());
  ActorDescriptor decoded;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    unreal::decodeTagEntry(entries[i], decoded);
    ASSERT_EQ(decoded, descriptors[i]) << entries[i];
  }
}

TEST(ActorsTag, AnEntryHasTheEditorsFourFields) {
  std::string tag;
  unreal::encodeTagEntry({.name = "Sky", .settings = {"/Script/Engine.SkyLight"}}, "/Game/Maps/M", tag);
  EXPECT_THAT(tag, ::testing::MatchesRegex(
                       R"(/Game/Maps/M\.M:PersistentLevel\.Sky,/Script/Engine\.SkyLight,BAAAA[A-Za-z0-9+/=]+,None)"));
}

TEST(ActorsTag, WhatTheGrammarCannotHoldIsRefusedByName) {
  const auto refusalOf = [](const ActorDescriptor& descriptor, std::string_view package = "/Game/M") {
    std::string tag;
    return refusal([&] { unreal::encodeTagEntry(descriptor, package, tag); });
  };
  EXPECT_THAT(refusalOf({.name = "Salt, pepper"}), AllOf(HasSubstr("\"Salt, pepper\""), HasSubstr("rename")));
  EXPECT_THAT(refusalOf({.settings = {"A;B"}}), HasSubstr("\"A;B\""));
  EXPECT_THAT(refusalOf({.settings = {"Prop", "C,D"}}), HasSubstr("\"C,D\""));
  EXPECT_THAT(refusalOf({}, "/Game/x;y"), HasSubstr("\"/Game/x;y\""));
  EXPECT_THAT(refusalOf({}, "/Game/x:PersistentLevel"), HasSubstr("rename"));
  EXPECT_THAT(refusalOf({.label = "caf\xE9"}), HasSubstr("not valid UTF-8"));
}

TEST(ActorsTag, AMalformedEntryIsRefusedWithItsActorsName) {
  ActorDescriptor out;
  for (const char* rest : {"", ",Class", ",Class,***", ",Class,AAAAAA=="}) {
    EXPECT_THAT(refusal([&] { unreal::decodeTagEntry("/Game/M.M:PersistentLevel.Door" + std::string(rest), out); }),
                HasSubstr("entry of \"Door\""));
  }
  EXPECT_THAT(refusal([&] { unreal::decodeTagEntry({"a\0b", 3}, out); }), HasSubstr(R"("a\0b" cannot be read)"));
  EXPECT_THAT(unreal::splitTag(""), IsEmpty());
}

TEST(Payload, EveryPrefixOfALevelInstancesIsRefused) {
  for (const UnrealVersion& version : kUe5Versions) {
    const std::string whole = writeDescriptor(levelInstance("House", "/Game/H"), version);
    const std::size_t unused = version.minor >= 6 ? 4 : 0;
    ActorDescriptor out;
    for (std::size_t size = 0; size < whole.size() - unused; ++size)
      ASSERT_THAT(refusal([&] { unreal::decodeDescriptor(whole.substr(0, size), out); }), HasSubstr("truncated"))
          << size;
  }
}

// The values are those that a 5.6 editor saved for a cube, turned and scaled, with its pivot at a corner.
TEST(Payload, RelativeBoundsGiveTheEditorsBox) {
  const double half = std::sqrt(0.5);
  UnrealBytes bytes;
  bytes.customVersions(kUe56).i32(0).string("None").string("None").string("/Script/Engine").string("StaticMeshActor");
  bytes.raw("\xA4\x68\x42\x58\xCE\x83\xA3\x41\x8E\xFD\x1D\xC2\x5B\x80\xF2\xF1");
  bytes.reals(true, {0, 0, -half, half, 1500, -1200, 0, 6, 3, 2});
  for (int twice = 0; twice < 2; ++twice) bytes.reals(true, {50, 50, 50, 0, 0, half, half, 25, 100, 50}).i32(1);
  bytes.zeros(15).u8(1).string("SM_Cube8").u8(1).i32(1).u8(0).string("None").zeros(40);
  ASSERT_EQ(bytes.data.size(), 493U);
  ActorDescriptor cube;
  unreal::decodeDescriptor(bytes.data, cube);
  EXPECT_EQ(toString(cube.guid), "584268A441A383CEC21DFD8EF1F2805B");
  EXPECT_EQ(cube.label, "SM_Cube8");
  EXPECT_EQ(cube.settings, (ActorSettings{.nativeClass = "/Script/Engine.StaticMeshActor", .hlodRelevant = true}));
  EXPECT_TRUE(near(boundsOf(cube), Box{{1500, -1800, 0}, {1800, -1200, 200}}));
}

TEST(Payload, APluginsOwnTailIsHarmless) {
  for (const UnrealVersion& version : kUe5Versions) {
    const std::string plain = writeDescriptor({.name = "A", .settings = {"/Script/Water.WaterZone"}}, version);
    ActorDescriptor without, with;
    unreal::decodeDescriptor(plain, without);
    for (const std::string& tail : {std::string(4, '\0'), std::string(16, '\0'), std::string(44, '\1')}) {
      unreal::decodeDescriptor(plain + tail, with);
      EXPECT_EQ(with, without) << version.name;
    }
  }
}

TEST(Payload, ALevelInstanceIsFoundAfterComponentsOfUnknownLength) {
  const UnrealActor instance = levelInstance("House", "/Game/H");
  std::string payload = writeDescriptor(instance, kUe58);
  const std::size_t componentCount = payload.find("/Game/H") - 9;
  payload.replace(componentCount, 4,
                  UnrealBytes().i32(1).string("/Script/Engine").string("Part").string("P").u8(1).data);
  ActorDescriptor out;
  unreal::decodeDescriptor(payload, out);
  EXPECT_EQ(out.settings.instancedLevel, "/Game/H");
}

}  // namespace
}  // namespace worldcook::testing
