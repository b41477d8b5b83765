// Real projects, in the folder that WORLDCOOK_CORPUS names. What the editor saved is the expected value.
#include <filesystem>
#include <fstream>
#include <map>

#include "formats/unreal/descriptor/actors_tag.h"
#include "formats/unreal/files/map_file.h"
#include "tests/formats/unreal/helpers.h"
#include "tests/support/fake_assets.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> readIfThere(const fs::path& file) {
  if (!fs::is_regular_file(file)) return std::nullopt;
  std::string bytes(fs::file_size(file), '\0');
  std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

class UnrealCorpus : public ::testing::Test {
 protected:
  void SetUp() override {
    const char* folder = std::getenv("WORLDCOOK_CORPUS");
    if (folder == nullptr) GTEST_SKIP() << "WORLDCOOK_CORPUS is not set";
    corpus = folder;
  }
  fs::path corpus;
};

std::vector<ActorDescriptor> savedInLevelSpace(std::string_view tag) {
  std::vector<ActorDescriptor> saved;
  for (const std::string_view entry : unreal::splitTag(tag)) unreal::decodeTagEntry(entry, saved.emplace_back());
  std::map<Guid, ActorDescriptor> stored;
  for (const ActorDescriptor& each : saved) stored[each.guid] = each;
  for (ActorDescriptor& each : saved) {
    for (Guid parent = each.parent; each.relativeToParent && parent; parent = stored.at(parent).parent)
      each.transform = compose(stored.at(parent).transform, each.transform);
    each.bounds = boundsOf(each);
    std::sort(each.references.begin(), each.references.end());
  }
  return saved;
}

struct BoundsTally {
  int agreeing = 0, differing = 0, estimated = 0;
  std::map<double, int> insidePad{{500, 0}, {1000, 0}, {2000, 0}};

  void add(const Box& real, const ActorDescriptor& derived) {
    if (!derived.boundsEstimated) {
      ++(near(real, derived.bounds, 1) ? agreeing : differing);
      return;
    }
    ++estimated;
    Box both = derived.bounds;
    both.add(real);
    for (auto& [pad, count] : insidePad) count += near(both, derived.bounds, pad);
  }
};

void compareWithSavedTag(const fs::path& project, const std::string& bytes, BoundsTally& tally) {
  const std::optional<std::string> tag = unreal::readMapFile(bytes).savedTag;
  if (!tag) return;
  const auto readPackage = [&](std::string_view package) {
    return package.starts_with("/Game/") ? readIfThere(project / assetFilePath(package)) : std::nullopt;
  };
  const std::vector<ActorDescriptor> saved = savedInLevelSpace(*tag);
  const std::vector<ActorDescriptor> derived = unreal::deriveDescriptors(bytes, "/Game/Map", {assetsFrom(readPackage)});
  ASSERT_EQ(derived.size(), saved.size());
  for (std::size_t i = 0; i < saved.size(); ++i) {
    const ActorDescriptor &ours = derived[i], &editors = saved[i];
    EXPECT_EQ(
        std::tie(ours.name, ours.guid, ours.parent, ours.references, ours.settings.blueprintClass),
        std::tie(editors.name, editors.guid, editors.parent, editors.references, editors.settings.blueprintClass));
    EXPECT_TRUE(near(ours.transform, editors.transform)) << editors.name;
    tally.add(editors.bounds, ours);
  }
}

TEST_F(UnrealCorpus, DerivedDescriptorsAgreeWithSavedTags) {
  BoundsTally tally;
  for (const fs::path& project : fs::directory_iterator(corpus)) {
    if (!project.filename().string().starts_with("tagged-")) continue;
    for (const fs::path& file : fs::recursive_directory_iterator(project)) {
      SCOPED_TRACE(file);
      if (file.extension() == ".umap") compareWithSavedTag(project, readIfThere(file).value(), tally);
    }
  }
  std::cout << "Bounds within 1 cm: " << tally.agreeing << "; known but differing: " << tally.differing
            << "; estimated: " << tally.estimated << '\n';
  for (const auto& [pad, count] : tally.insidePad)
    std::cout << "Inside the estimate with a pad of " << pad << ": " << count << '\n';
  EXPECT_GT(tally.agreeing, 0);
  EXPECT_EQ(tally.differing, 0);
}

TEST_F(UnrealCorpus, EveryFileIsRead) {
  int actors = 0;
  unreal::ActorFile actor;
  for (const fs::path& file : fs::recursive_directory_iterator(corpus)) {
    if (file.extension() != ".umap" && file.extension() != ".uasset") continue;
    const std::string bytes = readIfThere(file).value();
    const auto read = [&] {
      if (file.string().find("__ExternalActors__") != std::string::npos) {
        actors += unreal::readActorFile(bytes, actor);
      } else if (file.extension() == ".uasset") {
        unreal::readAssetFile(bytes);
      } else if (const unreal::MapFile map = unreal::readMapFile(bytes); !map.actors.empty()) {
        EXPECT_EQ(unreal::deriveDescriptors(bytes, "/Game/Map", {}).size(), map.actors.size());
      }
    };
    EXPECT_EQ(refusal(read), "accepted") << file;
  }
  EXPECT_GT(actors, 0);
}

}  // namespace
}  // namespace worldcook::testing
