// The whole cook of one map, from its options to its outputs.
#pragma once

#include <functional>

#include "cooker/cook/cook_result.h"
#include "cooker/model/world_settings.h"
#include "cooker/sources/common/source.h"
#include "formats/database/tables/migration.h"

namespace worldcook {

constexpr std::uint64_t kDefaultMemory = 576ULL << 20;

/// Words what made a cook rebuild these cells. `whyAll` is why nothing could be reused; without it `before` is set.
using ExplainCells =
    std::function<std::vector<std::string>(std::span<const std::uint32_t> cells, const std::string& whyAll,
                                           MigratedDatabase* before, MigratedDatabase& after)>;

struct CookOptions {
  std::filesystem::path map;
  std::optional<std::filesystem::path> output;  ///< Needed unless `dryRun` is set.
  std::optional<std::filesystem::path> depfile, report;
  WorldOptions world;
  std::uint64_t memory = kDefaultMemory;
  bool keepGoing = false, strict = false, dryRun = false, useCache = true;
  ExplainCells explain;              ///< If set, the result has an explanation.
  std::ostream* terminal = nullptr;  ///< For progress.
  /// Whether a baseline has the warning with this code and key. It may be empty.
  std::function<bool(std::string_view code, std::string_view key)> isInBaseline;

  bool excuses(const Diagnostic& each) const {
    return each.severity == Severity::Warning && isInBaseline && isInBaseline(each.code, keyOf(each));
  }
  bool failsFor(const Diagnostic& each) const { return each.severity == Severity::Error || (strict && !excuses(each)); }
};

/// Cooks one map. Several may share a project, whose root is that of locateMap(). Problems with the content are
/// diagnostics. Those with the paths given, or with writing, throw InputError.
CookResult cookMap(Project& project, const MapLocation& location, const CookOptions& options);

/// The way from the current folder to a project's, for messages.
std::string folderForMessages(const MapLocation& location, const std::filesystem::path& map);

}  // namespace worldcook
