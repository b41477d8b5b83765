#include "formats/database/tables/migration.h"

#include <fmt/format.h>

#include "formats/database/tables/schema.h"
#include "formats/database/tables/views.h"

namespace worldcook {
namespace {

// Temporary names hide the file's own.
constexpr const char* kFromVersion1 = R"(
CREATE TEMP VIEW level_rows AS SELECT *, 0 AS cooked_bytes, 0 AS streamed_bytes FROM main.level_rows;
CREATE TEMP VIEW actor_rows AS SELECT a.*, a.bytes + coalesce((SELECT l.raw_bytes FROM main.kind_rows k
  CROSS JOIN main.level_rows l ON l.name = k.streamed_level WHERE k.id = a.kind AND k.streamed_level NOTNULL), 0)
  AS cooked_bytes, 0 AS streamed_bytes FROM main.actor_rows a;
CREATE TEMP VIEW cell_rows AS SELECT c.*, c.raw_bytes + (SELECT coalesce(sum(cooked_bytes - bytes), 0) FROM temp.actor_rows
  WHERE id >= c.first_actor AND id < c.first_actor + c.actor_count) AS cooked_bytes, 0 AS streamed_bytes
  FROM main.cell_rows c;
CREATE TEMP VIEW asset_rows AS SELECT *, NULL AS class, CASE WHEN bytes NOTNULL THEN 0
  WHEN (SELECT file LIKE '%.umap' FROM main.level_rows WHERE id = 0) THEN iif(path LIKE '/Game/%', 1, 2)
  WHEN path LIKE '/%' OR path LIKE '%:%' THEN 4 ELSE 1 END AS status, bytes AS cooked_bytes, bytes * 0 AS streamed_bytes,
  NULL AS hash, NULL AS triangles, NULL AS width, NULL AS height, NULL AS file FROM main.asset_rows;
CREATE TEMP VIEW kind_asset_rows AS SELECT kind, asset AS position, asset AS target, 0 AS type FROM main.kind_asset_rows;
CREATE TEMP VIEW diagnostic_rows AS SELECT *, file || coalesce(':' || actor, '') AS key, 1 AS count
  FROM main.diagnostic_rows;
)";

}  // namespace

MigratedDatabase::MigratedDatabase(const std::filesystem::path& file) : CellDatabase(file) {
  // Or a large sort would spill into a temporary file.
  sql().execute("PRAGMA temp_store = MEMORY");
  if (formatVersion() == kFormatVersion) return;
  std::string statements = kFromVersion1;
  for (const Table added : {Table::Dependencies, Table::LevelAssets, Table::StaleHlods}) {
    statements += fmt::format("CREATE TEMP TABLE {} {};", definitionOf(added).name, definitionOf(added).definition);
  }
  sql().execute(statements + viewsSql("CREATE TEMP VIEW"));
}

}  // namespace worldcook
