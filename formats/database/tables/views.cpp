#include "formats/database/tables/views.h"

#include <fmt/format.h>

#include <span>

#include "formats/database/asset_types.h"
#include "formats/database/tables/placement_codes.h"

namespace worldcook {
namespace {

// `placement` holds the rule in bits 0 to 3, "bounds are estimated" in bit 4, and above them the cluster's id plus 1.
// `cell_assets` has a subquery for each cell, so that asking about one does not follow the assets of all.
constexpr std::string_view kViews = R"(
{create} world AS SELECT key, value FROM fact_rows;
{create} grids AS SELECT name, hash, cell_size, loading_range, origin_x, origin_y, origin_z, is_2d, aligned,
  priority, block_on_slow_streaming, client_only FROM grid_rows;
{create} data_layers AS SELECT name, parent, runtime, initial_state, load_filter FROM layer_rows;
{create} levels AS SELECT name, descriptors, embedded_count, streamed_count, file, raw_bytes, stored_bytes,
  cooked_bytes, streamed_bytes FROM level_rows;
{create} instances AS SELECT i.id, i.parent, hex(i.guid) AS guid, i.name, i.label, l.name AS level, i.x, i.y, i.z,
  i.spatial, i.grid, i.data_layers FROM instance_rows i JOIN level_rows l ON l.id = i.level;
{create} cells AS SELECT name, grid, level, x, y, z, spatial, always_loaded, data_layers, min_x, min_y, min_z,
  max_x, max_y, max_z, actor_count, raw_bytes, stored_bytes, printf('%016x', hash) AS hash, id, first_actor,
  cooked_bytes, streamed_bytes
  FROM cell_rows;
{create} actors AS SELECT hex(a.guid) AS guid, a.name, coalesce(a.label, a.name) AS label, k.class, c.name AS cell,
  l.name AS level, coalesce(l.actor_folder || '/' || a.file, l.file) AS file, a.x, a.y, a.z, a.min_x, a.min_y, a.min_z,
  a.max_x, a.max_y, a.max_z, c.data_layers, (a.placement >> 4) & 1 AS bounds_estimated, k.native_class, k.tags,
  k.streamed_level, a.bytes, printf('%016x', a.hash) AS hash, CASE a.placement & 15 {rules} END AS rule,
  nullif(a.placement >> 5, 0) - 1 AS cluster, a.instance, a.id, a.cell AS cell_id, a.kind,
  a.cooked_bytes, a.streamed_bytes
  FROM actor_rows a
  LEFT JOIN kind_rows k ON k.id = a.kind LEFT JOIN level_rows l ON l.id = k.level
  LEFT JOIN cell_rows c ON c.id = a.cell;
{create} placements AS SELECT cell, CASE WHEN instance IS NULL THEN name ELSE level || ':' || name END AS actor
  FROM actors ORDER BY 1, 2;
{create} clusters AS SELECT k.id, c.name AS cell, k.actor_count, k.min_x, k.min_y, k.min_z, k.max_x, k.max_y,
  k.max_z FROM cluster_rows k JOIN cell_rows c ON c.id = k.cell;
{create} reasons AS SELECT hex(a.guid) AS actor, CASE r.code {reasons} END AS code,
  CASE WHEN o.id IS NOT NULL THEN hex(o.guid) END AS other, r.detail, r.actor AS actor_id, r.other AS other_id
  FROM reason_rows r LEFT JOIN actor_rows a ON a.id = r.actor LEFT JOIN actor_rows o ON o.id = r.other;
{create} actor_references AS SELECT hex(a.guid) AS actor, hex(t.guid) AS target, r.actor AS actor_id,
  r.target AS target_id
  FROM reference_rows r LEFT JOIN actor_rows a ON a.id = r.actor LEFT JOIN actor_rows t ON t.id = r.target;
{create} assets AS SELECT path, bytes, id, class, CASE status {statuses} END AS status, cooked_bytes, streamed_bytes,
  CASE WHEN hash NOTNULL THEN printf('%016x', hash) END AS hash, triangles, width, height, width * height AS pixels, file
  FROM asset_rows;
{create} asset_dependencies AS SELECT a.path AS asset, n.path AS needs, CASE r.type {types} END AS type
  FROM asset_rows a CROSS JOIN dependency_rows r ON r.asset = a.id CROSS JOIN asset_rows n ON n.id = r.target;
{create} level_assets AS SELECT l.name AS level, s.path AS asset, CASE r.type {types} END AS type
  FROM level_rows l CROSS JOIN level_asset_rows r ON r.level = l.id CROSS JOIN asset_rows s ON s.id = r.target;
{create} kind_assets AS SELECT k.id AS kind, r.target AS asset_id, CASE r.type {types} END AS type
  FROM kind_rows k CROSS JOIN kind_asset_rows r ON {ofKind};
{create} actor_assets AS SELECT hex(a.guid) AS actor, s.path AS asset, s.bytes, a.id AS actor_id,
  CASE r.type {types} END AS type FROM actor_rows a CROSS JOIN kind_rows k ON k.id = a.kind
  CROSS JOIN kind_asset_rows r ON {ofKind} CROSS JOIN asset_rows s ON s.id = r.target;
{create} cell_assets AS SELECT c.name AS cell, s.path AS asset, s.id AS asset_id, s.cooked_bytes, s.streamed_bytes
  FROM (SELECT name, first_actor, actor_count FROM cell_rows UNION ALL
    SELECT 'Persistent', 0, 0 WHERE NOT EXISTS (SELECT 1 FROM cell_rows WHERE name = 'Persistent')) c
  CROSS JOIN asset_rows s ON s.id IN (WITH RECURSIVE
    kinds(id) AS (SELECT DISTINCT kind FROM actor_rows WHERE id >= c.first_actor AND id < c.first_actor + c.actor_count),
    loads(id) AS (
      SELECT r.target FROM kinds CROSS JOIN kind_rows k ON k.id = kinds.id
        CROSS JOIN kind_asset_rows r ON r.kind IN (k.id, {levelOfKind}) AND r.type = 0
      UNION SELECT target FROM level_asset_rows WHERE type = 0 AND level IN (SELECT 0 WHERE c.name = 'Persistent'
        UNION SELECT k.level FROM kinds CROSS JOIN kind_rows k ON k.id = kinds.id AND k.level > 0)
      UNION SELECT r.target FROM loads CROSS JOIN dependency_rows r ON r.asset = loads.id AND r.type = 0)
    SELECT id FROM loads);
{create} stale_hlods AS SELECT hex(a.guid) AS actor, coalesce(a.label, a.name) AS label, h.source_cell, h.sources,
  h.gone, h.moved, h.added, h.example, h.actor AS actor_id FROM stale_hlod_rows h JOIN actor_rows a ON a.id = h.actor;
{create} diagnostics AS SELECT severity, code, file, actor, message, key, count FROM diagnostic_rows;
)";

constexpr std::string_view kLevelOfKind =
    "(SELECT -1 - id FROM level_rows WHERE k.streamed_level NOTNULL AND name = k.streamed_level)";

std::string namesByNumber(std::span<const std::string_view> names) {
  std::string cases;
  for (std::size_t i = 0; i < names.size(); ++i) cases += fmt::format("WHEN {} THEN '{}' ", i, names[i]);
  return cases;
}

}  // namespace

std::string viewsSql(std::string_view create) {
  // An asset that both an instance and its level name is listed once.
  const std::string ofKind = fmt::format(
      "r.kind IN (k.id, {0}) AND (r.kind < 0 OR k.streamed_level ISNULL OR r.target NOT IN (SELECT target FROM "
      "kind_asset_rows WHERE kind = {0}))",
      kLevelOfKind);
  return fmt::format(kViews, fmt::arg("create", create), fmt::arg("rules", namesByNumber(kPlacementRuleNames)),
                     fmt::arg("reasons", namesByNumber(kReasonCodeNames)),
                     fmt::arg("statuses", namesByNumber(kAssetStatusNames)),
                     fmt::arg("types", namesByNumber(kReferenceTypeNames)), fmt::arg("levelOfKind", kLevelOfKind),
                     fmt::arg("ofKind", ofKind));
}

}  // namespace worldcook
