// The same bytes on any number of threads, for worlds that are large enough to be shared among them.
#include "tests/cooker/cook/test_project.h"
#include "tests/support/dice.h"

namespace worldcook::testing {
namespace {

// Several times the largest piece that any stage gives one thread.
constexpr std::size_t kManyActors = 20'000;

// With many kinds, layer sets, clusters, parents, warnings and instances, so that every stage has an order to get
// wrong.
Lines crowdOf(std::size_t count, const std::string& innerLevels) {
  Dice dice(count);
  Lines actors;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec3 at = dice.within(400'000);
    std::string more = fmt::format(R"(, "class": "C{}", "assets": ["{}.glb"])", dice.below(9), dice.below(30));
    if (dice.oneIn(3)) more += fmt::format(R"(, "data_layers": ["L{}", "L{}"])", dice.below(6), dice.below(6));
    if (dice.oneIn(40)) more += R"(, "spatially_loaded": false)";
    if (dice.oneIn(8)) more += fmt::format(R"(, "references": ["A{}"])", dice.below(count));
    if (i > 0 && dice.oneIn(8)) more += fmt::format(R"(, "parent": "A{}")", dice.below(i));
    if (!innerLevels.empty() && dice.oneIn(200)) {
      more += fmt::format(R"(, "level": "{}{}.level.json", "mode": "{}")", innerLevels, dice.below(4),
                          dice.of({"embedded", "streamed"}));
    }
    actors.push_back(fmt::format(R"({{"name": "A{}", "location": [{}, {}, 0], "properties": {{"n": {}}}{}}})", i, at.x,
                                 at.y, dice.below(99), more));
  }
  return actors;
}

void expectEqualBytesOnAnyThreads(const TestProject& project) {
  project.mustCook({"--jobs", "1", "--no-cache"});
  const std::string expected = project.bytes();
  for (const Lines& options : {Lines{"--jobs", "2", "--no-cache"}, Lines{"--jobs", "7", "--memory", "0"}}) {
    project.mustCook(options);
    EXPECT_TRUE(project.bytes() == expected) << options[1] << " threads";
  }
  // Now the records come from the cache.
  std::filesystem::remove(project.database);
  project.mustCook({"--jobs", "5"});
  EXPECT_TRUE(project.bytes() == expected);
}

TEST(Threads, DoNotChangeTheBytesOfALargeJsonWorld) {
  TestProject project;
  Lines layers;
  for (int i = 0; i < 6; ++i) layers.push_back(fmt::format(R"({{"name": "L{}"}})", i));
  project.jsonLevel("world", crowdOf(kManyActors, "inner"),
                    fmt::format(R"("data_layers": [{}])", fmt::join(layers, ",")));
  for (std::size_t i = 0; i < 4; ++i) project.jsonLevel(fmt::format("inner{}", i), crowdOf(50 + i, ""), "", i % 2 == 0);
  for (int i = 0; i < 30; ++i) project.folder.write(fmt::format("{}.glb", i), std::string(i, 'x'));
  expectEqualBytesOnAnyThreads(project);
}

TEST(Threads, DoNotChangeTheBytesOfAWorldOfExternalActors) {
  Dice dice(1);
  UnrealMap map{.partition = spatialHash(), .externalActors = true};
  TestProject project;
  for (int i = 0; i < 20; ++i) {
    const std::string package = fmt::format("/Game/BP{}", i);
    project.folder.write(assetFilePath(package),
                         writeBlueprint({.package = package, .defaults = {.spatiallyLoaded = i != 0}}));
  }
  // Files are handed out in pieces of at most 256.
  for (int i = 0; i < 1500; ++i) {
    map.actors.push_back(
        {.name = fmt::format("A{}", i),
         .location = dice.within(200'000),
         .references = std::vector(dice.oneIn(9) ? 1 : 0, guidOf(fmt::format("A{}", dice.below(1600)))),
         .settings = {"/Script/Engine.Actor", fmt::format("/Game/BP{0}.BP{0}_C", dice.below(20))}});
  }
  project.unrealLevel(map);
  expectEqualBytesOnAnyThreads(project);
}

}  // namespace
}  // namespace worldcook::testing
