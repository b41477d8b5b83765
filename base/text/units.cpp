#include "base/text/units.h"

#include <fmt/format.h>

#include <cmath>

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

std::string formatDistance(double centimetres) {
  if (centimetres < 100) return fmt::format("{} cm", std::round(centimetres));
  if (centimetres < 1e5) return fmt::format("{} m", std::round(centimetres / 10) / 10);
  return fmt::format("{} km", std::round(centimetres / 1000) / 100);
}

std::string formatPoint(Vec3 point) {
  const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
  return fmt::format("{},{},{}", rounded(point.x), rounded(point.y), rounded(point.z));
}

std::string formatPlace(Vec3 point) {
  return formatPoint({std::round(point.x), std::round(point.y), std::round(point.z)});
}

std::string formatByteChange(std::uint64_t before, std::uint64_t after) {
  return after == before ? "" : after > before ? '+' + formatBytes(after - before) : '-' + formatBytes(before - after);
}

std::string formatGrowth(std::uint64_t before, std::uint64_t after) {
  if (before == after) return "no change";
  if (before == 0) return formatByteChange(before, after);
  return fmt::format("{} ({:+.1f}%)", formatByteChange(before, after),
                     (static_cast<double>(after) / static_cast<double>(before) - 1) * 100);
}

}  // namespace worldcook
