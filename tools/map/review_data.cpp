#include "tools/map/review_data.h"

#include <absl/container/flat_hash_map.h>

#include "tools/check/base_comparison.h"
#include "tools/check/world_check.h"
#include "tools/findings/findings.h"
#include "tools/weights/blame.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostFindingsOfList = 2000;

struct Reweighed {
  std::string_view name;
  std::int64_t id = -1;  ///< In the new world.
  std::uint64_t before = 0, after = 0;
  const Cell* oldCell = nullptr;
};

class ReweighedByName {
 public:
  Reweighed& of(std::string_view name) { return byName_.try_emplace(name, Reweighed{name}).first->second; }

  /// The largest first.
  nlohmann::json describe() const {
    std::vector<Reweighed> changes;
    for (const auto& [name, change] : byName_) {
      if (change.before != change.after) changes.push_back(change);
    }
    std::ranges::sort(changes, {}, [](const Reweighed& change) {
      return std::pair(~(std::max(change.before, change.after) - std::min(change.before, change.after)), change.name);
    });
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [name, id, before, after, oldCell] : changes) {
      list.push_back({{"name", name}, {"id", id}, {"before", before}, {"after", after}});
      if (id >= 0 || !oldCell || !oldCell->spatial) continue;
      const Vec3 centre = oldCell->contentBounds.centre();
      list.back()["place"] = {centre.x, centre.y};
    }
    return list;
  }

 private:
  absl::flat_hash_map<std::string_view, Reweighed> byName_;
};

}  // namespace

nlohmann::json describeFindings(WorldWeights& weights, Explainer& explainer, WorldWeights* base) {
  std::vector<FindingList> lists = collectFindings(weights, explainer, base ? &base->catalog() : nullptr);
  if (base) {
    Explainer ofBase(base->catalog());
    compareFindings(lists, collectFindings(*base, ofBase, nullptr));
  }
  nlohmann::json described = nlohmann::json::array();
  for (const FindingList& list : lists) {
    std::vector<ShownFinding> all = groupFindings(list);
    const auto isNew = [&](const ShownFinding& shown) { return base && shown.first->standing != Standing::Known; };
    const auto newCount = std::stable_partition(all.begin(), all.end(), isNew) - all.begin();
    nlohmann::json findings = nlohmann::json::array();
    for (const ShownFinding& shown : std::span(all).first(std::min(all.size(), kMostFindingsOfList))) {
      const Explanation text = shown.first->explain();
      findings.push_back({{"subject", shown.subject()},
                          {"actor", shown.first->actors.empty() ? kNoRow : shown.first->actors[0]},
                          {"reasons", text.reasons},
                          {"advice", text.advice}});
    }
    described.push_back({{"code", list.code},
                         {"title", list.title},
                         {"count", all.size()},
                         {"newCount", newCount},
                         {"findings", std::move(findings)}});
  }
  return described;
}

nlohmann::json describeWeightChanges(WorldWeights& weights, WorldWeights& base) {
  ReweighedByName cells, assets;
  for (WorldWeights* world : {&base, &weights}) {
    const auto note = [&](Reweighed& change, std::uint64_t bytes, std::int64_t id) {
      (world == &base ? change.before : change.after) = bytes;
      if (world != &base) change.id = id;
    };
    const CellIndex& index = world->catalog().index();
    const std::vector<Weight> ofCells = weighEachCell(world->cellCosts());
    for (std::uint32_t i = 0; i < ofCells.size(); ++i) {
      Reweighed& change = cells.of(index.cells[i].name);
      note(change, ofCells[i].bytes, i);
      if (world == &base) change.oldCell = &index.cells[i];
    }
    const Blame loaded(*world, worldScope(index));
    for (const Node asset : loaded.assets())
      note(assets.of(world->graph().assets[asset].path), world->graph().weights[asset].bytes, asset);
  }
  return {{"cells", cells.describe()},
          {"assets", assets.describe()},
          {"alwaysLoaded", Blame(base, alwaysLoadedScope(base.catalog().index())).total().bytes}};
}

}  // namespace worldcook
