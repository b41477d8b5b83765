// `worldcook.json`, beside a project's `.uproject`: what worldcook cannot learn from the project's packages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/budget_limits.h"
#include "formats/level/descriptor.h"

namespace worldcook::json {

/// One member of `classes`: the defaults of a C++ actor class.
struct ClassSettings {
  std::string name;    ///< A path such as `/Script/MyGame.Spawner`, or only `Spawner`.
  std::string parent;  ///< `parent`: the class whose defaults and role it inherits; empty for `Actor`.
  /// `spatially_loaded`, `editor_only`, `main_world_only`, `grid` and `tags`.
  ActorSettings defaults;
};

/// One member of `worlds`.
struct WorldEntry {
  std::string name;  ///< A map's package, its file, or the last parts of either.
  BudgetLimits budgets;
  std::vector<std::vector<std::string>> layerSets;  ///< `layer_sets`: those that the game has on together.
};

struct SettingsFile {
  std::vector<ClassSettings> classes;
  std::optional<double> boundsPad;  ///< `bounds_pad`
  std::vector<WorldEntry> worlds;   ///< If empty, the cook finds them.
  BudgetLimits budgets;             ///< Where a world states none.
  std::optional<GrowthLimit> maxGrowth;
  std::string baseline;  ///< Relative to this file.
};

constexpr std::string_view kSettingsName = "worldcook.json";

/// Whether an entry of `worlds` names the map with this package and file. Case does not matter.
bool namesWorld(std::string_view entry, std::string_view package, std::string_view file);

/// Bad text throws InputError with its line and column.
SettingsFile readSettings(std::string_view text);

WORLDCOOK_FIELDS(ClassSettings, name, parent, defaults);
WORLDCOOK_FIELDS(WorldEntry, name, budgets, layerSets);
WORLDCOOK_FIELDS(SettingsFile, classes, boundsPad, worlds, budgets, maxGrowth, baseline);

}  // namespace worldcook::json
