#include "formats/level/level.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

namespace worldcook {

std::optional<EngineMinor> parseEngineVersion(const std::string& text) {
  const std::vector<std::string> parts = absl::StrSplit(text, '.');
  int major = 0, minor = 0;
  if (parts.size() < 2 || !absl::SimpleAtoi(parts[0], &major) || !absl::SimpleAtoi(parts[1], &minor)) return {};
  return major < 5 ? 0 : major > 5 ? kNewestEngine + 1 : std::max(minor, 0);
}

}  // namespace worldcook
