#pragma once

#include <ostream>

#include "base/text/markdown.h"
#include "base/text/row_printer.h"
#include "tools/diff/changes.h"

namespace worldcook {

/// As a table, each world's weights, assets, actors, cells and summary; otherwise one row for each change.
void printChanges(std::span<const Changes> worlds, RowFormat format, std::ostream& out);
/// Adds a world's summary and lists.
void addChanges(const Changes& changes, MarkdownComment& comment);

}  // namespace worldcook
