#include "formats/json/settings_file.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "formats/core/names.h"
#include "formats/json/document.h"

namespace worldcook::json {
namespace {

ClassSettings readClass(const Value& object) {
  object.allowKeys({"parent", "spatially_loaded", "editor_only", "main_world_only", "grid", "tags"});
  ClassSettings result{.name = std::string(object.key())};
  ActorSettings& defaults = result.defaults;
  if (const Value* parent = object.find("parent")) result.parent = parent->name();
  if (const Value* flag = object.find("spatially_loaded")) defaults.spatiallyLoaded = flag->boolean();
  if (const Value* flag = object.find("editor_only")) defaults.editorOnly = flag->boolean();
  if (const Value* flag = object.find("main_world_only")) defaults.mainWorldOnly = flag->boolean();
  if (const Value* grid = object.find("grid")) defaults.grid = grid->text();
  if (const Value* tags = object.find("tags")) {
    defaults.tags.emplace();
    for (const Value& tag : tags->items()) defaults.tags->emplace_back(tag.name());
  }
  return result;
}

BudgetLimits readBudgets(const Value* object) {
  if (!object) return {};
  object->allowKeys({"max_resident", "max_cell", "max_persistent"});
  const auto read = [&](std::string_view key) -> std::optional<std::uint64_t> {
    const Value* value = object->find(key);
    if (!value) return std::nullopt;
    const std::optional<std::uint64_t> bytes =
        readSize(std::string(value->type() == Type::String ? value->text() : value->raw()));
    if (!bytes) value->mustBe(kSizeExamples);
    return bytes;
  };
  return {read("max_resident"), read("max_cell"), read("max_persistent")};
}

WorldEntry readWorld(const Value& object) {
  object.allowKeys({"budgets", "layer_sets"});
  if (object.key().empty()) object.failAtKey("a world needs a name, such as \"/Game/Maps/Island\"");
  WorldEntry world{std::string(object.key()), readBudgets(object.find("budgets"))};
  if (const Value* sets = object.find("layer_sets")) {
    for (const Value& set : sets->items()) {
      world.layerSets.emplace_back();
      for (const Value& layer : set.items()) world.layerSets.back().emplace_back(layer.name());
    }
  }
  return world;
}

std::vector<WorldEntry> readWorlds(const Value& list) {
  std::vector<WorldEntry> worlds;
  const bool hasNamesOnly = list.type() == Type::Array;
  for (const Value& each : hasNamesOnly ? list.items() : list.members())
    worlds.push_back(hasNamesOnly ? WorldEntry{std::string(each.name())} : readWorld(each));
  if (worlds.empty()) list.mustBe("a list of at least one world; without this key, the cook finds them");
  return worlds;
}

}  // namespace

bool namesWorld(std::string_view entry, std::string_view package, std::string_view file) {
  std::string tail = foldCase(entry);
  std::ranges::replace(tail, '\\', '/');
  // The editor copies a reference as `/Game/Map.Map`.
  if (tail.starts_with('/')) return sameName(packageOf(tail), package);
  return foldCase(package).ends_with('/' + tail) || ('/' + foldCase(file)).ends_with('/' + tail);
}

SettingsFile readSettings(std::string_view text) {
  Document document;
  const Value& root = document.parse(text);
  root.allowKeys({"classes", "bounds_pad", "worlds", "budgets", "max_growth", "baseline", "$schema"});
  SettingsFile settings;
  if (const Value* pad = root.find("bounds_pad")) settings.boundsPad = pad->numberAtLeast(0);
  if (const Value* worlds = root.find("worlds")) settings.worlds = readWorlds(*worlds);
  settings.budgets = readBudgets(root.find("budgets"));
  if (const Value* growth = root.find("max_growth")) {
    settings.maxGrowth = readGrowthLimit(std::string(growth->text()));
    if (!settings.maxGrowth) growth->mustBe(kGrowthExamples);
  }
  if (const Value* baseline = root.find("baseline")) settings.baseline = baseline->name();
  std::ranges::replace(settings.baseline, '\\', '/');
  if (const Value* classes = root.find("classes")) {
    absl::flat_hash_set<std::string> seen;
    for (const Value& member : classes->members()) {
      if (member.key().empty()) member.failAtKey("a class needs a name, such as \"/Script/MyGame.Spawner\"");
      if (!seen.insert(foldCase(member.key())).second)
        member.failAtKey("class " + inQuotes(member.key()) + " is listed twice; remove one");
      settings.classes.push_back(readClass(member));
    }
  }
  return settings;
}

}  // namespace worldcook::json
