#include "tests/runtime/checking_listener.h"

#include <gtest/gtest.h>

#include <utility>

namespace worldcook::testing {

CheckingListener::~CheckingListener() {
  EXPECT_TRUE(cells.empty());
  EXPECT_TRUE(assets.empty());
}

void CheckingListener::expectAssetsOf(const LoadedCell& cell) const {
  for (const ActorView& actor : cell.actors) {
    for (const std::string_view asset : actor.assets) EXPECT_TRUE(assets.contains(std::string(asset))) << asset;
  }
}

void CheckingListener::assetNeeded(std::string_view asset) {
  EXPECT_TRUE(assets.emplace(asset).second) << asset;
}

void CheckingListener::assetReleased(std::string_view asset) {
  EXPECT_EQ(assets.erase(std::string(asset)), 1U) << asset;
}

void CheckingListener::cellLoaded(const LoadedCell& cell) {
  EXPECT_TRUE(cells.try_emplace(cell.id).second);
  expectAssetsOf(cell);
  loadOrder.push_back(cell.id);
}

void CheckingListener::cellUnloading(const LoadedCell& cell) {
  EXPECT_EQ(cells.at(cell.id).activeActors, 0U);
  EXPECT_FALSE(cells.at(cell.id).shown);
  expectAssetsOf(cell);
  cells.erase(cell.id);
}

void CheckingListener::activateActor(const LoadedCell& cell, std::uint32_t actor, std::uint32_t pass) {
  CellState& state = cells.at(cell.id);
  EXPECT_EQ(pass * cell.actors.size() + actor, state.steps++);
  EXPECT_FALSE(state.shown);
  state.activeActors += pass == 0;
  ++activations;
}

void CheckingListener::deactivateActor(const LoadedCell& cell, std::uint32_t actor) {
  CellState& state = cells.at(cell.id);
  EXPECT_EQ(actor, --state.activeActors);
  EXPECT_FALSE(state.shown);
  state.steps = 0;
}

void CheckingListener::cellShown(const LoadedCell& cell) {
  CellState& state = cells.at(cell.id);
  EXPECT_EQ(state.steps, cell.actors.size() * passes_);
  EXPECT_FALSE(std::exchange(state.shown, true));
  showOrder.push_back(cell.id);
}

void CheckingListener::cellHidden(const LoadedCell& cell) {
  CellState& state = cells.at(cell.id);
  EXPECT_TRUE(std::exchange(state.shown, false));
  EXPECT_TRUE(state.visibleHlods.empty());
}

void CheckingListener::hlodVisibilityChanged(const LoadedCell& cell, std::uint32_t actor, bool visible) {
  CellState& state = cells.at(cell.id);
  EXPECT_TRUE(state.shown);
  EXPECT_TRUE(visible ? state.visibleHlods.insert(actor).second : state.visibleHlods.erase(actor) == 1);
}

}  // namespace worldcook::testing
