#include "tools/cli/inspect_commands.h"

#include <fmt/format.h>

#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"
#include "tools/cli/option_values.h"
#include "tools/query/info.h"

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
        return withDatabase(options->database, console, [&](WeighedDatabase& opened) {
          printInfo(opened.database, std::filesystem::file_size(toPath(options->database)), format, console.out);
          return kExitSuccess;
        });
      });
}

void addVerify(const AddCommand& add) {
  const auto file = std::make_shared<std::string>();
  add("verify", "Check every table and cell of a database for damage", "worldcook verify island.cells")
      .required("DB", *file, kDatabaseHelp)
      .run([file](Console& console) {
        return aboutFile(*file, [&] {
          CellDatabase database(toPath(*file));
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

}  // namespace

void noteDirectWeights(const std::string& file, Console& console) {
  console.err << terminalText(file) << ": note: " << kDirectWeights << '\n';
}

std::unique_ptr<WeighedDatabase> openDatabase(const std::string& file, Console& console) {
  auto opened = aboutFile(file, [&] { return std::make_unique<WeighedDatabase>(toPath(file)); });
  if (!hasAssetGraph(opened->database)) noteDirectWeights(file, console);
  return opened;
}

void addInspectCommands(const AddCommand& add) {
  addInfo(add);
  addVerify(add);
  addQuestionCommands(add);
  addDiffCommand(add);
  addCheckCommand(add);
  addMapCommand(add);
}

}  // namespace worldcook
