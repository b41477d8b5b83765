#include "cooker/sources/json/json_actors.h"

#include "cooker/sources/json/actor_names.h"

namespace worldcook {
namespace {

ActorRecord& addJsonActor(ActorStore& store, const json::Actor& actor) {
  ActorRecord& record = store.records.add(actor.source);
  record.payload = store.payloads.keep(actor.properties);
  return record;
}

bool holdsAnActor(std::string_view text) try {
  json::Actor actor;
  json::readActor(text, text, "", actor);
  return true;
} catch (const InputError&) {
  return false;
}

// What editors and merge tools leave beside a file.
bool isBackup(std::string_view path) {
  const auto endsWith = [&](std::string_view ending) { return path.ends_with(ending); };
  return std::ranges::any_of(std::array{"~", ".bak", ".orig", ".old", ".rej", ".swp", ".tmp"}, endsWith);
}

void reportMisnamedActors(const FileTree& tree, Inputs& inputs, Diagnostics& diagnostics) {
  for (const ListedFile& file : tree.nearMisses) {
    const std::string path = joinPath(tree.folder, file.path);
    try {
      if (isBackup(path) || !inputs.parse({.path = path, .fingerprint = file.fingerprint}, holdsAnActor)) continue;
      diagnostics.error(
          "misplaced-actor", {path},
          "holds an actor, but its name does not end in .actor.json; rename it, or move it out of this folder");
    } catch (const InputError&) {
      // It is too large, or no plain file. The inputs record a failed read.
    }
  }
}

}  // namespace

std::string stemOf(const ScannedLevel& level) {
  return toUtf8(toPath(level.name).filename());
}

bool JsonActorReader::readInside(std::string_view text, const json::LevelFile& file, LevelTag& tag,
                                 ScannedLevel& level) const {
  const std::size_t count = file.actors.size();
  const std::string stem = stemOf(level), package = "/Game/" + stem;
  level.actors.assign(count, nullptr);
  store.payloads.expectActors(count);
  progress.expect(count);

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
          tag.produce(i, package, actor.source.descriptor);
          level.actors[i] = &addJsonActor(store, actor);
          ++tagged;
        } catch (const InputError& error) {
          errors.error("unreadable-actor", {level.file}, error);
        }
      }
      progress.advance(tagged);
    });
  };

  // An entry holds guids, so an actor that names another waits until all names are known.
  std::vector<NamedActor> named(count);
  pass([&](std::size_t i, const SourceActor& actor) {
    named[i] = {store.records.arena().copy(std::string_view(actor.descriptor.name)), actor.descriptor.guid};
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
  for (const Diagnostic& error : found) diagnostics.add(error);
  return found.empty();
}

void JsonActorReader::readExternal(Inputs& inputs, const std::string& folder, const CachedLevel* cached,
                                   ScannedLevel& level) const {
  const std::string stem = stemOf(level);
  PerThread<json::Actor> scratch;
  const auto parse = [&](const ActorBytes& file) -> ActorRecord& {
    json::readActor(file.bytes, file.bytes, stem, scratch.local());
    return addJsonActor(store, scratch.local());
  };
  const FileTree& tree = ActorFolderReader{inputs, store.payloads, progress, diagnostics}.read(
      {folder, kJsonActorFiles, parse}, cached, level);
  reportMisnamedActors(tree, inputs, diagnostics);

  // Done anew in each cook, since a cached actor may name one that changed.
  std::vector<NamedActor> named(level.actors.size());
  parallelFor(named.size(), 4096, [&](std::size_t i) {
    named[i] = {level.actors[i]->name, level.actors[i]->guid, level.actors[i]->file};
  });
  const ActorNames names(named, level, diagnostics);
  parallelFor(named.size(), 1024, [&](std::size_t i) {
    ActorRecord& record = *level.actors[i];
    if (record.linkNames.empty()) return;
    const std::vector<std::string_view> links = record.linkNames.items();
    Guid parent;
    const std::vector<Guid> guids = names.link(level.placeOf(record), links[0], std::span(links).subspan(1), parent);
    record.references = store.records.arena().copy(std::span(guids));
    if (record.attachment) record.attachment->parent = parent;
  });
}

}  // namespace worldcook
