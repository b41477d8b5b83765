#pragma once

#include "cooker/write/layout.h"
#include "cooker/write/saved_data_reader.h"
#include "formats/database/actor_block.h"

namespace worldcook {

/// Makes one block after another, reusing its memory. For one thread at a time.
class BlockBuilder {
 public:
  /// Starts a block, and gives the hash of all that it will hold. No saved data is read yet.
  Hash128 describe(const Layout& layout, const BlockPlan& plan);
  /// The block's actors, without their data.
  std::span<const ActorView> actors() const { return actors_; }
  /// The uncompressed block, valid until the next call.
  std::string_view assemble(SavedDataReader& reader);

 private:
  struct Piece {
    std::uint32_t level;
    std::string_view file;
    const SavedData* data;
  };
  void addActor(const Layout& layout, const Instance& instance, std::uint32_t index);

  std::vector<ActorView> actors_;
  std::vector<SavedDataSize> sizes_;
  std::vector<Guid> references_;
  std::vector<Piece> pieces_;
  std::string table_, raw_;
};

}  // namespace worldcook
