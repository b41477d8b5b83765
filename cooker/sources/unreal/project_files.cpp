#include "cooker/sources/unreal/project_files.h"

#include <algorithm>

#include "formats/core/names.h"
#include "formats/unreal/project/engine_ini.h"
#include "formats/unreal/project/project_descriptor.h"

namespace worldcook {
namespace {

std::string firstWithExtension(const std::filesystem::path& folder, std::string_view extension) {
  std::string first;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    const std::string name = toUtf8(entry.path().filename());
    if (foldCase(name).ends_with(extension) && !name.starts_with('.') && (first.empty() || name < first)) first = name;
  }
  return first;
}

template <class Value>
Value parseIfPresent(Inputs& inputs, const std::string& path, Value (*parser)(std::string_view),
                     Diagnostics& diagnostics) {
  const std::optional<InputFile> file = path.empty() ? std::nullopt : inputs.find(path);
  try {
    if (file) return inputs.parse(*file, parser);
  } catch (const InputError& error) {
    diagnostics.error("unreadable-settings", {file->path}, error);
  }
  return {};
}

}  // namespace

MapLocation locateUnrealProject(const std::filesystem::path& map) {
  for (const std::string_view extension : {".uproject", ".uplugin"}) {
    for (std::filesystem::path folder = map; folder.has_relative_path();) {
      folder = folder.parent_path();
      if (std::string file = firstWithExtension(folder, extension); !file.empty()) return {folder, "", file};
    }
  }
  for (std::filesystem::path folder = map.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (sameName(toUtf8(folder.filename()), "Content")) return {folder.parent_path()};
  }
  return {map.parent_path()};
}

ProjectFiles readProjectFiles(const std::string& projectFile, Inputs& inputs, Diagnostics& diagnostics) {
  const auto project = parseIfPresent(inputs, projectFile, unreal::readProjectDescriptor, diagnostics);
  ProjectFiles files{parseIfPresent(inputs, "Config/DefaultEngine.ini", unreal::readEngineIni, diagnostics),
                     {"Plugins"},
                     parseIfPresent(inputs, "worldcook.json", json::readSettings, diagnostics)};
  // A source build has a guid or nothing here.
  files.settings.engine = parseEngineVersion(project.engineAssociation);
  for (std::string folder : project.pluginFolders) {
    std::ranges::replace(folder, '\\', '/');
    const std::filesystem::path& root = inputs.root();
    files.pluginFolders.push_back(
        toUtf8((root / toPath(folder) / "x").lexically_normal().parent_path().lexically_relative(root)));
  }
  return files;
}

}  // namespace worldcook
