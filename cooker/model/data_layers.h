#pragma once

#include <map>
#include <mutex>

#include "formats/level/level.h"

namespace worldcook {

/// The data layers of a world.
struct DataLayers {
  std::vector<DataLayer> layers;  ///< Each after its parent.
  std::vector<std::string> instanceNames;
  std::map<std::uint32_t, Guid> contentBundles;        ///< By the layer that stands for each.
  std::map<std::string, std::uint32_t> byFoldedEntry;  ///< By each way in which a descriptor may name one.

  /// Gives its index.
  std::uint32_t add(DataLayer layer, const std::string& instanceName);
};

/// The index of a set in LayerSets. The numbers depend on threads, so nothing that is written may depend on them.
using LayerSet = std::uint32_t;
constexpr LayerSet kNoLayers = 0;

/// Gives each distinct set of runtime layers a number. Any thread may call it.
class LayerSets {
 public:
  LayerSets() { numberOf({}); }

  LayerSet numberOf(std::vector<std::uint32_t> layers);
  LayerSet unite(LayerSet a, LayerSet b);
  /// Sorted.
  const std::vector<std::uint32_t>& layersOf(LayerSet set) const;
  /// The names, sorted and joined by commas.
  std::string namesOf(LayerSet set, const DataLayers& layers) const;

 private:
  mutable std::mutex mutex_;
  std::map<std::vector<std::uint32_t>, LayerSet> numbers_;
  std::vector<const std::vector<std::uint32_t>*> sets_;
};

}  // namespace worldcook
