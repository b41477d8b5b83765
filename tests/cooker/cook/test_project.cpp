#include "tests/cooker/cook/test_project.h"

#include <fmt/format.h>

#include "worldcook/streamer.h"

namespace worldcook::testing {

void TestProject::jsonLevel(const std::string& name, const Lines& actors, const std::string& members, bool external) {
  const std::string body =
      external ? R"("external_actors": true)" : fmt::format(R"("actors": [{}])", fmt::join(actors, ",\n"));
  const std::string file = folder.write(
      name + ".level.json", fmt::format(R"({{"worldcook": 1, {}{}{}}})", members, members.empty() ? "" : ", ", body));
  if (map.empty()) map = file;
  for (std::size_t i = 0; external && i < actors.size(); ++i) {
    folder.write(fmt::format("__ExternalActors__/{}/{}.actor.json", name, i), actors[i]);
  }
}

void TestProject::unrealLevel(UnrealMap level) {
  if (level.externalActors) {
    for (const UnrealActor& actor : level.actors) {
      folder.write(actorFilePath(level.package, actor.name), writeExternalActor(level.package, actor, level.version));
    }
    level.actors.clear();
  }
  const std::string file = folder.write(mapFilePath(level.package), writeMap(level));
  if (map.empty()) map = file;
}

Outcome TestProject::cook(Lines options) const {
  options.insert(options.begin(), {"cook", map, "-o", database});
  return runWorldcook(options, clock);
}

Outcome TestProject::mustCook(Lines options) const {
  Outcome outcome = cook(std::move(options));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return outcome;
}

std::string TestProject::cellOf(const std::string& actor) const {
  return fmt::format("{}", fmt::join(query("SELECT cell FROM actors WHERE name = '" + actor + "'"), " and "));
}

Lines TestProject::reasonsOf(const std::string& actor) const {
  return query(
      "SELECT trim(code || coalesce(' ' || o.name, '') || ' ' || detail) FROM reasons JOIN actors a ON a.id = actor_id "
      "LEFT JOIN actors o ON o.id = other_id WHERE a.name = '" +
      actor + "'");
}

std::map<Guid, StreamedActor> streamEverything(const std::string& database) {
  std::string error;
  const auto streamer = Streamer::open(database, {.role = NetRole::ListenServer, .serverStreaming = false}, error);
  std::map<Guid, StreamedActor> actors;
  if (!streamer) {
    ADD_FAILURE() << error;
    return actors;
  }
  for (std::uint32_t layer = 0; layer < streamer->index().layers.size(); ++layer) {
    streamer->setLayerState(layer, StreamingState::Activated);
  }
  streamer->flush();
  for (const CellId id : streamer->trackedCells()) {
    for (const ActorView& actor : streamer->loadedCell(id)->actors) {
      const StreamedActor copy{std::string(actor.name), std::string(actor.data), std::string(actor.hlodSourceCell),
                               actor.transform.location};
      EXPECT_TRUE(actors.emplace(actor.guid, copy).second) << actor.name << " is loaded twice";
    }
  }
  return actors;
}

}  // namespace worldcook::testing
