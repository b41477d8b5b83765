// Unreal exports as text in which an edit changes only its own lines.
#pragma once

#include <functional>
#include <vector>

#include "base/text/outline.h"
#include "formats/unreal/package/package.h"

namespace worldcook {

/// May print a line before an export.
using ExportHeading = std::function<void(unreal::Ref)>;

/// Prints the exports in the order of their paths, each with its properties. All data whose layout is unknown has one
/// size and one hash, at the end, so that a change to it shows and drowns nothing.
void printExports(const unreal::Package& package, const std::vector<unreal::Ref>& exports, const Outline& out,
                  const ExportHeading& heading = {});

}  // namespace worldcook
