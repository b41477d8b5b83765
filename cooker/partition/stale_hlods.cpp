#include "cooker/partition/stale_hlods.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "formats/core/measures.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

using ActorsByName = absl::flat_hash_map<std::string_view, std::vector<std::uint32_t>>;

class HlodComparison {
 public:
  /// `byName` has the listed names, for which it finds the actors.
  HlodComparison(const ResolvedWorld& world, const Partition& partition, ActorsByName byName)
      : world_(world), partition_(partition), byName_(std::move(byName)), isListed_(partition.actors.size()) {
    std::vector<std::vector<std::uint32_t>*> listOf(partition.actors.size());
    std::vector<char> hasList(partition.actors.size());
    parallelFor(listOf.size(), 4096, [&](std::size_t id) {
      if (const auto found = byName_.find(recordOf(id).name); found != byName_.end()) listOf[id] = &found->second;
      const WorldParts* parts = recordOf(id).worldParts;
      hasList[id] = static_cast<char>(parts && !parts->hlodSourceActors.empty() && instanceOf(id).parent == kNone);
    });
    for (std::uint32_t id = 0; id < listOf.size(); ++id) {
      if (listOf[id]) listOf[id]->push_back(id);
      if (hasList[id] != 0) hlodActors.push_back(id);
    }
    for (std::uint32_t cell = 0; cell < partition.index.cells.size(); ++cell)
      cells_.emplace(partition.index.cells[cell].name, cell);
  }

  StaleHlod compareSources(std::uint32_t id) {
    const WorldParts& parts = *recordOf(id).worldParts;
    const auto source = partition_.hlodSources.find(&parts);
    StaleHlod hlod{id, source == partition_.hlodSources.end() ? "" : source->second,
                   static_cast<std::uint32_t>(parts.hlodSourceActors.size())};
    for (const HlodSourceActor& listed : parts.hlodSourceActors) {
      std::vector<std::uint32_t> found = byName_.at(listed.name);
      std::erase_if(found, [&](std::uint32_t each) {
        return instanceOf(each).parent == kNone
                   ? !listed.level.empty()
                   : !sameName(listed.level, world_.containerOf(instanceOf(each)).level.name);
      });
      if (found.empty()) {
        if (hlod.gone++ == 0) hlod.example = listed.name;
        continue;
      }
      const auto same = std::ranges::find_if(found, [&](std::uint32_t each) {
        return length(instanceOf(each).transform.location - listed.levelLocation) < 1;
      });
      if (same != found.end()) {
        isListed_[*same] = true;
        if (partition_.index.cells[partition_.clusters[partition_.actors[*same].cluster].cell].name == hlod.sourceCell)
          continue;
      }
      if (hlod.moved++ + hlod.gone == 0) hlod.example = recordOf(found[0]).displayName();
    }
    return hlod;
  }

  // After all lists have been compared, since a cell has an HLOD for each of its HLOD layers. The first gets these.
  void countNewActors(StaleHlod& hlod) {
    const auto cell = cells_.extract(std::string_view(hlod.sourceCell));
    if (!cell) return;
    for (std::uint32_t id = partition_.firstActors[cell.mapped()]; id < partition_.firstActors[cell.mapped() + 1];
         ++id) {
      if (isListed_[id] || !belongsInHlod(id)) continue;
      if (hlod.added++ + hlod.moved + hlod.gone == 0) hlod.example = recordOf(id).displayName();
    }
  }

  std::vector<std::uint32_t> hlodActors;

 private:
  const ActorRecord& recordOf(std::uint32_t id) const {
    return *world_.containerOf(instanceOf(id)).actors[partition_.actors[id].actor].record;
  }

  const Instance& instanceOf(std::uint32_t id) const {
    return world_.expansion.instances[partition_.actors[id].instance];
  }

  bool belongsInHlod(std::uint32_t id) const {
    const Instance* instance = &instanceOf(id);
    const ActorClass& own = *world_.containerOf(*instance).kindOf(partition_.actors[id].actor).actorClass;
    if (own.hlod || own.settings.hlodRelevant != true) return false;
    for (; instance->actor != kNone; instance = &world_.expansion.instances[instance->parent]) {
      const Container& outer = world_.containerOf(world_.expansion.instances[instance->parent]);
      if (outer.kindOf(instance->actor).settings().hlodRelevant == false) return false;
    }
    return true;
  }

  const ResolvedWorld& world_;
  const Partition& partition_;
  ActorsByName byName_;
  absl::flat_hash_map<std::string_view, std::uint32_t> cells_;
  std::vector<bool> isListed_;
};

}  // namespace

std::vector<StaleHlod> findStaleHlods(const ResolvedWorld& world, const Partition& partition) {
  ActorsByName listed;
  for (const Instance& root : std::span(world.expansion.instances).first(world.expansion.rootCount)) {
    for (const WorldParts* parts : world.containerOf(root).worldParts) {
      for (const HlodSourceActor& source : parts->hlodSourceActors) listed.try_emplace(source.name);
    }
  }
  if (listed.empty()) return {};

  HlodComparison comparison(world, partition, std::move(listed));
  std::vector<StaleHlod> hlods;
  hlods.reserve(comparison.hlodActors.size());
  for (const std::uint32_t id : comparison.hlodActors) hlods.push_back(comparison.compareSources(id));
  for (StaleHlod& hlod : hlods) comparison.countNewActors(hlod);
  std::erase_if(hlods, [](const StaleHlod& hlod) { return hlod.gone + hlod.moved + hlod.added == 0; });
  return hlods;
}

}  // namespace worldcook
