#include "tools/diff/actor_edits.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/system/parallel.h"
#include "base/text/units.h"
#include "formats/core/measures.h"
#include "formats/database/actor_block.h"
#include "runtime/loading/cell_contents.h"
#include "tools/show/saved_data.h"

namespace worldcook {
namespace {

// The actors of some blocks, by guid.
struct StoredActors {
  StoredActors(CellDatabase& database, BlockRange range) {
    BlockScratch scratch;
    for (std::uint32_t i = 0; i < range.count; ++i) set.add(database.readBlock(range.first + i, scratch));
    for (const ActorView& actor : set.actors) byGuid.emplace(actor.guid, &actor);
  }

  ActorSet set;
  absl::flat_hash_map<Guid, const ActorView*, std::hash<Guid>> byGuid;
};

SavedValues valuesOf(const ActorView& actor, UnrealDataReader& reader) {
  if (actor.format == SavedDataFormat::Json) return valuesOfJson(actor.data);
  SavedValues values;
  reader.visit(actor, [&](const unreal::Package& package, const std::vector<unreal::Ref>& exports) {
    values = valuesOfExports(package, exports, actor.name);
  });
  return values;
}

double degreesBetween(const Quat& a, const Quat& b) {
  return 2 * std::acos(std::min(std::abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w), 1.0)) / kRadiansPerDegree;
}

}  // namespace

std::vector<std::string> describeEdits(const ActorView& before, const ActorView& after,
                                       std::vector<std::string> saved) {
  std::vector<std::string> lines;
  // The saved data repeats some of these, in a property of the actor or of its root.
  const auto add = [&](std::string line, std::string_view property) {
    lines.push_back(std::move(line));
    const auto repeats = [&](const std::string& other) {
      return std::string_view(other).substr(0, other.find(':')).ends_with(property);
    };
    if (!property.empty() && std::ranges::count_if(saved, repeats) == 1) std::erase_if(saved, repeats);
  };
  const auto compare = [&](std::string_view name, const auto& old, const auto& now, std::string_view property = "") {
    if (old != now) add(fmt::format("{}: {} -> {}", name, old, now), property);
  };
  const Transform &old = before.transform, &now = after.transform;
  compare("label", before.label, after.label, "ActorLabel");
  compare("name", before.name, after.name);
  compare("class", before.className, after.className);
  compare("level", before.streamedLevel, after.streamedLevel);
  if (old.location != now.location) {
    const double distance = length(now.location - old.location);
    add(fmt::format("moved {}: {} -> {}", distance < 1 ? "under 1 cm" : formatDistance(distance),
                    formatPlace(old.location), formatPlace(now.location)),
        "RelativeLocation");
  }
  if (old.rotation != now.rotation)
    add(fmt::format("turned {:.1f} degrees", degreesBetween(old.rotation, now.rotation)), "RelativeRotation");
  compare("scale", formatPoint(old.scale), formatPoint(now.scale), "RelativeScale3D");
  const auto sizeOf = [](const Box& box) { return box.empty() ? "none" : formatPlace(box.size()); };
  if (old.rotation == now.rotation && old.scale == now.scale)
    compare("size", sizeOf(before.bounds), sizeOf(after.bounds));
  describeListChanges("tag", before.tags, after.tags, lines);
  describeListChanges("asset", before.assets, after.assets, lines);
  std::ranges::move(saved, std::back_inserter(lines));
  return lines;
}

void addEditedValues(CellDatabase& before, CellDatabase& after, std::vector<EditedActor> actors) {
  const auto placesOf = [](const EditedActor& actor) {
    return std::pair(actor.oldBlocks.first, actor.newBlocks.first);
  };
  std::ranges::sort(actors, {}, placesOf);
  struct Side {
    std::unique_ptr<UnrealDataReader> reader;
    std::unique_ptr<StoredActors> stored;
    std::uint32_t firstBlock = 0;

    const ActorView& find(CellDatabase& database, BlockRange blocks, const Guid& guid) {
      if (!reader) reader = std::make_unique<UnrealDataReader>(database);
      if (!stored || firstBlock != blocks.first) stored = std::make_unique<StoredActors>(database, blocks);
      firstBlock = blocks.first;
      return *stored->byGuid.at(guid);
    }
    SavedValues values(const ActorView& actor) const { return valuesOf(actor, *reader); }
  };
  PerThread<std::pair<Side, Side>> sides;
  parallelFor(actors.size(), 256, [&](std::size_t i) {
    auto& [oldSide, newSide] = sides.local();
    const ActorView &old = oldSide.find(before, actors[i].oldBlocks, actors[i].guid),
                    &now = newSide.find(after, actors[i].newBlocks, actors[i].guid);
    ActorChange& change = *actors[i].change;
    const std::vector<std::string> saved = old.data == now.data
                                               ? std::vector<std::string>()
                                               : describeValueChanges(oldSide.values(old), newSide.values(now));
    if (change.type == ChangeType::Edited && change.detail == "data" && saved.empty())
      change.type = ChangeType::Resaved;
    change.values = describeEdits(old, now, saved);
  });
}

}  // namespace worldcook
