#include "cooker/tag/json_tag.h"

#include "cooker/scan/actor_names.h"
#include "cooker/tag/tag_records.h"

namespace worldcook {

bool tagJsonLevel(ScanContext& context, std::string_view text, const json::LevelFile& file, const std::string& stem,
                  ScannedLevel& level) {
  const std::size_t count = file.actors.size();
  const std::string package = "/Game/" + stem;
  beginTag(context, count, level);
  context.progress.expect(count);
  Diagnostics errors;
  PerThread<json::Actor> scratch;

  // Reads the actors that have no record yet, and tags those for which `isReady` holds.
  const auto pass = [&](const auto& isReady) {
    parallelRanges(count, 256, [&](std::size_t begin, std::size_t end) {
      json::Actor& actor = scratch.local();
      std::size_t tagged = 0;
      for (std::size_t i = begin; i < end; ++i) {
        if (level.actors[i]) continue;
        try {
          json::readActor(text, file.actors[i], stem, actor);
          if (!isReady(i, actor.source)) continue;
          passThroughTag(context, i, package, actor.source);
          level.actors[i] = &context.records.add(actor.source);
          level.actors[i]->data = context.savedData.keep(actor.properties);
          ++tagged;
        } catch (const InputError& error) {
          errors.error("unreadable-actor", {level.file}, error);
        }
      }
      context.progress.advance(tagged);
    });
  };

  // An entry holds guids, so an actor that names another waits until all names are known.
  std::vector<NamedActor> named(count);
  pass([&](std::size_t i, const SourceActor& actor) {
    named[i] = {context.records.arena().copy(std::string_view(actor.descriptor.name)), actor.descriptor.guid};
    return actor.parentName.empty() && actor.referenceNames.empty();
  });
  const ActorNames names(named, level, errors);
  pass([&](std::size_t, SourceActor& actor) {
    ActorDescriptor& descriptor = actor.descriptor;
    const std::vector<std::string_view> references(actor.referenceNames.begin(), actor.referenceNames.end());
    descriptor.references = names.link({level.file, descriptor.name}, actor.parentName, references, descriptor.parent);
    actor.parentName.clear();
    actor.referenceNames.clear();
    return true;
  });

  std::erase(level.actors, nullptr);
  const std::vector<Diagnostic> found = errors.sorted();
  for (const Diagnostic& error : found) context.diagnostics.add(error);
  return found.empty();
}

}  // namespace worldcook
