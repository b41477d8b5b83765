// `worldcook tag`.
#pragma once

#include <filesystem>
#include <iosfwd>

#include "base/text/row_printer.h"
#include "cooker/model/diagnostics.h"
#include "cooker/sources/common/source.h"

namespace worldcook {

struct TagOptions {
  bool derive = false;
  std::optional<double> boundsPad;
  std::optional<RowFormat> format;  ///< If set, the descriptors are printed, and not the tag.
};

/// Prints nothing if the diagnostics that it gives hold an error.
std::vector<Diagnostic> printTag(const MapLocation& location, const TagOptions& options, std::ostream& out);

}  // namespace worldcook
