#include "tools/query/info.h"

#include <fmt/format.h>

#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"
#include "tools/query/user_query.h"

namespace worldcook {
namespace {

struct Totals {
  std::uint64_t actors = 0, persistentActors = 0, rawBytes = 0, storedBytes = 0;
};

Totals totalsOf(const CellIndex& index) {
  Totals totals;
  for (const Cell& cell : index.cells) {
    totals.actors += cell.actorCount;
    if (cell.alwaysLoaded) totals.persistentActors += cell.actorCount;
  }
  for (const Block& block : index.blocks) {
    totals.rawBytes += block.rawBytes;
    totals.storedBytes += block.storedBytes;
  }
  return totals;
}

void printSections(Connection& connection, std::ostream& out) {
  for (const char* sql :
       {"SELECT g.name AS grid, g.cell_size, g.loading_range, count(c.id) AS cells,"
        " coalesce(sum(c.actor_count), 0) AS actors FROM grids g LEFT JOIN cells c ON c.grid = g.name GROUP BY 1",
        "SELECT name AS data_layer, parent, iif(runtime, initial_state, 'editor only') AS initial_state"
        " FROM data_layers",
        "SELECT name AS level, descriptors, embedded_count, streamed_count FROM levels",
        "SELECT status AS assets, count(*) AS count, sum(cooked_bytes) AS cooked_bytes FROM assets GROUP BY 1",
        "SELECT code AS diagnostic, severity, count(*) AS count FROM diagnostics GROUP BY 1, 2"}) {
    if (!connection.prepare(sql).step()) continue;
    out << '\n';
    printRows(connection.prepare(sql), RowFormat::Table, out);
  }
}

void printForPeople(CellDatabase& database, const Totals& totals, std::uint64_t fileBytes, std::ostream& out) {
  const auto line = [&](std::string_view key, std::string_view value) {
    out << fmt::format("{:<12} {}\n", terminalText(key), terminalText(value));
  };
  Statement facts = database.sql().prepare("SELECT * FROM world WHERE value NOTNULL ORDER BY key != 'name', key");
  while (facts.step()) line(facts.text(0), facts.text(1));
  line("content",
       fmt::format("{} in {}, {} always loaded", counted(totals.actors, "actor"),
                   counted(database.index().cells.size(), "cell"), fmt::group_digits(totals.persistentActors)));
  line("size", fmt::format("{} compressed to {}; the file takes {}", formatBytes(totals.rawBytes),
                           formatBytes(totals.storedBytes), formatBytes(fileBytes)));
  printSections(database.sql(), out);
}

}  // namespace

void printInfo(CellDatabase& database, std::uint64_t fileBytes, RowFormat format, std::ostream& out) {
  const CellIndex& index = database.index();
  const Totals totals = totalsOf(index);
  if (format == RowFormat::Table) return printForPeople(database, totals, fileBytes, out);

  RowPrinter rows(out, format, {"key", "value"});
  Statement facts = database.sql().prepare(
      "SELECT key, value FROM world UNION ALL SELECT 'levels', count(*) FROM levels"
      " UNION ALL SELECT 'diagnostics', count(*) FROM diagnostics UNION ALL SELECT 'assets', count(*) FROM assets");
  while (facts.step()) rows.add({facts.value(0), facts.value(1)});
  rows.add({"grids", index.grids.size()});
  rows.add({"data_layers", index.layers.size()});
  rows.add({"cells", index.cells.size()});
  rows.add({"actors", totals.actors});
  rows.add({"always_loaded_actors", totals.persistentActors});
  rows.add({"raw_bytes", totals.rawBytes});
  rows.add({"stored_bytes", totals.storedBytes});
  rows.add({"file_bytes", fileBytes});
  rows.add({"format_version", database.formatVersion()});
  rows.finish();
}

}  // namespace worldcook
