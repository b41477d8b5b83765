#pragma once

#include "cooker/write/layout.h"
#include "cooker/write/write_database.h"
#include "formats/database/actor_block.h"

namespace worldcook {

/// Makes one block after another, reusing its arena. For one thread at a time.
class BlockBuilder {
 public:
  /// Starts a block, and gives the hash of all that it will hold. No payload is read yet.
  Hash128 describe(const Layout& layout, const BlockPlan& plan);
  /// The block's actors, without their payloads.
  std::span<const ActorView> actors() const { return actors_; }
  /// The uncompressed block, valid until the next call.
  std::string_view assemble(const ReadPayload& readPayload);

 private:
  struct Piece {
    const ScannedLevel* level;
    ZString file;
    const Payload* payload;
  };
  void addActor(const Layout& layout, const Instance& instance, std::uint32_t index);

  std::vector<ActorView> actors_;
  std::vector<PayloadSize> sizes_;
  std::vector<Guid> ownReferences_, references_;
  std::vector<Piece> pieces_;
  std::string table_, raw_;
};

}  // namespace worldcook
