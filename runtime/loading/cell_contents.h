// What a load produces. It points to nothing outside itself but the levels that it shares.
#pragma once

#include <memory>
#include <vector>

#include "formats/database/actor_block.h"
#include "formats/database/cell_database.h"
#include "worldcook/streaming_listener.h"

namespace worldcook {

/// The actors of a run of blocks, with the memory that their views point into.
struct ActorSet {
  struct Storage {
    RawBlock raw;
    std::vector<Guid> guids;
    std::vector<std::string_view> texts;
  };

  std::vector<ActorView> actors;
  std::vector<Storage> storage;

  /// Decodes one more block. Throws InputError.
  void add(RawBlock raw) {
    DecodedActors decoded = decodeActors(raw.bytes());
    if (actors.empty()) {
      actors = std::move(decoded.actors);
    } else {
      actors.insert(actors.end(), decoded.actors.begin(), decoded.actors.end());
    }
    storage.push_back({std::move(raw), std::move(decoded.guids), std::move(decoded.texts)});
  }

  std::uint64_t bytes() const {
    std::uint64_t total = actors.capacity() * sizeof(ActorView);
    for (const Storage& part : storage) {
      total += part.raw.size + part.guids.capacity() * sizeof(Guid) + part.texts.capacity() * sizeof(std::string_view);
    }
    return total;
  }
};

struct HlodActor {
  std::uint32_t actor = 0;
  CellId sourceCell = 0;
};

struct CellContents {
  ActorSet own;  ///< Its actors include the placed ones of the levels.
  std::vector<std::shared_ptr<const ActorSet>> levels;
  std::vector<std::string_view> assets;  ///< May repeat.
  std::vector<HlodActor> hlodActors;     ///< Those whose source cell is known.
};

}  // namespace worldcook
