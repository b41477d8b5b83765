#include "runtime/streaming/streaming_rules.h"

namespace worldcook {
namespace {

constexpr Widening kLeastServerWidening{400, 1};

}  // namespace

StreamingRules::StreamingRules(const CellIndex& world, const StreamerOptions& options)
    : index(world),
      lookup(world),
      role(options.role),
      server(role == NetRole::ListenServer || role == NetRole::DedicatedServer),
      followsSources(!server || options.serverStreaming.value_or(world.serverStreaming)),
      streamsOut(!server || (followsSources && options.serverStreamingOut.value_or(world.serverStreamingOut))),
      hasClientCells(!server || (role == NetRole::ListenServer && followsSources)),
      layers(world) {
  // A server must cover whatever its clients ask for, and their poses may be a quantum away from its own.
  if (server) {
    widening = {std::max(kLeastServerWidening.radius, 2 * options.locationQuantum),
                std::max(kLeastServerWidening.angle, 2 * options.rotationQuantum)};
  }
  for (const Grid& grid : world.grids) ranges.push_back(grid.loadingRange);

  // One set of options serves every map of a game, so a name that this one lacks is no mistake.
  std::vector<bool> kept(world.layers.size());
  for (const std::string& name : options.serverKeepsLayers) {
    if (const auto layer = findLayer(world, name)) kept[*layer] = !streamsOut;
  }
  for (const auto& set : world.layerSets) {
    keptLayerSets.push_back(std::ranges::any_of(set, [&](std::uint32_t layer) { return kept[layer]; }));
  }
}

bool StreamingRules::mayChangeLayer(std::uint32_t layer, bool fromServer) const {
  const DataLayer& settings = index.layers[layer];
  if (!settings.runtime) return false;
  if (settings.loadFilter == LoadFilter::ClientOnly) return !server && !fromServer;
  return role != NetRole::Client || (fromServer && settings.loadFilter == LoadFilter::None);
}

}  // namespace worldcook
