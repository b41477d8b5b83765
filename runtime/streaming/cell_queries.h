// Questions about cells that change nothing.
#pragma once

#include "runtime/streaming/resident_cells.h"
#include "runtime/streaming/streaming_rules.h"

namespace worldcook {

std::vector<CellId> selectInLoadOrder(const StreamingRules& rules, std::span<const CellQuery> queries);
Completion completionOf(const StreamingRules& rules, const ResidentCells& cells, StreamingState state,
                        std::span<const CellQuery> queries, bool exact);
Completion completionOf(const StreamingRules& rules, const ResidentCells& cells,
                        std::span<const StreamingSource> sources);

}  // namespace worldcook
