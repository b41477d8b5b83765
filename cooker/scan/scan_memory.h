// What the inputs gave in an earlier cook, so that only changed files are read.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "cooker/scan/scanned_level.h"

namespace worldcook {

/// What a small file gave, in saved form.
struct FileNote {
  std::string key;
  Stamp stamp = kUnsettled;
  std::string value;
};

auto fieldsOf(Like<FileNote> auto& v) {
  return std::tie(v.key, v.stamp, v.value);
}

struct RememberedLevel {
  LevelFacts facts;
  std::vector<ActorRecord*> actors;  ///< Those inside the level come first.

  std::vector<ActorRecord*> insideActors() const {
    return {actors.begin(), std::ranges::partition_point(actors, [](auto* actor) { return actor->file.empty(); })};
  }
};

struct ScanMemory {
  std::map<std::string, RememberedLevel> levels;  ///< By keyOf().
  std::map<std::string, FileNote> earlierNotes, notes;
  std::mutex mutex;

  static std::string keyOf(const ScannedLevel& level) { return level.name + '\n' + level.file; }
  const RememberedLevel* level(const ScannedLevel& level) const {
    const auto found = levels.find(keyOf(level));
    return found == levels.end() ? nullptr : &found->second;
  }

  /// What `read()` gives, or gave for a file with this stamp. Nothing is remembered if it throws.
  template <class Read>
  auto recall(const std::string& key, Stamp stamp, const Read& read) {
    const auto earlier = earlierNotes.find(key);
    const bool holds = stamp != kUnsettled && earlier != earlierNotes.end() && earlier->second.stamp == stamp;
    auto value = holds ? loadFromString<decltype(read())>(earlier->second.value) : read();
    const std::lock_guard lock(mutex);
    notes[key] = {key, stamp, saveToString(value)};
    return value;
  }
};

}  // namespace worldcook
