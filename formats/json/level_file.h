// JSON levels and actors. Bad text throws InputError with its line and column.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/json/position.h"
#include "formats/level/level.h"

namespace worldcook::json {

constexpr std::string_view kLevelSuffix = ".level.json";
constexpr std::string_view kActorSuffix = ".actor.json";

struct LevelFile {
  /// `partition` is always set, with defaults where the file has none.
  LevelSettings settings;
  /// Each inside actor's object, pointing into the level's text, so that callers can read them on many threads.
  /// positionOf() gives one's line and column.
  std::vector<std::string_view> actors;
};

LevelFile readLevel(std::string_view text);

struct Actor {
  /// Its transform is relative and its bounds are local. Every setting that the format has is set.
  SourceActor source;
  std::string properties;  ///< Without white space between tokens; empty if it has none.
};

/// Reads `object`, which is all or part of the file `text`. `levelName` is the level's file name without its suffix.
/// Any thread may call this; with a reused `out` it allocates next to nothing.
void readActor(std::string_view text, std::string_view object, std::string_view levelName, Actor& out);

}  // namespace worldcook::json
