// Playbacks for people and for pipelines.
#pragma once

#include "base/text/row_printer.h"
#include "tools/stream/route_player.h"

namespace worldcook {

/// The milestones, then the totals with the worst late cells and stalls.
void printStory(const Playback& playback, const Route& route, const PlayOptions& options, std::ostream& out);
/// The totals as one row.
void printTotals(const Playback& playback, const Route& route, RowFormat format, std::ostream& out);
/// One row for each change of a cell's state.
void printChanges(const Playback& playback, RowFormat format, std::ostream& out);

/// One row for each late cell.
void printLateCells(const Playback& playback, RowFormat format, std::ostream& out);

}  // namespace worldcook
