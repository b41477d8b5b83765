#include "tools/check/world_check.h"

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/units.h"
#include "tools/check/base_comparison.h"
#include "tools/findings/findings.h"

namespace worldcook {
namespace {

std::vector<LayerStates> layersOfGate(const CellIndex& index, const Gate& gate) {
  if (!gate.layers.empty() || gate.layerSets.empty()) return {chooseLayers(index, gate.layers)};
  std::vector<LayerStates> choices;
  choices.reserve(gate.layerSets.size());
  for (const std::vector<std::string>& set : gate.layerSets) choices.push_back(withOnlyLayers(index, set));
  return choices;
}

// A layer may be new.
Gate gateForBase(const CellIndex& index, Gate gate) {
  gate.layers = narrowedTo(index, gate.layers);
  for (std::vector<std::string>& set : gate.layerSets)
    std::erase_if(set, [&](const std::string& name) { return !hasRuntimeLayer(index, name); });
  return gate;
}

void compareWithBase(WorldCheck& check) {
  WeighedDatabase &now = *check.database, &base = *check.base;
  Explainer explainer(base.catalog);
  const std::vector<FindingList> baseLists = collectFindings(base.weights, explainer, nullptr);
  compareFindings(check.lists, baseLists);
  if (hasAssetGraph(base.database) != hasAssetGraph(now.database)) {
    check.notes.emplace_back(
        "Growth was not checked: one database has the old, direct weights of format version 1. Cook it again.");
    return;
  }
  if (std::ranges::count(baseLists, "cook-error", &FindingList::code) > 0)
    check.notes.emplace_back("The base was cooked with errors, so what it left out counts as growth.");
  compareBudgets(now.weights, check.budgets, base.weights,
                 layersOfGate(base.catalog.index(), gateForBase(base.catalog.index(), check.gate)), check.gate.growth);
}

}  // namespace

bool WorldCheck::fails(const Finding& finding) const {
  if (finding.standing == Standing::Known || finding.standing == Standing::Excused) return false;
  switch (finding.gravity) {
    case Gravity::Note:
      return false;
    case Gravity::Minor:
      return gate.strict;
    case Gravity::Warning:
      return gate.hasBase;
    case Gravity::Fault:
      return gate.strict || gate.hasBase;
    default:
      return true;
  }
}

WorldCheck uncookedWorld(const std::string& name, const Gate& gate, const std::string& cause) {
  const Finding finding{
      .subject = name, .key = name, .gravity = Gravity::Fatal, .explain = [cause] { return Explanation{{cause}}; }};
  return {.name = name, .gate = gate, .lists = {{"cook-error", "Worlds that could not be cooked", {finding}}}};
}

void measureWorld(WorldCheck& check) {
  WorldWeights& weights = check.database->weights;
  Catalog& catalog = weights.catalog();
  const std::vector<LayerStates> layers = layersOfGate(catalog.index(), check.gate);
  check.explainer = std::make_unique<Explainer>(catalog);
  check.lists = collectFindings(weights, *check.explainer, check.base ? &check.base->catalog : nullptr);
  check.budgets = measureBudgets(weights, layers, check.gate.limits);
  check.notes = {std::string(describeWeights(catalog))};
  if (std::ranges::any_of(weights.graph().assets, isOutside, &AssetRow::status)) {
    const std::size_t count = Blame(weights, worldScope(catalog.index())).outsideAssets().size();
    if (count > 0)
      check.notes.push_back(
          fmt::format("Not counted, and no fault: {} of the engine or the host, which `worldcook size` lists.",
                      counted(count, "asset")));
  }
  if (check.base) compareWithBase(check);
}

void applyBaseline(WorldCheck& check, Baseline& baseline) {
  baseline.excuse(check.lists);
  absl::flat_hash_set<std::string_view> open;
  for (const FindingList& list : check.lists) {
    for (const Finding& finding : list.findings) {
      if (list.code == "missing-asset" && finding.standing == Standing::Open) open.insert(finding.key);
    }
  }
  for (Budget& budget : check.budgets.all) {
    const bool isDoubtful =
        std::ranges::any_of(budget.unweighed, [&](std::string_view path) { return open.contains(path); });
    if (budget.limit && isDoubtful && budget.verdict != Verdict::Over) budget.verdict = Verdict::Unweighed;
  }
}

std::vector<std::string> causesOfFailure(std::span<const WorldCheck> checks) {
  std::size_t overruns = 0, unweighed = 0, grown = 0, findings = 0;
  std::set<std::string_view> codes;
  for (const WorldCheck& check : checks) {
    for (const Budget& budget : check.budgets.all) {
      (budget.code == "max-growth" ? grown : overruns) += budget.verdict == Verdict::Over;
      unweighed += budget.verdict == Verdict::Unweighed;
    }
    for (const FindingList& list : check.lists) {
      for (const ShownFinding& shown : groupFindings(list)) {
        if (check.fails(*shown.first)) ++findings, codes.insert(list.code);
      }
    }
  }
  std::vector<std::string> causes;
  if (overruns > 0) causes.push_back(counted(overruns, "budget overrun"));
  if (unweighed > 0) causes.push_back(counted(unweighed, "budget") + " with assets that could not be weighed");
  if (grown > 0) causes.push_back(counted(grown, "weight") + " that grew too much");
  if (findings > 0)
    causes.push_back(fmt::format("{} ({})", counted(findings, checks[0].gate.hasBase ? "new finding" : "finding"),
                                 fmt::join(codes, ", ")));
  return causes;
}

std::string ShownFinding::subject() const {
  return count == 1 ? first->subject
                    : fmt::format("{} {}, such as {}", fmt::group_digits(count), first->group, first->subject);
}

std::uint64_t ShownFinding::bytes(const WorldCheck& check) const {
  return count == 1 || actorsOfGroup.empty() ? first->bytes : check.database->weights.weighActors(actorsOfGroup).bytes;
}

std::vector<ShownFinding> groupFindings(const FindingList& list) {
  std::vector<ShownFinding> shown;
  std::map<std::tuple<std::string_view, Standing, Gravity>, std::size_t> positions;
  for (const Finding& finding : list.findings) {
    const std::size_t position =
        finding.group.empty()
            ? shown.size()
            : positions.try_emplace({finding.group, finding.standing, finding.gravity}, shown.size()).first->second;
    if (position == shown.size()) shown.push_back({&finding});
    ++shown[position].count;
    if (!finding.group.empty()) std::ranges::copy(finding.actors, std::back_inserter(shown[position].actorsOfGroup));
  }
  return shown;
}

}  // namespace worldcook
