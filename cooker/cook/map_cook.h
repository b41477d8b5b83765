// The cook of one map: each stage in turn, with the cache around them.
#pragma once

#include "cooker/cache/cook_cache.h"
#include "cooker/cook/cook.h"
#include "cooker/sources/scan.h"
#include "cooker/write/write_database.h"

namespace worldcook {

/// What the worlds of one project share besides its files.
struct SharedScan {
  ActorStore store;
  SharedLevels levels;
};

/// It has two steps, since whether a map is a world at all depends on what the others place. Failures to write throw
/// std::system_error or InputError.
class MapCook {
 public:
  /// All that it is given must outlive it.
  MapCook(Project& project, const MapLocation& location, const CookOptions& options, SharedScan* shared = nullptr);

  /// Reads the map and all that it places, unless nothing has changed. Gives the files of those other levels.
  const std::vector<std::string>& scan();
  CookResult finish();

  const Inputs& inputs() const { return *inputs_; }

 private:
  std::string savedLocation() const;
  bool optionsChanged() const;
  bool hasFailed() const;
  bool isUpToDate();
  void runStages();
  std::string openPrevious(std::optional<MigratedDatabase>& previous) const;
  void write(const CookedWorld& cooked);
  void commit(PendingFile& pending, const ResolvedWorld& world, std::vector<BlockIdentity> blocks);
  std::optional<os::File> outputIfSame(const os::File& cooked) const;
  template <class Step>
  void tryCache(const Step& step);

  Project& project_;
  const MapLocation& location_;
  const CookOptions& options_;
  SharedScan* shared_;
  std::optional<CacheReader> cache_;
  Progress progress_;
  std::unique_ptr<ActorStore> ownStore_;
  ActorStore& store_;
  CachedScan cached_;
  std::vector<Dependency> changed_;
  std::unique_ptr<Inputs> inputs_;  // The last cook's questions, and then, if an answer differs, this one's.
  Diagnostics diagnostics_;
  std::unique_ptr<Source> source_;  // Null if nothing has changed.
  std::optional<ScannedWorld> scanned_;
  CookResult result_;
};

}  // namespace worldcook
