#include "tools/check/base_comparison.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/text/units.h"
#include "tools/weights/worst_position.h"

namespace worldcook {
namespace {

// What is new in a scope, or heavier, with the largest gains first.
std::vector<std::string> describeGrowth(WorldWeights& weights, const Scope& scope, WorldWeights& base,
                                        const Scope& baseScope) {
  Blame now(weights, scope);
  const Blame before(base, baseScope);
  absl::flat_hash_map<std::string_view, std::uint64_t> oldBytes;
  for (const Node asset : before.assets())
    oldBytes[base.graph().assets[asset].path] = base.graph().weights[asset].bytes;
  for (const RowId id : before.actors())
    oldBytes[base.catalog().actor(id).guid] = base.catalog().actor(id).weight.bytes;

  struct Gain {
    std::uint64_t bytes;
    bool isNew;
    Node asset;
    RowId actor;
  };
  std::vector<Gain> gains;
  const auto add = [&](std::string_view key, std::uint64_t bytes, Node asset, RowId actor) {
    const auto old = oldBytes.find(key);
    const std::uint64_t had = old == oldBytes.end() ? 0 : old->second;
    if (bytes > had) gains.push_back({bytes - had, old == oldBytes.end(), asset, actor});
  };
  for (const Node asset : now.assets())
    add(weights.graph().assets[asset].path, weights.graph().weights[asset].bytes, asset, kNoRow);
  for (const RowId id : now.actors())
    add(weights.catalog().actor(id).guid, weights.catalog().actor(id).weight.bytes, kNoNode, id);
  std::ranges::stable_sort(gains, std::greater(), &Gain::bytes);

  std::vector<std::string> lines;
  for (const Gain& gain : std::span(gains).first(std::min(gains.size(), kBlamedPerBudget))) {
    const bool isAsset = gain.asset != kNoNode;
    const std::string facts = isAsset ? describeFacts(weights.graph().assets[gain.asset]) : "the actor itself";
    lines.push_back(
        fmt::format("+{} {} ({}{}{})", formatBytes(gain.bytes),
                    isAsset ? now.chainTo(gain.asset) : weights.catalog().pathOf(weights.catalog().actor(gain.actor)),
                    gain.isNew ? "new here" : "grown", facts.empty() ? "" : ", ", facts));
  }
  if (gains.size() > lines.size())
    lines.push_back(
        fmt::format("and {} that are new here or grew less", fmt::group_digits(gains.size() - lines.size())));
  return lines;
}

Budget growthOf(WorldWeights& weights, const Budget& budget, WorldWeights& base, const Scope& baseScope,
                GrowthLimit growth) {
  const std::uint64_t before = budget.baseBytes.value_or(0);
  const std::uint64_t limit =
      before + static_cast<std::uint64_t>(static_cast<double>(before) * growth.percent / 100) + growth.bytes;
  return {.code = "max-growth",
          .subject = budget.subject,
          .title = budget.title,
          .detail =
              fmt::format("{} from {}; {} may be added", formatGrowth(before, budget.weight.bytes), formatBytes(before),
                          growth.bytes > 0 ? formatBytes(growth.bytes) : fmt::format("{:g}%", growth.percent)),
          .weight = budget.weight,
          .limit = limit,
          .baseBytes = before,
          .verdict = budget.weight.bytes > limit ? Verdict::Over : Verdict::Within,
          .blame = [&weights, &base, scope = budget.scope, baseScope] {
            return describeGrowth(weights, scope, base, baseScope);
          }};
}

}  // namespace

void compareBudgets(WorldWeights& weights, WorldBudgets& budgets, WorldWeights& base,
                    std::span<const LayerStates> baseLayers, GrowthLimit growth) {
  const CellIndex& index = base.catalog().index();
  const Scope samePlace = scopeAt(index, baseLayers[budgets.worstLayers], budgets.worstPosition),
              always = alwaysLoadedScope(index);
  // A search that runs out of effort may have missed this place in the base, which would look like growth.
  std::uint64_t worst = Blame(base, samePlace).total().bytes;
  for (const LayerStates& layers : baseLayers)
    worst = std::max(worst, findWorstPosition(index, base.cellCosts(), layers).bytes);
  budgets.resident().baseBytes = worst;
  budgets.persistent().baseBytes = Blame(base, always).total().bytes;

  const std::vector<Weight> ofCells = weighEachCell(base.cellCosts());
  absl::flat_hash_map<std::string_view, std::uint64_t> cellBytes;
  for (std::size_t i = 0; i < ofCells.size(); ++i) cellBytes[index.cells[i].name] = ofCells[i].bytes;
  for (Budget& budget : budgets.all) {
    if (budget.code == "max-cell") budget.baseBytes = cellBytes[budget.subject];
    if (budget.verdict == Verdict::Over && budget.weight.bytes <= budget.baseBytes) budget.verdict = Verdict::Known;
  }
  budgets.all.push_back(growthOf(weights, budgets.resident(), base, samePlace, growth));
  budgets.all.push_back(growthOf(weights, budgets.persistent(), base, always, growth));
}

void compareFindings(std::span<FindingList> lists, std::span<const FindingList> baseLists) {
  struct Known {
    std::uint64_t count = 0;
    Gravity gravity = Gravity::Note;
  };
  absl::flat_hash_map<std::pair<std::string_view, std::string_view>, Known> known;
  for (const FindingList& list : baseLists) {
    for (const Finding& finding : list.findings) {
      Known& entry = known[{list.code, finding.key}];
      entry = {entry.count + finding.count, std::max(entry.gravity, finding.gravity)};
    }
  }
  for (FindingList& list : lists) {
    for (Finding& finding : list.findings) {
      const auto old = known.find(std::pair<std::string_view, std::string_view>(list.code, finding.key));
      if (old == known.end() || finding.gravity == Gravity::Fatal) continue;
      // Several findings may have one key, so each uses up its share.
      const bool isWorse = finding.count > old->second.count || finding.gravity > old->second.gravity;
      old->second.count -= std::min(old->second.count, finding.count);
      finding.standing = isWorse ? Standing::Worse : Standing::Known;
    }
  }
}

}  // namespace worldcook
