#include "cooker/cook/missing_actors.h"

#include <fmt/format.h>

#include "formats/database/cell_database.h"

namespace worldcook {
namespace {

bool hadActorFiles(const std::filesystem::path& output, const ScannedLevel& level) try {
  CellDatabase database(output);
  Statement found = database.sql().prepare("SELECT 1 FROM actors WHERE level = ?1 AND file <> ?2 LIMIT 1");
  return found.bind({level.name, level.file}).step();
} catch (const InputError&) {
  return true;  // The fault may be the disk's, and pass.
}

}  // namespace

void reportMissingActors(const ScannedWorld& world, const std::optional<std::filesystem::path>& output,
                         Diagnostics& diagnostics) {
  for (const ScannedLevel& level : world.levels) {
    if (level.wantedActorFolder.empty() || !level.actorFolder.empty()) continue;
    const std::string cause = fmt::format(
        "its actors are external, but there is none in {}; sync or rename that folder", level.wantedActorFolder);
    const LevelSettings& settings = level.facts.settings;
    // The editor saves no partitioned map without an actor.
    if (!level.format.writtenByHand && (settings.partition || !settings.referencedActors.empty())) {
      diagnostics.error("no-actor-folder", {level.file}, cause);
    } else if (output && os::status(*output).value_or(os::FileStatus{}).size > 0 && hadActorFiles(*output, level)) {
      diagnostics.error(
          "no-actor-folder", {level.file},
          cause + ", or, if they were all deleted on purpose, delete the old database, which may have them");
    } else {
      diagnostics.warn("no-actor-folder", {level.file}, cause);
    }
  }
}

}  // namespace worldcook
