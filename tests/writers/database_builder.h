#pragma once

#include <filesystem>
#include <span>

#include "formats/database/tables/database_writer.h"
#include "worldcook/actor_view.h"

namespace worldcook::testing {

/// Writes a database with any index and actors, and no rows unless they are asked for: all that the runtime reads.
class DatabaseBuilder {
 public:
  explicit DatabaseBuilder(const std::filesystem::path& file) : writer_(file, false) {}

  /// Stores the actors as one block, for a Cell's or a StoredLevel's range.
  BlockRange addActors(std::span<const ActorView> actors);
  /// Sets the index's blocks. `withRows` adds the least that weighing needs: each cell weighs its raw bytes.
  void finish(CellIndex index, bool withRows = false);

 private:
  DatabaseWriter writer_;
  BlockCompressor compressor_;
  std::vector<Block> blocks_;
};

}  // namespace worldcook::testing
