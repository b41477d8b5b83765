#include "cooker/scan/json_project.h"

#include "cooker/scan/actor_names.h"
#include "cooker/scan/external_actors.h"
#include "cooker/tag/json_tag.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

std::string besideLevel(const ScannedLevel& level, std::string_view path) {
  return toUtf8((toPath(level.file).parent_path() / toPath(path)).lexically_normal());
}

class JsonProject final : public Project {
 public:
  JsonProject(std::string map, ScanContext& context) : map_(std::move(map)), context_(context) {}

  ProjectSettings settings() override { return {json::kJsonEngine}; }

  InputFile mainLevel() override {
    if (auto file = context_.inputs.find(map_)) return *file;
    throw InputError("there is no such file");
  }

  InputFile findLevel(const ScannedLevel& from, const std::string& reference) override {
    if (!foldCase(reference).ends_with(json::kLevelSuffix)) throw InputError("its name does not end in .level.json");
    if (toPath(reference).has_root_path()) throw InputError("its path must be relative to the level that places it");
    const std::string path = besideLevel(from, reference);
    // A path that leaves the project's folder may come back into it, and one level must have one name.
    const std::filesystem::path& root = context_.inputs.root();
    const std::string direct = toUtf8((root / toPath(path)).lexically_normal().lexically_relative(root));
    if (auto file = context_.inputs.find(direct)) return *file;
    throw InputError("there is no file " + direct);
  }

  ScannedLevel scanLevel(const InputFile& file) override {
    ScannedLevel level{file.path.substr(0, file.path.size() - json::kLevelSuffix.size()), file.path};
    level.namesAreTyped = true;
    const std::string stem = toUtf8(toPath(level.name).filename());
    const RememberedLevel* remembered = context_.memory.level(level);
    if (remembered && file.stamp != kUnsettled && remembered->facts.stamp == file.stamp) {
      level.facts = remembered->facts;
      level.actors = remembered->insideActors();
    } else {
      readLevel(file, stem, level);
    }
    const std::string folder = besideLevel(level, "__ExternalActors__/" + stem);
    if (level.facts.settings.externalActors) {
      scanActorFiles(stem, folder, level);
    } else if (!context_.inputs.tree(folder, TreeKind::JsonActors, true).files.empty()) {
      context_.diagnostics.warn(
          "unused-actor-folder", {level.file},
          "the actor files in " + folder + R"( are left out; set "external_actors": true, or delete them)");
    }
    return level;
  }

  ActorClass classOf(const ScannedLevel&, const ActorSettings& settings) override { return {settings}; }

  Asset findAsset(const ScannedLevel& level, std::string_view reference) override {
    // A URL or an absolute path means something to the host only.
    if (reference.starts_with('/') || reference.find(':') != std::string_view::npos) return {std::string(reference)};
    const std::string path = besideLevel(level, reference);
    const auto file = context_.inputs.find(path);
    return file ? Asset{file->path, file->size} : Asset{path};
  }

  std::vector<LayerDefinition> layersOf(const ScannedLevel& main) override { return main.facts.settings.layers; }
  std::string canonicalLayer(const std::string& entry) override { return entry; }

  void extractSavedData(std::string_view bytes, bool isLevelFile,
                        const std::function<void(std::string_view)>& found) override {
    const std::vector<std::string_view> objects = isLevelFile ? json::readLevel(bytes).actors : std::vector{bytes};
    parallelFor(objects.size(), 256, [&](std::size_t i) {
      thread_local json::Actor actor;
      json::readActor(bytes, objects[i], "", actor);
      found(actor.properties);
    });
  }

 private:
  void readLevel(const InputFile& file, const std::string& stem, ScannedLevel& level) {
    const std::string text = context_.inputs.read(file.path);
    const json::LevelFile parsed = json::readLevel(text);
    level.facts.settings = parsed.settings;
    if (!parsed.settings.externalActors) level.facts.source = DescriptorSource::ProducedTag;
    if (parsed.settings.externalActors || tagJsonLevel(context_, text, parsed, stem, level)) {
      level.facts.stamp = file.stamp;
    }
  }

  void scanActorFiles(const std::string& stem, const std::string& folder, ScannedLevel& level) {
    PerThread<json::Actor> scratch;
    const auto read = [&](std::string_view text, bool) -> ActorRecord& {
      json::Actor& actor = scratch.local();
      json::readActor(text, text, stem, actor);
      ActorRecord& record = context_.records.add(actor.source);
      record.data = context_.savedData.keep(actor.properties);
      return record;
    };
    scanExternalActors(context_, {folder, TreeKind::JsonActors}, read, level);

    // Done anew in each cook, since a remembered actor may name one that changed.
    std::vector<NamedActor> named(level.actors.size());
    parallelFor(named.size(), 4096, [&](std::size_t i) {
      named[i] = {level.actors[i]->name, level.actors[i]->guid, level.actors[i]->file};
    });
    const ActorNames names(named, level, context_.diagnostics);
    parallelFor(named.size(), 1024, [&](std::size_t i) {
      ActorRecord& record = *level.actors[i];
      if (record.linkNames.empty()) return;
      const std::vector<std::string_view> links = splitAtZeros(record.linkNames);
      Guid parent;
      const std::vector<Guid> guids = names.link(level.placeOf(record), links[0], std::span(links).subspan(1), parent);
      record.references = context_.records.arena().copy(std::span(guids));
      if (record.attachment) record.attachment->parent = parent;
    });
  }

  std::string map_;
  ScanContext& context_;
};

}  // namespace

std::unique_ptr<Project> openJsonProject(const ProjectLocation& location, ScanContext& context) {
  return std::make_unique<JsonProject>(location.map, context);
}

}  // namespace worldcook
