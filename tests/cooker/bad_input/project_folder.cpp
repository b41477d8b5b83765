#include "tests/cooker/bad_input/project_folder.h"

namespace worldcook::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;

AssertionResult endsWith(const Outcome& outcome, int status, const Lines& words) {
  if (outcome.status != status) return AssertionFailure() << "exit status " << outcome.status << ":\n" << outcome.err;
  for (const std::string& word : words)
    if (outcome.err.find(word) == std::string::npos)
      return AssertionFailure() << "no \"" << word << "\" in:\n" << outcome.err;
  return ::testing::AssertionSuccess();
}

}  // namespace

Outcome ProjectFolder::cook(const Lines& options) const {
  Lines arguments{"cook", *this / map, "-o", database()};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return runWorldcook(arguments);
}

AssertionResult ProjectFolder::cooksCleanly(const Lines& options) const {
  const Outcome outcome = cook(options);
  if (outcome.err.find("warning:") != std::string::npos) return AssertionFailure() << outcome.err;
  return endsWith(outcome, 0, {});
}

AssertionResult ProjectFolder::warnsOf(const Lines& words) const {
  const Outcome outcome = cook();
  const AssertionResult warned = endsWith(outcome, 0, {"warning:"});
  return warned ? endsWith(outcome, 0, words) : warned;
}

AssertionResult ProjectFolder::isRefused(const Lines& words, const Lines& options) const {
  const std::string before = output_.read("world.cells");
  const Outcome outcome = cook(options);
  if (output_.read("world.cells") != before) return AssertionFailure() << "the output changed:\n" << outcome.err;
  return endsWith(outcome, 1, words);
}

std::string ProjectFolder::cellOf(const std::string& actor) const {
  const Lines cells = query("SELECT cell FROM actors WHERE name = '" + actor + "'");
  return cells.size() == 1 ? cells[0] : std::to_string(cells.size()) + " cells";
}

void JsonProject::writeLevel(const std::string& name, const std::string& actors, const std::string& keys) const {
  write(name + ".level.json", "{" + keys + "\"actors\": [\n" + actors + "\n]}\n");
}

UnrealProject::UnrealProject(const std::string& mapPackage, const UnrealVersion& savedBy,
                             const PartitionSettings& partition)
    : ProjectFolder(mapFilePath(mapPackage)), package(mapPackage), version(savedBy) {
  write("Game.uproject", R"({"FileVersion": 3, "EngineAssociation": "5.)" + std::to_string(version.minor) + "\"}");
  write(map, writeMap({.package = package, .version = version, .partition = partition, .externalActors = true}));
  addActor({.name = "Rock", .location = {500, 500, 500}});
}

std::string UnrealProject::addActor(const UnrealActor& actor, const UnrealVersion& savedBy) const {
  std::string file = actorFilePath(package, actor.name);
  write(file, writeExternalActor(package, actor, savedBy));
  return file;
}

void UnrealProject::addLevel(const std::string& levelPackage, const std::vector<UnrealActor>& actors) const {
  write(mapFilePath(levelPackage), writeMap({.package = levelPackage, .version = version, .actors = actors}));
}

}  // namespace worldcook::testing
