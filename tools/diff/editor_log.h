// The StreamingGeneration log that the Unreal editor writes whenever it generates cells.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace worldcook {

/// A row of the view `placements`.
struct LoggedPlacement {
  std::string cell;   ///< Without the world's name. Whatever loads unconditionally is in `Persistent`.
  std::string actor;  ///< The object name, after `<level package>:` for an embedded actor.
  std::string label;  ///< Empty if the log has none.
  auto operator<=>(const LoggedPlacement&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// One sorted row for each actor of each placement of a level. The bytes are UTF-8, or UTF-16 with a byte order mark.
/// Throws InputError for anything but a log with cells.
std::vector<LoggedPlacement> readEditorLog(std::string_view bytes);

}  // namespace worldcook
