// A project in one of the input formats. The stages after Scan and Tag see only this.
#pragma once

#include <functional>
#include <memory>

#include "cooker/output/progress.h"
#include "cooker/scan/saved_data_store.h"
#include "cooker/scan/scan_memory.h"

namespace worldcook {

constexpr double kDefaultBoundsPad = 1000;

struct ScanOptions {
  bool placementOnly = false;  ///< Only what decides cells is needed.
  bool ignoreSavedTags = false;
  std::optional<double> boundsPad;
  /// If set, it receives the entries of the tag of the one level that is scanned.
  std::vector<std::string>* tagEntries = nullptr;
};

struct ScanContext {
  ScanOptions options;
  Inputs& inputs;
  Diagnostics& diagnostics;
  Progress& progress;
  SavedDataStore& savedData;
  RecordStore records;
  ScanMemory memory;
};

/// An actor's settings with its class's defaults filled in, and what its class means to the cook.
struct ActorClass {
  ActorSettings settings;
  PartialTransform rootTemplate;  ///< The parts of its transform that come from its Blueprint.
  bool spatialFromClass = false;
  bool partitionActor = false;
  bool hlod = false;

  const std::string& name() const {
    return settings.blueprintClass.empty() ? settings.nativeClass : settings.blueprintClass;
  }
};

struct Asset {
  std::string path;
  std::optional<std::uint64_t> bytes;  ///< Unset if it is not in the project.
};

/// What the project's own files say.
struct ProjectSettings {
  std::optional<EngineMinor> engine;
  HashSwitches switches;
  std::optional<bool> serverStreaming, serverStreamingOut;
};

auto fieldsOf(Like<ProjectSettings> auto& v) {
  return std::tie(v.engine, v.switches, v.serverStreaming, v.serverStreamingOut);
}

/// Any thread may call these. Problems go to the context's diagnostics, unless it says otherwise.
class Project {
 public:
  virtual ~Project() = default;

  virtual ProjectSettings settings() = 0;
  /// Throws InputError, with the cause, if there is none.
  virtual InputFile mainLevel() = 0;
  /// The level that `reference` names in the level `from`. Throws InputError, with the cause, if there is none.
  virtual InputFile findLevel(const ScannedLevel& from, const std::string& reference) = 0;
  /// Throws InputError if the level's own file is unusable.
  virtual ScannedLevel scanLevel(const InputFile& file) = 0;
  virtual ActorClass classOf(const ScannedLevel& level, const ActorSettings& settings) = 0;
  virtual Asset findAsset(const ScannedLevel& level, std::string_view reference) = 0;
  /// The main level's data layers, with all that their assets say.
  virtual std::vector<LayerDefinition> layersOf(const ScannedLevel& main) = 0;
  /// How a descriptor's entry for a layer is written in LayerDefinition.
  virtual std::string canonicalLayer(const std::string& entry) = 0;

  /// Gives `found` each piece of saved data in the bytes of a file of this level: its own, or an external actor's.
  /// `found` may be called on many threads. Throws InputError.
  virtual void extractSavedData(std::string_view bytes, bool isLevelFile,
                                const std::function<void(std::string_view)>& found) = 0;
};

/// Where a map's project is. Finding it reads no file.
struct ProjectLocation {
  std::filesystem::path root;
  std::string map;          ///< Relative to the root.
  std::string projectFile;  ///< The `.uproject` or `.uplugin` in the root, if there is one.
  bool json = false;
};

/// Throws InputError, which names the map, if that is no level file.
ProjectLocation locateProject(const std::filesystem::path& map);
std::unique_ptr<Project> openProject(const ProjectLocation& location, ScanContext& context);

}  // namespace worldcook
