#include <absl/container/flat_hash_set.h>
#include <fmt/core.h>

#include <algorithm>

#include "formats/core/hash.h"
#include "formats/core/names.h"
#include "formats/json/document.h"
#include "formats/json/level_file.h"

namespace worldcook::json {
namespace {

/// What a thread keeps from one actor to the next, to save allocations.
struct Scratch {
  Document document;
  std::string guidSeed;
  std::vector<std::string> assets;
};

/// Sets `out` from each item of an optional array, reusing its strings.
template <class Read>
void readList(const Value* array, std::vector<std::string>& out, Read read) {
  std::size_t count = 0;
  if (array) {
    for (const Value& item : array->items()) {
      if (count == out.size()) out.emplace_back();
      read(item, out[count++]);
    }
  }
  out.resize(count);
}

void readName(const Value& value, std::string& out) {
  out = value.name();
}

void readPath(const Value& value, std::string& out) {
  out = value.name();
  std::ranges::replace(out, '\\', '/');
}

Guid readGuid(const Value& value) {
  const std::optional<Guid> guid = parseGuid(value.text());
  if (!guid || !*guid) value.mustBe("32 hexadecimal digits, not all zero");
  return *guid;
}

Guid defaultGuid(std::string_view levelName, std::string_view actorName, std::string& seed) {
  seed.assign(levelName).append(1, '\0').append(actorName);
  std::ranges::transform(seed, seed.begin(), foldLetter);
  const Hash128 hash = hash128(seed);
  const auto word = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
  return {{word(hash.high >> 32), word(hash.high), word(hash.low >> 32), word(hash.low)}};
}

void readPlacement(const Value& actor, ActorDescriptor& out) {
  out.transform = {};
  if (const Value* location = actor.find("location")) out.transform.location = location->vec3();
  if (const Value* scale = actor.find("scale")) out.transform.scale = scale->vec3();
  if (const Value* rotation = actor.find("rotation")) {
    const Vec3 angles = rotation->vec3();
    out.transform.rotation = toQuat({angles.x, angles.y, angles.z});
  }
  out.relativeToParent = true;
  out.bounds = {};
  out.boundsEstimated = false;
  OrientedBox& box = out.localBounds.emplace();
  if (const Value* extent = actor.find("extent")) {
    box.halfSize = extent->vec3();
    for (const Value& half : extent->items()) half.numberAtLeast(0);
  }
}

void readInstance(const Value& actor, ActorSettings& out) {
  const Value* level = actor.find("level");
  const Value* mode = actor.find("mode");
  if (!level) {
    if (mode) mode->failAtKey(R"("mode" is for level instances; add "level", or remove it)");
    return;
  }
  std::string& path = out.instancedLevel.emplace();
  readPath(*level, path);
  if (!foldCase(path).ends_with(kLevelSuffix)) level->mustBe(fmt::format("the path of a {} file", kLevelSuffix));
  if (path[0] == '/' || path[1] == ':')
    level->mustBe("relative to this level's folder, so that it holds on every machine");
  const bool streamed = mode && mode->choice({"embedded", "streamed"}) == 1;
  out.instanceMode = streamed ? InstanceMode::Streamed : InstanceMode::Embedded;
}

void readActorSettings(const Value& actor, ActorSettings& out) {
  out = {.nativeClass = std::move(out.nativeClass),
         .spatiallyLoaded = actor.flag("spatially_loaded", true),
         .editorOnly = actor.flag("editor_only", false),
         .mainWorldOnly = actor.flag("main_world_only", false),
         .grid = std::move(out.grid).value_or(""),
         .tags = std::move(out.tags).value_or(std::vector<std::string>()),
         .dataLayers = std::move(out.dataLayers).value_or(std::vector<std::string>())};
  readInstance(actor, out);
  const Value* className = actor.find("class");
  out.nativeClass = className ? className->name() : out.instancedLevel ? "LevelInstance" : "Actor";
  const Value* grid = actor.find("grid");
  out.grid = grid ? grid->text() : "";
  readList(actor.find("tags"), *out.tags, readName);
  readList(actor.find("data_layers"), *out.dataLayers, readName);
}

void readAssets(const Value& actor, std::vector<std::string>& paths, StringList& out) {
  out.clear();
  const Value* assets = actor.find("assets");
  if (!assets) return;
  readList(assets, paths, readPath);
  absl::flat_hash_set<std::string_view> seen;
  for (const std::string& path : paths) {
    if (paths.size() == 1 || seen.insert(path).second) out.add(path);
  }
}

}  // namespace

void readActor(std::string_view text, std::string_view object, std::string_view levelName, Actor& out) {
  thread_local Scratch scratch;
  const Source source = object.size() == text.size() ? wholeFile(text) : Source{text, object};
  const Value& actor = scratch.document.parse(source, {.opaqueKey = "properties"});
  actor.allowKeys({"name",        "class",
                   "location",    "rotation",
                   "scale",       "extent",
                   "assets",      "properties",
                   "data_layers", "references",
                   "parent",      "label",
                   "tags",        "grid",
                   "level",       "mode",
                   "guid",        "spatially_loaded",
                   "editor_only", "main_world_only",
                   "$schema"});

  ActorDescriptor& descriptor = out.source.descriptor;
  descriptor.name = actor.get("name").name();
  const Value* label = actor.find("label");
  descriptor.label = label ? label->text() : "";
  const Value* guid = actor.find("guid");
  descriptor.guid = guid ? readGuid(*guid) : defaultGuid(levelName, descriptor.name, scratch.guidSeed);
  readPlacement(actor, descriptor);
  readActorSettings(actor, descriptor.settings);

  descriptor.parent = {};
  descriptor.references.clear();
  descriptor.editorOnlyReferences.clear();
  const Value* parent = actor.find("parent");
  out.source.parentName = parent ? parent->name() : "";
  readList(actor.find("references"), out.source.referenceNames, readName);

  readAssets(actor, scratch.assets, out.source.assets.hard);
  out.source.worldParts.reset();
  out.source.savedBy = kDefaultEngine;
  out.properties.clear();
  if (const Value* properties = actor.find("properties")) properties->minify(out.properties);
}

}  // namespace worldcook::json
