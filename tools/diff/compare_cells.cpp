#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include <array>
#include <deque>
#include <map>
#include <utility>

#include "base/system/parallel.h"
#include "formats/database/actor_block.h"
#include "formats/database/index_codec.h"
#include "tools/catalog/catalog.h"
#include "tools/diff/actor_edits.h"
#include "tools/diff/changes.h"

namespace worldcook {
namespace {

constexpr std::array<std::string_view, 12> kAspects = {"label",      "name",  "class",  "location",
                                                       "rotation",   "scale", "bounds", "parent",
                                                       "references", "tags",  "assets", "data"};

struct ActorDigest {
  Guid guid;
  std::string label;
  std::array<std::uint64_t, kAspects.size()> aspects;
};

// A cell, a stored level or a setting, with the bytes that tell whether it changed.
struct Part {
  std::string signature;
  std::uint64_t storedHash =
      0;  ///< Of its blocks as they are compressed, and once it has been read, of what they hold.
  BlockRange actorBlocks, otherBlocks;
  RowId firstActor = kNoRow;  ///< Only a cell's actors have rows.
  std::vector<ActorDigest> actors;
};
using PartName = std::pair<std::string_view, std::string>;
using Parts = std::map<PartName, Part>;

std::span<const Block> blocksOf(const CellIndex& index, BlockRange range) {
  return std::span(index.blocks).subspan(range.first, range.count);
}

Parts listParts(Catalog& catalog) {
  const CellIndex& index = catalog.index();
  Parts parts;
  for (RowId i = 0; i < std::ssize(index.cells); ++i) {
    const Cell& cell = index.cells[i];
    parts[{"cell", cell.name}] = {saveToString(cell.bounds), 0, cell.blocks, {}, catalog.actorsOf(i).first};
  }
  for (const StoredLevel& level : index.levels) {
    if (level.actorBlocks.count + level.sharedBlocks.count == 0) continue;
    parts[{"level", level.name}] = {"", 0, level.actorBlocks, level.sharedBlocks};
  }
  for (auto& [name, part] : parts) {
    for (const BlockRange range : {part.actorBlocks, part.otherBlocks}) {
      for (const Block& block : blocksOf(index, range))
        part.storedHash = hash64(bytesOf(block.checksum), part.storedHash);
    }
  }
  for (const Grid& grid : index.grids) parts[{"grid", grid.name}].signature += saveToString(grid);
  for (DataLayer layer : index.layers) {
    const std::string parent = layer.parent < 0 ? "" : index.layers[std::exchange(layer.parent, 0)].name;
    parts[{"data layer", layer.name}].signature += saveToString(layer) + parent;
  }
  parts[{"setting", "streaming"}].signature =
      saveToString(std::vector<int>{static_cast<int>(index.hash), static_cast<int>(index.layerLogic),
                                    index.serverStreaming, index.serverStreamingOut});
  return parts;
}

std::uint64_t hashOfTexts(std::span<const std::string_view> texts) {
  std::uint64_t hash = 0;
  for (const std::string_view text : texts) hash = hash64(text, hash);
  return hash;
}

ActorDigest digestOf(const ActorView& actor) {
  const std::array classes = {actor.className, actor.nativeClass, actor.streamedLevel, actor.hlodSourceCell};
  const std::string_view references(reinterpret_cast<const char*>(actor.references.data()),
                                    actor.references.size_bytes());
  return {actor.guid,
          std::string(actor.label.empty() ? actor.name : actor.label),
          {hash64(actor.label), hash64(actor.name), hashOfTexts(classes), hash64(bytesOf(actor.transform.location)),
           hash64(bytesOf(actor.transform.rotation)), hash64(bytesOf(actor.transform.scale)),
           hash64(bytesOf(actor.bounds)), hash64(bytesOf(actor.parent)), hash64(references), hashOfTexts(actor.tags),
           hashOfTexts(actor.assets), hash64(actor.data)}};
}

void readActors(Catalog& catalog, Parts& parts, std::string_view which) try {
  std::vector<Part*> list;
  for (auto& [name, part] : parts) list.push_back(&part);
  PerThread<BlockScratch> scratch;
  parallelFor(list.size(), 1, [&](std::size_t i) {
    Part& part = *list[i];
    part.storedHash = 0;
    for (const BlockRange* range : {&part.actorBlocks, &part.otherBlocks}) {
      for (std::uint32_t block = 0; block < range->count; ++block) {
        const RawBlock raw = catalog.database().readBlock(range->first + block, scratch.local());
        part.storedHash = hash64(raw.bytes(), part.storedHash);
        if (range != &part.actorBlocks) continue;
        const DecodedActors decoded = decodeActors(raw.bytes());
        for (const ActorView& actor : decoded.actors) part.actors.push_back(digestOf(actor));
      }
    }
  });
} catch (const InputError& error) {
  throw InputError(fmt::format("the {} database is {}", which, error.what()));
}

struct LocatedActor {
  const Parts::value_type* part;
  const ActorDigest* actor;

  const std::string& place() const { return part->first.second; }
  RowId row() const { return part->second.firstActor + (actor - part->second.actors.data()); }
  std::string file(Catalog& catalog) const { return part->second.firstActor == kNoRow ? "" : catalog.fileOf(row()); }

  std::string label(Catalog& catalog, bool hasInstances) const {
    const RowId first = part->second.firstActor;
    if (first == kNoRow || !hasInstances) return actor->label;
    return catalog.pathOf(catalog.actor(row()));
  }
};

// A level that streams whole has guids of its own.
using ActorKey = std::pair<std::string_view, std::array<std::uint32_t, 4>>;

absl::flat_hash_map<ActorKey, LocatedActor> actorsByKey(const Parts& parts) {
  absl::flat_hash_map<ActorKey, LocatedActor> actors;
  for (const Parts::value_type& part : parts) {
    const std::string_view level = part.second.firstActor == kNoRow ? std::string_view(part.first.second) : "";
    for (const ActorDigest& actor : part.second.actors) actors[{level, actor.guid.words}] = {&part, &actor};
  }
  return actors;
}

std::string editedAspects(const ActorDigest& before, const ActorDigest& after) {
  std::vector<std::string> edited;
  for (std::size_t i = 0; i < kAspects.size(); ++i) {
    if (before.aspects[i] == after.aspects[i]) continue;
    edited.push_back(i == 0 ? fmt::format("label (was {})", before.label) : std::string(kAspects[i]));
  }
  return fmt::to_string(fmt::join(edited, ", "));
}

std::vector<ActorChange> compareActors(Catalog& before, const Parts& oldParts, Catalog& after, const Parts& newParts,
                                       bool withValues) {
  const auto hasInstances = [](Catalog& catalog) { return catalog.sql().prepare("SELECT 1 FROM instances").step(); };
  const bool nested = hasInstances(before) || hasInstances(after);
  auto oldActors = actorsByKey(oldParts);
  std::deque<ActorChange> changes;
  std::vector<EditedActor> edited;
  for (const auto& [key, now] : actorsByKey(newParts)) {
    ActorChange change{ChangeType::Added};
    const auto old = oldActors.extract(key);
    if (old) {
      change.oldCell = old.mapped().place();
      change.detail = editedAspects(*old.mapped().actor, *now.actor);
      change.type = change.oldCell == now.place() ? ChangeType::Edited : ChangeType::Moved;
      if (change.type == ChangeType::Edited && change.detail.empty()) continue;
    }
    change.label = now.label(after, nested);
    change.id = toString(now.actor->guid);
    change.newCell = now.place();
    change.file = now.file(after);
    changes.push_back(std::move(change));
    if (old)
      edited.push_back(
          {&changes.back(), now.actor->guid, old.mapped().part->second.actorBlocks, now.part->second.actorBlocks});
  }
  for (const auto& [key, old] : oldActors) {
    changes.push_back({ChangeType::Removed,
                       old.label(before, nested),
                       toString(old.actor->guid),
                       old.place(),
                       "",
                       "",
                       {},
                       old.file(before)});
  }
  if (withValues) addEditedValues(before.database(), after.database(), std::move(edited));
  std::ranges::sort(changes);
  return {std::make_move_iterator(changes.begin()), std::make_move_iterator(changes.end())};
}

void dropEqualParts(Parts& before, Parts& after) {
  std::erase_if(before, [&](const Parts::value_type& part) {
    const auto other = after.find(part.first);
    if (other == after.end() || other->second.signature != part.second.signature ||
        other->second.storedHash != part.second.storedHash)
      return false;
    after.erase(other);
    return true;
  });
}

}  // namespace

Changes compareCells(Catalog& before, Catalog& after, bool withValues) {
  Parts oldParts = listParts(before), newParts = listParts(after);
  dropEqualParts(oldParts, newParts);
  readActors(before, oldParts, "old");
  readActors(after, newParts, "new");
  // Another compression level is no difference.
  dropEqualParts(oldParts, newParts);
  Changes changes{.actors = compareActors(before, oldParts, after, newParts, withValues), .patchBytes = 0};

  absl::flat_hash_map<std::string, bool> onlyResaved;
  for (const ActorChange& actor : changes.actors) {
    for (const std::string& place : {actor.oldCell, actor.newCell})
      onlyResaved.try_emplace(place, true).first->second &= actor.type == ChangeType::Resaved;
  }
  absl::flat_hash_set<std::uint64_t> shipped;
  for (const Block& block : before.index().blocks) shipped.insert(block.checksum);
  for (const auto& [name, part] : newParts) {
    PartChange change{oldParts.erase(name) == 0 ? ChangeType::Added : ChangeType::Edited, name.first, name.second};
    for (const BlockRange range : {part.actorBlocks, part.otherBlocks}) {
      for (const Block& block : blocksOf(after.index(), range)) {
        if (shipped.insert(block.checksum).second) change.patchBytes += block.storedBytes;
      }
    }
    change.onlyResaved = onlyResaved[name.second];
    *changes.patchBytes += change.patchBytes;
    changes.parts.push_back(std::move(change));
  }
  for (const auto& [name, part] : oldParts) changes.parts.push_back({ChangeType::Removed, name.first, name.second});
  std::ranges::sort(changes.parts);
  for (const Block& block : after.index().blocks) changes.storedBytes += block.storedBytes;
  return changes;
}

}  // namespace worldcook
