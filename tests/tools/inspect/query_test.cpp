#include <random>

#include "base/system/files.h"
#include "formats/database/cell_database.h"
#include "tests/tools/inspect/inspect_test.h"

namespace worldcook::testing {
namespace {

class Query : public InspectTest {
 protected:
  const std::string mesh = folder.write("owl.obj", "v");
  const std::string database = cook(R"(
      {"name": "Sun", "spatially_loaded": false, "location": [0, 0, 90000]},
      {"name": "Well", "location": [300, 400, 0], "properties": {"depth": 12}},
      {"name": "Wall_1", "location": [3000, 0, 0], "extent": [1000, 10, 10], "references": ["Well"]},
      {"name": "Owl", "location": [0, 100, 0], "data_layers": ["Night"], "assets": ["owl.obj"]},
      {"name": "Wallflower", "location": [50000, 0, 0]})");

  std::vector<std::string> labels(std::vector<std::string> filters) {
    filters.insert(filters.begin(), {"query", database});
    return rows(filters, {0});
  }
};

TEST_F(Query, PrintsEveryFormat) {
  const auto print = [&](const char* format) {
    return output(
        {"query", database, "SELECT name, x FROM actors WHERE name = 'Well'; -- the end", "--format", format});
  };
  EXPECT_EQ(print("table"), "name    x\nWell  300\n");
  EXPECT_EQ(print("tsv"), "name\tx\nWell\t300\n");
  EXPECT_EQ(print("csv"), "name,x\nWell,300\n");
  EXPECT_EQ(print("json"), "[\n  {\"name\": \"Well\", \"x\": 300}\n]\n");
}

TEST_F(Query, KeepsTextInTsvFromBecomingAFormulaOrLosingItsQuotes) {
  const std::string sql = R"(SELECT '=1+1' AS "@a", '"Old" gate' AS b, -2 AS c, 'x,y' AS d)";
  EXPECT_EQ(output({"query", database, sql, "--format", "tsv"}),
            "'@a\tb\tc\td\n'=1+1\t\"\"\"Old\"\" gate\"\t-2\tx,y\n");
}

TEST_F(Query, DoesNotPadEveryRowToOneLongValue) {
  const std::string wide(500, 'w');
  EXPECT_EQ(output({"query", database, "SELECT 'abc' AS t, 1 AS n UNION ALL SELECT '" + wide + "', 2"}),
            "t    n\nabc  1\n" + wide + "  2\n");
}

TEST_F(Query, CannotWriteOrAttachAnyFile) {
  const std::string before = readFile(database), other = folder / "other.db";
  for (const std::string& sql : std::vector<std::string>{
           "ATTACH '" + other + "' AS other", "VACUUM INTO '" + other + "'", "VACUUM", "DELETE FROM actor_rows",
           "DELETE FROM actors", "UPDATE sqlite_master SET name = 'x'", "CREATE TEMP TABLE t (a)", "DROP VIEW cells",
           "PRAGMA journal_mode = WAL", "PRAGMA query_only = OFF", "PRAGMA writable_schema = ON", "BEGIN", "ANALYZE",
           "WITH t AS (SELECT 1) DELETE FROM cell_rows RETURNING id", "SELECT 1; VACUUM INTO '" + other + "'",
           "SELECT load_extension('" + other + "')"}) {
    EXPECT_THAT(failure({"query", database, sql}), ::testing::ContainsRegex("only read|one SQL|not authorized")) << sql;
  }
  EXPECT_EQ(readFile(database), before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

TEST_F(Query, ReadsWithAllOfSql) {
  EXPECT_THAT(queryLines(database, "SELECT value FROM json_each('[4, 5]')"), ElementsAre("4", "5"));
  EXPECT_THAT(queryLines(database, "SELECT name FROM pragma_table_info('placements')"), ElementsAre("cell", "actor"));
  EXPECT_THAT(queryLines(database, "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT 3 - i FROM n) SELECT sum(i) FROM n"),
              ElementsAre("3"));
}

TEST_F(Query, ExplainsMistakes) {
  EXPECT_THAT(failure({"query", database, "SELECT * FROM cell"}),
              AllOf(HasSubstr("the views are"), HasSubstr("cells")));
  EXPECT_THAT(failure({"query", database, " -- nothing"}), HasSubstr("empty"));
  EXPECT_THAT(failure({"query", database, "--cell", "Main_L0_X0_Y1"}), HasSubstr("did you mean \"Main_L0_X0_Y0\""));
  EXPECT_THAT(failure({"query", database, "--layer", "Nigth"}), HasSubstr("did you mean \"Night\""));
  EXPECT_THAT(failure({"query", folder / "world.level.json"}), HasSubstr("world.level.json: not a cell database"));
  failure({"query", database, "--radius", "5"}, 2);
  failure({"query", database, "SELECT 1", "--cell", "Persistent"}, 2);
}

TEST_F(Query, FiltersCombine) {
  EXPECT_THAT(labels({"--near", "0,0,0", "--radius", "2000"}), ElementsAre("Owl", "Well", "Wall_1"));
  EXPECT_THAT(labels({"--near", "0,0,0", "--radius", "499"}), ElementsAre("Owl"));
  EXPECT_THAT(labels({"--near", "45000,0,0"}), ElementsAre("Wallflower", "Sun"));
  EXPECT_THAT(labels({"--cell", "main_l0_x0_y0"}), UnorderedElementsAre("Well", "Wall_1"));
  EXPECT_THAT(labels({"--layer", "night"}), ElementsAre("Owl"));
  EXPECT_THAT(labels({"--actor", "wall*"}), UnorderedElementsAre("Wall_1", "Wallflower"));
  EXPECT_THAT(labels({"--actor", "Wall_*"}), ElementsAre("Wall_1"));
  EXPECT_THAT(labels({"--actor", "W*", "--near", "0,0,0", "--radius", "600"}), ElementsAre("Well"));
  EXPECT_THAT(labels({"--actor", "Well", "--layer", "Night"}), IsEmpty());
}

TEST_F(Query, InfoCountsTheWorld) {
  EXPECT_THAT(output({"info", database}),
              AllOf(HasSubstr("5 actors in 4 cells, 1 always loaded"), HasSubstr("Festival")));
  EXPECT_THAT(rows({"info", database}, {0, 1}), ::testing::IsSupersetOf({"actors 5", "cells 4", "data_layers 2"}));
}

TEST_F(Query, VerifyRefusesAddedAndMissingBytes) {
  EXPECT_THAT(output({"verify", database}), HasSubstr("is intact"));
  const std::string bytes = readFile(database);
  EXPECT_THAT(failure({"verify", folder.write("long.cells", bytes + 'x')}), HasSubstr("its pages take"));
  EXPECT_THAT(failure({"verify", folder.write("short.cells", bytes.substr(1 << 10))}),
              HasSubstr("not a cell database"));
  EXPECT_THAT(failure({"verify", folder.write("cut.cells", bytes.substr(0, bytes.size() - 1))}),
              HasSubstr("truncated"));
}

// Every view and every block.
std::string contentOf(const std::string& file) {
  std::string content;
  for (const std::string& view : queryLines(file, "SELECT name FROM sqlite_schema WHERE type = 'view'")) {
    content += runWorldcook({"query", file, "SELECT * FROM " + view, "--format", "json"}).out;
  }
  CellDatabase database(file);
  BlockScratch scratch;
  for (std::uint32_t i = 0; i < database.index().blocks.size(); ++i) content += database.readBlock(i, scratch).bytes();
  return content;
}

TEST_F(Query, AFlippedBitFailsVerifyOrChangesNothing) {
  const std::string bytes = readFile(database), content = contentOf(database);
  // The header, and a sample of what is in use: most of so small a file is empty.
  std::vector<std::size_t> places;
  std::mt19937 random(1);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const bool inSchema = at < 2 * 8192;
    if (at < 108 || random() % (bytes[at] == 0 ? 20000 : inSchema ? 300 : 20) == 0) places.push_back(at);
  }
  std::size_t caught = 0;
  for (const std::size_t at : places) {
    std::string damaged = bytes;
    damaged[at] = static_cast<char>(damaged[at] ^ 1 << random() % 8);
    const std::string file = folder.write("damaged.cells", damaged);
    if (runWorldcook({"verify", file}).status == 0) {
      ASSERT_EQ(contentOf(file), content) << "byte " << at;
      continue;
    }
    ++caught;
    // The other commands may give a wrong answer, but must give one.
    EXPECT_LE(runWorldcook({"check", file}).status, 1);
  }
  EXPECT_GT(caught, places.size() / 2);
}

using UsersText = InspectTest;

TEST_F(UsersText, StaysTextInEveryCommand) {
  const std::string empty = cook("");
  const std::string database = cook(R"({"name": "Sign", "label": "=1+1\u001b[2J</script>|`@team",
      "spatially_loaded": false, "properties": {"\u001b": "\u009b"}})");
  for (const auto& command : std::vector<std::vector<std::string>>{{"query", database, "--actor", "Sign"},
                                                                   {"why", database, "Sign"},
                                                                   {"why", database, "1+1"},
                                                                   {"show", database, "Sign"},
                                                                   {"check", database},
                                                                   {"diff", empty, database},
                                                                   {"diff", empty, database, "--format", "markdown"}}) {
    const Outcome outcome = runWorldcook(command);
    EXPECT_THAT(outcome.out + outcome.err,
                AllOf(HasSubstr("=1+1\\x1b[2J"), Not(HasSubstr("\x1b")), Not(HasSubstr("\xc2\x9b"))))
        << command[0];
  }
  EXPECT_THAT(output({"query", database, "--actor", "Sign", "--format", "csv"}), HasSubstr("\n'=1+1"));
  EXPECT_THAT(output({"check", database, "--format", "csv"}), HasSubstr(",'=1+1"));
  EXPECT_THAT(runWorldcook({"diff", empty, database, "--format", "markdown"}).out,
              HasSubstr("| `` =1+1\\x1b[2J</script>\\|`@team `` |"));
  output({"map", database, "-o", folder / "map.html"});
  EXPECT_THAT(folder.read("map.html"), AllOf(HasSubstr("[2J\\u003c/script>"), Not(HasSubstr("[2J<"))));
  EXPECT_THAT(failure({"map", database, "-o", database}, 1), HasSubstr("refused as an output"));
}

}  // namespace
}  // namespace worldcook::testing
