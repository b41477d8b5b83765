#include "cooker/sources/unreal/unreal_source.h"

#include <fmt/format.h>

#include "base/text/units.h"
#include "cooker/sources/common/external_actors.h"
#include "cooker/sources/unreal/class_defaults.h"
#include "cooker/sources/unreal/inside_actors.h"
#include "cooker/sources/unreal/project_files.h"
#include "cooker/sources/unreal/unreal_layers.h"
#include "formats/core/names.h"
#include "formats/unreal/files/actor_file.h"

namespace worldcook {
namespace {

class UnrealSource final : public Source {
 public:
  UnrealSource(const MapLocation& location, const SourceOptions& options, Inputs& inputs, ActorStore& store,
               Progress& progress, Diagnostics& diagnostics)
      : map_(location.map),
        options_(options),
        inputs_(inputs),
        store_(store),
        progress_(progress),
        diagnostics_(diagnostics),
        files_(readProjectFiles(location.projectFile, inputs, diagnostics)),
        boundsPad_(options.boundsPad.value_or(files_.user.boundsPad.value_or(kDefaultBoundsPad))),
        content_(location, files_.pluginFolders, inputs, diagnostics) {}

  ProjectSettings settings() override { return files_.settings; }

  ScannedLevel findMainLevel() override {
    const std::optional<InputFile>& file = inputs_.find(map_);
    if (!file) throw InputError("there is no such file");
    const auto found = content_.find(content_.packageOfFile(file->path));
    return levelIn(found && isMap(found->file) ? found->file : *file);
  }

  ScannedLevel findLevel(const ScannedLevel&, const std::string& reference) override {
    const auto found = content_.find(packageOf(reference));
    if (!found || !isMap(found->file)) throw InputError("the project has no such map");
    return levelIn(found->file);
  }

  void readLevel(ScannedLevel& level, const CachedLevel* cached) override {
    const InputFile& file = inputs_.find(level.file).value();
    if (cached && stillHolds(cached->facts, file)) {
      level.facts = cached->facts;
      level.actors = cached->insideActors();
    } else {
      readMap(file, level);
    }
    for (const Diagnostic& warning : level.facts.warnings) diagnostics_.add(warning);
    if (level.facts.settings.externalActors) scanActorFiles(level, cached, options_.placementOnly);
    if (level.facts.settings.partition) reportPluginActors(level);
  }

  ActorClass classOf(const ActorSettings& settings) override {
    ActorClass actor = resolveClass(settings, content_, files_.user.classes, map_, diagnostics_);
    actor.layers = layersUsedBy(actor.settings, content_);
    return actor;
  }

  std::vector<LayerDefinition> layersOf(const ScannedLevel& main) override {
    return readUnrealLayers(main, inputs_, content_, diagnostics_);
  }

  Asset findAsset(const ScannedLevel&, std::string_view reference) override {
    const auto found = content_.find(reference);
    return found ? Asset{found->name, found->file.size} : Asset{std::string(reference)};
  }

  void extractPayloads(std::string_view bytes, bool isLevelFile,
                       const std::function<void(std::string_view)>& found) override {
    if (!isLevelFile) return found(bytes);
    const unreal::MapFile map = unreal::readMapFile(bytes);
    found(map.sharedData);
    for (const unreal::InsideActor& actor : map.actors) found(actor.payload);
  }

 private:
  ScannedLevel levelIn(const InputFile& file) {
    return {
        content_.packageOfFile(file.path), file.path, {SavedDataFormat::UnrealExports, SavedDataFormat::UnrealPackage}};
  }

  bool stillHolds(const LevelFacts& facts, const InputFile& file) {
    return file.fingerprint != kUnsettled && facts.fingerprint == file.fingerprint && facts.boundsPad == boundsPad_ &&
           assetsAreUnchanged(facts, content_);
  }

  void readMap(const InputFile& file, ScannedLevel& level) {
    const std::string bytes = inputs_.read(file.path);
    const unreal::MapFile map = unreal::readMapFile(bytes);
    if (!map.redirectsTo.empty()) {
      throw InputError(
          fmt::format("is only a redirector to {}, which leads to no map; restore that map", map.redirectsTo));
    }
    level.facts = {.fingerprint = file.fingerprint, .settings = map.settings, .boundsPad = boundsPad_};
    level.facts.shared = store_.payloads.keep(map.sharedData);
    if (!map.settings.externalActors || !map.actors.empty())
      readInsideActors(bytes, map, options_, content_, store_, level);
    if (map.settings.externalActors) level.facts.source = DescriptorSource::External;
  }

  void scanActorFiles(ScannedLevel& level, const CachedLevel* cached, bool placementOnly) {
    const std::size_t insideCount = level.actors.size();
    // Cached actors are not read, so any of them may be what the first two flags look for.
    std::atomic<bool> anyNeedsParent = cached != nullptr, anyNamesAnotherMap = cached != nullptr,
                      anyLacksTransform = false;
    const auto detail = placementOnly ? unreal::ActorDetail::Placement : unreal::ActorDetail::Whole;
    PerThread<unreal::ActorFile> scratch;
    const auto parse = [&](std::string_view bytes, bool held) -> ActorRecord& {
      unreal::ActorFile& file = scratch.local();
      if (!unreal::readActorFile(bytes, detail, file)) return *store_.records.arena().make(ActorRecord{});
      ActorRecord& record = store_.records.add(file.actor);
      record.namesAnotherMap = file.mapPackage != level.name && !sameName(file.mapPackage, level.name);
      if (record.namesAnotherMap) anyNamesAnotherMap = true;
      if (!anyNeedsParent && record.attachment && record.attachment->localBounds) anyNeedsParent = true;
      if (!anyLacksTransform && file.lacksTransform) anyLacksTransform = true;
      record.payload = {placementOnly ? 0 : hash64(bytes), static_cast<std::uint32_t>(bytes.size()),
                        held ? bytes.data() : nullptr};
      return record;
    };
    const std::string folder = content_.externalFolder(level.file, "__ExternalActors__");
    ActorFolderReader{inputs_, store_.payloads, progress_, diagnostics_}.read(
        {folder, kExternalPackages, parse, true, placementOnly ? unreal::bytesNeededForPlacement : nullptr}, cached,
        level);

    // A new actor's bounds depend on its parent's transform, which an old descriptor does not hold.
    if (anyNeedsParent && anyLacksTransform) {
      level.actors.resize(insideCount);
      return scanActorFiles(level, cached, false);
    }
    if (anyNamesAnotherMap) reportActorsOfOtherMaps(level);
  }

  void reportPluginActors(const ScannedLevel& level) {
    const std::vector<std::string> files = content_.pluginActorsOf(level.file);
    if (files.empty()) return;
    diagnostics_.warn("plugin-actors", {level.file},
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
    diagnostics_.warn("actor-of-another-map", {level.file},
                      fmt::format("its folder holds {} saved for another map, such as {}; they are kept, but "
                                  "the editor may not load them: move or copy maps in the editor",
                                  counted(labels.size(), "actor"), std::ranges::min(labels)));
  }

  std::string map_;
  SourceOptions options_;
  Inputs& inputs_;
  ActorStore& store_;
  Progress& progress_;
  Diagnostics& diagnostics_;
  ProjectFiles files_;
  double boundsPad_;
  UnrealContent content_;
};

std::unique_ptr<Source> openUnreal(const MapLocation& location, const SourceOptions& options, Inputs& inputs,
                                   ActorStore& store, Progress& progress, Diagnostics& diagnostics) {
  return std::make_unique<UnrealSource>(location, options, inputs, store, progress, diagnostics);
}

}  // namespace

const InputFormat kUnrealFormat{".umap", {".uasset", ".uproject", ".uplugin", ".ini"}, locateUnrealProject, openUnreal};

}  // namespace worldcook
