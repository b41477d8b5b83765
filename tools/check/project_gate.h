// Where a check's settings and baseline come from, when no option gives them.
#pragma once

#include <filesystem>
#include <optional>

#include "formats/json/project_manifest.h"
#include "formats/json/settings_file.h"

namespace worldcook {

/// A file's text, with the name that messages give it.
struct NamedText {
  std::string name, text;
};

struct ProjectGate {
  std::vector<json::CookedWorldEntry> worlds;  ///< Empty unless a project's cook wrote the folder.
  json::SettingsFile settings;
  std::string settingsName;
  std::optional<NamedText> baseline;
};

/// Reads a settings file and the baseline that it names, if that exists. Failures throw, with the file's name.
ProjectGate readGateSettings(const std::filesystem::path& file);
/// For a folder of databases: the settings of the project that was cooked into it or, where that is out of reach, the
/// copy that the cook left. `settingsFile` replaces both.
ProjectGate findProjectGate(const std::filesystem::path& folder,
                            const std::optional<std::filesystem::path>& settingsFile);

}  // namespace worldcook
