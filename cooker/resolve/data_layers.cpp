#include "cooker/resolve/data_layers.h"

#include <fmt/format.h>

#include <algorithm>

#include "cooker/output/layer_names.h"
#include "formats/core/limits.h"
#include "formats/core/names.h"

namespace worldcook {

std::uint32_t DataLayers::add(DataLayer layer, const std::string& instanceName) {
  const auto index = static_cast<std::uint32_t>(layers.size());
  layers.push_back(std::move(layer));
  instanceNames.push_back(instanceName);
  byFoldedEntry.emplace(foldCase(instanceName), index);
  return index;
}

DataLayers makeDataLayers(const std::vector<LayerDefinition>& definitions, const std::string& mapFile,
                          Diagnostics& diagnostics) {
  DataLayers result;
  if (definitions.size() > kMaxDataLayers) {
    diagnostics.error("limit", {mapFile}, fmt::format("has more than the limit of {} data layers", kMaxDataLayers));
    return result;
  }
  std::map<std::string, const LayerDefinition*> waiting;
  std::map<std::string, int> nameCounts;
  for (const LayerDefinition& layer : definitions) {
    if (waiting.emplace(foldCase(layer.instanceName), &layer).second) ++nameCounts[foldCase(layer.name)];
  }
  while (!waiting.empty()) {
    // A layer and its waiting ancestors. Taking each out as it is reached also cuts a cycle.
    std::vector<const LayerDefinition*> chain;
    for (auto next = waiting.begin(); next != waiting.end(); next = waiting.find(foldCase(chain.back()->parent))) {
      chain.push_back(next->second);
      waiting.erase(next);
    }
    for (; !chain.empty(); chain.pop_back()) {
      const LayerDefinition& layer = *chain.back();
      // Assets in two folders may share a name, but a layer's name must tell it apart.
      const std::string& name = nameCounts[foldCase(layer.name)] == 1 ? layer.name
                                : layer.asset.empty()                 ? layer.instanceName
                                                                      : layer.asset;
      const auto parent = result.byFoldedEntry.find(foldCase(layer.parent));
      const std::uint32_t index =
          result.add({name, parent == result.byFoldedEntry.end() ? -1 : static_cast<std::int32_t>(parent->second),
                      layer.runtime, layer.external, layer.initialState, layer.loadFilter},
                     layer.instanceName);
      if (!layer.asset.empty()) result.byFoldedEntry.emplace(foldCase(layer.asset), index);
      for (const std::string& former : layer.formerNames) result.byFoldedEntry.emplace(foldCase(former), index);
    }
  }
  return result;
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
