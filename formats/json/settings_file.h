// `worldcook.json`, beside a project's `.uproject`: what worldcook cannot learn from the project's packages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/descriptor.h"

namespace worldcook::json {

/// One member of `classes`: the defaults of a C++ actor class.
struct ClassSettings {
  std::string name;    ///< A path such as `/Script/MyGame.Spawner`, or only `Spawner`.
  std::string parent;  ///< `parent`: the class whose defaults and role it inherits; empty for `Actor`.
  /// `spatially_loaded`, `editor_only`, `main_world_only`, `grid` and `tags`.
  ActorSettings defaults;
};

struct SettingsFile {
  std::vector<ClassSettings> classes;
  std::optional<double> boundsPad;  ///< `bounds_pad`
};

/// Bad text throws InputError with its line and column.
SettingsFile readSettings(std::string_view text);

WORLDCOOK_FIELDS(ClassSettings, name, parent, defaults);
WORLDCOOK_FIELDS(SettingsFile, classes, boundsPad);

}  // namespace worldcook::json
