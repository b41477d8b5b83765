#include "cooker/sources/unreal/map_parts.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "formats/unreal/files/world_tile.h"

namespace worldcook {
namespace {

struct FoundTile {
  std::string package;
  unreal::WorldTile tile;
};

// `NAME_LOD1` is a distant stand-in for the tile `NAME`.
bool isTileLod(const std::string& foldedPackage) {
  const std::size_t digits = foldedPackage.find_last_not_of("0123456789") + 1;
  return digits < foldedPackage.size() && std::string_view(foldedPackage).substr(0, digits).ends_with("_lod");
}

Vec3 positionInWorld(const FoundTile& found, const std::map<std::string, FoundTile>& tiles) {
  Vec3 position;
  std::set<const FoundTile*> seen;
  for (const FoundTile* next = &found; next && seen.size() < kMaxNesting && seen.insert(next).second;) {
    position = position + next->tile.position;
    const auto parent = tiles.find(foldCase(next->tile.parent));
    next = parent == tiles.end() ? nullptr : &parent->second;
  }
  return position;
}

}  // namespace

std::vector<Sublevel> findWorldTiles(const ScannedLevel& main, Inputs& inputs, const UnrealContent& content,
                                     Diagnostics& diagnostics) {
  const FileTree& tree = inputs.list(toUtf8(toPath(main.file).parent_path()), {".umap"});
  std::map<std::string, FoundTile> tiles;
  for (const ListedFile& listed : tree.files) {
    const std::string file = joinPath(tree.folder, listed.path), package = content.packageOfFile(file);
    if (file == main.file || isTileLod(foldCase(package))) continue;
    try {
      if (const auto& tile = inputs.parse({.path = file, .fingerprint = listed.fingerprint}, unreal::readWorldTile))
        tiles[foldCase(package)] = {package, *tile};
    } catch (const InputError& error) {
      diagnostics.error("unreadable-level", {file}, error);
    }
  }
  std::vector<Sublevel> sublevels;
  sublevels.reserve(tiles.size());
  for (const auto& [key, found] : tiles)
    sublevels.push_back({found.package, {.location = positionInWorld(found, tiles)}, found.tile.streamsByDistance});
  return sublevels;
}

std::vector<ScannedLevel> findExtensionFolders(const ScannedLevel& main, Inputs& inputs, const UnrealContent& content) {
  std::vector<ScannedLevel> levels;
  for (const Mount& mount : content.mounts()) {
    for (const bool isBundle : {false, true}) {
      const std::string_view sort = isBundle ? "ContentBundle" : "EDL";
      const FileTree& tree =
          inputs.list(joinPath(mount.folder, fmt::format("__ExternalActors__/{}", sort)), {.maxDepth = 1});
      // A bundle's folder leaves out the map's mount.
      const std::string_view map = std::string_view(main.name).substr(isBundle ? main.name.find('/', 1) : 0);
      for (const ZString id : tree.subfolders) {
        const Guid bundle = isBundle ? parseGuid(id).value_or(Guid{}) : Guid{};
        if (isBundle && !bundle) continue;
        levels.push_back({.name = fmt::format("{}+{}/{}/{}", main.name, mount.name, sort, std::string_view(id)),
                          .file = main.file,
                          .format = main.format,
                          .extension = Extension{std::string(id), bundle},
                          .wantedActorFolder = joinPath(tree.folder, id).append(map)});
      }
    }
  }
  std::ranges::sort(levels, {}, &ScannedLevel::name);
  return levels;
}

}  // namespace worldcook
