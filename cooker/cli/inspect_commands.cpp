#include "cooker/cli/inspect_commands.h"

#include <fmt/format.h>

#include <ostream>

#include "cooker/cli/option_values.h"
#include "cooker/inspect/summary.h"
#include "cooker/inspect/user_query.h"
#include "cooker/inspect/verify.h"
#include "cooker/output/terminal_text.h"
#include "cooker/output/units.h"
#include "cooker/system/files.h"
#include "formats/core/error.h"

namespace worldcook {
namespace {

void addInfo(const AddCommand& add) {
  struct Options {
    std::string database;
    std::optional<std::string> format;
  };
  const auto options = std::make_shared<Options>();
  add("info", "Summarise a cell database", "worldcook info island.cells")
      .required("DB", options->database, kDatabaseHelp)
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .run([options](Console& console) {
        const RowFormat format = parseFormat(options->format);
        return withDatabase(options->database, [&](CellDatabase& database) {
          printSummary(database, std::filesystem::file_size(toPath(options->database)), format, console.out);
          return kExitSuccess;
        });
      });
}

void addVerify(const AddCommand& add) {
  const auto file = std::make_shared<std::string>();
  add("verify", "Check every table and cell of a database for damage", "worldcook verify island.cells")
      .required("DB", *file, kDatabaseHelp)
      .run([file](Console& console) {
        return withDatabase(*file, [&](CellDatabase& database) {
          const std::vector<std::string> faults = findDamage(database, toPath(*file));
          for (const std::string& fault : faults) console.err << terminalText(*file + ": error: " + fault) << '\n';
          if (!faults.empty()) throw InputError("damaged; cook the world again or restore the file");
          console.out << fmt::format("{} is intact: {}, {}\n", terminalText(*file),
                                     counted(database.index().cells.size(), "cell"),
                                     counted(database.index().blocks.size(), "block"));
          return kExitSuccess;
        });
      });
}

void addQuery(const AddCommand& add) {
  struct Options {
    std::string database;
    std::optional<std::string> sql, format;
  };
  const auto options = std::make_shared<Options>();
  add("query", "Run read-only SQL on a database",
      "worldcook query island.cells \"SELECT name, actor_count FROM cells ORDER BY raw_bytes DESC LIMIT 5\"")
      .required("DB", options->database, kDatabaseHelp)
      .option("SQL", "", options->sql, "One SELECT statement")
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .run([options](Console& console) {
        const RowFormat format = parseFormat(options->format);
        return withDatabase(options->database, [&](CellDatabase& database) {
          printUserQuery(database.sql(), options->sql.value_or("SELECT * FROM cells"), format, console.out);
          return kExitSuccess;
        });
      });
}

}  // namespace

int aboutFile(const std::string& file, const std::function<int()>& work) try {
  return work();
} catch (const InputError& error) {
  throw std::runtime_error(
      fmt::format("{}{}: {}", file, error.line ? fmt::format(":{}", error.line) : "", error.what()));
}

int withDatabase(const std::string& file, const std::function<int(CellDatabase&)>& work) {
  return aboutFile(file, [&] {
    CellDatabase database(toPath(file));
    return work(database);
  });
}

void addInspectCommands(const AddCommand& add) {
  addInfo(add);
  addVerify(add);
  addQuery(add);
}

}  // namespace worldcook
