#include "cooker/stream/layer_settings.h"

#include <fmt/format.h>

#include "formats/core/error.h"
#include "formats/level/suggest.h"

namespace worldcook {

std::uint32_t requireRuntimeLayer(const CellIndex& index, std::string_view name) {
  const auto layer = findLayer(index, name);
  if (layer && index.layers[*layer].runtime) return *layer;
  if (layer) throw InputError(fmt::format("\"{}\" is an editor layer, which has no state at run time", name));
  std::vector<std::string_view> names;
  for (const DataLayer& known : index.layers) names.push_back(known.name);
  throw InputError(fmt::format("the world has no data layer \"{}\"{}", name, didYouMean(name, names)));
}

std::vector<std::string> applyLayerSettings(Streamer& streamer, std::span<const LayerSetting> settings) {
  std::vector<std::string> warnings;
  for (const LayerSetting& setting : settings) {
    if (!streamer.setLayerState(requireRuntimeLayer(streamer.index(), setting.layer), setting.state)) {
      warnings.push_back(fmt::format("layer {} is for clients only, so a server cannot set it", setting.layer));
    }
  }
  for (const LayerSetting& setting : settings) {
    const std::uint32_t layer = requireRuntimeLayer(streamer.index(), setting.layer);
    const StreamingState effective = streamer.layers().effective(layer);
    if (effective < streamer.layers().own(layer)) {
      warnings.push_back(
          fmt::format("layer {} stays {} because a parent is; set that too", setting.layer, toString(effective)));
    }
  }
  return warnings;
}

}  // namespace worldcook
