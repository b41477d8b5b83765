// From cells to blocks and rows.
#pragma once

#include <functional>

#include "base/text/progress.h"
#include "cooker/model/cook_totals.h"
#include "cooker/model/partition.h"
#include "cooker/model/world_assets.h"
#include "formats/database/cell_database.h"

namespace worldcook {

/// Copies a payload's bytes. `file` is the actor's own, or empty for a payload in the level's. Any thread may call it.
using ReadPayload =
    std::function<void(const ScannedLevel& level, ZString file, const Payload& payload, char* destination)>;

/// All that a database says.
struct CookedWorld {
  const ResolvedWorld& world;
  const WorldAssets& assets;
  const Partition& partition;
  const std::vector<Diagnostic>& diagnostics;
  const WorldOptions& options;
};

/// An earlier database at the same compression, and its blocks. Those that are still wanted are copied.
struct PreviousOutput {
  CellDatabase* database = nullptr;
  std::span<const BlockIdentity> blocks;
};

struct Written {
  std::vector<BlockIdentity> blocks;
  std::vector<std::uint32_t> rebuiltCells;  ///< Those with a block that had to be compressed.
  std::uint64_t rawBytes = 0;
};

/// Throws InputError if writing fails, and passes on what `readPayload` throws.
Written writeDatabase(const CookedWorld& cooked, const ReadPayload& readPayload, const PreviousOutput& previous,
                      const PendingFile& output, Progress& progress);

}  // namespace worldcook
