// The tables from which the map page looks up what is resident, against the runtime's own answers.
#include <gtest/gtest.h>

#include <set>

#include "tests/tools/weights/tiny_world.h"
#include "tools/map/layer_switches.h"
#include "tools/map/samples.h"

namespace worldcook::testing {
namespace {

bool holds(const SwitchCondition& condition, const Switches& switches) {
  return std::ranges::any_of(condition, [&](const std::vector<std::uint32_t>& layers) {
    return std::ranges::all_of(layers, [&](std::uint32_t layer) { return switches[layer]; });
  });
}

TEST(PageTables, SamplesGiveTheCellsThatTheRuntimeWants) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const TinyWorld world(seed);
    const CellIndex& index = world.index;
    const CellLookup lookup(index);
    const LayerStates layers = statesOf(index, {seed % 3 == 0, seed % 5 < 2});
    const Samples samples = chooseSamples(std::array{&index});
    const SampledReach reach = sampleReach(index, samples);
    std::set<std::uint32_t> holding;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      if (i % samples.xs.size() == 0) holding.clear();
      for (const std::uint32_t entry : reach.changes[i]) {
        if (holding.erase(entry) == 0) holding.insert(entry);
      }
      std::set<std::uint32_t> found, wanted;
      for (const std::uint32_t entry : holding) {
        const auto [cell, layerSet] = reach.entries[entry];
        if (std::min(layers.wanted(index.cells[cell]), layers.wantedForSet(layerSet)) != StreamingState::Unloaded)
          found.insert(cell);
      }
      for (const WantedCell& each : lookup.wantedAt(samples[i], layers)) {
        if (index.cells[each.cell].spatial) wanted.insert(each.cell);
      }
      ASSERT_EQ(found, wanted) << "seed " << seed << ", sample " << i;
    }
  }
}

TEST(PageTables, AStrayActorCostsLittleDetail) {
  CellIndex index{.grids = {{.cellSize = 10000, .loadingRange = 20000}}, .layerSets = {{}}};
  for (const double x : {0.0, 20000.0, 9e7})
    index.cells.push_back({.grid = 0, .spatial = true, .bounds = Box::around({x, 0, 0}, {})});
  // 600 m around the first two and 400 m around the last, in 320 steps.
  EXPECT_EQ(chooseSamples(std::array<const CellIndex*, 1>{&index}).step, 313);
}

TEST(PageTables, ConditionsAgreeWithTheRuntimeForEverySetting) {
  constexpr std::uint32_t kLayers = 6;
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    CellIndex index{.layerLogic = seed % 2 == 0 ? LayerLogic::Or : LayerLogic::And};
    index.layerSets.resize(8);
    for (std::uint32_t i = 0; i < kLayers; ++i) {
      index.layers.push_back({.parent = static_cast<std::int32_t>(random() % (i + 1)) - 1,
                              .runtime = random() % 5 != 0,
                              .external = random() % 4 == 0});
      for (std::vector<std::uint32_t>& set : index.layerSets) {
        if (index.layers[i].runtime && random() % 2 == 0) set.push_back(i);
      }
    }
    std::vector<SwitchCondition> conditions;
    for (const std::vector<std::uint32_t>& set : index.layerSets) conditions.push_back(conditionOf(index, set));
    std::set<std::vector<bool>> effects;
    for (unsigned bits = 0; bits < 1U << kLayers; ++bits) {
      Switches switches, effect;
      for (std::uint32_t i = 0; i < kLayers; ++i) switches.push_back((bits >> i & 1) != 0);
      const LayerStates states = statesOf(index, switches);
      for (std::uint32_t set = 0; set < conditions.size(); ++set) {
        effect.push_back(states.wantedForSet(set) != StreamingState::Unloaded);
        ASSERT_EQ(holds(conditions[set], switches), effect.back()) << "seed " << seed << ", switches " << bits;
      }
      effects.insert(effect);
    }
    EXPECT_EQ(nearestSettings(index, {Switches(kLayers)}, 64).size(), effects.size()) << "seed " << seed;
  }
}

}  // namespace
}  // namespace worldcook::testing
