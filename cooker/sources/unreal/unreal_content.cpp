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

UnrealContent::UnrealContent(const MapLocation& location, const ProjectFiles& files, Inputs& inputs,
                             Diagnostics& diagnostics)
    : redirects_(files.redirects), inputs_(inputs), diagnostics_(diagnostics) {
  // A map on its own, outside any project, has its neighbours for content.
  const bool loose = location.projectFile.empty() && !isUnder(location.map, "Content");
  mounts_.push_back({"Game", loose ? "" : "Content"});
  for (const Plugin& plugin : files.plugins) mounts_.push_back({plugin.name, joinPath(plugin.folder, "Content")});
}

Mount UnrealContent::mountOfFile(const std::string& file) const {
  // From the end, so that the nearest plugin wins.
  const auto found =
      std::find_if(mounts_.rbegin(), mounts_.rend(), [&](const Mount& mount) { return isUnder(file, mount.folder); });
  return found != mounts_.rend() ? *found : Mount{"Game", toUtf8(toPath(file).parent_path())};
}

std::string UnrealContent::packageOfFile(const std::string& file) const {
  const Mount mount = mountOfFile(file);
  return fmt::format("/{}/{}", mount.name, pathWithin(file, mount.folder));
}

std::string UnrealContent::externalFolder(const std::string& mapFile, std::string_view subfolder) const {
  const Mount mount = mountOfFile(mapFile);
  return joinPath(joinPath(mount.folder, subfolder), pathWithin(mapFile, mount.folder));
}

std::optional<InputFile> UnrealContent::fileOf(std::string_view package) {
  const std::size_t slash = package.find('/', 1);
  if (!package.starts_with('/') || slash == std::string_view::npos) return std::nullopt;
  const std::string_view within = package.substr(slash + 1);
  // Package names have no dots, so none can lead out of its content folder.
  if (within.starts_with('/') || within.find_first_of(std::string_view(".\0", 2)) != std::string_view::npos) return {};
  const auto mount = std::ranges::find_if(
      mounts_, [&](const Mount& each) { return sameName(each.name, package.substr(1, slash - 1)); });
  if (mount == mounts_.end()) return std::nullopt;
  const std::string stem = joinPath(mount->folder, within);
  auto file = inputs_.find(stem + ".uasset");
  return file ? file : inputs_.find(stem + ".umap");
}

std::optional<FoundPackage> UnrealContent::find(std::string_view package) {
  // A rule for part of a name may match the new name too.
  const auto renamed = [&](std::string_view name) {
    std::string newName = redirects_.ofPackage(name);
    return newName == name || fileOf(newName) ? newName : std::string(name);
  };
  std::vector<std::string> chain{renamed(package)};
  while (const auto file = fileOf(chain.back())) {
    const unreal::AssetFacts* facts = file->size <= kLargestRedirector ? factsOfFile(*file) : nullptr;
    if (!facts || facts->redirectsTo.empty()) return FoundPackage{chain.back(), *file};
    const std::string next = renamed(packageOf(facts->redirectsTo));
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
} catch (const ReadFailure&) {
  return nullptr;  // The inputs record it.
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
