// How quantities are written for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "worldcook/geometry.h"

namespace worldcook {

/// `512 B`, `1.5 KiB`, `64.0 MiB`.
std::string formatBytes(std::uint64_t bytes);
/// `1 actor`, `12,000 actors`.
std::string counted(std::uint64_t count, std::string_view noun);

/// Centimetres as `40 cm`, `12.5 m` or `3.2 km`.
std::string formatDistance(double centimetres);
/// `X,Y,Z`, as the options take a point.
std::string formatPoint(Vec3 point);
/// The same in whole centimetres.
std::string formatPlace(Vec3 point);

/// `+1.5 MiB`, `-20 B`, or nothing for no change.
std::string formatByteChange(std::uint64_t before, std::uint64_t after);
/// `+1.5 MiB (+2.3%)`, or `no change`.
std::string formatGrowth(std::uint64_t before, std::uint64_t after);

}  // namespace worldcook
