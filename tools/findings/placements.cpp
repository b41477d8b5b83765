#include "tools/findings/finders.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text/units.h"
#include "tools/explain/generated_actors.h"
#include "tools/explain/reason_text.h"

namespace worldcook {
namespace {

constexpr double kFarShareOfRange = 0.5;
constexpr std::uint32_t kMostActorsOfTinyCell = 2;
constexpr std::uint64_t kMostBytesOfTinyCell = 64 << 10;
constexpr std::size_t kManyTinyCells = 8;

// How far the actor's furthest corner lies outside the box by which its cell streams.
double overhangOf(const ActorRow& actor, const Cell& cell, const Grid& grid) {
  const auto along = [&](double Vec3::*axis) {
    return std::max(
        {0.0, cell.bounds.min.*axis - actor.bounds.min.*axis, actor.bounds.max.*axis - cell.bounds.max.*axis});
  };
  return std::hypot(along(&Vec3::x), along(&Vec3::y), grid.is2D ? 0 : along(&Vec3::z));
}

Explanation explainOverhang(double overhang, double range) {
  return {{fmt::format("It reaches {} outside the area that streams it, so {}.", formatDistance(overhang),
                       overhang >= range ? "a player can stand on it while it is unloaded"
                                         : "it can appear only " + formatDistance(range - overhang) + " away")},
          {"Split it, or move it to a grid with a longer loading range."}};
}

class PlacementFinder {
 public:
  PlacementFinder(WorldWeights& weights, Explainer& explainer)
      : catalog_(weights.catalog()), weights_(weights), explainer_(explainer) {}

  void visit(const ActorRow& actor) {
    const Cell& cell = catalog_.cellOf(actor);
    const auto explainAll = [explainer = &explainer_, &actor] { return explainer->explain(actor); };
    if (cell.alwaysLoaded) add(alwaysLoaded, actor, Gravity::Note, explainAll);
    if (std::ranges::any_of(catalog_.reasonsOf(actor.id), isFixUp)) add(fixUps, actor, Gravity::Fault, explainAll);
    if (actor.rule == PlacementRule::NotSpatial) return;
    if (actor.boundsEstimated)
      add(estimated, actor, Gravity::Note, [&cell] { return Explanation{{"It is in " + cell.name + "."}}; });
    if (cell.spatial) visitReach(actor, cell);
    if (cell.spatial && cell.level == 0) return;
    if (const std::vector<RowId>& members = catalog_.clusterOf(actor); members[0] == actor.id) visitCluster(members);
  }

  Findings alwaysLoaded, fixUps, promoted, oversized, farReaching, estimated;

 private:
  Finding& add(Findings& findings, const ActorRow& actor, Gravity gravity, std::function<Explanation()> explain) {
    Finding& finding = findings.emplace_back(aboutActor(weights_, actor, gravity, std::move(explain)));
    if (const GeneratedSort* sort = generatedSortOf(catalog_, actor)) {
      finding.group = fmt::format(
          "{}s {}", sort->noun,
          catalog_.cellOf(actor).alwaysLoaded ? "that are always loaded" : "on " + gridNameOf(catalog_, actor));
      if (&findings != &fixUps) finding.gravity = std::min(gravity, Gravity::Minor);
    }
    return finding;
  }

  void visitReach(const ActorRow& actor, const Cell& cell) {
    const Grid& grid = catalog_.index().grids[cell.grid];
    const double overhang = actor.hasBounds ? overhangOf(actor, cell, grid) : 0;
    if (overhang <= grid.loadingRange * kFarShareOfRange) return;
    const auto explain = [catalog = &catalog_, overhang, &grid, &actor] {
      Explanation explanation = explainOverhang(overhang, grid.loadingRange);
      if (const GeneratedSort* sort = generatedSortOf(*catalog, actor))
        explanation.advice = {adviceFor(*sort, *catalog, actor)};
      return explanation;
    };
    add(farReaching, actor, Gravity::Fault, explain).rank = overhang;
  }

  void visitCluster(const std::vector<RowId>& members) {
    // The member with the lowest guid stands for the cluster, whatever the order and sizes of the others.
    const ActorRow& actor =
        catalog_.actor(*std::ranges::min_element(members, {}, [&](RowId id) { return catalog_.actor(id).guid; }));
    const bool stretched = members.size() > 1 && shapeOfCluster(catalog_, actor).stretched();
    const bool raised = actor.rule == PlacementRule::Promoted || actor.rule == PlacementRule::TopLevel;
    if (!stretched && !raised) return;
    const auto explain = [explainer = &explainer_, &actor] {
      Explanation explanation;
      explainer->addPlacement(actor, explanation);
      return explanation;
    };
    // Any prop may happen to stand on a boundary. That matters if it no longer streams.
    const bool isMinor = !stretched && catalog_.cellOf(actor).spatial;
    Finding& finding = add(stretched ? oversized : promoted, actor, isMinor ? Gravity::Minor : Gravity::Fault, explain);
    finding.bytes = weights_.weighActors(members).bytes;
    finding.actors = members;
  }

  Catalog& catalog_;
  WorldWeights& weights_;
  Explainer& explainer_;
};

}  // namespace

std::vector<FindingList> findBadPlacements(WorldWeights& weights, Explainer& explainer, IdRange actors) {
  PlacementFinder found(weights, explainer);
  for (RowId id = actors.first; id < actors.end; ++id) found.visit(weights.catalog().actor(id));
  std::vector<FindingList> lists;
  lists.push_back({"always-loaded", "Always loaded actors", std::move(found.alwaysLoaded)});
  lists.push_back({"fix-up", "Actors whose settings were overridden", std::move(found.fixUps)});
  lists.push_back({"promoted", "Actors promoted to larger cells", std::move(found.promoted)});
  lists.push_back({"oversized-cluster", "Clusters that references stretch past one cell", std::move(found.oversized)});
  lists.push_back(
      {"far-reaching", "Actors that reach far outside the area that streams them", std::move(found.farReaching)});
  lists.push_back({"estimated-bounds", "Actors placed by estimated bounds", std::move(found.estimated)});
  return lists;
}

Findings findTinyCells(const CellIndex& index) {
  struct Count {
    std::size_t cells = 0, tiny = 0;
    std::uint64_t tinyBytes = 0;
  };
  std::map<std::uint32_t, Count> counts;
  for (const Cell& cell : index.cells) {
    if (index.layerSets[cell.layerSet].empty()) continue;
    Count& count = counts[cell.layerSet];
    ++count.cells;
    const std::uint64_t bytes = index.rawBytesOf(cell.blocks);
    if (cell.actorCount > kMostActorsOfTinyCell || bytes > kMostBytesOfTinyCell) continue;
    ++count.tiny;
    count.tinyBytes += bytes;
  }
  Findings findings;
  for (const auto& [layerSet, count] : counts) {
    if (count.tiny < kManyTinyCells || count.tiny * 2 < count.cells) continue;
    Explanation text = {{fmt::format("{} of its {} hold no more than {}, and each is a load of its own.", count.tiny,
                                     counted(count.cells, "cell"), counted(kMostActorsOfTinyCell, "actor"))},
                        {"Merge these layers with others, or put their actors on a grid with larger cells."}};
    const std::string names = layerNames(index, layerSet);
    findings.push_back(
        {names, names, Gravity::Minor, count.tinyBytes, static_cast<double>(count.tiny), [text] { return text; }});
  }
  return findings;
}

}  // namespace worldcook
