#include "cooker/scan/unreal_project.h"

#include <fmt/format.h>

#include "cooker/output/units.h"
#include "cooker/scan/class_defaults.h"
#include "cooker/scan/external_actors.h"
#include "cooker/scan/project_files.h"
#include "cooker/scan/unreal_layers.h"
#include "cooker/tag/unreal_tag.h"
#include "formats/core/names.h"
#include "formats/unreal/actor_file.h"

namespace worldcook {
namespace {

class UnrealProject final : public Project {
 public:
  UnrealProject(const ProjectLocation& location, ScanContext& context)
      : location_(location),
        context_(context),
        files_(readProjectFiles(location, context)),
        boundsPad_(context.options.boundsPad.value_or(files_.user.boundsPad.value_or(kDefaultBoundsPad))),
        content_(location_, files_.pluginFolders, context) {}

  ProjectSettings settings() override { return files_.settings; }

  InputFile mainLevel() override {
    const auto file = context_.inputs.find(location_.map);
    if (!file) throw InputError("there is no such file");
    const auto found = content_.find(content_.packageOfFile(file->path));
    return found && isMap(found->file) ? found->file : *file;
  }

  InputFile findLevel(const ScannedLevel&, const std::string& reference) override {
    const auto found = content_.find(packageOf(reference));
    if (!found || !isMap(found->file)) throw InputError("the project has no such map");
    return found->file;
  }

  ScannedLevel scanLevel(const InputFile& file) override {
    ScannedLevel level{content_.packageOfFile(file.path), file.path};
    const RememberedLevel* remembered = context_.memory.level(level);
    if (remembered && stillHolds(remembered->facts, file)) {
      level.facts = remembered->facts;
      level.actors = remembered->insideActors();
    } else {
      readMap(file, level);
    }
    for (const Diagnostic& warning : level.facts.warnings) context_.diagnostics.add(warning);
    level.insideFormat = SavedDataFormat::UnrealExports;
    level.externalFormat = SavedDataFormat::UnrealPackage;
    if (level.facts.settings.externalActors) scanActorFiles(level, context_.options.placementOnly);
    if (level.facts.settings.partition) reportPluginActors(level);
    return level;
  }

  ActorClass classOf(const ScannedLevel&, const ActorSettings& settings) override {
    return resolveClass(settings, content_, files_.user.classes, location_.map, context_.diagnostics);
  }

  Asset findAsset(const ScannedLevel&, std::string_view reference) override {
    const auto found = content_.find(reference);
    return found ? Asset{found->name, found->file.size} : Asset{std::string(reference)};
  }

  std::vector<LayerDefinition> layersOf(const ScannedLevel& main) override {
    return readUnrealLayers(context_, content_, main);
  }
  std::string canonicalLayer(const std::string& entry) override { return canonicalLayerAsset(content_, entry); }

  void extractSavedData(std::string_view bytes, bool isLevelFile,
                        const std::function<void(std::string_view)>& found) override {
    if (!isLevelFile) return found(bytes);
    const unreal::MapFile map = unreal::readMapFile(bytes);
    found(map.sharedData);
    for (const unreal::InsideActor& actor : map.actors) found(actor.savedData);
  }

 private:
  bool stillHolds(const LevelFacts& facts, const InputFile& file) {
    const auto isUnchanged = [&](const TagDependency& dependency) {
      return dependency.stamp != kUnsettled && dependency.stamp == stampOfPackage(content_, dependency.package);
    };
    return file.stamp != kUnsettled && facts.stamp == file.stamp && facts.boundsPad == boundsPad_ &&
           std::ranges::all_of(facts.dependencies, isUnchanged);
  }

  void readMap(const InputFile& file, ScannedLevel& level) {
    const std::string bytes = context_.inputs.read(file.path);
    const unreal::MapFile map = unreal::readMapFile(bytes);
    if (!map.redirectsTo.empty()) {
      throw InputError(
          fmt::format("is only a redirector to {}, which leads to no map; restore that map", map.redirectsTo));
    }
    level.facts = {.stamp = file.stamp, .settings = map.settings, .boundsPad = boundsPad_};
    level.facts.shared = context_.savedData.keep(map.sharedData);
    if (!map.settings.externalActors || !map.actors.empty()) tagUnrealLevel(context_, content_, bytes, map, level);
    if (map.settings.externalActors) level.facts.source = DescriptorSource::External;
  }

  void scanActorFiles(ScannedLevel& level, bool placementOnly) {
    const std::size_t insideCount = level.actors.size();
    // Remembered actors are not read, so any of them may be what the first two flags look for.
    const bool remembered = context_.memory.level(level) != nullptr;
    std::atomic<bool> anyNeedsParent = remembered, anyNamesAnotherMap = remembered, anyLacksTransform = false;
    const auto detail = placementOnly ? unreal::ActorDetail::Placement : unreal::ActorDetail::Whole;
    PerThread<unreal::ActorFile> scratch;
    const auto read = [&](std::string_view bytes, bool held) -> ActorRecord& {
      unreal::ActorFile& file = scratch.local();
      if (!unreal::readActorFile(bytes, detail, file)) return *context_.records.arena().make(ActorRecord{});
      ActorRecord& record = context_.records.add(file.actor);
      record.namesAnotherMap = file.mapPackage != level.name && !sameName(file.mapPackage, level.name);
      if (record.namesAnotherMap) anyNamesAnotherMap = true;
      if (!anyNeedsParent && record.attachment && record.attachment->localBounds) anyNeedsParent = true;
      if (!anyLacksTransform && file.lacksTransform) anyLacksTransform = true;
      record.data = {placementOnly ? 0 : hash64(bytes), static_cast<std::uint32_t>(bytes.size()),
                     held ? bytes.data() : nullptr};
      return record;
    };
    const std::string folder = content_.externalFolder(level.file, "__ExternalActors__");
    scanExternalActors(
        context_, {folder, TreeKind::UnrealPackages, true, placementOnly ? unreal::bytesNeededForPlacement : nullptr},
        read, level);
    // A new actor's bounds depend on its parent's transform, which an old descriptor does not hold.
    if (anyNeedsParent && anyLacksTransform) {
      level.actors.resize(insideCount);
      return scanActorFiles(level, false);
    }
    if (anyNamesAnotherMap) reportActorsOfOtherMaps(level);
  }

  void reportPluginActors(const ScannedLevel& level) {
    const std::vector<std::string> files = content_.pluginActorsOf(level.file);
    if (files.empty()) return;
    context_.diagnostics.warn(
        "plugin-actors", {level.file},
        fmt::format("plugins add {} to it when they are turned on, such as {}; those are not cooked, "
                    "so the editor's cells may differ",
                    counted(files.size(), "actor"), std::ranges::min(files)));
  }

  void reportActorsOfOtherMaps(const ScannedLevel& level) {
    std::vector<std::string_view> labels;
    for (const ActorRecord* record : level.actors) {
      if (record->namesAnotherMap) labels.push_back(record->displayName());
    }
    if (labels.empty()) return;
    context_.diagnostics.warn("actor-of-another-map", {level.file},
                              fmt::format("its folder holds {} saved for another map, such as {}; they are kept, but "
                                          "the editor may not load them: move or copy maps in the editor",
                                          counted(labels.size(), "actor"), std::ranges::min(labels)));
  }

  ProjectLocation location_;
  ScanContext& context_;
  ProjectFiles files_;
  double boundsPad_;
  UnrealContent content_;
};

}  // namespace

std::unique_ptr<Project> openUnrealProject(const ProjectLocation& location, ScanContext& context) {
  return std::make_unique<UnrealProject>(location, context);
}

}  // namespace worldcook
