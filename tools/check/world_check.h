// The check of one world.
#pragma once

#include <memory>

#include "tools/catalog/layer_choice.h"
#include "tools/check/baseline.h"
#include "tools/check/budgets.h"
#include "tools/diff/changes.h"

namespace worldcook {

/// What a world is held to.
struct Gate {
  BudgetLimits limits;
  LayerChoice layers;
  std::vector<std::vector<std::string>> layerSets;  ///< They count if `layers` is empty.
  GrowthLimit growth = kDefaultGrowth;
  bool strict = false;
  bool hasBase = false;  ///< Even if the base lacks this world.
};

struct WorldCheck {
  std::string name;  ///< Set where there may be several.
  Gate gate;
  std::unique_ptr<WeighedDatabase> database, base;  ///< The first is null for a world that could not be cooked.
  std::unique_ptr<Explainer> explainer;
  WorldBudgets budgets;
  std::vector<FindingList> lists;
  std::vector<std::string> notes;  ///< What a reader must know of its figures.
  std::optional<Changes> changes;

  bool fails(const Finding& finding) const;
};

/// For a world of a project whose cook failed. It never passes.
WorldCheck uncookedWorld(const std::string& name, const Gate& gate, const std::string& cause);
/// Measures the open database, and compares it with its base if it has one. Throws InputError.
void measureWorld(WorldCheck& check);
/// Excuses findings, and then fails the budgets whose unweighed assets neither it nor the base excuses.
void applyBaseline(WorldCheck& check, Baseline& baseline);
/// Why the check fails, such as `1 budget overrun` and `5 findings`. Empty if it passes.
std::vector<std::string> causesOfFailure(std::span<const WorldCheck> checks);

/// One finding, or a group that is shown as one.
struct ShownFinding {
  const Finding* first = nullptr;
  std::size_t count = 0;
  std::vector<RowId> actorsOfGroup;

  std::string subject() const;
  std::uint64_t bytes(const WorldCheck& check) const;
};
std::vector<ShownFinding> groupFindings(const FindingList& list);

}  // namespace worldcook
