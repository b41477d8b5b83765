// The whole cook: each stage in turn, with the cache around them.
#pragma once

#include <filesystem>

#include "cooker/cook/summary.h"
#include "cooker/resolve/world_settings.h"

namespace worldcook {

constexpr std::uint64_t kDefaultMemory = 576ULL << 20;

struct CookOptions {
  std::filesystem::path map;
  std::optional<std::filesystem::path> output;  ///< Needed unless `dryRun` is set.
  std::optional<std::filesystem::path> depfile, report;
  std::optional<EngineMinor> engine;
  std::vector<GridOption> grids;
  std::optional<double> boundsPad;
  int jobs = 0;  ///< 0 is all cores.
  int compression = 3;
  std::uint64_t memory = kDefaultMemory;
  bool keepUntagged = false, keepGoing = false, strict = false, dryRun = false, useCache = true, explain = false;
  std::ostream* terminal = nullptr;  ///< For progress.
};

/// Problems with the content are diagnostics. Those with the paths given, or with writing, throw InputError.
CookResult cook(const CookOptions& options);

/// The way from the current folder to a project's, for messages.
std::string folderForMessages(const ProjectLocation& location, const std::filesystem::path& map);

}  // namespace worldcook
