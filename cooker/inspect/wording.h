// How the inspection commands write quantities.
#pragma once

#include <string>

#include "worldcook/geometry.h"

namespace worldcook {

/// Centimetres as `40 cm`, `12.5 m` or `3.2 km`.
std::string formatDistance(double centimetres);
/// `X,Y,Z`, as the options take a point.
std::string formatPoint(Vec3 point);
/// The longer of a box's sides in X and Y.
double widthOf(const Box& box);

}  // namespace worldcook
