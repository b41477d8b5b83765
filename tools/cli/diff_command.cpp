#include "tools/cli/inspect_commands.h"

#include <algorithm>
#include <set>

#include "base/system/output_file.h"
#include "base/text/escaping.h"
#include "formats/core/names.h"
#include "formats/unreal/package/package_summary.h"
#include "tools/catalog/world_folder.h"
#include "tools/cli/option_values.h"
#include "tools/diff/change_report.h"

namespace worldcook {
namespace {

std::vector<LoggedPlacement> placementsIn(const std::string& file) {
  return aboutFile(file, [path = toPath(file)] {
    return looksLikeCellDatabase(path) ? readPlacements(CellDatabase(path).sql()) : readEditorLog(readFile(path));
  });
}

Changes compareWithLog(const std::string& before, const std::string& after, Console& console) {
  const std::vector<LoggedPlacement> old = placementsIn(before), now = placementsIn(after);
  Changes changes = comparePlacements(old, now);
  for (const std::string& file : {before, after}) {
    if (!looksLikeCellDatabase(toPath(file)) ||
        !suggestsAnotherEngine(changes, file == before ? old : now, file == before))
      continue;
    CellDatabase database(toPath(file));
    Statement engine = database.sql().prepare("SELECT value FROM world WHERE key = 'engine'");
    console.err << terminalText(
                       fmt::format("{}: note: it was cooked by the rules of {}, and the log has cells that those do "
                                   "not give; if another version of the editor wrote the log, cook with its --engine",
                                   file, engine.step() ? engine.text(0) : ""))
                << '\n';
  }
  return changes;
}

Changes compareDatabaseFiles(const std::string& before, const std::string& after, Console& console) {
  const auto old = openDatabase(before, console), now = openDatabase(after, console);
  return aboutFile(before + " and " + after, [&] {
    Changes changes = compareCells(old->catalog, now->catalog, true);
    changes.assets = compareAssets(old->weights, now->weights);
    if (!changes.empty()) changes.weights = compareWeights(old->weights, now->weights);
    return changes;
  });
}

bool isPackageFile(const std::string& file) {
  const std::string name = foldCase(file);
  const bool isFile = os::status(toPath(file)).value_or(os::FileStatus{}).type == os::EntryType::File;
  return name.ends_with(".uasset") || name.ends_with(".umap") ||
         (isFile && unreal::startsLikePackage(startOfFile(toPath(file))));
}

// Git gives /dev/null, or an empty file, for the side that does not exist.
std::string readPackageSide(const std::string& file) {
  return aboutFile(file, [&] {
    std::string bytes = file == "/dev/null" || sameName(file, "NUL") ? "" : readFile(toPath(file));
    if (!bytes.empty()) unreal::readSummary(bytes);
    return bytes;
  });
}

std::vector<Changes> compareFolders(const std::string& before, const std::string& after, Console& console) {
  if (!isFolder(before) || !isFolder(after)) throw UsageError("a folder can be compared only with another folder");
  const auto old = listDatabases(before), now = listDatabases(after);
  std::set<std::string> names;
  for (const auto* side : {&old, &now}) {
    for (const auto& [name, file] : *side) names.insert(name);
  }
  std::vector<Changes> worlds;
  for (const std::string& name : names) {
    const bool inBoth = old.contains(name) && now.contains(name);
    worlds.push_back(
        inBoth ? compareDatabaseFiles(old.at(name), now.at(name), console)
               : Changes{.parts = {{old.contains(name) ? ChangeType::Removed : ChangeType::Added, "world", name}}});
    worlds.back().world = name;
  }
  return worlds;
}

std::vector<Changes> comparePaths(const std::string& before, const std::string& after, Console& console) {
  if (isFolder(before) || isFolder(after)) return compareFolders(before, after, console);
  if (looksLikeCellDatabase(toPath(before)) && looksLikeCellDatabase(toPath(after)))
    return {compareDatabaseFiles(before, after, console)};
  if (!isPackageFile(before) && !isPackageFile(after)) return {compareWithLog(before, after, console)};
  const std::string old = readPackageSide(before), now = readPackageSide(after);
  return {aboutFile(before + " and " + after, [&] { return comparePackages(old, now, now.empty() ? before : after); })};
}

}  // namespace

void addDiffCommand(const AddCommand& add) {
  struct Options {
    std::string before, after;
    std::optional<std::string> format;
  };
  const auto options = std::make_shared<Options>();
  const auto run = [options](Console& console) {
    const RowFormat format = isMarkdown(options->format) ? RowFormat::Table : parseFormat(options->format);
    const std::vector<Changes> worlds = comparePaths(options->before, options->after, console);
    if (isMarkdown(options->format)) {
      MarkdownComment comment;
      comment.add("### World changes");
      for (const Changes& changes : worlds) addChanges(changes, comment);
      console.out << comment.text();
    } else {
      printChanges(worlds, format, console.out);
    }
    return std::ranges::all_of(worlds, &Changes::empty) ? kExitSuccess : kExitFailure;
  };
  add("diff", "Say what differs between two cooks, two packages, or a cook and the editor's log",
      "worldcook diff main.cells branch.cells --format markdown")
      .required("OLD", options->before, "A cell database, a folder of them, or an Unreal package")
      .required("NEW", options->after, "Another of the same sort, or the editor's StreamingGeneration log")
      .option("--format", "FORMAT", options->format, kMarkdownFormatHelp)
      .run(run, kExitUsage);
}

}  // namespace worldcook
