#include "cooker/sources/unreal/unreal_content.h"

#include <fmt/format.h>

#include "cooker/inputs/partial_read.h"
#include "cooker/sources/common/file_assets.h"
#include "formats/core/limits.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

bool isUnder(const std::string& file, const std::string& folder) {
  return folder.empty() || foldCase(file).starts_with(foldCase(folder) + '/');
}

std::string_view pathWithin(std::string_view file, const std::string& folder) {
  const std::size_t begin = folder.empty() ? 0 : folder.size() + 1;
  return file.substr(begin, file.rfind('.') - begin);
}

}  // namespace

bool isMap(const InputFile& file) {
  constexpr std::string_view kEnding = ".umap";
  return file.path.size() >= kEnding.size() &&
         sameName(std::string_view(file.path).substr(file.path.size() - kEnding.size()), kEnding);
}

UnrealContent::UnrealContent(const MapLocation& location, const ProjectFiles& files, Inputs& inputs,
                             Diagnostics& diagnostics)
    : settings_(files.settings), redirects_(files.redirects), inputs_(inputs), diagnostics_(diagnostics) {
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

UnrealContent::Lookup UnrealContent::lookUp(std::string name) {
  Lookup found{std::move(name)};
  const std::string_view package = found.name;
  const std::size_t slash = package.find('/', 1);
  if (!package.starts_with('/') || slash == std::string_view::npos) return found;
  const auto mount = std::ranges::find_if(
      mounts_, [&](const Mount& each) { return sameName(each.name, package.substr(1, slash - 1)); });
  if (mount == mounts_.end()) return found;
  found.mount = &*mount;
  const std::string_view within = package.substr(slash + 1);
  // Package names have no dots, so none can lead out of its content folder.
  if (within.starts_with('/') || within.find_first_of(std::string_view(".\0", 2)) != std::string_view::npos)
    return found;

  std::optional<os::File> opened;
  thread_local std::string path;
  for (const char* ending : {".uasset", ".umap"}) {
    path.assign(mount->folder).append(mount->folder.empty() ? "" : "/").append(within);
    const std::optional<InputFile>& file = inputs_.find(path.append(ending), &opened);
    if (!file) continue;
    found.file = &*file;
    try {
      found.header = &inputs_.parse(*file, parseParts<unreal::readAssetHeader>, std::move(opened));
      if (found.header->isLfsPointer) found.problem = unpulledAsset(file->path);
    } catch (const InputError& error) {
      found.problem = unusableAsset(file->path, error);
    }
    break;
  }
  return found;
}

UnrealContent::Lookup UnrealContent::followRedirects(std::string_view package) {
  const auto lookUpRenamed = [&](std::string_view name) {
    Lookup found = lookUp(redirects_.ofPackage(name));
    // A rule for part of a name may match the new name too.
    return found.file || found.name == name ? std::move(found) : lookUp(std::string(name));
  };
  std::vector<std::string> chain;
  for (Lookup found = lookUpRenamed(package);;) {
    if (!found.header || found.header->redirectsTo.empty()) return found;
    chain.push_back(found.name);
    Lookup next = lookUpRenamed(packageOf(found.header->redirectsTo));
    if (chain.size() >= kMaxNesting ||
        std::ranges::any_of(chain, [&](const std::string& seen) { return sameName(seen, next.name); })) {
      const std::string message = fmt::format(
          "redirectors form a loop that reaches no asset: {} -> {}; restore the asset, then fix up redirectors in the "
          "editor",
          fmt::join(chain, " -> "), next.name);
      return {
          .name = chain[0],
          .mount = found.mount,
          .problem = std::make_shared<Diagnostic>(Diagnostic{
              .severity = Severity::Warning, .code = "redirector-loop", .file = found.file->path, .message = message})};
    }
    found = std::move(next);
  }
}

std::optional<FoundPackage> UnrealContent::find(std::string_view package) {
  const Lookup found = followRedirects(package);
  if (found.file) return FoundPackage{found.name, *found.file};
  if (found.problem) diagnostics_.add(*found.problem);
  return std::nullopt;
}

const unreal::AssetFacts* UnrealContent::factsOf(std::string_view package) {
  Lookup found = followRedirects(package);
  try {
    if (found.file && !found.problem) return &inputs_.parse(*found.file, parseParts<unreal::readAssetFile>);
  } catch (const InputError& error) {
    found.problem = unusableAsset(found.file->path, error);
  }
  // Whoever needs a map reads it too, and reports that as an error.
  if (found.problem && !(found.file && isMap(*found.file))) diagnostics_.add(*found.problem);
  return nullptr;
}

FoundAsset UnrealContent::findAsset(std::string_view package) {
  Lookup found = followRedirects(package);
  FoundAsset result{.asset = {std::move(found.name), found.mount ? AssetStatus::Missing : AssetStatus::Engine},
                    .problem = std::move(found.problem)};
  if (!found.file) return result;
  Asset& asset = result.asset;
  // As the disk spells it, so that one file is one asset.
  asset.path.assign("/")
      .append(found.mount->name)
      .append("/")
      .append(pathWithin(found.file->path, found.mount->folder));
  asset.file = found.file->path;
  result.isLevel = isMap(*found.file);
  if (!found.header) return result;
  const unreal::AssetHeader& header = *found.header;
  asset.status = header.isLfsPointer ? AssetStatus::LfsPointer : AssetStatus::Present;
  if (header.isLfsPointer) return result;
  asset.bytes = found.file->size;
  asset.className = header.className;
  asset.weight = header.size.with(settings_);
  asset.hash = header.hash, asset.triangles = header.triangles, asset.width = header.width,
  asset.height = header.height;
  result.needs = &header.needs;
  return result;
}

}  // namespace worldcook
