#pragma once

#include "cooker/partition/partition.h"
#include "formats/database/cell_database.h"

namespace worldcook {

/// What a block holds, and the checksum of its compressed form.
struct BlockIdentity {
  Hash128 content;
  std::uint64_t checksum = 0;
};

auto fieldsOf(Like<BlockIdentity> auto& v) {
  return std::tie(v.content, v.checksum);
}

struct WriteOptions {
  int compression = 3;
  bool keepUntagged = false;
  /// An earlier database at the same compression, and its blocks. Those that are still wanted are copied.
  CellDatabase* previous = nullptr;
  std::span<const BlockIdentity> previousBlocks;
};

struct Written {
  std::vector<BlockIdentity> blocks;
  std::vector<std::uint32_t> rebuiltCells;  ///< Those with a block that had to be compressed.
};

/// Fills `output`, and completes the partition's index. Throws ChangedDuringCook, or InputError if writing fails.
Written writeDatabase(const ResolvedWorld& world, Partition& partition, Project& project, ScanContext& context,
                      const std::vector<Diagnostic>& diagnostics, const WriteOptions& options,
                      const PendingFile& output);

}  // namespace worldcook
