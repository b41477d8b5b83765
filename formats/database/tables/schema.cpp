#include "formats/database/tables/schema.h"

#include <fmt/format.h>

#include <span>

#include "formats/database/tables/views.h"

namespace worldcook {
namespace {

#define WEIGHT_COLUMNS "cooked_bytes INTEGER, streamed_bytes INTEGER"
#define EDGE_COLUMNS(owner)                                                                 \
  "(" owner " INTEGER, position INTEGER, target INTEGER, type INTEGER, PRIMARY KEY (" owner \
  ", position)) WITHOUT "                                                                   \
  "ROWID"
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
    {"level_rows", 11,
     "(id INTEGER PRIMARY KEY, name TEXT, file TEXT, actor_folder TEXT, descriptors TEXT, embedded_count INTEGER,"
     " streamed_count INTEGER, raw_bytes INTEGER, stored_bytes INTEGER, " WEIGHT_COLUMNS ")"},
    {"instance_rows", 12,
     "(id INTEGER PRIMARY KEY, parent INTEGER, level INTEGER, guid BLOB, name TEXT, label TEXT, x REAL, y REAL, z REAL,"
     " spatial INTEGER, grid TEXT, data_layers TEXT)"},
    {"cell_rows", 23,
     "(id INTEGER PRIMARY KEY, name TEXT, grid TEXT, level INTEGER, x INTEGER, y INTEGER, z INTEGER, spatial INTEGER,"
     " always_loaded INTEGER, data_layers TEXT, " BOX_COLUMNS
     ", first_actor INTEGER, actor_count INTEGER, raw_bytes INTEGER, stored_bytes INTEGER, hash "
     "INTEGER, " WEIGHT_COLUMNS ")"},
    {"kind_rows", 6,
     "(id INTEGER PRIMARY KEY, level INTEGER, class TEXT, native_class TEXT, tags TEXT, streamed_level TEXT)"},
    {"actor_rows", 22,
     "(id INTEGER PRIMARY KEY, cell INTEGER, kind INTEGER, instance INTEGER, guid BLOB, name TEXT, label TEXT,"
     " file TEXT, x REAL, y REAL, z REAL, " BOX_COLUMNS
     ", bytes INTEGER, hash INTEGER, placement INTEGER, " WEIGHT_COLUMNS ")"},
    {"cluster_rows", 9, "(id INTEGER PRIMARY KEY, cell INTEGER, actor_count INTEGER, " BOX_COLUMNS ")"},
    {"reason_rows", 5,
     "(actor INTEGER, position INTEGER, code INTEGER, other INTEGER, detail TEXT, PRIMARY KEY (actor, position))"
     " WITHOUT ROWID"},
    {"reference_rows", 2, "(actor INTEGER, target INTEGER, PRIMARY KEY (actor, target)) WITHOUT ROWID"},
    {"asset_rows", 12,
     "(id INTEGER PRIMARY KEY, path TEXT, bytes INTEGER, class TEXT, status INTEGER, " WEIGHT_COLUMNS
     ", hash INTEGER, triangles INTEGER, width INTEGER, height INTEGER, file TEXT)"},
    {"dependency_rows", 4, EDGE_COLUMNS("asset")},
    {"kind_asset_rows", 4, EDGE_COLUMNS("kind")},
    {"level_asset_rows", 4, EDGE_COLUMNS("level")},
    {"stale_hlod_rows", 7,
     "(actor INTEGER PRIMARY KEY, source_cell TEXT, sources INTEGER, gone INTEGER, moved INTEGER, added INTEGER, "
     "example TEXT)"},
    {"diagnostic_rows", 8,
     "(id INTEGER PRIMARY KEY, severity TEXT, code TEXT, file TEXT, actor TEXT, message TEXT, key TEXT, count "
     "INTEGER)"},
    {"lookup_rows", 2, "(id INTEGER PRIMARY KEY, data BLOB)"},
}};

#undef BOX_COLUMNS
#undef EDGE_COLUMNS
#undef WEIGHT_COLUMNS

constexpr std::string_view kOtherTables = R"(
CREATE TABLE stored_blocks (id INTEGER PRIMARY KEY, data BLOB);
CREATE TABLE stored_index (id INTEGER PRIMARY KEY, data BLOB);
CREATE TABLE checksums (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;
)";

}  // namespace

const TableDefinition& definitionOf(Table table) {
  return kTables[static_cast<std::size_t>(table)];
}

std::string schemaSql() {
  std::string sql;
  for (const TableDefinition& table : kTables)
    sql += fmt::format("CREATE TABLE {} {};\n", table.name, table.definition);
  return sql.append(kOtherTables).append(viewsSql("CREATE VIEW"));
}

}  // namespace worldcook
