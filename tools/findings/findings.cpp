#include "tools/findings/findings.h"

#include <algorithm>

#include "tools/findings/finders.h"

namespace worldcook {
namespace {

std::vector<FindingList> findInRange(WorldWeights& weights, Explainer& explainer, IdRange actors, Scope scope,
                                     Catalog* base) {
  std::vector<FindingList> lists = {
      {"missing-asset", "Project assets that could not be weighed", findMissingAssets(weights, std::move(scope))}};
  std::ranges::move(findCookDiagnostics(weights.catalog(), base), std::back_inserter(lists));
  lists.push_back({"out-of-world", "Actors far from all the rest", findActorsOutOfWorld(weights, actors)});
  lists.push_back({"duplicate-actor", "Copies that stand on another actor", findDuplicateActors(weights, actors)});
  lists.push_back({"stale-hlod", "HLODs to rebuild", findStaleHlods(weights, actors)});
  std::ranges::move(findBadPlacements(weights, explainer, actors), std::back_inserter(lists));
  return lists;
}

std::vector<FindingList> sortedWithoutEmpty(std::vector<FindingList> lists) {
  std::erase_if(lists, [](const FindingList& list) { return list.findings.empty(); });
  for (FindingList& list : lists) {
    std::ranges::stable_sort(list.findings, [](const Finding& a, const Finding& b) {
      return std::tie(b.rank, b.bytes, a.subject, a.key) < std::tie(a.rank, a.bytes, b.subject, b.key);
    });
  }
  std::stable_partition(lists.begin(), lists.end(),
                        [](const FindingList& list) { return list.findings[0].gravity >= Gravity::Broken; });
  return lists;
}

}  // namespace

Finding aboutActor(WorldWeights& weights, const ActorRow& actor, Gravity gravity,
                   std::function<Explanation()> explain) {
  return {weights.catalog().pathOf(actor),
          actor.guid,
          gravity,
          weights.weighActors({&actor.id, 1}).bytes,
          0,
          std::move(explain),
          {actor.id}};
}

std::vector<FindingList> collectFindings(WorldWeights& weights, Explainer& explainer, Catalog* base) {
  Catalog& catalog = weights.catalog();
  std::vector<FindingList> lists =
      findInRange(weights, explainer, {0, std::ssize(catalog.allActors())}, worldScope(catalog.index()), base);
  lists.push_back({"tiny-cells", "Layer sets that make many tiny cells", findTinyCells(catalog.index())});
  lists.push_back({"refused-cell", "Cells that the runtime would refuse", findRefusedCells(catalog)});
  return sortedWithoutEmpty(std::move(lists));
}

std::vector<FindingList> findingsOfActor(WorldWeights& weights, Explainer& explainer, const ActorRow& actor) {
  std::vector<FindingList> lists = findInRange(weights, explainer, weights.catalog().actorsOf(actor.cell),
                                               {.withMap = false, .actors = {actor.id}}, nullptr);
  for (FindingList& list : lists) {
    if (list.code == "missing-asset") continue;
    std::erase_if(list.findings, [&](const Finding& finding) {
      return finding.actors.empty() ? finding.subject != actor.label
                                    : std::ranges::count(finding.actors, actor.id) == 0;
    });
  }
  return sortedWithoutEmpty(std::move(lists));
}

}  // namespace worldcook
