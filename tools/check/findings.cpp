#include "tools/check/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text/units.h"
#include "tools/why/reason_text.h"

namespace worldcook {
namespace {

using Findings = std::vector<Finding>;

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

class Collector {
 public:
  Collector(Catalog& catalog, Pricer& pricer, Explainer& explainer)
      : catalog_(catalog), pricer_(pricer), explainer_(explainer) {}

  void visit(const ActorRow& actor) {
    const Cell& cell = catalog_.cellOf(actor);
    const auto explainAll = [explainer = &explainer_, &actor] { return explainer->explain(actor); };
    if (cell.alwaysLoaded) alwaysLoaded.push_back(aboutActor(actor, explainAll));
    if (std::ranges::any_of(catalog_.reasonsOf(actor.id), isFixUp)) fixUps.push_back(aboutActor(actor, explainAll));
    if (actor.rule == PlacementRule::NotSpatial) return;
    if (actor.boundsEstimated) {
      estimated.push_back(aboutActor(actor, [&cell] { return Explanation{{"It is in " + cell.name + "."}}; }));
    }
    if (cell.spatial) visitReach(actor, cell);
    if (cell.spatial && cell.level == 0) return;
    if (const std::vector<RowId>& members = catalog_.clusterOf(actor); members[0] == actor.id) visitCluster(members);
  }

  Findings alwaysLoaded, fixUps, promoted, oversized, farReaching, estimated;

 private:
  Finding aboutActor(const ActorRow& actor, std::function<Explanation()> explain) {
    return {catalog_.pathOf(actor), actor.guid, pricer_.priceActors({&actor.id, 1}), 0, std::move(explain)};
  }

  void visitReach(const ActorRow& actor, const Cell& cell) {
    const Grid& grid = catalog_.index().grids[cell.grid];
    const double overhang = actor.hasBounds ? overhangOf(actor, cell, grid) : 0;
    if (overhang <= grid.loadingRange * kFarShareOfRange) return;
    farReaching.push_back(
        aboutActor(actor, [overhang, &grid] { return explainOverhang(overhang, grid.loadingRange); }));
    farReaching.back().weight = overhang;
  }

  void visitCluster(const std::vector<RowId>& members) {
    // The member with the lowest guid stands for the cluster, whatever the order and sizes of the others.
    const ActorRow& actor =
        catalog_.actor(*std::ranges::min_element(members, {}, [&](RowId id) { return catalog_.actor(id).guid; }));
    const bool stretched = members.size() > 1 && shapeOfCluster(catalog_, actor).stretched();
    const bool raised = actor.rule == PlacementRule::Promoted || actor.rule == PlacementRule::TopLevel;
    if (!stretched && !raised) return;
    Finding finding = aboutActor(actor, [explainer = &explainer_, &actor] {
      Explanation explanation;
      explainer->addPlacement(actor, explanation);
      return explanation;
    });
    finding.bytes = pricer_.priceActors(members);
    (stretched ? oversized : promoted).push_back(std::move(finding));
  }

  Catalog& catalog_;
  Pricer& pricer_;
  Explainer& explainer_;
};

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
    findings.push_back({names, names, count.tinyBytes, static_cast<double>(count.tiny), [text] { return text; }});
  }
  return findings;
}

}  // namespace

std::vector<FindingList> collectFindings(Catalog& catalog, Pricer& pricer, Explainer& explainer) {
  Collector found(catalog, pricer, explainer);
  for (const ActorRow& actor : catalog.allActors()) found.visit(actor);
  std::vector<FindingList> lists;
  const auto add = [&](std::string_view code, std::string_view title, bool fault, Findings findings) {
    std::ranges::sort(findings, [](const Finding& a, const Finding& b) {
      return std::tie(b.weight, b.bytes, a.subject, a.key) < std::tie(a.weight, a.bytes, b.subject, b.key);
    });
    lists.push_back({code, title, fault, std::move(findings)});
  };
  add("always-loaded", "Always loaded actors", false, std::move(found.alwaysLoaded));
  add("fix-up", "Actors whose settings were overridden", true, std::move(found.fixUps));
  add("promoted", "Actors promoted to larger cells", true, std::move(found.promoted));
  add("oversized-cluster", "Clusters that references stretch past one cell", true, std::move(found.oversized));
  add("far-reaching", "Actors that reach far outside the area that streams them", true, std::move(found.farReaching));
  add("tiny-cells", "Layer sets that make many tiny cells", true, findTinyCells(catalog.index()));
  add("estimated-bounds", "Actors placed by estimated bounds", false, std::move(found.estimated));
  return lists;
}

}  // namespace worldcook
