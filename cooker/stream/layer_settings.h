#pragma once

#include "worldcook/streamer.h"

namespace worldcook {

struct LayerSetting {
  std::string layer;
  StreamingState state = StreamingState::Activated;
};

/// The runtime layer of this name. Throws InputError, with a suggestion, for any other name.
std::uint32_t requireRuntimeLayer(const CellIndex& index, std::string_view name);

/// Throws InputError as requireRuntimeLayer does. Gives a warning for each setting that does not take effect.
std::vector<std::string> applyLayerSettings(Streamer& streamer, std::span<const LayerSetting> settings);

}  // namespace worldcook
