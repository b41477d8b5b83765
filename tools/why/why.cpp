#include "tools/why/why.h"

#include <fmt/format.h>

#include <ostream>

#include "base/text/outline.h"
#include "base/text/units.h"
#include "formats/level/descriptor.h"
#include "tools/catalog/actor_search.h"
#include "tools/why/explainer.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostExplained = 3;
constexpr std::size_t kMostListed = 10;

std::string placeText(Catalog& catalog, const Cell& cell) {
  return fmt::format("{}, which {}", cell.name, describeLoading(catalog.index(), cell));
}

void printActor(Catalog& catalog, Explainer& explainer, const ActorRow& actor, bool withGuid, std::ostream& out) {
  Outline(out).line(fmt::format("{} ({}{}) is in {}.", catalog.pathOf(actor),
                                shortName(catalog.kindOf(actor).className), withGuid ? ", " + actor.guid : "",
                                placeText(catalog, catalog.cellOf(actor))));
  const Explanation explanation = explainer.explain(actor);
  for (const std::string& reason : explanation.reasons) Outline(out, 1).line(reason);
  Outline(out).list("To change that", explanation.advice);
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

void printWhy(Catalog& catalog, std::string_view text, std::ostream& out) {
  if (const std::vector<RowId> found = findActors(catalog, text); !found.empty()) {
    Explainer explainer(catalog);
    const std::size_t shown = std::min(found.size(), kMostExplained);
    for (std::size_t i = 0; i < shown; ++i) {
      if (i > 0) out << '\n';
      printActor(catalog, explainer, catalog.actor(found[i]), found.size() > 1, out);
    }
    return listOtherMatches(catalog, std::span(found).subspan(shown), out);
  }
  if (const std::vector<RowId> instances = findInstances(catalog, text); !instances.empty()) {
    return printInstances(catalog, instances, out);
  }
  const std::vector<LevelActor> found = findLevelActors(catalog, text);
  if (found.empty()) throwNoSuchActor(catalog, text);
  for (const LevelActor& actor : std::span(found).first(std::min(found.size(), kMostExplained))) {
    printLevelActor(catalog, actor, out);
  }
}

void printInstances(Catalog& catalog, std::span<const RowId> instances, std::ostream& out) {
  Statement place = catalog.sql().prepare("SELECT x, y, z FROM instances WHERE id = ?");
  Statement cells = catalog.sql().prepare(
      "WITH RECURSIVE inside(id) AS (SELECT ? UNION SELECT i.id FROM instances i JOIN inside ON i.parent = inside.id)"
      " SELECT cell, count(*) FROM actors WHERE instance IN inside GROUP BY 1 ORDER BY 2 DESC, 1");
  const std::size_t shown = std::min(instances.size(), kMostExplained);
  for (const RowId id : instances.first(shown)) {
    const InstanceRow& instance = catalog.instance(id);
    place.bind({id}).step();
    const Outline list = Outline(out).section(
        fmt::format("{} is an embedded instance of {} at {}. It is in no cell; its level's actors are", instance.path,
                    instance.level, formatPoint({place.real(0), place.real(1), place.real(2)})));
    for (cells.bind({id}); cells.step();)
      list.line(fmt::format("{} in {}", counted(cells.integer(1), "actor"), cells.text(0)));
  }
  if (shown < instances.size()) out << "... and " << counted(instances.size() - shown, "more instance") << '\n';
}

void listOtherMatches(Catalog& catalog, std::span<const RowId> actors, std::ostream& out) {
  if (actors.empty()) return;
  const Outline list = Outline(out << '\n')
                           .section(fmt::format("That also names {}; give a guid, or INSTANCE/LABEL, to choose one",
                                                counted(actors.size(), "other actor")));
  for (const RowId id : actors.first(std::min(actors.size(), kMostListed))) {
    const ActorRow& actor = catalog.actor(id);
    list.line(fmt::format("{}  {} in {}", actor.guid, catalog.pathOf(actor), catalog.cellOf(actor).name));
  }
  if (actors.size() > kMostListed) list.line("... `worldcook query --actor` lists them all");
}

}  // namespace worldcook
