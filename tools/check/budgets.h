// The figures that a world can be held to.
#pragma once

#include <functional>

#include "formats/level/budget_limits.h"
#include "tools/weights/blame.h"

namespace worldcook {

enum class Verdict : std::uint8_t {
  Within,
  Over,
  Unweighed,  ///< What could be weighed is within its limit, but not all could.
  Known,      ///< It is over, and no worse than in the base.
};

struct Budget {
  std::string_view code;  ///< The option that limits it, without its hyphens.
  std::string subject;    ///< A position or a cell.
  std::string title;      ///< For people.
  std::string detail;
  Weight weight;
  std::optional<std::uint64_t> limit, baseBytes;
  Verdict verdict = Verdict::Within;
  Scope scope;
  std::vector<std::string> unweighed;  ///< The paths of such assets, wherever the budget applies.
  /// Lines that name what weighs most, or what grew.
  std::function<std::vector<std::string>()> blame;

  bool fails() const { return verdict == Verdict::Over || verdict == Verdict::Unweighed; }
};

constexpr std::size_t kBlamedPerBudget = 3;

struct WorldBudgets {
  /// The worst position; what is always loaded; the largest cell, and every other that is over its limit.
  std::vector<Budget> all;
  Vec3 worstPosition;
  std::size_t worstLayers = 0;  ///< Which of the choices of layers that is for.
  std::string layers;           ///< The same, in words.

  Budget& resident() { return all[0]; }
  Budget& persistent() { return all[1]; }
};

/// The worst position is the worst over all the choices of layers. The result borrows `weights`.
WorldBudgets measureBudgets(WorldWeights& weights, std::span<const LayerStates> layers, const BudgetLimits& limits);

}  // namespace worldcook
