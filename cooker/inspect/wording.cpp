#include "cooker/inspect/wording.h"

#include <fmt/format.h>

#include <cmath>

namespace worldcook {

std::string formatDistance(double centimetres) {
  if (centimetres < 100) return fmt::format("{} cm", std::round(centimetres));
  if (centimetres < 1e5) return fmt::format("{} m", std::round(centimetres / 10) / 10);
  return fmt::format("{} km", std::round(centimetres / 1000) / 100);
}

std::string formatPoint(Vec3 point) {
  const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
  return fmt::format("{},{},{}", rounded(point.x), rounded(point.y), rounded(point.z));
}

double widthOf(const Box& box) {
  return std::max(box.size().x, box.size().y);
}

}  // namespace worldcook
