// Finds what a user means by an actor's label, name, guid or file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/catalog/catalog.h"
#include "worldcook/guid.h"

namespace worldcook {

/// The actors in cells that `text` names, through the lookup index. Case does not matter. A label or name may come
/// after the labels of its level instances (`Village/Mill`), or after its level (`/Game/Village:Mill_2`).
std::vector<RowId> findActors(Catalog& catalog, std::string_view text);

/// The embedded level instances that `text` names. They are in no cell themselves.
std::vector<RowId> findInstances(Catalog& catalog, std::string_view text);

/// As findActors(), or else the actors inside the instances that `text` names, or else the instances that stream the
/// level of an actor that it names. Throws as throwNoSuchActor().
std::vector<RowId> findActorsOrInstances(Catalog& catalog, std::string_view text);

/// An actor of a level that streams whole. It has no row.
struct LevelActor {
  const StoredLevel* level = nullptr;
  Guid guid;
  std::string label;
};

/// Reads every such level.
std::vector<LevelActor> findLevelActors(Catalog& catalog, std::string_view text);

/// Scans for labels like `text`, and throws an InputError that suggests them.
[[noreturn]] void throwNoSuchActor(Catalog& catalog, std::string_view text);

/// True if `tail` is the whole path, or its last parts, in any case.
bool endsWithParts(std::string_view path, std::string_view tail);

}  // namespace worldcook
