// The uncompressed form of a block of actors. A text is a u32 size and UTF-8; a list is a u32 count and its items.
//
//   u32 actor count
//   for each actor:
//     u8 flags; guid; parent guid; transform (10 f64); bounds (6 f64); name; label; list of reference guids
//     unless kSameKind:  class; native class; level; streamed level; HLOD source cell; u8 is HLOD; u8 data format;
//                        list of tags; list of assets
//     unless kSameData:  u32 size of the saved data
//   the saved data of each actor without kSameData, in order
//
// Nothing in a block refers to a row or to another block, so an edit changes only the blocks that hold the actor.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "worldcook/actor_view.h"

namespace worldcook {

/// Actors with their lists. The views point into this and into the block's bytes; moving it keeps them valid.
struct DecodedActors {
  std::vector<ActorView> actors;
  std::vector<Guid> guids;
  std::vector<std::string_view> texts;
};

/// Throws InputError for anything but a whole block.
DecodedActors decodeActors(std::string_view block);

/// The size of an actor's saved data, and whether that is the previous actor's too, and so is not stored again.
struct PayloadSize {
  std::uint32_t bytes = 0;
  bool sameAsPrevious = false;
};

/// Appends all of a block but the saved data, so that a caller can tell what a block holds before reading any.
void encodeActorTable(std::span<const ActorView> actors, std::span<const PayloadSize> sizes, std::string& block);

/// What a block holds of one actor, besides its saved data and what it may share with others.
std::size_t actorEntryBytes(std::string_view name, std::string_view label, std::size_t referenceCount);

}  // namespace worldcook
