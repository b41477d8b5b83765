// What an input format gives a cook.
#pragma once

#include <functional>

#include "base/text/progress.h"
#include "cooker/inputs/inputs.h"
#include "cooker/model/asset.h"
#include "cooker/model/payload_store.h"
#include "cooker/model/scanned_level.h"

namespace worldcook {

constexpr double kDefaultBoundsPad = 1000;

struct SourceOptions {
  bool skipPayloads = false;  ///< They are not hashed, and read only as far as descriptors and checks need.
  bool ignoreSavedTags = false;
  bool keepTags = false;  ///< Fills in ScannedLevel::tag.
  std::optional<double> boundsPad;
};

/// Where a map's project is. Finding it reads no file.
struct MapLocation {
  std::filesystem::path root;
  std::string map;          ///< Relative to the root.
  std::string projectFile;  ///< The `.uproject` or `.uplugin` in the root, if there is one.
  std::vector<std::string>
      searchedFolders;  ///< Below the root, where another project file would have been found first.
};

/// Reads one map and all that it places. Any thread may call it. Problems go to the diagnostics that it was opened
/// with, unless it says otherwise.
class Source {
 public:
  virtual ~Source() = default;

  virtual ProjectSettings settings() = 0;

  // These two give a level with its name, file and format only. They throw InputError, with the cause, if there is
  // none.
  virtual ScannedLevel findMainLevel() = 0;
  virtual ScannedLevel findLevel(const ScannedLevel& from, const std::string& reference) = 0;
  /// Adds a level's facts and actors, reading only what `cached` does not have. Throws InputError if its own file is
  /// unusable.
  virtual void readLevel(ScannedLevel& level, const CachedLevel* cached) = 0;

  virtual ActorClass classOf(const ActorSettings& settings) = 0;
  /// A level's data layers, with all that their assets say. Those of an instanced level may be incomplete.
  virtual std::vector<LayerDefinition> layersOf(const ScannedLevel& level, bool inMainWorld) = 0;
  virtual std::vector<Sublevel> sublevelsOf(const ScannedLevel& main) { return main.facts.settings.sublevels; }
  /// As findLevel() gives them.
  virtual std::vector<ScannedLevel> findExtensions(const ScannedLevel& /*main*/) { return {}; }
  /// It reports nothing, since nobody may load the asset.
  virtual FoundAsset findAsset(const ScannedLevel& level, std::string_view reference) = 0;
  /// As didYouMean().
  virtual std::string hintForAsset(const Asset& /*missing*/) { return ""; }

  /// Gives `found` each payload in the bytes of a level's own file, or of an external actor's. `found` may be called on
  /// many threads. Throws InputError.
  virtual void extractPayloads(std::string_view bytes, bool isLevelFile,
                               const std::function<void(std::string_view)>& found) = 0;
};

struct InputFormat {
  std::string_view levelSuffix;
  /// Gives the root and the project file, for a map's full path.
  MapLocation (*locateProject)(const std::filesystem::path& map);
  std::unique_ptr<Source> (*open)(const MapLocation& location, const SourceOptions& options, Inputs& inputs,
                                  ActorStore& store, Progress& progress, Diagnostics& diagnostics);
};

}  // namespace worldcook
