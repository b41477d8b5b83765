#include "cooker/output/units.h"

#include <fmt/format.h>

namespace worldcook {

std::string formatBytes(std::uint64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  double size = static_cast<double>(bytes) / 1024;
  const char* prefix = "KMGTPE";
  for (; size >= 1024; ++prefix) size /= 1024;
  return fmt::format("{:.1f} {}iB", size, *prefix);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace worldcook
