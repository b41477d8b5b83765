// One level after validation: what each actor's settings came to, and why, and its clusters.
#pragma once

#include "cooker/model/container.h"
#include "cooker/model/world_settings.h"
#include "formats/core/lists.h"
#include "formats/database/tables/placement_codes.h"

namespace worldcook {

/// The three settings that the members of a cluster must agree on.
struct Streaming {
  LayerSet layers = kNoLayers;
  std::int16_t grid = kDefaultGrid;
  bool spatial = true;
};

enum class Role : std::uint8_t {
  Dropped,           ///< It never reaches a game.
  Placed,            ///< An ordinary actor.
  StreamedInstance,  ///< It loads its level whole.
  EmbeddedInstance,  ///< Its level's actors take its place.
};

struct ActorState {
  Streaming streaming;
  Role role = Role::Placed;
  bool getsCell = true;  ///< An embedded instance gets one only for data of its own.
  /// Its external data layer or content bundle. No fix-up takes it away, so it joins the other layers after them.
  LayerSet external = kNoLayers;
};

struct Reason {
  std::uint32_t actor = 0;
  ReasonCode code = ReasonCode::SetNonSpatial;
  std::uint32_t other = kNone;
  std::string detail;
};

/// Actors are indices into the level's container.
struct ResolvedLevel {
  std::vector<ActorState> states;
  Lists references;  ///< For each actor, the targets that count, sorted.
  Lists clusters;
  std::vector<std::uint32_t> instances;  ///< The embedded and streamed ones.
  std::vector<bool> placedKinds;         ///< For each kind, whether any of its actors gets a cell.
  std::vector<Reason> reasons;           ///< By actor.
  std::size_t estimatedBounds = 0;       ///< How many of the actors that get a cell have them.
  Box bounds;                            ///< Of all that it holds, in its own space. Only for an instanced level.
};

}  // namespace worldcook
