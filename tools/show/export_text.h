// Unreal exports as text in which an edit changes only its own lines.
#pragma once

#include <vector>

#include "base/text/outline.h"
#include "formats/unreal/package/package.h"

namespace worldcook {

/// Prints the exports in the order of their paths, each with its properties. Data whose layout is unknown appears as
/// a size and a hash, so that a change to it still shows.
void printExports(const unreal::Package& package, const std::vector<unreal::Ref>& exports, const Outline& out);

}  // namespace worldcook
