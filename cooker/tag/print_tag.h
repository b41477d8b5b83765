// `worldcook tag`.
#pragma once

#include <filesystem>
#include <iosfwd>

#include "cooker/output/diagnostics.h"
#include "cooker/output/row_printer.h"
#include "cooker/scan/project.h"

namespace worldcook {

struct TagOptions {
  bool derive = false;
  std::optional<double> boundsPad;
  std::optional<RowFormat> format;  ///< If set, the descriptors are printed, and not the tag.
};

/// Prints nothing if the diagnostics that it gives hold an error.
std::vector<Diagnostic> printTag(const ProjectLocation& location, const TagOptions& options, std::ostream& out);

}  // namespace worldcook
