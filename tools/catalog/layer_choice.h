// The states of the data layers that a command starts from: `--layer`.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "worldcook/layer_states.h"
#include "worldcook/streamer.h"

namespace worldcook {

struct LayerSetting {
  std::string layer;
  StreamingState state = StreamingState::Activated;
};

/// Finds layers by name, in a time that does not grow with their number. The index must outlive this.
class LayerFinder {
 public:
  explicit LayerFinder(const CellIndex& index);

  /// The runtime layer of this name, in any case. Throws InputError, with a suggestion, for any other name.
  std::uint32_t requireRuntime(std::string_view name) const;

 private:
  const CellIndex* index_;
  std::unordered_map<std::string, std::uint32_t> byFoldedName_;
};

LayerStates withAllLayersOn(const CellIndex& index);

/// For a measurement. Throws InputError for an unknown layer, and for one that its parent keeps off, which would make a
/// budget pass for the wrong reason.
LayerStates withLayers(const CellIndex& index, LayerStates states, std::span<const LayerSetting> settings);

/// What the options of a measurement say about layers.
struct LayerChoice {
  std::vector<LayerSetting> settings;
  bool initial = false, all = false;  ///< Where the settings start from.

  bool empty() const { return settings.empty() && !initial && !all; }
};

/// Every layer is on unless the choice narrows that. Turning one on narrows it to the initial layers and that one.
/// Throws as withLayers().
LayerStates chooseLayers(const CellIndex& index, const LayerChoice& choice);
bool hasRuntimeLayer(const CellIndex& index, std::string_view name);
/// For a choice that is meant for several worlds: without the layers that this one lacks.
LayerChoice narrowedTo(const CellIndex& index, LayerChoice choice);
/// These layers and their parents are on, and no other.
LayerStates withOnlyLayers(const CellIndex& index, std::span<const std::string> names);
/// `with Day, Night on`, or nothing in a world without runtime layers.
std::string describeLayers(const CellIndex& index, const LayerStates& states);

/// For a streamer, which starts from the initial states unless all are asked for. Throws InputError for an unknown
/// layer, and gives a warning for each setting that has no effect.
std::vector<std::string> applyLayerChoice(Streamer& streamer, const LayerChoice& choice);

}  // namespace worldcook
