#include "cooker/project/cooked_folder.h"

#include <algorithm>

#include "base/system/output_file.h"
#include "cooker/cache/cook_cache.h"
#include "formats/core/names.h"
#include "formats/database/cell_database.h"

namespace worldcook {
namespace {

constexpr OutputKind kManifestOutput = {"a cook's list of worlds", [](const std::filesystem::path& file) {
                                          return startOfFile(file).find("\"worldcook_project\"") != std::string::npos;
                                        }};

}  // namespace

CookedFolder::CookedFolder(std::filesystem::path folder, bool written) : folder_(std::move(folder)), written_(written) {
  if (folder_.empty()) return;
  if (const auto status = os::status(folder_); status && status->type != os::EntryType::Folder)
    refuseOutput(folder_, "is no folder, and a project is cooked into one");
  checkOutput(manifestFile(), kManifestOutput);
  if (written) makeFoldersFor(manifestFile());
  if (os::status(manifestFile()).value_or(os::FileStatus{}).size == 0) return;
  try {
    former_ = json::readManifest(formerText_ = readFile(manifestFile()));
  } catch (const InputError& error) {
    throw InputError(toUtf8(manifestFile()) + ": " + error.what() + "; delete the folder, and cook again");
  }
}

std::filesystem::path CookedFolder::databaseOf(const std::string& world) const {
  return folder_ / toPath(world + ".cells");
}

std::set<std::string> CookedFolder::formerWorlds() const {
  std::set<std::string> files;
  for (const json::CookedWorldEntry& world : former_.worlds) files.insert(world.file);
  return files;
}

void CookedFolder::write(const json::ProjectManifest& manifest) const {
  if (const std::string text = json::writeManifest(manifest); text != formerText_)
    writeOutput(manifestFile(), kManifestOutput, text);
}

std::vector<std::string> CookedFolder::replaceManifest(json::ProjectManifest manifest,
                                                       const std::filesystem::path& projectFile) {
  std::vector<std::string> removed;
  if (!written_) return removed;
  for (const json::CookedWorldEntry& world : former_.worlds) {
    const std::filesystem::path database = databaseOf(world.name);
    // Where case does not matter, a renamed world has the same file.
    const auto isCurrent = [&](const json::CookedWorldEntry& current) {
      std::error_code absent;
      return current.name == world.name || (sameName(current.name, world.name) &&
                                            std::filesystem::equivalent(database, databaseOf(current.name), absent));
    };
    if (std::ranges::any_of(manifest.worlds, isCurrent) || !looksLikeCellDatabase(database)) continue;
    std::filesystem::remove(cachePathOf(database));
    std::filesystem::remove(database);
    removed.push_back(toUtf8(database));
  }
  manifest.project = toUtf8(std::filesystem::relative(projectFile, folder_));
  write(manifest);
  return removed;
}

void CookedFolder::markAllFailed(const std::string& failure) {
  for (json::CookedWorldEntry& world : former_.worlds) world.failure = failure;
  if (written_ && !former_.worlds.empty()) write(former_);
}

}  // namespace worldcook
