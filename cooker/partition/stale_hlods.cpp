#include "cooker/partition/stale_hlods.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "formats/core/measures.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

class HlodComparison {
 public:
  HlodComparison(const ResolvedWorld& world, const Partition& partition)
      : world_(world), partition_(partition), isListed_(partition.actors.size()) {
    for (std::uint32_t id = 0; id < partition.actors.size(); ++id) {
      const Instance& instance = instanceOf(id);
      byName_[keyOfSource(instance.parent == kNone ? "" : world.containerOf(instance).level.name, recordOf(id).name)]
          .push_back(id);
    }
    for (std::uint32_t cell = 0; cell < partition.index.cells.size(); ++cell)
      cells_.emplace(partition.index.cells[cell].name, cell);
  }

  StaleHlod compareSources(std::uint32_t id, const WorldParts& parts) {
    const auto source = partition_.hlodSources.find(&parts);
    StaleHlod hlod{id, source == partition_.hlodSources.end() ? "" : source->second,
                   static_cast<std::uint32_t>(parts.hlodSourceActors.size())};
    for (const HlodSourceActor& listed : parts.hlodSourceActors) {
      const auto found = byName_.find(keyOfSource(listed.level, listed.name));
      if (found == byName_.end()) {
        if (hlod.gone++ == 0) hlod.example = listed.name;
        continue;
      }
      const auto same = std::ranges::find_if(found->second, [&](std::uint32_t each) {
        return length(instanceOf(each).transform.location - listed.levelLocation) < 1;
      });
      if (same != found->second.end()) {
        isListed_[*same] = true;
        listedClasses_.insert(classOf(*same).name());
        if (partition_.index.cells[partition_.clusters[partition_.actors[*same].cluster].cell].name == hlod.sourceCell)
          continue;
      }
      if (hlod.moved++ + hlod.gone == 0) hlod.example = recordOf(found->second[0]).displayName();
    }
    return hlod;
  }

  // After all lists have been compared, since a cell has an HLOD for each of its HLOD layers. The first gets these.
  void countNewActors(StaleHlod& hlod) {
    const auto cell = cells_.extract(std::string_view(hlod.sourceCell));
    if (!cell) return;
    for (std::uint32_t id = partition_.firstActors[cell.mapped()]; id < partition_.firstActors[cell.mapped() + 1];
         ++id) {
      // A descriptor leaves out what is its class's default, which the lists then show.
      const ActorClass& actorClass = classOf(id);
      if (isListed_[id] || actorClass.hlod ||
          !actorClass.settings.hlodRelevant.value_or(listedClasses_.contains(actorClass.name())))
        continue;
      if (hlod.added++ + hlod.moved + hlod.gone == 0) hlod.example = recordOf(id).displayName();
    }
  }

  const ActorRecord& recordOf(std::uint32_t id) const {
    return *world_.containerOf(instanceOf(id)).actors[partition_.actors[id].actor].record;
  }

 private:
  static std::string keyOfSource(std::string_view level, std::string_view name) {
    return foldCase(level) + ':' + foldCase(name);
  }
  const Instance& instanceOf(std::uint32_t id) const {
    return world_.expansion.instances[partition_.actors[id].instance];
  }
  const ActorClass& classOf(std::uint32_t id) const {
    return *world_.containerOf(instanceOf(id)).kindOf(partition_.actors[id].actor).actorClass;
  }

  const ResolvedWorld& world_;
  const Partition& partition_;
  absl::flat_hash_map<std::string, std::vector<std::uint32_t>> byName_;
  absl::flat_hash_map<std::string_view, std::uint32_t> cells_;
  std::vector<bool> isListed_;
  absl::flat_hash_set<std::string> listedClasses_;
};

}  // namespace

std::vector<StaleHlod> findStaleHlods(const ResolvedWorld& world, const Partition& partition) {
  const auto hasList = [](const WorldParts* parts) { return parts && !parts->hlodSourceActors.empty(); };
  const auto hasLists = [&](const Instance& root) {
    return std::ranges::any_of(world.containerOf(root).worldParts, hasList);
  };
  if (std::ranges::none_of(std::span(world.expansion.instances).first(world.expansion.rootCount), hasLists)) return {};

  HlodComparison comparison(world, partition);
  std::vector<StaleHlod> hlods;
  for (std::uint32_t id = 0; id < partition.actors.size(); ++id) {
    const WorldParts* parts = comparison.recordOf(id).worldParts;
    if (hasList(parts) && partition.actors[id].instance < world.expansion.rootCount)
      hlods.push_back(comparison.compareSources(id, *parts));
  }
  for (StaleHlod& hlod : hlods) comparison.countNewActors(hlod);
  std::erase_if(hlods, [](const StaleHlod& hlod) { return hlod.gone + hlod.moved + hlod.added == 0; });
  return hlods;
}

}  // namespace worldcook
