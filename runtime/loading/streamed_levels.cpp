#include "runtime/loading/streamed_levels.h"

#include <string>

#include "formats/core/error.h"
#include "formats/database/instancing.h"

namespace worldcook {
namespace {

// A reference is a sixteenth of an actor's size, so this keeps them from outweighing the limit on actors.
constexpr std::uint64_t kReferencesPerActor = 16;

}  // namespace

StreamedLevels::Growth StreamedLevels::countInstances(std::span<const ActorView> actors) {
  Growth total;
  for (const ActorView& actor : actors) {
    if (actor.streamedLevel.empty()) continue;
    const Growth level = countLevel(actor.streamedLevel);
    total = {total.actors + level.actors, total.references + level.references};
    if (total.actors > maxActors || total.references > maxActors * kReferencesPerActor) {
      throw InputError("its streamed levels hold more than " + std::to_string(maxActors) +
                       " actors; embed them instead, or raise maxStreamedActorsPerCell");
    }
  }
  return total;
}

StreamedLevels::Growth StreamedLevels::countLevel(std::string_view name) {
  Level& level = levels[name];
  const WalkStep step = walk.enter(name, [&] {
    level.contents = readLevel(name);
    level.growth = countInstances(level.contents->actors);
    level.growth.actors += level.contents->actors.size();
    for (const ActorView& actor : level.contents->actors) level.growth.references += actor.references.size();
  });
  if (step == WalkStep::Entered) return level.growth;
  throw InputError("damaged: level " + std::string(name) +
                   (step == WalkStep::Cycle ? " is placed inside itself" : " is nested too deeply") +
                   "; cook the world again");
}

void placeStreamedLevels(CellContents& contents, const ReadLevel& readLevel, std::uint64_t maxActors) {
  std::vector<ActorView>& actors = contents.own.actors;
  if (std::ranges::all_of(actors, [](const ActorView& actor) { return actor.streamedLevel.empty(); })) return;
  StreamedLevels streamed{readLevel, maxActors};
  StreamedLevels::Growth growth;
  // The cell stands where the main level does in a cook.
  streamed.walk.enter("", [&] { growth = streamed.countInstances(actors); });

  // With room reserved, the views of both lists stay valid. Placed instances are met in turn further on.
  std::vector<Guid>& references = contents.own.storage.emplace_back().guids;
  references.reserve(growth.references);
  actors.reserve(actors.size() + growth.actors);
  for (std::size_t i = 0; i < actors.size(); ++i) {
    if (actors[i].streamedLevel.empty()) continue;
    for (const ActorView& actor : streamed.levels.at(actors[i].streamedLevel).contents->actors) {
      actors.push_back(placeInInstance(actor, actors[i].guid, actors[i].transform, references));
    }
  }
  for (auto& [name, level] : streamed.levels) contents.levels.push_back(std::move(level.contents));
}

}  // namespace worldcook
