#include "formats/json/settings_file.h"

#include <absl/container/flat_hash_set.h>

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

}  // namespace

SettingsFile readSettings(std::string_view text) {
  Document document;
  const Value& root = document.parse(text);
  root.allowKeys({"classes", "bounds_pad", "$schema"});
  SettingsFile settings;
  if (const Value* pad = root.find("bounds_pad")) settings.boundsPad = pad->numberAtLeast(0);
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
