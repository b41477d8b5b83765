#include "cooker/scan/project.h"

#include "cooker/scan/json_project.h"
#include "cooker/scan/unreal_project.h"
#include "formats/core/names.h"
#include "formats/json/level_file.h"

namespace worldcook {
namespace {

namespace fs = std::filesystem;

std::string firstWithExtension(const fs::path& folder, std::string_view extension) {
  std::string first;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = toUtf8(entry.path().filename());
    if (foldCase(name).ends_with(extension) && !name.starts_with('.') && (first.empty() || name < first)) first = name;
  }
  return first;
}

// The nearest project above the map; failing that the nearest plugin, the folder that holds `Content`, or the map's.
ProjectLocation locateUnrealProject(const fs::path& map) {
  for (const std::string_view extension : {".uproject", ".uplugin"}) {
    for (fs::path folder = map; folder.has_relative_path();) {
      folder = folder.parent_path();
      if (std::string file = firstWithExtension(folder, extension); !file.empty()) return {folder, "", file};
    }
  }
  for (fs::path folder = map.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (sameName(toUtf8(folder.filename()), "Content")) return {folder.parent_path()};
  }
  return {map.parent_path()};
}

}  // namespace

ProjectLocation locateProject(const fs::path& map) {
  const std::string name = foldCase(toUtf8(map.filename()));
  const bool isJson = name.ends_with(json::kLevelSuffix);
  if (!isJson && !name.ends_with(".umap")) {
    throw InputError(toUtf8(map) + ": not a level; name a .umap or .level.json file");
  }
  // Links are not resolved before the search: a project may link its `Content` from elsewhere.
  const fs::path full = fs::absolute(map).lexically_normal();
  ProjectLocation location = isJson ? ProjectLocation{full.parent_path()} : locateUnrealProject(full);
  location.map = toUtf8(full.lexically_relative(location.root));
  location.root = fs::weakly_canonical(location.root);
  location.json = isJson;
  return location;
}

std::unique_ptr<Project> openProject(const ProjectLocation& location, ScanContext& context) {
  return location.json ? openJsonProject(location, context) : openUnrealProject(location, context);
}

}  // namespace worldcook
