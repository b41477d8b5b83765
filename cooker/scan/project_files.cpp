#include "cooker/scan/project_files.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/core/names.h"
#include "formats/json/position.h"
#include "formats/level/editor_text.h"

namespace worldcook {
namespace {

struct ProjectDescriptor {
  std::string engineAssociation;
  std::vector<std::string> pluginFolders;
};

auto fieldsOf(Like<ProjectDescriptor> auto& v) {
  return std::tie(v.engineAssociation, v.pluginFolders);
}

// Not as strict as for our own files: what the editor accepts should cook.
ProjectDescriptor parseProjectDescriptor(std::string_view bytes) {
  const std::string text = decodeEditorText(bytes);
  const auto fail = [](const nlohmann::json::exception& error, json::Position at) {
    const std::string_view cause = error.what();
    return InputError(
        fmt::format("not a valid project file ({}); correct or restore it", cause.substr(cause.find(' ') + 1)), at.line,
        at.column);
  };
  try {
    const auto project = nlohmann::json::parse(text, nullptr, true, true);
    return {project.value("EngineAssociation", ""),
            project.value("AdditionalPluginDirectories", std::vector<std::string>())};
  } catch (const nlohmann::json::parse_error& error) {
    throw fail(error, json::positionOf(text, std::string_view(text).substr(std::min(text.size(), error.byte - 1))));
  } catch (const nlohmann::json::exception& error) {
    throw fail(error, {});
  }
}

// Console variables may stand in several sections, and their names occur nowhere else. The last one wins.
ProjectSettings parseEngineIni(std::string_view bytes) {
  ProjectSettings settings;
  const std::pair<std::string_view, std::optional<bool>*> variables[] = {
      {"wp.Runtime.RuntimeSpatialHashUseAlignedGridLevels", &settings.switches.aligned},
      {"wp.Runtime.RuntimeSpatialHashSnapNonAlignedGridLevelsToLowerLevels", &settings.switches.snapToLowerLevels},
      {"wp.Runtime.RuntimeSpatialHashPlaceSmallActorsUsingLocation", &settings.switches.smallActorsByCentre},
      {"wp.Runtime.RuntimeSpatialHashPlacePartitionActorsUsingLocation", &settings.switches.partitionActorsByCentre},
      {"wp.Runtime.EnableServerStreaming", &settings.serverStreaming},
      {"wp.Runtime.EnableServerStreamingOut", &settings.serverStreamingOut}};
  const std::string text = decodeEditorText(bytes);
  int number = 0;
  for (const auto line : absl::StrSplit(text, '\n')) {
    ++number;
    std::pair<std::string, std::string> entry = absl::StrSplit(line, absl::MaxSplits('=', 1));
    absl::StripAsciiWhitespace(&entry.first);
    for (const auto& [name, setting] : variables) {
      if (!sameName(entry.first, name)) continue;
      std::string value = foldCase(entry.second.substr(0, entry.second.find(';')));
      std::erase_if(value, [](char c) { return c == '"' || absl::ascii_isspace(static_cast<unsigned char>(c)); });
      const bool on = value == "true" || value == "on" || value == "yes";
      double level = on ? 1 : 0;
      if (!on && value != "false" && value != "off" && value != "no" && !absl::SimpleAtod(value, &level)) {
        throw InputError(fmt::format("{} is \"{}\"; write 0 or 1", name, value), number, 1);
      }
      *setting = level != 0;
    }
  }
  return settings;
}

template <class Value>
Value readIfPresent(ScanContext& context, const std::string& path, Value (*parse)(std::string_view)) {
  const auto file = path.empty() ? std::nullopt : context.inputs.find(path);
  if (!file) return {};
  try {
    return context.memory.recall(file->path, file->stamp, [&] { return parse(context.inputs.read(file->path)); });
  } catch (const InputError& error) {
    context.diagnostics.error("unreadable-settings", {file->path}, error);
    return {};
  }
}

}  // namespace

std::optional<EngineMinor> parseEngineVersion(const std::string& text) {
  const std::vector<std::string> parts = absl::StrSplit(text, '.');
  int major = 0, minor = 0;
  if (parts.size() < 2 || !absl::SimpleAtoi(parts[0], &major) || !absl::SimpleAtoi(parts[1], &minor)) return {};
  return major < 5 ? 0 : major > 5 ? kNewestEngine + 1 : std::max(minor, 0);
}

ProjectFiles readProjectFiles(const ProjectLocation& location, ScanContext& context) {
  const ProjectDescriptor project = readIfPresent(context, location.projectFile, parseProjectDescriptor);
  ProjectFiles files{readIfPresent(context, "Config/DefaultEngine.ini", parseEngineIni),
                     {"Plugins"},
                     readIfPresent(context, "worldcook.json", json::readSettings)};
  // A source build has a guid or nothing here.
  files.settings.engine = parseEngineVersion(project.engineAssociation);
  for (std::string folder : project.pluginFolders) {
    std::ranges::replace(folder, '\\', '/');
    const std::filesystem::path& root = context.inputs.root();
    files.pluginFolders.push_back(
        toUtf8((root / toPath(folder) / "x").lexically_normal().parent_path().lexically_relative(root)));
  }
  return files;
}

}  // namespace worldcook
