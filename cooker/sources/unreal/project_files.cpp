#include "cooker/sources/unreal/project_files.h"

#include <algorithm>

#include "formats/core/names.h"
#include "formats/unreal/project/config_file.h"
#include "formats/unreal/project/project_descriptor.h"

namespace worldcook {
namespace {

std::string firstWithExtension(const std::filesystem::path& folder, std::string_view extension) try {
  std::string first;
  os::File::open(folder).list([&](std::string_view name, os::EntryType) {
    if (foldCase(name).ends_with(extension) && !name.starts_with('.') && (first.empty() || name < first)) first = name;
  });
  return first;
} catch (const std::system_error& error) {
  // Folders far above a project are often closed to its user.
  const std::error_code code = error.code();
  if (code == std::errc::permission_denied || code == std::errc::no_such_file_or_directory ||
      code == std::errc::not_a_directory)
    return "";
  throw InputError(toUtf8(folder) + ": cannot be listed: " + code.message());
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

MapLocation findRoot(const std::filesystem::path& map) {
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

std::vector<Plugin> findPlugins(const MapLocation& location, std::vector<std::string> folders, Inputs& inputs) {
  for (std::string& folder : folders) {
    std::ranges::replace(folder, '\\', '/');
    folder = toUtf8(
        (inputs.root() / toPath(folder) / "x").lexically_normal().parent_path().lexically_relative(inputs.root()));
  }
  folders.insert(folders.end(), {"Plugins", "Mods"});
  for (const char* extensions : {"Platforms", "Restricted"}) {
    const FileTree& tree = inputs.list(extensions, {.maxDepth = 1});
    for (const ZString name : tree.subfolders) folders.push_back(joinPath(joinPath(tree.folder, name), "Plugins"));
  }

  std::map<std::string, std::string> nameByFolder;
  const auto add = [&](const std::filesystem::path& descriptor) {
    std::string& name = nameByFolder[toUtf8(descriptor.parent_path())];
    if (name.empty() || toUtf8(descriptor.stem()) < name) name = toUtf8(descriptor.stem());
  };
  const auto addFrom = [&](const FileTree& tree) {
    for (const ListedFile& file : tree.files) add(toPath(joinPath(tree.folder, file.path)));
  };
  if (foldCase(location.projectFile).ends_with(".uplugin")) add(toPath(location.projectFile));
  for (const std::string& folder : folders) addFrom(inputs.list(folder, {.suffix = ".uplugin", .stopsAtMatch = true}));
  // The map's own plugin may be anywhere.
  for (const std::string& folder : location.searchedFolders) {
    if (!foldCase(folder + '/').starts_with("content/")) addFrom(inputs.list(folder, {".uplugin", 0}));
  }
  std::vector<Plugin> plugins;
  plugins.reserve(nameByFolder.size());
  for (const auto& [folder, name] : nameByFolder) plugins.push_back({name, folder});
  return plugins;
}

}  // namespace

MapLocation locateUnrealProject(const std::filesystem::path& map) {
  MapLocation location = findRoot(map);
  for (auto folder = map.parent_path(); folder != location.root; folder = folder.parent_path()) {
    location.searchedFolders.push_back(toUtf8(folder.lexically_relative(location.root)));
  }
  return location;
}

ProjectFiles readProjectFiles(const MapLocation& location, Inputs& inputs, Diagnostics& diagnostics) {
  const auto project = parseIfPresent(inputs, location.projectFile, unreal::readProjectDescriptor, diagnostics);
  ProjectFiles files{.plugins = findPlugins(location, project.pluginFolders, inputs),
                     .user = parseIfPresent(inputs, "worldcook.json", json::readSettings, diagnostics)};
  bool allowsPropertyOverrides = false;
  const auto readConfig = [&](const std::string& folder, const std::string& name) {
    const auto config =
        parseIfPresent(inputs, joinPath(folder, "Config/" + name + ".ini"), unreal::readConfigFile, diagnostics);
    files.redirects.insert(files.redirects.end(), config.redirects.begin(), config.redirects.end());
    allowsPropertyOverrides |= config.settings.allowsPropertyOverrides;
    return config.settings;
  };
  files.settings = readConfig("", "DefaultEngine");
  for (const char* name : {"DefaultGame", "DefaultEditor"}) readConfig("", name);
  for (const Plugin& plugin : files.plugins) {
    for (const char* prefix : {"Default", ""}) readConfig(plugin.folder, prefix + plugin.name);
  }
  files.settings.allowsPropertyOverrides = allowsPropertyOverrides;
  // A source build has a guid or nothing here.
  files.settings.engine = parseEngineVersion(project.engineAssociation);
  return files;
}

}  // namespace worldcook
