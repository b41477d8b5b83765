#include "tools/catalog/catalog.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/core/error.h"
#include "formats/core/names.h"
#include "formats/database/actor_block.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

constexpr std::string_view kSelectActors =
    "SELECT id, cell_id, kind, instance, cluster, guid, label, bounds_estimated, rule, cooked_bytes, coalesce(min_x, "
    "x),"
    " coalesce(min_y, y), coalesce(min_z, z), coalesce(max_x, x), coalesce(max_y, y), coalesce(max_z, z),"
    " min_x NOTNULL, x, y, z, streamed_bytes FROM actors";
constexpr std::string_view kSelectReasons = "SELECT code, other_id, detail, actor_id FROM reasons";

RowId optionalId(const Statement& row, int column) {
  return row.isNull(column) ? kNoRow : row.integer(column);
}

template <class Enum>
Enum enumNamed(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throwDamagedRows();
  return static_cast<Enum>(found - names.begin());
}

ReasonRow toReason(const Statement& row) {
  return {enumNamed<ReasonCode>(kReasonCodeNames, row.text(0)), optionalId(row, 1), std::string(row.text(2))};
}

Statement& rowWithKey(Statement& statement, RowId key) {
  if (!statement.bind({key}).step()) throwDamagedRows();
  return statement;
}

}  // namespace

Catalog::Catalog(MigratedDatabase& database)
    : database_(database),
      firstActors_{0},
      actorById_(sql().prepare(fmt::format("{} WHERE id = ?", kSelectActors))),
      reasonsByActor_(sql().prepare(fmt::format("{} WHERE actor_id = ?", kSelectReasons))),
      kindByActor_(sql().prepare("SELECT class, native_class, streamed_level FROM actors WHERE id = ?")),

      instanceById_(sql().prepare("SELECT parent, coalesce(nullif(label, ''), name), level, grid, data_layers"
                                  " FROM instances WHERE id = ?")),
      fileByActor_(sql().prepare("SELECT file FROM actors WHERE id = ?")) {
  for (const Cell& cell : index().cells) firstActors_.push_back(firstActors_.back() + cell.actorCount);
}

ActorRow Catalog::toActor(const Statement& row) const {
  ActorRow actor{.id = row.integer(0),
                 .cell = row.integer(1),
                 .kind = row.integer(2),
                 .instance = optionalId(row, 3),
                 .cluster = optionalId(row, 4),
                 .guid = std::string(row.text(5)),
                 .label = std::string(row.text(6)),
                 .bounds = {{row.real(10), row.real(11), row.real(12)}, {row.real(13), row.real(14), row.real(15)}},
                 .hasBounds = row.integer(16) != 0,
                 .boundsEstimated = row.integer(7) != 0,
                 .rule = enumNamed<PlacementRule>(kPlacementRuleNames, row.text(8)),
                 .location = {row.real(17), row.real(18), row.real(19)},
                 .weight = {static_cast<std::uint64_t>(row.integer(9)), static_cast<std::uint64_t>(row.integer(20))}};
  if (actor.cell < 0 || actor.cell >= std::ssize(index().cells)) throwDamagedRows();
  if (const IdRange ids = actorsOf(actor.cell); actor.id < ids.first || actor.id >= ids.end) throwDamagedRows();
  return actor;
}

std::span<const ActorRow> Catalog::allActors() {
  if (!allActors_.empty()) return allActors_;
  for (Statement rows = sql().prepare(fmt::format("{} ORDER BY id", kSelectActors)); rows.step();) {
    if (rows.integer(0) != std::ssize(allActors_)) throwDamagedRows();
    allActors_.push_back(toActor(rows));
  }
  if (std::ssize(allActors_) != firstActors_.back()) throwDamagedRows();
  decltype(reasons_) reasons;
  for (Statement rows = sql().prepare(kSelectReasons); rows.step();) reasons[rows.integer(3)].push_back(toReason(rows));
  reasons_.merge(reasons);
  return allActors_;
}

const ActorRow& Catalog::actor(RowId id) {
  if (id >= 0 && id < std::ssize(allActors_)) return allActors_[id];
  if (const auto known = actors_.find(id); known != actors_.end()) return known->second;
  return actors_[id] = toActor(rowWithKey(actorById_, id));
}

std::span<const ReasonRow> Catalog::reasonsOf(RowId actor) {
  if (const auto known = reasons_.find(actor); known != reasons_.end()) return known->second;
  if (!allActors_.empty()) return {};
  std::vector<ReasonRow>& reasons = reasons_[actor];
  for (reasonsByActor_.bind({actor}); reasonsByActor_.step();) reasons.push_back(toReason(reasonsByActor_));
  return reasons;
}

const KindRow& Catalog::kindOf(const ActorRow& actor) {
  if (const auto known = kinds_.find(actor.kind); known != kinds_.end()) return known->second;
  const Statement& row = rowWithKey(kindByActor_, actor.id);
  return kinds_[actor.kind] = {std::string(row.text(0)), std::string(row.text(1)), std::string(row.text(2))};
}

const InstanceRow& Catalog::instance(RowId id) {
  if (const auto known = instances_.find(id); known != instances_.end()) return known->second;
  const Statement& row = rowWithKey(instanceById_, id);
  InstanceRow& found = instances_[id] = {optionalId(row, 0), std::string(row.text(1)), std::string(row.text(2)),
                                         std::string(row.text(3)), std::string(row.text(4))};
  if (found.parent != kNoRow) found.path = instance(found.parent).path + '/' + found.path;
  return found;
}

const std::vector<RowId>& Catalog::clusterOf(const ActorRow& actor) {
  // An actor alone is kept under a key that no cluster has.
  if (actor.cluster == kNoRow) return clusters_.try_emplace(~actor.id, 1, actor.id).first->second;
  if (!clusters_.contains(actor.cluster)) {
    const IdRange ids = actorsOf(actor.cell);
    Statement rows = sql().prepare("SELECT cluster, id FROM actors WHERE id >= ? AND id < ? AND cluster NOTNULL");
    for (rows.bind({ids.first, ids.end}); rows.step();) clusters_[rows.integer(0)].push_back(rows.integer(1));
  }
  return clusters_.at(actor.cluster);
}

std::string Catalog::fileOf(RowId actor) {
  return std::string(rowWithKey(fileByActor_, actor).text(0));
}

std::string Catalog::pathOf(const ActorRow& actor) {
  return actor.instance == kNoRow ? actor.label : instance(actor.instance).path + '/' + actor.label;
}

void throwDamagedRows() {
  throw InputError("damaged: its rows contradict each other; cook the world again or restore the file");
}

void visitStoredActors(CellDatabase& database, BlockRange blocks, BlockScratch& scratch,
                       const std::function<bool(const ActorView&)>& visit) {
  for (std::uint32_t i = 0; i < blocks.count; ++i) {
    const RawBlock block = database.readBlock(blocks.first + i, scratch);
    const DecodedActors decoded = decodeActors(block.bytes());
    if (!std::ranges::all_of(decoded.actors, visit)) return;
  }
}

std::uint32_t requireCell(const CellIndex& index, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Cell& cell : index.cells) {
    if (sameName(cell.name, name)) return static_cast<std::uint32_t>(names.size());
    names.push_back(cell.name);
  }
  throw InputError(fmt::format("there is no cell \"{}\"{}", name, didYouMean(name, names)));
}

}  // namespace worldcook
