#include "formats/database/tables/schema.h"

#include <fmt/format.h>

#include <span>

#include "formats/database/tables/placement_codes.h"

namespace worldcook {
namespace {

#define BOX_COLUMNS "min_x REAL, min_y REAL, min_z REAL, max_x REAL, max_y REAL, max_z REAL"

// Actor ids run from 0 in cell order, so a cell's actors are a range and no table needs a second b-tree.
// A kind is what many actors share: level, classes, tags and assets.
constexpr std::array<TableDefinition, kTableCount> kTables = {{
    {"fact_rows", 2, "(key TEXT PRIMARY KEY, value) WITHOUT ROWID"},
    {"grid_rows", 13,
     "(id INTEGER PRIMARY KEY, name TEXT, hash TEXT, cell_size REAL, loading_range REAL, origin_x REAL, origin_y REAL,"
     " origin_z REAL, is_2d INTEGER, aligned INTEGER, priority INTEGER, block_on_slow_streaming INTEGER,"
     " client_only INTEGER)"},
    {"layer_rows", 6,
     "(id INTEGER PRIMARY KEY, name TEXT, parent TEXT, runtime INTEGER, initial_state TEXT, load_filter TEXT)"},
    {"level_rows", 9,
     "(id INTEGER PRIMARY KEY, name TEXT, file TEXT, actor_folder TEXT, descriptors TEXT, embedded_count INTEGER,"
     " streamed_count INTEGER, raw_bytes INTEGER, stored_bytes INTEGER)"},
    {"instance_rows", 12,
     "(id INTEGER PRIMARY KEY, parent INTEGER, level INTEGER, guid BLOB, name TEXT, label TEXT, x REAL, y REAL, z REAL,"
     " spatial INTEGER, grid TEXT, data_layers TEXT)"},
    {"cell_rows", 21,
     "(id INTEGER PRIMARY KEY, name TEXT, grid TEXT, level INTEGER, x INTEGER, y INTEGER, z INTEGER, spatial INTEGER,"
     " always_loaded INTEGER, data_layers TEXT, " BOX_COLUMNS
     ", first_actor INTEGER, actor_count INTEGER, raw_bytes INTEGER, stored_bytes INTEGER, hash INTEGER)"},
    {"kind_rows", 6,
     "(id INTEGER PRIMARY KEY, level INTEGER, class TEXT, native_class TEXT, tags TEXT, streamed_level TEXT)"},
    {"actor_rows", 20,
     "(id INTEGER PRIMARY KEY, cell INTEGER, kind INTEGER, instance INTEGER, guid BLOB, name TEXT, label TEXT,"
     " file TEXT, x REAL, y REAL, z REAL, " BOX_COLUMNS ", bytes INTEGER, hash INTEGER, placement INTEGER)"},
    {"cluster_rows", 9, "(id INTEGER PRIMARY KEY, cell INTEGER, actor_count INTEGER, " BOX_COLUMNS ")"},
    {"reason_rows", 5,
     "(actor INTEGER, position INTEGER, code INTEGER, other INTEGER, detail TEXT, PRIMARY KEY (actor, position))"
     " WITHOUT ROWID"},
    {"reference_rows", 2, "(actor INTEGER, target INTEGER, PRIMARY KEY (actor, target)) WITHOUT ROWID"},
    {"asset_rows", 3, "(id INTEGER PRIMARY KEY, path TEXT, bytes INTEGER)"},
    {"kind_asset_rows", 2, "(kind INTEGER, asset INTEGER, PRIMARY KEY (kind, asset)) WITHOUT ROWID"},
    {"diagnostic_rows", 6, "(id INTEGER PRIMARY KEY, severity TEXT, code TEXT, file TEXT, actor TEXT, message TEXT)"},
    {"lookup_rows", 2, "(id INTEGER PRIMARY KEY, data BLOB)"},
}};

#undef BOX_COLUMNS

// `placement` holds the rule in bits 0 to 3, "bounds are estimated" in bit 4, and above them the cluster's id plus 1.
constexpr std::string_view kOtherTablesAndViews = R"(
CREATE TABLE stored_blocks (id INTEGER PRIMARY KEY, data BLOB);
CREATE TABLE stored_index (id INTEGER PRIMARY KEY, data BLOB);
CREATE TABLE checksums (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;
CREATE VIEW world AS SELECT key, value FROM fact_rows;
CREATE VIEW grids AS SELECT name, hash, cell_size, loading_range, origin_x, origin_y, origin_z, is_2d, aligned,
  priority, block_on_slow_streaming, client_only FROM grid_rows;
CREATE VIEW data_layers AS SELECT name, parent, runtime, initial_state, load_filter FROM layer_rows;
CREATE VIEW levels AS SELECT name, descriptors, embedded_count, streamed_count, file, raw_bytes, stored_bytes
  FROM level_rows;
CREATE VIEW instances AS SELECT i.id, i.parent, hex(i.guid) AS guid, i.name, i.label, l.name AS level, i.x, i.y, i.z,
  i.spatial, i.grid, i.data_layers FROM instance_rows i JOIN level_rows l ON l.id = i.level;
CREATE VIEW cells AS SELECT name, grid, level, x, y, z, spatial, always_loaded, data_layers, min_x, min_y, min_z,
  max_x, max_y, max_z, actor_count, raw_bytes, stored_bytes, printf('%016x', hash) AS hash, id, first_actor
  FROM cell_rows;
CREATE VIEW actors AS SELECT hex(a.guid) AS guid, a.name, coalesce(a.label, a.name) AS label, k.class, c.name AS cell,
  l.name AS level, coalesce(l.actor_folder || '/' || a.file, l.file) AS file, a.x, a.y, a.z, a.min_x, a.min_y, a.min_z,
  a.max_x, a.max_y, a.max_z, c.data_layers, (a.placement >> 4) & 1 AS bounds_estimated, k.native_class, k.tags,
  k.streamed_level, a.bytes, printf('%016x', a.hash) AS hash, CASE a.placement & 15 {rules} END AS rule,
  nullif(a.placement >> 5, 0) - 1 AS cluster, a.instance, a.id, a.cell AS cell_id, a.kind
  FROM actor_rows a
  LEFT JOIN kind_rows k ON k.id = a.kind LEFT JOIN level_rows l ON l.id = k.level
  LEFT JOIN cell_rows c ON c.id = a.cell;
CREATE VIEW placements AS SELECT cell, CASE WHEN instance IS NULL THEN name ELSE level || ':' || name END AS actor
  FROM actors ORDER BY 1, 2;
CREATE VIEW clusters AS SELECT k.id, c.name AS cell, k.actor_count, k.min_x, k.min_y, k.min_z, k.max_x, k.max_y,
  k.max_z FROM cluster_rows k JOIN cell_rows c ON c.id = k.cell;
CREATE VIEW reasons AS SELECT hex(a.guid) AS actor, CASE r.code {reasons} END AS code,
  CASE WHEN o.id IS NOT NULL THEN hex(o.guid) END AS other, r.detail, r.actor AS actor_id, r.other AS other_id
  FROM reason_rows r LEFT JOIN actor_rows a ON a.id = r.actor LEFT JOIN actor_rows o ON o.id = r.other;
CREATE VIEW actor_references AS SELECT hex(a.guid) AS actor, hex(t.guid) AS target, r.actor AS actor_id,
  r.target AS target_id
  FROM reference_rows r LEFT JOIN actor_rows a ON a.id = r.actor LEFT JOIN actor_rows t ON t.id = r.target;
CREATE VIEW assets AS SELECT path, bytes, id FROM asset_rows;
CREATE VIEW kind_assets AS SELECT kind, asset AS asset_id FROM kind_asset_rows WHERE kind >= 0
  UNION ALL SELECT k.id, s.asset FROM kind_rows k CROSS JOIN level_rows l ON l.name = k.streamed_level
  CROSS JOIN kind_asset_rows s ON s.kind = -1 - l.id;
CREATE VIEW actor_assets AS SELECT hex(a.guid) AS actor, s.path AS asset, s.bytes, a.id AS actor_id
  FROM actor_rows a CROSS JOIN kind_rows k ON k.id = a.kind CROSS JOIN kind_asset_rows r
  ON r.kind IN (k.id, (SELECT -1 - id FROM level_rows WHERE k.streamed_level NOTNULL AND name = k.streamed_level))
  CROSS JOIN asset_rows s ON s.id = r.asset;
CREATE VIEW diagnostics AS SELECT severity, code, file, actor, message FROM diagnostic_rows;
)";

std::string namesByNumber(std::span<const std::string_view> names) {
  std::string cases;
  for (std::size_t i = 0; i < names.size(); ++i) cases += fmt::format("WHEN {} THEN '{}' ", i, names[i]);
  return cases;
}

}  // namespace

const TableDefinition& definitionOf(Table table) {
  return kTables[static_cast<std::size_t>(table)];
}

std::string schemaSql() {
  std::string sql;
  for (const TableDefinition& table : kTables)
    sql += fmt::format("CREATE TABLE {} {};\n", table.name, table.definition);
  return sql + fmt::format(kOtherTablesAndViews, fmt::arg("rules", namesByNumber(kPlacementRuleNames)),
                           fmt::arg("reasons", namesByNumber(kReasonCodeNames)));
}

}  // namespace worldcook
