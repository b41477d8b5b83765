// The part of the page's data that says what any place weighs, with any layers on.
#pragma once

#include <nlohmann/json.hpp>

#include "tools/catalog/layer_choice.h"
#include "tools/weights/cell_costs.h"

namespace worldcook {

struct CostedWorld {
  const CellIndex* index = nullptr;
  const CellCosts* costs = nullptr;
};

/// `layers`, `samples`, `reach`, `worst` and, with a base, `baseReach`. It reads no row. Throws as chooseLayers().
nlohmann::json describePlaces(CostedWorld world, std::optional<CostedWorld> base, const LayerChoice& choice);

}  // namespace worldcook
