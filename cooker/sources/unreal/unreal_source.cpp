#include "cooker/sources/unreal/unreal_source.h"

#include <fmt/format.h>

#include "base/text/units.h"
#include "cooker/sources/common/external_actors.h"
#include "cooker/sources/unreal/class_defaults.h"
#include "cooker/sources/unreal/inside_actors.h"
#include "cooker/sources/unreal/map_parts.h"
#include "cooker/sources/unreal/project_files.h"
#include "cooker/sources/unreal/unreal_layers.h"
#include "formats/core/names.h"
#include "formats/unreal/costs/actor_size.h"
#include "formats/unreal/files/actor_file.h"

namespace worldcook {
namespace {

class UnrealSource final : public Source {
 public:
  UnrealSource(const MapLocation& location, const SourceOptions& options, Inputs& inputs, ActorStore& store,
               Progress& progress, Diagnostics& diagnostics)
      : options_(options),
        map_(location.map),
        inputs_(inputs),
        store_(store),
        progress_(progress),
        diagnostics_(diagnostics),
        files_(readProjectFiles(location, inputs, diagnostics)),
        content_(location, files_, inputs, diagnostics),
        cppClasses_(files_.plugins, inputs) {
    if (!options_.boundsPad) options_.boundsPad = files_.user.boundsPad;
    settingsHash_ =
        hash64(saveToString(options_.boundsPad) + saveToString(files_.redirects) + saveToString(files_.settings));
  }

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
    if (cached && cached->facts.settingsHash != settingsHash_) cached = nullptr;
    if (!level.extension) readMapOrCache(level, cached);
    level.facts.settingsHash = settingsHash_;
    if (level.extension) readActorFiles(level, level.wantedActorFolder, cached);
    if (level.facts.settings.externalActors)
      readActorFiles(level, content_.externalFolder(level.file, "__ExternalActors__"), cached);
  }

  ActorClass classOf(const ActorSettings& settings) override {
    ActorClass actor = resolveClass(settings, {content_, files_.user.classes, cppClasses_});
    resolveLayerUses(actor, content_);
    return actor;
  }

  std::vector<LayerDefinition> layersOf(const ScannedLevel& level, bool inMainWorld) override {
    return readUnrealLayers(level, inMainWorld, inputs_, content_, diagnostics_);
  }

  std::vector<Sublevel> sublevelsOf(const ScannedLevel& main) override {
    std::vector<Sublevel> sublevels = main.facts.settings.sublevels;
    if (!main.facts.settings.worldComposition) return sublevels;
    for (const Sublevel& tile : findWorldTiles(main, inputs_, content_, diagnostics_)) {
      const auto isListed = [&](const Sublevel& listed) { return sameName(listed.level, tile.level); };
      if (std::ranges::none_of(main.facts.settings.sublevels, isListed)) sublevels.push_back(tile);
    }
    return sublevels;
  }

  std::vector<ScannedLevel> findExtensions(const ScannedLevel& main) override {
    return main.facts.settings.partition ? findExtensionFolders(main, inputs_, content_) : std::vector<ScannedLevel>();
  }

  FoundAsset findAsset(const ScannedLevel&, std::string_view reference) override {
    return content_.findAsset(reference);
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
    return {content_.packageOfFile(file.path),
            file.path,
            {SavedDataFormat::UnrealExports, SavedDataFormat::UnrealPackage, false, unreal::kCookedCellBytes}};
  }

  void readMapOrCache(ScannedLevel& level, const CachedLevel* cached) {
    const InputFile& file = inputs_.find(level.file).value();
    if (cached && file.fingerprint != kUnsettled && cached->facts.fingerprint == file.fingerprint &&
        assetsAreUnchanged(cached->facts, content_)) {
      level.facts = cached->facts;
      level.actors = cached->insideActors();
    } else {
      readMap(file, level);
    }
    for (const Diagnostic& warning : level.facts.warnings) diagnostics_.add(warning);
  }

  void readMap(const InputFile& file, ScannedLevel& level) {
    const std::string bytes = inputs_.read(file.path);
    const unreal::MapFile map = unreal::readMapFile(bytes);
    if (!map.redirectsTo.empty()) {
      throw InputError(
          fmt::format("is only a redirector to {}, which leads to no map; restore that map", map.redirectsTo));
    }
    level.facts = {.fingerprint = file.fingerprint,
                   .settings = map.settings,
                   .assets = map.assets,
                   .weight = map.size.with(files_.settings)};
    level.facts.shared = store_.payloads.keep(map.sharedData);
    if (!map.settings.externalActors || !map.actors.empty())
      readInsideActors(bytes, map, options_, content_, store_, level);
    if (map.settings.externalActors) level.facts.source = DescriptorSource::External;
  }

  // The editor puts a map's actors exactly two folders down.
  static bool liesTooDeep(std::string_view path) { return std::ranges::count(path, '/') > 2; }

  // The folder of `/Game/A/B` lies inside that of `/Game/A`.
  bool belongsToNestedMap(const std::string& mapFile, std::string_view path) {
    if (!liesTooDeep(path)) return false;
    for (int folders = 0; folders < 3; ++folders) path = path.substr(0, path.rfind('/'));
    return inputs_.find(fmt::format("{}/{}.umap", mapFile.substr(0, mapFile.rfind('.')), path)).has_value();
  }

  void readActorFiles(ScannedLevel& level, const std::string& folder, const CachedLevel* cached) {
    const std::string package = content_.packageOfFile(level.file);
    const auto isThisMap = [&](const std::string& saved) {
      return saved == package || sameName(saved, package) || sameName(content_.redirects().ofPackage(saved), package);
    };
    PerThread<unreal::ActorFile> scratch;
    const auto parse = [&](const ActorBytes& read) -> ActorRecord& {
      unreal::ActorFile& file = scratch.local();
      if (!unreal::readActorFile(read.bytes, file, read.fetch) ||
          (liesTooDeep(read.path) && !isThisMap(file.mapPackage))) {
        return *store_.records.arena().make(ActorRecord{});
      }
      file.actor.weight = file.size.with(files_.settings);
      ActorRecord& record = store_.records.add(file.actor);
      record.namesAnotherMap = !isThisMap(file.mapPackage);
      record.payload = {options_.skipPayloads ? 0 : hash64(read.bytes), static_cast<std::uint32_t>(read.bytes.size()),
                        read.held ? read.bytes.data() : nullptr};
      return record;
    };
    const auto belongsElsewhere = [&](std::string_view path) { return belongsToNestedMap(level.file, path); };
    ActorFolderReader{inputs_, store_.payloads, progress_, diagnostics_}.read(
        {folder, {".uasset"}, parse, true, options_.skipPayloads, belongsElsewhere}, cached, level);
    reportMovedFiles(level);
  }

  void reportMovedFiles(const ScannedLevel& level) {
    PerThread<std::vector<const ActorRecord*>> found;
    parallelFor(level.actors.size(), 4096, [&](std::size_t i) {
      const ActorRecord* record = level.actors[i];
      if (record->kind && (record->namesAnotherMap || liesTooDeep(record->file))) found.local().push_back(record);
    });
    std::vector<std::string_view> ofOtherMaps, tooDeep;
    found.forEach([&](const std::vector<const ActorRecord*>& records) {
      for (const ActorRecord* record : records)
        record->namesAnotherMap ? ofOtherMaps.push_back(record->displayName()) : tooDeep.push_back(record->file);
    });
    if (!ofOtherMaps.empty()) {
      diagnostics_.warn("actor-of-another-map", {level.file},
                        fmt::format("its folder holds {} saved for another map, such as {}; they are kept, but the "
                                    "editor may not load them: move or copy maps in the editor",
                                    counted(ofOtherMaps.size(), "actor"), std::ranges::min(ofOtherMaps)));
    }
    if (!tooDeep.empty()) {
      diagnostics_.warn("misplaced-actor", {level.file},
                        fmt::format("its folder holds {} deeper than the editor saves them, such as {}; they are kept, "
                                    "but the editor may not load them: move them back",
                                    counted(tooDeep.size(), "actor"), std::ranges::min(tooDeep)));
    }
  }

  SourceOptions options_;
  std::string map_;
  Inputs& inputs_;
  ActorStore& store_;
  Progress& progress_;
  Diagnostics& diagnostics_;
  ProjectFiles files_;
  UnrealContent content_;
  CppClasses cppClasses_;
  std::uint64_t settingsHash_ = 0;
};

std::unique_ptr<Source> openUnreal(const MapLocation& location, const SourceOptions& options, Inputs& inputs,
                                   ActorStore& store, Progress& progress, Diagnostics& diagnostics) {
  return std::make_unique<UnrealSource>(location, options, inputs, store, progress, diagnostics);
}

}  // namespace

const InputFormat kUnrealFormat{".umap", locateUnrealProject, openUnreal};

}  // namespace worldcook
