// Input past a limit is refused, and input near one is cooked, in a child process with little memory and time.
#include <fmt/core.h>
#include <sys/resource.h>

#include <functional>
#include <iostream>

#include "formats/core/limits.h"
#include "tests/cooker/bad_input/project_folder.h"

namespace worldcook::testing {
namespace {

void capThisProcess() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  constexpr bool kSanitized = true;
#elif defined(__has_feature)
  constexpr bool kSanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
  constexpr bool kSanitized = false;
#endif
  // A sanitizer maps terabytes, and is many times slower.
  const rlimit memory{512 << 20, 512 << 20}, seconds{kSanitized ? 300 : 20, kSanitized ? 300 : 20};
  if ((!kSanitized && setrlimit(RLIMIT_DATA, &memory) != 0) || setrlimit(RLIMIT_CPU, &seconds) != 0) std::abort();
}

template <class Project = JsonProject>
void expectUnderCaps(const std::function<void(const Project&)>& fill, int status, const char* pattern) {
  const auto cook = [&] {
    const Project project;
    fill(project);
    capThisProcess();
    const Outcome outcome = project.cook({"--jobs", "2"});
    std::cerr << outcome.err.substr(0, 4000);
    return outcome.status;
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(std::_Exit(cook()), ::testing::ExitedWithCode(status), pattern);
}

/// `count` objects from a format in which {0} is the index and {1} the next.
std::string repeated(int count, const std::string& format) {
  std::string list;
  for (int i = 0; i < count; ++i) list += (i ? ",\n" : "") + fmt::format(fmt::runtime(format), i, i + 1);
  return list;
}

/// Each level places the next `copies` times, and the last holds `leaf`.
void writeNest(const JsonProject& project, int depth, int copies, const std::string& mode = "embedded",
               const std::string& leaf = R"({"name": "Rock"})") {
  for (int i = 0; i < depth; ++i) {
    project.writeLevel(i ? fmt::format("l{}", i) : "world",
                       repeated(copies, R"({{"name": "i{0}", "mode": ")" + mode + R"(", "level": "l)" +
                                            std::to_string(i + 1) + ".level.json\"}}"));
  }
  project.writeLevel(fmt::format("l{}", depth), leaf);
}

constexpr const char* kTooManyActors = "error: .*(50,?000,?000|50 million)";

TEST(Limits, InstanceBombJustPastFiftyMillion) {
  expectUnderCaps<JsonProject>([](auto& project) { writeNest(project, 3, 369); }, 1, kTooManyActors);
}

TEST(Limits, InstanceBombPastAnyInteger) {
  // 16 to the 16th is zero in 64 bits.
  expectUnderCaps<JsonProject>([](auto& project) { writeNest(project, 16, 16); }, 1, kTooManyActors);
}

TEST(Limits, InstanceBombOfEmptyLevels) {
  expectUnderCaps<JsonProject>([](auto& project) { writeNest(project, 40, 2, "embedded", ""); }, 1, kTooManyActors);
}

TEST(Limits, InstanceBombOfStreamedLevels) {
  expectUnderCaps<JsonProject>([](auto& project) { writeNest(project, 40, 2, "streamed"); }, 1, kTooManyActors);
}

TEST(Limits, InstanceBombInUnreal) {
  const auto fill = [](const UnrealProject& project) {
    project.addActor(levelInstance("First", "/Game/L0"));
    for (int i = 0; i < 40; ++i) {
      const std::string next = fmt::format("/Game/L{}", i + 1);
      project.addLevel(fmt::format("/Game/L{}", i), {levelInstance("A", next), levelInstance("B", next)});
    }
    project.addLevel("/Game/L40", {{.name = "Bed"}});
  };
  expectUnderCaps<UnrealProject>(fill, 1, kTooManyActors);
}

TEST(Limits, InstanceDepth) {
  const JsonProject project;
  writeNest(project, kMaxInstanceDepth, 1);
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), Lines{"Rock"});
  writeNest(project, kMaxInstanceDepth + 1, 1);
  EXPECT_TRUE(project.isRefused({"64"}));
}

TEST(Limits, InstanceDepthFarPastTheLimit) {
  expectUnderCaps<JsonProject>([](auto& project) { writeNest(project, 3000, 1); }, 1, "error: .*64");
}

TEST(Limits, FileSize) {
  const auto grow = [](const std::string& file) { std::filesystem::resize_file(file, kMaxFileBytes + 1); };
  expectUnderCaps<JsonProject>([&](auto& project) { grow(project.write(project.map, "{}")); }, 1,
                               "world.level.json.*900");
  expectUnderCaps<UnrealProject>([&](auto& project) { grow(project / project.addActor({.name = "Mill"})); }, 1,
                                 "uasset.*900");
}

TEST(Limits, JsonNesting) {
  const auto fill = [](const JsonProject& project) {
    project.writeLevel(
        "world", R"({"name": "a", "properties": )" + std::string(2'000'000, '[') + std::string(2'000'000, ']') + "}");
  };
  expectUnderCaps<JsonProject>(fill, 1, "world.level.json:2:92: .*deeper than 64");
}

TEST(Limits, NoLengthFieldSizesAnAllocation) {
  // Each file has the largest count at another offset, and some of these are harmless.
  const auto fill = [](const UnrealProject& project) {
    const std::string file = project.addActor({.name = "Mill"}), good = project.read(file);
    for (std::size_t at = 0; at + 4 <= good.size(); ++at)
      project.write(fmt::format("{}{}.uasset", file, at), std::string(good).replace(at, 4, "\xFF\xFF\xFF\x7F"));
  };
  expectUnderCaps<UnrealProject>(fill, 1, "uasset: error: ");
}

TEST(Limits, AMistakeInEveryActorOfALargeLevel) {
  for (const std::string member : {R"("clas": "Tree")", R"("parent": "Hill{0}")", R"("data_layers": ["Layer{0}"])"}) {
    const auto fill = [&](const JsonProject& project) {
      project.writeLevel("world", repeated(30'000, R"({{"name": "Tree{0}", )" + member + "}}"));
    };
    expectUnderCaps<JsonProject>(fill, 1, "world.level.json.*error: ");
  }
}

TEST(Limits, LongChainsAreNotRefused) {
  for (const std::string link : {R"("parent": "Link{1}")", R"("references": ["Link{1}"])"}) {
    const auto fill = [&](const JsonProject& project) {
      project.writeLevel("world", repeated(100'000, R"({{"name": "Link{0}", )" + link + "}}") +
                                      R"(, {"name": "Link100000", "spatially_loaded": false})");
    };
    expectUnderCaps<JsonProject>(fill, 0, "");
  }
}

}  // namespace
}  // namespace worldcook::testing
