#include "tools/why/why.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>

#include "base/text/outline.h"
#include "base/text/units.h"
#include "formats/core/names.h"
#include "formats/level/descriptor.h"
#include "tools/catalog/actor_search.h"
#include "tools/catalog/asset_search.h"
#include "tools/catalog/matches.h"
#include "tools/explain/explainer.h"
#include "tools/findings/findings.h"
#include "tools/size/size_report.h"

namespace worldcook {
namespace {

std::string placeText(Catalog& catalog, const Cell& cell) {
  return fmt::format("{}, which {}", cell.name, describeLoading(catalog.index(), cell));
}

// The sentences that explain its cell are not said again.
void printFindings(WorldWeights& weights, Explainer& explainer, const ActorRow& actor, const Explanation& said,
                   std::ostream& out) {
  const auto isNew = [](const std::vector<std::string>& sentences, const std::string& sentence) {
    return std::ranges::count(sentences, sentence) == 0;
  };
  for (const FindingList& list : findingsOfActor(weights, explainer, actor)) {
    if (list.findings[0].gravity == Gravity::Note) continue;
    std::vector<std::string> lines;
    for (const Finding& finding : std::span(list.findings).first(std::min(list.findings.size(), kMostListed))) {
      const Explanation text = finding.explain();
      for (const std::string& reason : text.reasons) {
        if (isNew(said.reasons, reason))
          lines.push_back(list.code == "missing-asset" ? finding.subject + ": " + reason : reason);
      }
      for (const std::string& advice : text.advice) {
        if (isNew(said.advice, advice) && &finding == &list.findings[std::min(list.findings.size(), kMostListed) - 1])
          lines.push_back(advice);
      }
    }
    if (list.findings.size() > kMostListed)
      lines.push_back(fmt::format("... and {} more", list.findings.size() - kMostListed));
    if (lines.empty()) Outline(out).line(fmt::format("That is the finding [{}].", list.code));
    Outline(out).list(fmt::format("It has the finding [{}]", list.code), lines);
  }
}

void printCell(WorldWeights& weights, std::uint32_t id, std::ostream& out) {
  Catalog& catalog = weights.catalog();
  const Cell& cell = catalog.index().cells[id];
  const Outline lines(out), inner(out, 1);
  lines.line(fmt::format("The cell {} {}.", cell.name, describeLoading(catalog.index(), cell)));
  if (cell.spatial)
    inner.line(fmt::format("It is on level {} of {}, and streams by the box from {} to {}.", cell.level,
                           catalog.index().grids[cell.grid].name, formatPlace(cell.bounds.min),
                           formatPlace(cell.bounds.max)));
  Blame blame(weights, cellScope(catalog.index(), id));
  inner.line(fmt::format("It weighs {}; {}.", formatBytes(blame.total().bytes), blame.describeContent()));
  lines.list("The heaviest", blame.describeHeaviest(kMostExplained));

  // Many actors are here for one cause, which their first sentence gives.
  Explainer explainer(catalog);
  std::map<std::string, std::pair<std::size_t, RowId>> byCause;
  for (const RowId actor : blame.actors()) {
    const Explanation text = explainer.explain(catalog.actor(actor));
    if (!text.reasons.empty()) ++byCause.try_emplace(text.reasons[0], 0, actor).first->second.first;
  }
  std::vector<std::pair<std::string, std::pair<std::size_t, RowId>>> causes(byCause.begin(), byCause.end());
  std::ranges::stable_sort(causes, std::greater(), [](const auto& cause) { return cause.second.first; });
  const Outline list = lines.section("Why its actors are here");
  for (const auto& [cause, who] : std::span(causes).first(std::min(causes.size(), kMostListed))) {
    list.line(fmt::format("{}{}: {}", catalog.pathOf(catalog.actor(who.second)),
                          who.first > 1 ? fmt::format(" and {} more", who.first - 1) : "", cause));
  }
  if (causes.size() > kMostListed) list.line("... `worldcook query --cell` lists them all");
}

void printActor(WorldWeights& weights, Explainer& explainer, const ActorRow& actor, bool withGuid, std::ostream& out) {
  Catalog& catalog = weights.catalog();
  Outline(out).line(fmt::format("{} ({}{}) is in {}.", catalog.pathOf(actor),
                                shortName(catalog.kindOf(actor).className), withGuid ? ", " + actor.guid : "",
                                placeText(catalog, catalog.cellOf(actor))));
  const Explanation explanation = explainer.explain(actor);
  for (const std::string& reason : explanation.reasons) Outline(out, 1).line(reason);
  Outline(out).list("To change that", explanation.advice);
  printFindings(weights, explainer, actor, explanation, out);
}

void printLevelActor(Catalog& catalog, const LevelActor& actor, std::ostream& out) {
  Outline(out).line(fmt::format("{} is in no cell. It loads with its whole level, {}, which these instances stream:",
                                actor.label, actor.level->name));
  Statement rows = catalog.sql().prepare("SELECT id FROM actors WHERE streamed_level = ? LIMIT ?");
  for (rows.bind({actor.level->name, kMostListed}); rows.step();) {
    const ActorRow& instance = catalog.actor(rows.integer(0));
    Outline(out, 1).line(catalog.pathOf(instance) + " in " + placeText(catalog, catalog.cellOf(instance)));
  }
  Outline(out).line("Inside a streamed level, an actor's own data layers, grid and spatial flag have no effect.");
  Outline(out).section("To change that").line("Set them on the instance, or embed the level.");
}

}  // namespace

void printWhy(WorldWeights& weights, std::string_view text, std::ostream& out) {
  Catalog& catalog = weights.catalog();
  if (const std::vector<RowId> found = findActors(catalog, text); !found.empty()) {
    Explainer explainer(catalog);
    const std::size_t shown = std::min(found.size(), kMostExplained);
    for (std::size_t i = 0; i < shown; ++i) {
      if (i > 0) out << '\n';
      printActor(weights, explainer, catalog.actor(found[i]), found.size() > 1, out);
    }
    return listOtherMatches(catalog, std::span(found).subspan(shown), out);
  }
  if (const std::vector<RowId> instances = findInstances(catalog, text); !instances.empty()) {
    return printInstances(catalog, instances, out);
  }
  const std::vector<LevelActor> found = findLevelActors(catalog, text);
  if (found.empty()) {
    const auto isNamed = [&](const Cell& cell) { return sameName(cell.name, text); };
    if (std::ranges::any_of(catalog.index().cells, isNamed))
      return printCell(weights, requireCell(catalog.index(), text), out);
    if (findAssetsNamed(catalog, text).empty()) throwNoSuchActor(catalog, text);
    return printSizeReport(reportOnAsset(weights, static_cast<Node>(requireAsset(catalog, text)), kMostExplained),
                           RowFormat::Table, out);
  }
  for (const LevelActor& actor : std::span(found).first(std::min(found.size(), kMostExplained))) {
    printLevelActor(catalog, actor, out);
  }
}

}  // namespace worldcook
