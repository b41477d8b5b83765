#include "cooker/sources/unreal/unreal_content.h"

#include <fmt/format.h>

#include "formats/core/limits.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

// A redirector holds a few names and nothing else, so a larger file need not be read to know that it is none.
constexpr std::uint64_t kLargestRedirector = 16 << 10;

bool isUnder(const std::string& file, const std::string& folder) {
  return folder.empty() || foldCase(file).starts_with(foldCase(folder) + '/');
}

std::string pathWithin(const std::string& file, const std::string& folder) {
  const std::size_t begin = folder.empty() ? 0 : folder.size() + 1;
  return file.substr(begin, file.rfind('.') - begin);
}

}  // namespace

bool isMap(const InputFile& file) {
  return foldCase(file.path).ends_with(".umap");
}

const std::vector<UnrealContent::Mount>& UnrealContent::plugins() {
  std::call_once(pluginsListed_, [&] {
    const auto add = [&](const std::filesystem::path& descriptor) {
      plugins_.push_back({toUtf8(descriptor.stem()), toUtf8(descriptor.parent_path() / "Content")});
    };
    if (foldCase(location_.projectFile).ends_with(".uplugin")) add(toPath(location_.projectFile));
    for (const std::string& folder : pluginFolders_) {
      const FileTree& tree = inputs_.list(folder, {.suffix = ".uplugin", .stopsAtMatch = true});
      for (const ListedFile& file : tree.files) add(toPath(joinPath(tree.folder, file.path)));
    }
    std::ranges::sort(plugins_, {}, &Mount::folder);
  });
  return plugins_;
}

std::optional<UnrealContent::Mount> UnrealContent::mountNamed(std::string_view name) {
  if (sameName(name, "Engine") || sameName(name, "Script")) return std::nullopt;
  if (sameName(name, "Game")) {
    // A map on its own, outside any project, has its neighbours for content.
    const bool loose = location_.projectFile.empty() && !isUnder(location_.map, "Content");
    return Mount{"Game", loose ? "" : "Content"};
  }
  const auto found = std::ranges::find_if(plugins(), [&](const Mount& mount) { return sameName(mount.name, name); });
  return found == plugins().end() ? std::nullopt : std::optional(*found);
}

UnrealContent::Mount UnrealContent::mountOfFile(const std::string& file) {
  Mount game = *mountNamed("Game");
  if (isUnder(file, game.folder) && !foldCase(location_.projectFile).ends_with(".uplugin")) return game;
  for (const Mount& mount : plugins()) {
    if (isUnder(file, mount.folder)) return mount;
  }
  return {"Game", toUtf8(toPath(file).parent_path())};
}

std::string UnrealContent::packageOfFile(const std::string& file) {
  const Mount mount = mountOfFile(file);
  return fmt::format("/{}/{}", mount.name, pathWithin(file, mount.folder));
}

std::string UnrealContent::externalFolder(const std::string& mapFile, std::string_view subfolder) {
  const Mount mount = mountOfFile(mapFile);
  return joinPath(joinPath(mount.folder, subfolder), pathWithin(mapFile, mount.folder));
}

std::vector<std::string> UnrealContent::pluginActorsOf(const std::string& mapFile) {
  const std::string mapFolder = foldCase('/' + pathWithin(mapFile, mountOfFile(mapFile).folder) + '/');
  std::vector<std::string> files;
  for (const Mount& plugin : plugins()) {
    for (const char* subfolder : {"/__ExternalActors__/ContentBundle", "/__ExternalActors__/EDL"}) {
      const FileTree& tree = inputs_.list(plugin.folder + subfolder, {".uasset"});
      for (const ListedFile& file : tree.files) {
        if (foldCase(file.path).find(mapFolder) != std::string::npos) files.push_back(joinPath(tree.folder, file.path));
      }
    }
  }
  return files;
}

std::optional<InputFile> UnrealContent::fileOf(std::string_view package) {
  const std::size_t slash = package.find('/', 1);
  if (!package.starts_with('/') || slash == std::string_view::npos) return std::nullopt;
  const std::string_view within = package.substr(slash + 1);
  // Package names have no dots, so none can lead out of its content folder.
  if (within.starts_with('/') || within.find_first_of(std::string_view(".\0", 2)) != std::string_view::npos) return {};
  const auto mount = mountNamed(package.substr(1, slash - 1));
  if (!mount) return std::nullopt;
  const std::string stem = joinPath(mount->folder, within);
  auto file = inputs_.find(stem + ".uasset");
  return file ? file : inputs_.find(stem + ".umap");
}

std::optional<FoundPackage> UnrealContent::find(std::string_view package) {
  std::vector<std::string> chain{std::string(package)};
  while (const auto file = fileOf(chain.back())) {
    const unreal::AssetFacts* facts = file->size <= kLargestRedirector ? factsOfFile(*file) : nullptr;
    if (!facts || facts->redirectsTo.empty()) return FoundPackage{chain.back(), *file};
    const std::string next(packageOf(facts->redirectsTo));
    const bool loops = std::ranges::any_of(chain, [&](const std::string& seen) { return sameName(seen, next); });
    chain.push_back(next);
    if (loops || chain.size() > kMaxNesting) {
      diagnostics_.warn("redirector-loop", {file->path},
                        fmt::format("redirectors form a loop that reaches no asset: {}; restore the asset, "
                                    "then fix up redirectors in the editor",
                                    fmt::join(chain, " -> ")));
      break;
    }
  }
  return std::nullopt;
}

const unreal::AssetFacts* UnrealContent::factsOfFile(const InputFile& file) try {
  return &inputs_.parse(file, unreal::readAssetFile);
} catch (const InputError& error) {
  // Whoever needs a map reads it too, and reports that as an error.
  if (!isMap(file)) diagnostics_.warn("unreadable-asset", {file.path}, error.what());
  return nullptr;
}

const unreal::AssetFacts* UnrealContent::factsOf(std::string_view package) {
  const std::optional<FoundPackage> found = find(package);
  return found ? factsOfFile(found->file) : nullptr;
}

}  // namespace worldcook
