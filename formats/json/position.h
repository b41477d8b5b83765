// Lines and columns in a text. They are worked out only for messages.
#pragma once

#include <string>
#include <string_view>

namespace worldcook::json {

/// Both count from 1. A column counts characters, not bytes.
struct Position {
  int line = 1, column = 1;
  bool operator==(const Position&) const = default;
};

/// Where `part`, which points into `text`, begins. Any thread may call this. In the level that a thread asked about
/// last, an answer takes constant time, so a million messages about one file are cheap.
Position positionOf(std::string_view text, std::string_view part);

/// Makes positionOf() forget what it knows: a new level may lie at a freed one's address.
void forgetPositions();

/// A JSON text, `part`, and the whole file that it lies in.
struct Source {
  std::string_view file, part;

  /// `at` points into `part`, or at its end.
  Position positionAt(const char* at) const;
  /// Throws InputError.
  [[noreturn]] void fail(const char* at, const std::string& message) const;
};

/// All of a file but its byte order mark.
Source wholeFile(std::string_view file);

}  // namespace worldcook::json
