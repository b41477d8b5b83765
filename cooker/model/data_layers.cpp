#include "cooker/model/data_layers.h"

#include <algorithm>

#include "formats/core/names.h"
#include "formats/database/tables/row_values.h"

namespace worldcook {

std::uint32_t DataLayers::add(DataLayer layer, const std::string& instanceName) {
  const auto index = static_cast<std::uint32_t>(layers.size());
  layers.push_back(std::move(layer));
  instanceNames.push_back(instanceName);
  byFoldedEntry.emplace(foldCase(instanceName), index);
  return index;
}

LayerSet LayerSets::numberOf(std::vector<std::uint32_t> layers) {
  std::ranges::sort(layers);
  layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
  const std::lock_guard lock(mutex_);
  const auto [entry, isNew] = numbers_.try_emplace(std::move(layers), static_cast<LayerSet>(sets_.size()));
  if (isNew) sets_.push_back(&entry->first);
  return entry->second;
}

LayerSet LayerSets::unite(LayerSet a, LayerSet b) {
  if (a == kNoLayers || b == kNoLayers || a == b) return std::max(a, b);
  std::vector<std::uint32_t> layers = layersOf(a);
  const std::vector<std::uint32_t>& others = layersOf(b);
  layers.insert(layers.end(), others.begin(), others.end());
  return numberOf(std::move(layers));
}

const std::vector<std::uint32_t>& LayerSets::layersOf(LayerSet set) const {
  const std::lock_guard lock(mutex_);
  return *sets_[set];
}

std::string LayerSets::namesOf(LayerSet set, const DataLayers& layers) const {
  return layerNames(layers.layers, layersOf(set));
}

}  // namespace worldcook
