#include "formats/unreal/files/level_exports.h"

#include "formats/core/limits.h"
#include "formats/unreal/package/property_types.h"

namespace worldcook::unreal {
namespace {

// The level's own list, without the actors that have no descriptor for what they are.
std::vector<Ref> listedActors(const Package& package, const MapObjects& map) {
  ByteReader in(Properties::of(package, map.level).classData());
  if (package.versions().legacy > -7) in.skip(sizeof(Ref));  // Before 4.14 the list starts with its owner.
  std::vector<bool> seen(package.exportCount() + 1);
  std::vector<Ref> actors;
  for (std::size_t left = in.readCount(sizeof(Ref)); left > 0; --left) {
    const Ref ref = in.read<Ref>();
    if (ref <= 0 || ref == map.worldSettings || ref == map.levelScript || package.className(ref) == "Brush" ||
        seen[ref])
      continue;
    if (package.outer(ref) != map.level) throwDamaged("the level lists an actor that is not in it");
    seen[ref] = true;
    actors.push_back(ref);
  }
  return actors;
}

// Otherwise a small file could stand for any amount of saved data.
void requireNoSharedData(const Package& package) {
  std::uint64_t total = 0;
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) total += package.object(ref).data.size();
  if (total > package.bytes().size()) throwDamaged("the data of its objects overlaps");
}

void visitReferences(const Value& value, const std::function<void(const Value&)>& visit, int depth) {
  if (depth > kMaxNesting) return;
  try {
    if (isRef(value) || isSoftPath(value)) return visit(value);
    if (value.structName() == "LandscapeLayerBrush") return;  // Only the editor uses these.
    for (const Property& field : value.fields()) visitReferences(field.value, visit, depth + 1);
    if (!elementsMayRefer(value)) return;
    for (const Value& element : value.elements()) visitReferences(element, visit, depth + 1);
  } catch (const InputError&) {
    // A struct that saves itself in its own way. The properties after it are still sound.
  }
}

}  // namespace

Ref findExternalActor(const Package& package) {
  Ref found = 0;
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    const Ref outer = package.outer(ref);
    if (outer >= 0 || package.name(outer) != "PersistentLevel") continue;
    if (package.object(ref).isAsset) return ref;  // Its child actors are not.
    if (found == 0) found = ref;
  }
  return found;
}

MapObjects findMapObjects(const Package& package) {
  MapObjects map;
  map.world = package.findExport("World", 0);
  if (map.world != 0) map.level = package.findExport("Level", map.world);
  if (map.level == 0) throw InputError("this package holds no level; name a .umap file that the editor saved");
  const Properties level = Properties::of(package, map.level);
  map.levelScript = level["LevelScriptActor"].asRef().value_or(0);
  map.worldSettings = level["WorldSettings"].asRef().value_or(0);
  if (map.worldSettings == 0) map.worldSettings = package.findExport("WorldSettings", map.level);
  return map;
}

LevelActors::LevelActors(const Package& package, const MapObjects& map) : owners_(package.exportCount() + 1, -1) {
  requireNoSharedData(package);
  // Each export belongs where its holder does: its outer or, for a child actor, the component that made it.
  std::vector<Ref> holders(owners_.size());
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) holders[ref] = package.outer(ref);
  const std::vector<Ref> listed = listedActors(package, map);
  for (const Ref actor : listed) {
    const Ref component = Properties::of(package, actor)["ParentComponent"].asRef().value_or(0);
    if (component > 0 && package.className(component).stem.bytes().find("ChildActor") != std::string::npos) {
      holders[actor] = component;
    } else {
      owners_[actor] = static_cast<std::int32_t>(actors_.size());
      actors_.push_back({actor});
    }
  }
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    Ref holder = ref;
    for (int depth = 0; holder > 0 && holder <= package.exportCount() && owners_[holder] < 0;
         holder = holders[holder]) {
      if (++depth > kMaxNesting) throwDamaged("its objects lie inside one another in a loop");
    }
    if (ownerOf(holder) == nullptr) continue;
    owners_[ref] = owners_[holder];
    actors_[owners_[ref]].exports.push_back(ref);
  }
}

const LevelActor* LevelActors::ownerOf(Ref ref) const {
  const bool owned = ref > 0 && static_cast<std::size_t>(ref) < owners_.size() && owners_[ref] >= 0;
  return owned ? &actors_[owners_[ref]] : nullptr;
}

void forEachReference(const Package& package, Ref exportRef, const std::function<void(const Value&)>& visit) {
  try {
    for (const Property& property : Properties::of(package, exportRef)) visitReferences(property.value, visit, 0);
  } catch (const InputError&) {
    // A few classes, such as those for import data, do not start with properties.
  }
}

}  // namespace worldcook::unreal
