#pragma once

#include <gmock/gmock.h>

#include <map>

#include "tests/support/run_worldcook.h"
#include "tests/support/temp_folder.h"
#include "tests/writers/unreal_assets.h"
#include "tests/writers/unreal_files.h"

namespace worldcook::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Lines = std::vector<std::string>;

/// A project in a folder of its own, which is cooked to `out/world.cells`.
struct TestProject {
  TempFolder folder;
  std::string map;  ///< The first level written.
  std::string database = folder / "out/world.cells";
  std::function<std::int64_t()> clock = anHourFromNow;

  /// `members` go into the level's object, before its actors.
  void jsonLevel(const std::string& name, const Lines& actors, const std::string& members = "", bool external = false);
  /// Its actors become external files if the map says so.
  void unrealLevel(UnrealMap level);

  void asset(const UnrealAsset& asset) const { folder.write(assetFilePath(asset.package), writeUnrealAsset(asset)); }

  Outcome cook(Lines options = {}) const;
  /// Fails the test unless the cook succeeds.
  Outcome mustCook(Lines options = {}) const;
  Lines query(const std::string& sql) const { return queryLines(database, sql); }
  /// By name; for an actor that is placed once.
  std::string cellOf(const std::string& actor) const;
  Lines diagnosticCodes() const { return query("SELECT code FROM diagnostics ORDER BY 1"); }
  /// Each of an actor's reasons as `code other detail`, by names.
  Lines reasonsOf(const std::string& actor) const;
  std::string bytes() const { return folder.read("out/world.cells"); }
};

struct StreamedActor {
  std::string name, data, hlodSourceCell;
  Vec3 location;
};

/// Every actor, by guid, as a server's streamer has it with all layers on.
std::map<Guid, StreamedActor> streamEverything(const std::string& database);

}  // namespace worldcook::testing
