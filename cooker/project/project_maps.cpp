#include "cooker/project/project_maps.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cooker/inputs/partial_read.h"
#include "cooker/sources/unreal/unreal_content.h"
#include "formats/core/names.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

struct ListedMap {
  ProjectMap map;
  Fingerprint fingerprint = kUnsettled;
  bool isCandidate = false, isRedirector = false;
};

std::vector<ListedMap> listMaps(const UnrealContent& content, Inputs& inputs) {
  std::map<std::string, ListedMap> byPackage;
  for (const Mount& mount : content.mounts()) {
    const FileTree& tree = inputs.list(mount.folder, {.suffix = ".umap", .skippedPrefix = "__External"});
    for (const ListedFile& listed : tree.files) {
      const std::string file = joinPath(tree.folder, listed.path), package = content.packageOfFile(file);
      byPackage.try_emplace(package, ListedMap{{package, file}, listed.fingerprint});
    }
  }
  std::vector<ListedMap> maps;
  maps.reserve(byPackage.size());
  for (auto& [package, map] : byPackage) maps.push_back(std::move(map));
  return maps;
}

void readMapHeader(ListedMap& listed, const UnrealContent& content, const std::set<std::string>& formerWorlds,
                   Inputs& inputs) {
  ProjectMap& map = listed.map;
  std::string problem;
  try {
    const unreal::AssetHeader& header =
        inputs.parse({.path = map.file, .fingerprint = listed.fingerprint}, parseParts<unreal::readAssetHeader>);
    listed.isCandidate = header.isPartitionedMap;
    listed.isRedirector = !header.redirectsTo.empty();
    map.whyLeftOut = "not partitioned";
    if (!header.isLfsPointer) return;
    problem = "it is a Git LFS pointer";
  } catch (const InputError& error) {
    problem = error.what();
  }
  // What looks like a world must not vanish because it is broken. Its cook will say what is wrong.
  map.whyLeftOut = fmt::format("unreadable ({})", problem);
  listed.isCandidate =
      formerWorlds.contains(map.file) ||
      !inputs.list(content.externalFolder(map.file, "__ExternalActors__"), {".uasset", 2}).files.empty();
}

void chooseListedWorlds(std::vector<ListedMap>& maps, const std::vector<json::WorldEntry>& entries,
                        Diagnostics& diagnostics) {
  for (ListedMap& listed : maps)
    listed.isCandidate = false, listed.map.whyLeftOut = fmt::format("not listed in {}", json::kSettingsName);
  for (const json::WorldEntry& entry : entries) {
    std::vector<std::string_view> matches, names;
    for (ListedMap& listed : maps) {
      names.push_back(entry.name.starts_with('/') ? std::string_view(listed.map.package)
                                                  : shortName(listed.map.package));
      if (!json::namesWorld(entry.name, listed.map.package, listed.map.file)) continue;
      listed.isCandidate = true;
      matches.push_back(listed.map.package);
    }
    if (matches.size() == 1) continue;
    const std::string hint = didYouMean(entry.name, names);
    diagnostics.error("unknown-world", {std::string(json::kSettingsName)},
                      matches.empty() ? fmt::format("lists the world \"{}\", but the project has no such map{}",
                                                    entry.name, hint.empty() ? "; correct or remove it" : hint)
                                      : fmt::format("lists the world \"{}\", which may be {}; give the whole package",
                                                    entry.name, fmt::join(matches, " or ")));
  }
}

// A map's own name, unless another has it too.
void nameDatabases(std::vector<ProjectMap>& maps) {
  std::map<std::string, int> counts;
  for (const ProjectMap& map : maps) ++counts[foldCase(shortName(map.package))];
  for (ProjectMap& map : maps) {
    map.name = counts[foldCase(shortName(map.package))] == 1 ? shortName(map.package)
                                                             : std::string_view(map.package).substr(1);
    std::ranges::replace(map.name, '/', '.');
  }
}

}  // namespace

ProjectMaps findProjectMaps(const MapLocation& location, const std::set<std::string>& formerWorlds, Inputs& inputs,
                            Diagnostics& diagnostics) {
  const ProjectFiles files = readProjectFiles(location, inputs, diagnostics);
  const UnrealContent content(location, files, inputs, diagnostics);
  std::vector<ListedMap> maps = listMaps(content, inputs);
  parallelFor(maps.size(), 1, [&](std::size_t i) { readMapHeader(maps[i], content, formerWorlds, inputs); });
  std::erase_if(maps, [](const ListedMap& listed) { return listed.isRedirector; });
  if (!files.user.worlds.empty()) chooseListedWorlds(maps, files.user.worlds, diagnostics);

  ProjectMaps found{files.user};
  for (ListedMap& listed : maps)
    (listed.isCandidate ? found.candidates : found.leftOut).push_back(std::move(listed.map));
  nameDatabases(found.candidates);
  return found;
}

}  // namespace worldcook
