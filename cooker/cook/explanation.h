// `--explain`: which cells were rebuilt, and because of what.
#pragma once

#include "cooker/cache/cook_cache.h"

namespace worldcook {

struct CookHistory {
  std::string whyAllAnew;  ///< Why nothing could be reused, or empty.
  bool optionsChanged = false;
  std::vector<Observation> changed;
};

std::vector<std::string> explainCook(const CookHistory& history, const Levels& levels, const ScanMemory& memory,
                                     std::span<const std::uint32_t> rebuiltCells, CellDatabase* before,
                                     CellDatabase& after);

}  // namespace worldcook
