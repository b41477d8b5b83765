#include "runtime/loading/streamed_levels.h"

#include <map>

#include "formats/core/error.h"
#include "formats/core/limits.h"

namespace worldcook {
namespace {

// A reference is a sixteenth of an actor's size, so this keeps them from outweighing the limit on actors.
constexpr std::uint64_t kReferencesPerActor = 16;

struct Expansion {
  std::uint64_t actors = 0, references = 0;
  int depth = 0;
};

/// Reads each level once and counts what placing it would add.
class Survey {
 public:
  Survey(const ReadLevel& readLevel, std::uint64_t maxActors) : readLevel_(readLevel), maxActors_(maxActors) {}

  struct Level {
    std::shared_ptr<const ActorSet> contents;
    std::optional<Expansion> expansion;  ///< Absent while its own instances are being counted.
  };
  std::map<std::string_view, Level> levels;

  Expansion countInstances(std::span<const ActorView> actors, int depth) {
    Expansion total;
    for (const ActorView& actor : actors) {
      if (actor.streamedLevel.empty()) continue;
      const Expansion level = countLevel(actor.streamedLevel, depth + 1);
      total = {total.actors + level.actors, total.references + level.references, std::max(total.depth, level.depth)};
      if (total.actors > maxActors_ || total.references > maxActors_ * kReferencesPerActor) {
        throw InputError("its streamed levels hold more than " + std::to_string(maxActors_) +
                         " actors; embed them instead, or raise maxStreamedActorsPerCell");
      }
    }
    return total;
  }

 private:
  Expansion countLevel(std::string_view name, int depth) {
    const auto [entry, added] = levels.try_emplace(name);
    Level& level = entry->second;
    if (!added && !level.expansion) refuse(name, "is placed inside itself");
    if (depth + (added ? 0 : level.expansion->depth - 1) > kMaxInstanceDepth) refuse(name, "is nested too deeply");
    if (added) {
      level.contents = readLevel_(name);
      Expansion expansion = countInstances(level.contents->actors, depth);
      expansion.actors += level.contents->actors.size();
      for (const ActorView& actor : level.contents->actors) expansion.references += actor.references.size();
      ++expansion.depth;
      level.expansion = expansion;
    }
    return level.expansion.value_or(Expansion{});
  }

  [[noreturn]] static void refuse(std::string_view level, const char* cause) {
    throw InputError("damaged: level " + std::string(level) + " " + cause + "; cook the world again");
  }

  const ReadLevel& readLevel_;
  std::uint64_t maxActors_;
};

ActorView place(ActorView actor, const ActorView& instance, std::vector<Guid>& references) {
  actor.guid = combine(instance.guid, actor.guid);
  if (actor.parent) actor.parent = combine(instance.guid, actor.parent);
  actor.transform = compose(instance.transform, actor.transform);
  actor.bounds = transformBox(instance.transform, actor.bounds);
  for (const Guid& reference : actor.references) references.push_back(combine(instance.guid, reference));
  actor.references = std::span(references).last(actor.references.size());
  return actor;
}

}  // namespace

void placeStreamedLevels(CellContents& contents, const ReadLevel& readLevel, std::uint64_t maxActors) {
  std::vector<ActorView>& actors = contents.own.actors;
  Survey survey(readLevel, maxActors);
  const Expansion expansion = survey.countInstances(actors, 0);
  if (survey.levels.empty()) return;

  // With room reserved, the views of both lists stay valid. Placed instances are met in turn further on.
  std::vector<Guid>& references = contents.own.storage.emplace_back().guids;
  references.reserve(expansion.references);
  actors.reserve(actors.size() + expansion.actors);
  for (std::size_t i = 0; i < actors.size(); ++i) {
    if (actors[i].streamedLevel.empty()) continue;
    for (const ActorView& actor : survey.levels.at(actors[i].streamedLevel).contents->actors) {
      actors.push_back(place(actor, actors[i], references));
    }
  }
  for (auto& [name, level] : survey.levels) contents.levels.push_back(std::move(level.contents));
}

}  // namespace worldcook
