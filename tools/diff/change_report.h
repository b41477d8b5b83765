#pragma once

#include <iosfwd>

#include "base/text/row_printer.h"
#include "tools/diff/changes.h"

namespace worldcook {

/// As a table, the actors, the cells and a summary; otherwise one row for each change.
void printChanges(const Changes& changes, RowFormat format, std::ostream& out);

/// For a pull request's comment, whose size is limited: long lists are cut.
void printChangesAsMarkdown(const Changes& changes, std::ostream& out);

}  // namespace worldcook
