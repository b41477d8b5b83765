#include "cooker/sources/scan.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>
#include <utf8.h>

#include <set>

#include "formats/core/limits.h"

namespace worldcook {
namespace {

using FirstActors = absl::flat_hash_map<const ActorKind*, const ActorRecord*>;

FirstActors firstActorOfEachKind(const ScannedLevel& level) {
  const auto add = [](FirstActors& first, const ActorRecord* record) {
    const ActorRecord*& known = first.try_emplace(record->kind, record).first->second;
    if (record->guid < known->guid) known = record;
  };
  PerThread<FirstActors> some;
  parallelFor(level.actors.size(), 4096, [&](std::size_t i) { add(some.local(), level.actors[i]); });
  FirstActors all;
  some.forEach([&](const FirstActors& first) {
    for (const auto& [kind, record] : first) add(all, record);
  });
  all.erase(nullptr);
  return all;
}

void addKinds(Source& source, ScannedLevel& level) {
  absl::flat_hash_map<const ActorSettings*, std::size_t> classIndex;
  std::vector<const ActorSettings*> settings;
  for (const auto& [kind, record] : firstActorOfEachKind(level)) {
    level.kinds.push_back({.saved = kind, .firstActor = record});
    if (classIndex.try_emplace(kind->settings, settings.size()).second) settings.push_back(kind->settings);
  }
  std::vector<std::string> classKeys(settings.size());
  level.classes.resize(settings.size());
  parallelFor(settings.size(), 8, [&](std::size_t i) {
    level.classes[i] = std::make_unique<ActorClass>(source.classOf(*settings[i]));
    classKeys[i] = saveToString(*settings[i]);
  });
  for (LevelKind& kind : level.kinds) kind.actorClass = level.classes[classIndex.at(kind.saved->settings)].get();
  std::ranges::sort(level.kinds, {}, [&](const LevelKind& kind) {
    const ActorSettings* own = kind.saved->settings;
    return std::tie(own->nativeClass, own->blueprintClass, kind.saved->assets,
                    std::as_const(classKeys)[classIndex.at(own)]);
  });
}

void readLevelOnce(Source& source, const KnownLevels& known, ScannedLevel& level) {
  if (!known.shared) return source.readLevel(level, findCached(known.cached, level));
  // Another world that needs it waits for this one.
  SharedLevel& shared = (*known.shared)[level.name + '\n' + level.file].value;
  const std::lock_guard lock(shared.mutex);
  source.readLevel(level, shared.level ? &*shared.level : findCached(known.cached, level));
  if (!shared.level) shared.level = {level.facts, level.actors};
}

bool scanLevel(Source& source, const KnownLevels& known, ScannedLevel& level, Diagnostics& diagnostics) try {
  if (!utf8::is_valid(level.file)) throw InputError("its name is not UTF-8; rename it");
  readLevelOnce(source, known, level);
  addKinds(source, level);
  return true;
} catch (const InputError& error) {
  diagnostics.error("unreadable-level", {level.file}, error);
  return false;
}

// A level that some level names, and where its index goes.
struct LevelRequest {
  std::uint32_t from = 0;
  std::string reference;
  Place place;
  std::uint32_t* index = nullptr;
  bool isSublevel = false;
};

struct WorldScan {
  Source& source;
  const KnownLevels& known;
  Diagnostics& diagnostics;
  ScannedWorld world;
  std::vector<std::uint32_t> placedBy;  // For each level, the one that was first found to place it.
  std::map<std::string, std::uint32_t> indexOfFile;
  std::vector<LevelRequest> requests;

  void add(ScannedLevel scanned, std::uint32_t from) {
    const auto index = static_cast<std::uint32_t>(world.levels.size());
    const bool inMainWorld = belongsToMainWorld(index, scanned);
    if (!scanned.extension) indexOfFile[scanned.file] = index;
    scanned.layers = source.layersOf(scanned, inMainWorld);
    placedBy.push_back(from);
    ScannedLevel& level = world.levels.emplace_back(std::move(scanned));
    std::vector<LevelKind*> instances;
    for (LevelKind& kind : level.kinds) {
      const bool dropped = kind.settings().editorOnly == true ||
                           (!inMainWorld && !level.isSublevel && kind.settings().mainWorldOnly == true);
      if (kind.isInstance() && !dropped) instances.push_back(&kind);
    }
    std::ranges::stable_sort(instances, {}, [](const LevelKind* kind) { return kind->firstActor->guid; });
    for (LevelKind* kind : instances) {
      requests.push_back(
          {index, *kind->settings().instancedLevel, level.placeOf(*kind->firstActor), &kind->instancedLevel});
    }
  }

  void reportMissing(const LevelRequest& request, const InputError& error) const {
    std::string chain = request.reference;
    for (std::uint32_t level = request.from; level != kNone; level = placedBy[level])
      chain.insert(0, world.levels[level].name + " -> ");
    diagnostics.error("missing-level", request.place,
                      fmt::format("places the level {}, but {} ({}); restore the level, or remove the instance",
                                  request.reference, error.what(), chain));
  }

  // Reads the requested levels together. They may request more.
  void answerRequests() {
    struct Unread {
      ScannedLevel level;
      std::uint32_t from;
      bool usable = false;
    };
    std::vector<Unread> unread;
    std::vector<std::pair<std::uint32_t*, const std::uint32_t*>> answers;
    for (const LevelRequest& request : std::exchange(requests, {})) {
      try {
        ScannedLevel level = source.findLevel(world.levels[request.from], request.reference);
        level.isSublevel = request.isSublevel;
        const auto [entry, isNew] = indexOfFile.try_emplace(level.file, kNone);
        if (isNew) unread.push_back({std::move(level), request.from});
        answers.emplace_back(request.index, &entry->second);
      } catch (const InputError& error) {
        reportMissing(request, error);
      }
    }
    parallelFor(unread.size(), 1,
                [&](std::size_t i) { unread[i].usable = scanLevel(source, known, unread[i].level, diagnostics); });
    for (Unread& each : unread) {
      if (each.usable) add(std::move(each.level), each.from);
    }
    for (const auto& [index, answer] : answers) *index = *answer;
  }
};

}  // namespace

std::optional<ScannedLevel> scanMainLevel(Source& source, const std::string& map, const KnownLevels& known,
                                          Diagnostics& diagnostics) try {
  ScannedLevel level = source.findMainLevel();
  return scanLevel(source, known, level, diagnostics) ? std::optional(std::move(level)) : std::nullopt;
} catch (const InputError& error) {
  diagnostics.error("missing-level", {map}, error);
  return std::nullopt;
}

ScannedWorld scanWorld(ScannedLevel main, Source& source, const KnownLevels& known, Diagnostics& diagnostics) {
  WorldScan scan{source, known, diagnostics, {.project = source.settings()}};
  for (const Sublevel& sublevel : source.sublevelsOf(main)) scan.world.sublevels.push_back({sublevel});
  for (PlacedSublevel& sublevel : scan.world.sublevels)
    scan.requests.push_back({0, sublevel.settings.level, {main.file}, &sublevel.level, true});
  std::vector<ScannedLevel> extensions = source.findExtensions(main);
  scan.add(std::move(main), kNone);
  for (ScannedLevel& extension : extensions) {
    if (scanLevel(source, known, extension, diagnostics) && !extension.actorFolder.empty())
      scan.add(std::move(extension), kNone);
  }
  // The depth just past the limit is still read, so that the check of the level graph finds and reports its chain.
  for (int depth = 1; !scan.requests.empty() && depth <= kMaxInstanceDepth + 1; ++depth) scan.answerRequests();
  return std::move(scan.world);
}

bool reportFailedReads(const Inputs& inputs, Diagnostics& diagnostics) {
  const std::vector<FailedRead> failures = inputs.failures();
  if (failures.empty()) return false;
  std::set<std::string> reported;
  for (const Diagnostic& each : diagnostics.sorted()) {
    if (each.severity == Severity::Error) reported.insert(each.file);
  }
  for (const auto& [path, message, isFolder] : failures) {
    if (reported.contains(path)) continue;
    diagnostics.error(isFolder ? "unreadable-folder" : "unreadable-file", {path}, message + std::string(kMakeReadable));
  }
  return true;
}

}  // namespace worldcook
