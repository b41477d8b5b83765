#include "tools/query/actor_filter.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <cmath>

#include "base/text/letter_case.h"
#include "formats/core/error.h"
#include "formats/core/measures.h"
#include "tools/catalog/actor_search.h"
#include "tools/catalog/layer_choice.h"
#include "worldcook/cell_lookup.h"

namespace worldcook {
namespace {

std::vector<bool> chooseCells(const CellIndex& index, const ActorFilter& filter) {
  std::vector<bool> chosen(index.cells.size(), !filter.near || filter.radius);
  if (filter.near && !filter.radius) {
    const LayerStates layers = withAllLayersOn(index);
    for (const WantedCell& wanted : CellLookup(index).wantedAt(*filter.near, layers)) chosen[wanted.cell] = true;
  }
  const auto keepOnly = [&](const auto& passes) {
    for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = chosen[i] && passes(index.cells[i]);
  };
  if (filter.radius) {
    keepOnly([&](const Cell& cell) {
      return !cell.spatial || distanceTo(cell.contentBounds, *filter.near) <= *filter.radius;
    });
  }
  if (filter.cell) {
    const Cell* named = &index.cells[requireCell(index, *filter.cell)];
    keepOnly([&](const Cell& cell) { return &cell == named; });
  }
  if (filter.layer) {
    const std::uint32_t layer = LayerFinder(index).requireRuntime(*filter.layer);
    keepOnly([&](const Cell& cell) { return std::ranges::count(index.layerSets[cell.layerSet], layer) != 0; });
  }
  return chosen;
}

std::vector<RowId> actorsNamed(Catalog& catalog, const std::string& text) {
  std::vector<RowId> found = findActors(catalog, text);
  if (!found.empty()) return found;
  if (text.find_first_of("*?") == std::string::npos) throwNoSuchActor(catalog, text);
  const std::string pattern =
      absl::StrReplaceAll(foldAnyCase(text), {{"*", "%"}, {"?", "_"}, {"%", "!%"}, {"_", "!_"}, {"!", "!!"}});
  // LIKE by itself folds only A to Z.
  const auto matches = [&](std::string_view name) {
    return sqlite3_strlike(pattern.c_str(), foldAnyCase(name).c_str(), '!') == 0;
  };
  for (Statement rows = catalog.sql().prepare("SELECT id, label, name FROM actors"); rows.step();) {
    if (matches(rows.text(1)) || matches(rows.text(2))) found.push_back(rows.integer(0));
  }
  return found;
}

std::vector<RowId> chooseActors(Catalog& catalog, const ActorFilter& filter) {
  const std::vector<bool> cells = chooseCells(catalog.index(), filter);
  std::vector<RowId> actors;
  if (filter.actor) {
    actors = actorsNamed(catalog, *filter.actor);
    std::erase_if(actors, [&](RowId id) { return !cells[catalog.actor(id).cell]; });
    return actors;
  }
  for (RowId cell = 0; cell < std::ssize(cells); ++cell) {
    if (!cells[cell]) continue;
    for (auto [id, end] = catalog.actorsOf(cell); id < end; ++id) actors.push_back(id);
  }
  return actors;
}

}  // namespace

void printFilteredActors(Catalog& catalog, const ActorFilter& filter, RowFormat format, std::ostream& out) {
  std::vector<std::pair<double, RowId>> byDistance;
  for (const RowId id : chooseActors(catalog, filter)) {
    const double distance = filter.near ? distanceTo(catalog.actor(id).bounds, *filter.near) : 0;
    if (distance <= filter.radius.value_or(Box::kFar)) byDistance.emplace_back(distance, id);
  }
  std::ranges::sort(byDistance);

  std::vector<std::string> columns = {"label",       "instance", "name", "class", "cell",
                                      "data_layers", "x",        "y",    "z",     "guid"};
  // Names repeat labels, at several times their length.
  if (format == RowFormat::Table) std::erase(columns, "name");
  Statement row = catalog.sql().prepare(fmt::format("SELECT {} FROM actors WHERE id = ?", fmt::join(columns, ",")));
  if (filter.near) columns.emplace_back("distance");
  std::vector<SqlValue> values(columns.size());
  RowPrinter printer(out, format, std::move(columns));
  for (const auto& [distance, id] : byDistance) {
    if (!row.bind({id}).step()) throwDamagedRows();
    values.back() = distance;
    for (int i = 0; i < row.columnCount(); ++i) values[i] = row.value(i);
    if (!row.isNull(1)) values[1] = catalog.instance(row.integer(1)).path;
    printer.add(values);
  }
  printer.finish();
}

}  // namespace worldcook
