// Small worlds for the runtime's tests, and a task system that runs only when told to.
#pragma once

#include <deque>

#include "tests/support/temp_folder.h"
#include "tests/writers/database_builder.h"
#include "worldcook/streamer.h"

namespace worldcook::testing {

using enum StreamingState;
using Names = std::vector<std::string>;

/// Starts with one 2D grid, `Main`, of cell size 12800 and range 25600. Views given to it must outlive write().
class TestWorld {
 public:
  explicit TestWorld(HashKind hash = HashKind::Loose);

  /// Each cell starts with one actor of the same name.
  Cell& addCell(std::string name, const Box& bounds, std::int32_t grid = 0);
  /// A cell whose bounds are one point.
  Cell& addPoint(std::string name, double x, double y = 0) { return addCell(std::move(name), {{x, y, 0}, {x, y, 0}}); }
  /// A square of the spatial hash, named like `L0_X2_Y-1`.
  Cell& addSquare(int level, std::int64_t x, std::int64_t y, std::int32_t grid = 0);
  /// Without layers, it is always loaded.
  Cell& addNonSpatial(std::string name, const std::vector<std::uint32_t>& layers = {});
  std::uint32_t addLayer(DataLayer layer);
  std::uint32_t layerSet(const std::vector<std::uint32_t>& layers);
  /// Of the cell added last. Each inner list is a block.
  void setActors(std::vector<std::vector<ActorView>> blocks) { actors_.back() = std::move(blocks); }
  void addLevel(std::string name, std::vector<ActorView> actors);

  /// Writes the database, once, and gives its path.
  const std::string& write();
  /// Flips a bit in the first block of the cell.
  void damage(std::string_view cell);
  /// Loads run inline unless the options say otherwise.
  std::unique_ptr<Streamer> open(StreamerOptions options = {});
  CellId id(std::string_view cell) const;
  Names namesOf(std::span<const CellId> cells) const;

  CellIndex index;
  TempFolder folder;

 private:
  std::vector<std::vector<std::vector<ActorView>>> actors_;
  std::vector<std::vector<ActorView>> levelActors_;
  std::deque<std::string> names_;
  std::string file_;
};

inline Guid guid(std::uint32_t number) {
  return {{number, 1, 2, 3}};
}

inline std::vector<StreamingSource> at(double x, double y = 0) {
  return {{.name = "Player", .location = {x, y, 0}}};
}

/// The sorted names of the cells that are currently in this state.
Names cellsIn(const Streamer& streamer, StreamingState state);

struct ManualTasks {
  SubmitFunction submit() {
    return [this](Task task) { tasks.push_back(std::move(task)); };
  }
  void runOne() {
    tasks.front()();
    tasks.pop_front();
  }
  void runAll() {
    while (!tasks.empty()) runOne();
  }

  std::deque<Task> tasks;
};

}  // namespace worldcook::testing
