// A database's views as plain structs. Rows are read by key when first asked for, so one question scans nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/database/asset_types.h"
#include "formats/database/tables/migration.h"
#include "formats/database/tables/placement_codes.h"
#include "formats/database/tables/row_values.h"
#include "worldcook/actor_view.h"

namespace worldcook {

using RowId = std::int64_t;
constexpr RowId kNoRow = -1;

struct ActorRow {
  RowId id = 0, cell = 0, kind = 0, instance = kNoRow, cluster = kNoRow;
  std::string guid, label;
  Box bounds;  ///< The point where it stands, if it has none.
  bool hasBounds = false, boundsEstimated = false;
  PlacementRule rule = PlacementRule::NotSpatial;
  Vec3 location;
  Weight weight;  ///< Without assets.
};

/// What many actors share.
struct KindRow {
  std::string className, nativeClass, streamedLevel;
};

struct ReasonRow {
  ReasonCode code = ReasonCode::SetNonSpatial;
  RowId other = kNoRow;
  std::string detail;
};

struct InstanceRow {
  RowId parent = kNoRow;
  std::string path;  ///< Its label after those of the instances around it: `Village/House_2`.
  std::string level, grid, dataLayers;
};

struct IdRange {
  RowId first = 0, end = 0;
};

/// References stay valid as long as the catalog. An id that names no row throws InputError.
class Catalog {
 public:
  explicit Catalog(MigratedDatabase& database);

  CellDatabase& database() { return database_; }
  const CellIndex& index() const { return database_.index(); }
  Connection& sql() { return database_.sql(); }

  /// Reads every actor and reason in one pass, which makes all later questions cheap.
  std::span<const ActorRow> allActors();
  RowId actorCount() const { return firstActors_.back(); }
  const ActorRow& actor(RowId id);
  std::span<const ReasonRow> reasonsOf(RowId actor);
  const KindRow& kindOf(const ActorRow& actor);
  const InstanceRow& instance(RowId id);
  const Cell& cellOf(const ActorRow& actor) const { return index().cells[actor.cell]; }
  IdRange actorsOf(RowId cell) const { return {firstActors_[cell], firstActors_[cell + 1]}; }
  /// The actors that references join to this one, itself included.
  const std::vector<RowId>& clusterOf(const ActorRow& actor);
  /// The file that holds it.
  std::string fileOf(RowId actor);
  /// The label, after the path of its level instance if it has one.
  std::string pathOf(const ActorRow& actor);

 private:
  ActorRow toActor(const Statement& row) const;

  CellDatabase& database_;
  std::vector<RowId> firstActors_;
  Statement actorById_, reasonsByActor_, kindByActor_, instanceById_, fileByActor_;
  std::vector<ActorRow> allActors_;
  std::unordered_map<RowId, ActorRow> actors_;
  std::unordered_map<RowId, std::vector<ReasonRow>> reasons_;
  std::unordered_map<RowId, KindRow> kinds_;
  std::unordered_map<RowId, InstanceRow> instances_;
  std::unordered_map<RowId, std::vector<RowId>> clusters_;
};

[[noreturn]] void throwDamagedRows();

/// Decodes the blocks one at a time and visits their actors in order, until `visit` gives false.
void visitStoredActors(CellDatabase& database, BlockRange blocks, BlockScratch& scratch,
                       const std::function<bool(const ActorView&)>& visit);

/// A database with its catalog.
struct OpenDatabase {
  explicit OpenDatabase(const std::filesystem::path& file) : database(file), catalog(database) {}

  MigratedDatabase database;
  Catalog catalog;
};

/// Throws InputError, with a suggestion, unless there is a cell of this name, in any case.
std::uint32_t requireCell(const CellIndex& index, std::string_view name);

}  // namespace worldcook
