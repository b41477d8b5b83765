#pragma once

#include <string>
#include <vector>

#include "cooker/output/diagnostics.h"
#include "cooker/scan/actor_record.h"
#include "cooker/scan/inputs.h"
#include "worldcook/actor_view.h"

namespace worldcook {

enum class DescriptorSource : std::uint8_t { External, SavedTag, ProducedTag };

/// A package that a produced tag drew on, and the stamp of whatever file it led to.
struct TagDependency {
  std::string package;
  Stamp stamp = kUnsettled;
};

/// What a level's own file gave.
struct LevelFacts {
  Stamp stamp = kUnsettled;  ///< Also kUnsettled if the file had errors, so that the next cook reads it again.
  LevelSettings settings;
  DescriptorSource source = DescriptorSource::External;
  std::vector<TagDependency> dependencies;
  double boundsPad = 0;  ///< What the tag was produced with.
  SavedData shared;      ///< What belongs to no descriptor.
  std::vector<Diagnostic> warnings;
};

struct ScannedLevel {
  std::string name;  ///< A package name, or a JSON level's path without its suffix.
  std::string file;
  std::string actorFolder;  ///< Empty if its actors are inside.
  LevelFacts facts;
  std::vector<ActorRecord*> actors;  ///< Those inside, in the tag's order; then the external ones, in none.
  SavedDataFormat insideFormat = SavedDataFormat::Json, externalFormat = SavedDataFormat::Json;
  /// People type its names, so one that does not exist is a mistake and not something for the editor to fix up.
  bool namesAreTyped = false;

  /// Where to report an actor: a hashed file name would tell nobody anything.
  Place placeOf(const ActorRecord& actor) const {
    return {namesAreTyped ? fileOf(actor) : file, std::string(actor.displayName())};
  }
  std::string fileOf(const ActorRecord& actor) const {
    return actor.file.empty() ? file : joinPath(actorFolder, actor.file);
  }
};

auto fieldsOf(Like<TagDependency> auto& v) {
  return std::tie(v.package, v.stamp);
}
auto fieldsOf(Like<SavedData> auto& v) {
  return std::tie(v.hash, v.size);
}
auto fieldsOf(Like<LevelFacts> auto& v) {
  return std::tie(v.stamp, v.settings, v.source, v.dependencies, v.boundsPad, v.shared, v.warnings);
}

}  // namespace worldcook
