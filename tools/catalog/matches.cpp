#include "tools/catalog/matches.h"

#include <fmt/format.h>

#include "base/text/outline.h"
#include "base/text/units.h"

namespace worldcook {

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
