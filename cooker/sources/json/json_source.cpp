#include "cooker/sources/json/json_source.h"

#include "cooker/sources/common/file_assets.h"
#include "cooker/sources/json/json_actors.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

std::string besideLevel(const ScannedLevel& level, std::string_view path) {
  return toUtf8((toPath(level.file).parent_path() / toPath(path)).lexically_normal());
}

class JsonSource final : public Source {
 public:
  JsonSource(std::string map, bool keepTags, Inputs& inputs, const JsonActorReader& actors)
      : map_(std::move(map)), keepTags_(keepTags), inputs_(inputs), actors_(actors) {}

  ProjectSettings settings() override { return {kDefaultEngine}; }

  ScannedLevel findMainLevel() override { return levelAt(map_, "there is no such file"); }

  ScannedLevel findLevel(const ScannedLevel& from, const std::string& reference) override {
    // A path that leaves the project's folder may come back into it, and one level must have one name.
    const std::filesystem::path& root = inputs_.root();
    const std::string path =
        toUtf8((root / toPath(besideLevel(from, reference))).lexically_normal().lexically_relative(root));
    return levelAt(path, "there is no file " + path);
  }

  void readLevel(ScannedLevel& level, const CachedLevel* cached) override {
    const Fingerprint fingerprint = inputs_.find(level.file).value().fingerprint;
    if (cached && fingerprint != kUnsettled && cached->facts.fingerprint == fingerprint) {
      level.facts = cached->facts;
      level.actors = cached->insideActors();
    } else if (readLevelFile(level)) {
      level.facts.fingerprint = fingerprint;
    }
    const std::string folder = besideLevel(level, "__ExternalActors__/" + stemOf(level));
    if (level.facts.settings.externalActors) {
      actors_.readExternal(inputs_, folder, cached, level);
    } else if (!inputs_.list(folder, kJsonActorFiles).files.empty()) {
      actors_.diagnostics.error(
          "unused-actor-folder", {level.file},
          "the actor files in " + folder + R"( would be left out; set "external_actors": true, or delete them)");
    }
  }

  ActorClass classOf(const ActorSettings& settings) override {
    ActorClass actor{settings};
    for (const std::string& layer : settings.dataLayers.value_or(std::vector<std::string>()))
      actor.layers.push_back({layer, layer});
    return actor;
  }

  std::vector<LayerDefinition> layersOf(const ScannedLevel& level, bool inMainWorld) override {
    return inMainWorld ? level.facts.settings.layers : std::vector<LayerDefinition>();
  }

  FoundAsset findAsset(const ScannedLevel& level, std::string_view reference) override {
    // A URL or an absolute path means something to the host only.
    if (reference.starts_with('/') || reference.find(':') != std::string_view::npos)
      return {{std::string(reference), AssetStatus::External}};
    return findFileAsset(inputs_, besideLevel(level, reference));
  }

  std::string hintForAsset(const Asset& missing) override { return suggestFileAsset(inputs_, missing.path); }

  void extractPayloads(std::string_view bytes, bool isLevelFile,
                       const std::function<void(std::string_view)>& found) override {
    const std::vector<std::string_view> objects = isLevelFile ? json::readLevel(bytes).actors : std::vector{bytes};
    parallelFor(objects.size(), 256, [&](std::size_t i) {
      thread_local json::Actor actor;
      json::readActor(bytes, objects[i], "", actor);
      found(actor.properties);
    });
  }

 private:
  ScannedLevel levelAt(const std::string& path, const std::string& whyNot) {
    const std::optional<InputFile>& file = inputs_.find(path);
    if (!file) throw InputError(whyNot);
    return {file->path.substr(0, file->path.size() - json::kLevelSuffix.size()), file->path, {.writtenByHand = true}};
  }

  // False if some actor had errors.
  bool readLevelFile(ScannedLevel& level) {
    const std::string text = inputs_.read(level.file);
    const json::LevelFile parsed = json::readLevel(text);
    level.facts.settings = parsed.settings;
    if (parsed.settings.externalActors) return true;
    level.facts.source = DescriptorSource::ProducedTag;
    LevelTag tag(parsed.actors.size(), keepTags_);
    const bool sound = actors_.readInside(text, parsed, tag, level);
    level.tag = tag.text();
    return sound;
  }

  std::string map_;
  bool keepTags_;
  Inputs& inputs_;
  JsonActorReader actors_;
};

MapLocation locateJsonProject(const std::filesystem::path& map) {
  return {map.parent_path()};
}

std::unique_ptr<Source> openJson(const MapLocation& location, const SourceOptions& options, Inputs& inputs,
                                 ActorStore& store, Progress& progress, Diagnostics& diagnostics) {
  return std::make_unique<JsonSource>(location.map, options.keepTags, inputs,
                                      JsonActorReader{store, progress, diagnostics});
}

}  // namespace

const InputFormat kJsonFormat{json::kLevelSuffix, locateJsonProject, openJson};

}  // namespace worldcook
