#pragma once

#include <memory>
#include <vector>

#include "base/system/arena.h"
#include "base/system/parallel.h"
#include "formats/database/tables/database_writer.h"

namespace worldcook {

/// Calls `addRow(i, rows, arena)` on all threads, a bounded number at a time, and writes the rows in order.
template <class AddRow>
void writeRows(DatabaseWriter& writer, Table table, std::size_t count, const AddRow& addRow) {
  constexpr std::size_t kRowsPerTask = 1024;
  struct Task {
    RowBatch rows;
    Arena arena;
  };
  std::vector<std::unique_ptr<Task>> tasks(2 * threadCount());
  const auto prepare = [&](std::size_t number) {
    Task& task = *(tasks[number % tasks.size()] = std::unique_ptr<Task>(new Task{RowBatch(table)}));
    for (std::size_t i = number * kRowsPerTask; i < std::min(count, (number + 1) * kRowsPerTask); ++i) {
      addRow(i, task.rows, task.arena);
    }
  };
  orderedPipeline((count + kRowsPerTask - 1) / kRowsPerTask, tasks.size(), prepare,
                  [&](std::size_t number) { writer.addRows(tasks[number % tasks.size()]->rows); });
}

}  // namespace worldcook
