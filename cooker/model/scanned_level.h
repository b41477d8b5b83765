// Levels as the sources give them, in no format any more.
#pragma once

#include <deque>
#include <map>

#include "base/system/files.h"
#include "cooker/inputs/disk.h"
#include "cooker/model/actor_record.h"
#include "cooker/model/diagnostics.h"
#include "worldcook/actor_view.h"

namespace worldcook {

constexpr std::uint32_t kNone = ~0U;

enum class DescriptorSource : std::uint8_t { External, SavedTag, ProducedTag };

/// An asset that a produced tag drew on, and a hash of what it said.
struct AssetUse {
  std::string package;
  std::uint64_t factsHash = 0;
};

/// What a level's own file gave.
struct LevelFacts {
  Fingerprint fingerprint =
      kUnsettled;  ///< Also kUnsettled if the file had errors, so that the next cook reads it again.
  LevelSettings settings;
  DescriptorSource source = DescriptorSource::External;
  std::vector<AssetUse> assetUses;
  std::uint64_t settingsHash = 0;  ///< Of the project's settings that reading it went by.
  Payload shared;                  ///< What belongs to no descriptor.
  AssetReferences assets;          ///< Of that part.
  Weight weight;
  std::vector<Diagnostic> warnings;
};

/// All that later stages need to know of a level's format.
struct LevelFormat {
  SavedDataFormat insidePayload = SavedDataFormat::Json, externalPayload = SavedDataFormat::Json;
  /// People write it, not an editor. So a name that matches nothing is a mistake and not something to fix up, a
  /// repeated name has an error of its own, and a file's name tells which actor it holds.
  bool writtenByHand = false;
  /// If set, an engine's own cook makes what ships: its actors' weights are estimates, and each cell adds this.
  /// Otherwise they weigh what is stored of them.
  std::optional<std::uint64_t> cookedCellBytes;
};

struct LayerUse {
  std::string saved;         ///< As the descriptor has it.
  std::string key;           ///< As a LayerDefinition would.
  bool editorLayer = false;  ///< Its asset says so. Then it does not matter whether the world has it.
};

/// Defaults that no file settles, and that were taken to be those of a parent class.
struct Assumption {
  std::string className, cause;
  bool editorOnly = false, mainWorldOnly = false;
  bool streaming = false;  ///< Spatial loading, the grid, data layers or tags.
};

/// An actor's settings with its class's defaults filled in, and what its class means to the cook.
struct ActorClass {
  ActorSettings settings;
  std::vector<LayerUse> layers;
  PartialTransform rootTemplate;  ///< The parts of its transform that come from its Blueprint.
  std::vector<Assumption> assumptions;
  std::vector<std::string> userClasses;  ///< The entries of the project's settings that applied.
  bool spatialFromClass = false;
  bool partitionActor = false;
  bool hlod = false;

  const std::string& name() const {
    return settings.blueprintClass.empty() ? settings.nativeClass : settings.blueprintClass;
  }
};

/// What an ActorKind comes to in one level.
struct LevelKind {
  const ActorKind* saved = nullptr;
  const ActorClass* actorClass = nullptr;
  const ActorRecord* firstActor = nullptr;  ///< By guid.
  /// For a level instance, its level's index in the world; kNone if that is missing or unreadable.
  std::uint32_t instancedLevel = kNone;

  const ActorSettings& settings() const { return actorClass->settings; }
  bool isInstance() const {
    return !settings().instancedLevel.value_or("").empty() && settings().instanceMode != InstanceMode::None;
  }
};

/// Actors that a plugin adds to the main level from a folder of its own. They are read as a level.
struct Extension {
  std::string id;      ///< The name of that folder.
  Guid contentBundle;  ///< Zero for an external data layer.
};

struct ScannedLevel {
  std::string name;  ///< A package name, or a JSON level's path without its suffix.
  std::string file;
  LevelFormat format;
  std::optional<Extension> extension;
  bool isSublevel = false;        ///< Of the main map. It is not instanced there, so it keeps main-world-only actors.
  std::string wantedActorFolder;  ///< Where its external actors would be, if it is of that sort.
  std::string actorFolder;        ///< Empty if it has no external actor.
  LevelFacts facts;
  std::vector<ActorRecord*> actors;  ///< Those inside, in the tag's order; then the external ones, in none.
  std::vector<LevelKind> kinds;      ///< By class, then assets, so that similar actors compress together.
  std::vector<std::unique_ptr<ActorClass>> classes;
  /// With all that their assets say. Those of an instanced level matter only to actor filters.
  std::vector<LayerDefinition> layers;
  std::string tag;  ///< Its `ActorsMetaData` value, if that was asked for.

  /// Where to report an actor: a hashed file name would tell nobody anything.
  Place placeOf(const ActorRecord& actor) const {
    return {format.writtenByHand ? fileOf(actor) : file, std::string(actor.displayName())};
  }
  std::string fileOf(const ActorRecord& actor) const {
    return actor.file.empty() ? file : joinPath(actorFolder, actor.file);
  }
};

/// True for the main level, which has index 0, and for its extensions.
inline bool belongsToMainWorld(std::uint32_t index, const ScannedLevel& level) {
  return index == 0 || level.extension;
}

struct PlacedSublevel {
  Sublevel settings;
  std::uint32_t level = kNone;  ///< kNone if it is missing or unreadable.
};

struct ScannedWorld {
  ProjectSettings project;
  std::vector<ScannedLevel> levels;  ///< The main level first, then its extensions.
  std::vector<PlacedSublevel> sublevels;
};

/// What a level gave in an earlier cook.
struct CachedLevel {
  LevelFacts facts;
  std::vector<ActorRecord*> actors;  ///< Those inside the level come first.

  std::vector<ActorRecord*> insideActors() const {
    return {actors.begin(), std::ranges::partition_point(actors, [](auto* actor) { return actor->file.empty(); })};
  }
};

/// By a level's name and file.
using CachedLevels = std::map<std::pair<std::string, std::string>, CachedLevel>;

inline const CachedLevel* findCached(const CachedLevels& levels, const ScannedLevel& level) {
  const auto found = levels.find({level.name, level.file});
  return found == levels.end() ? nullptr : &found->second;
}

WORLDCOOK_FIELDS(AssetUse, package, factsHash);
WORLDCOOK_FIELDS(LevelFacts, fingerprint, settings, source, assetUses, settingsHash, shared, assets, weight, warnings);

}  // namespace worldcook
