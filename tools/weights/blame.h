// Why a place weighs what it does.
#pragma once

#include <absl/container/flat_hash_map.h>

#include "tools/weights/world_weights.h"
#include "worldcook/layer_states.h"

namespace worldcook {

/// What is taken to be loaded.
struct Scope {
  std::vector<std::uint32_t> cells;
  bool withMap = true;
  std::vector<RowId> actors;  ///< Besides those of the cells.
  std::vector<Node> assets;
};

Scope scopeAt(const CellIndex& index, const LayerStates& layers, Vec3 position);
Scope alwaysLoadedScope(const CellIndex& index);
/// Every cell that these layers let load.
Scope worldScope(const CellIndex& index, const LayerStates& layers);
Scope worldScope(const CellIndex& index);
Scope cellScope(const CellIndex& index, std::uint32_t cell);

class Blame {
 public:
  Blame(WorldWeights& weights, Scope scope);

  const Weight& total() const { return total_; }
  const Weight& ofAssets() const { return ofAssets_; }
  /// All that are loaded, the heaviest first.
  const std::vector<Node>& assets() const { return assets_; }
  std::vector<Node> unweighedAssets() const;
  /// Those of the engine or the host, which have no weight and are no fault.
  std::vector<Node> outsideAssets() const;
  bool loads(Node asset) const { return numbers_.contains(asset); }
  std::vector<RowId> actors() const;
  /// `94 actors in 21 cells: 21.8 KiB, and 2.9 KiB of assets`.
  std::string describeContent() const;

  /// What would leave memory if nothing here referred to it: itself, and what only it loads.
  Weight freedByRemoving(Node asset);
  Weight freedByRemoving(const ActorRow& actor);
  /// The shortest way to it: `BP_GameCamVolume > BP_Bot > SM_Backpack`.
  std::string chainTo(Node asset);
  /// One line for each of the assets and actors that weigh most.
  std::vector<std::string> describeHeaviest(std::size_t count);

 private:
  struct KindUse {
    RowId firstActor = kNoRow;
    std::size_t actorCount = 0;
  };

  const std::vector<Weight>& freed();
  const KindUse& useOf(Node kind);

  WorldWeights& weights_;
  Scope scope_;
  Reach reach_;
  absl::flat_hash_map<Node, Node> numbers_;  // In reach_.
  Weight total_, ofAssets_;
  std::vector<Node> assets_;
  std::vector<Weight> freed_;
  absl::flat_hash_map<Node, KindUse> kindUses_;
};

/// A step of a chain, for any node but a kind.
std::string_view nameOfNode(WorldWeights& weights, Node node);
/// Joins steps with ` > `. A long chain loses its middle.
std::string joinChain(std::vector<std::string_view> steps);

}  // namespace worldcook
