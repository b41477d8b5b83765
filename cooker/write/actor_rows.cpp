#include "cooker/write/actor_rows.h"

#include <fmt/format.h>

#include "formats/database/tables/row_values.h"

namespace worldcook {
namespace {

struct Row {
  const Layout& layout;
  const PlacedActor& placed;
  const Instance& instance;
  const ResolvedLevel& resolved;
  const PlacedCluster& cluster;
  std::uint32_t id;
  ActorRows& rows;
  int reasonCount = 0;

  void addReason(ReasonCode code, std::uint32_t other, std::string_view detail) {
    rows.reasons.add(id, reasonCount++, static_cast<int>(code), nullIfNone(other), rows.arena.copy(detail));
  }

  void addInstanceReason(ReasonCode code, std::uint32_t from) {
    addReason(code, kNone, std::to_string(layout.rowOf(from)));
  }

  void addInheritedReasons() {
    const Streaming &own = resolved.states[placed.actor].streaming, &inherited = cluster.streaming;
    if (own.spatial && !instance.streaming.spatial)
      addInstanceReason(ReasonCode::InstanceNonSpatial, instance.spatialFrom);
    if (!own.spatial && inherited.spatial) addInstanceReason(ReasonCode::InstanceSpatial, instance.spatialFrom);
    if (std::max<int>(own.grid, 0) != std::max<int>(inherited.grid, 0)) {
      addInstanceReason(ReasonCode::InstanceGrid, instance.gridFrom);
    }
    if (own.layers == inherited.layers) return;
    const std::vector<Instance>& instances = layout.world.expansion.instances;
    for (std::uint32_t from = placed.instance; instances[from].parent != kNone; from = instances[from].parent) {
      if (instances[from].streaming.layers != instances[instances[from].parent].streaming.layers) {
        addInstanceReason(ReasonCode::InstanceLayers, from);
      }
    }
  }

  void addReasons() {
    auto reason = std::ranges::lower_bound(resolved.reasons, placed.actor, {}, &Reason::actor);
    for (; reason != resolved.reasons.end() && reason->actor == placed.actor; ++reason) {
      addReason(reason->code, reason->other == kNone ? kNone : layout.idOf(instance, reason->other), reason->detail);
    }
    if (instance.parent != kNone) addInheritedReasons();
    const GridSettings& grid = layout.world.settings.grid(cluster.streaming.grid);
    if (grid.persistent && cluster.streaming.spatial) addReason(ReasonCode::PersistentPartition, kNone, grid.actorKey);
    if (cluster.rule == PlacementRule::Promoted) {
      addReason(ReasonCode::CrossesBoundary, kNone, fmt::format("{}={}", cluster.crossedAxis, cluster.crossedAt + 0.0));
    }
  }

  // A cluster has its first member's id. Gives kNone for an actor alone.
  std::uint32_t addCluster() const {
    if (cluster.memberCount == 1) return kNone;
    const auto members = membersOf(layout.world, cluster, placed.cluster);
    if (members[0] == placed.actor) {
      rows.clusters.add(id, cluster.cell, members.size(), cluster.bounds);
    }
    return layout.idOf(instance, members[0]);
  }

  void addLookupEntries(const ActorView& view, const ActorRecord& record) const {
    rows.lookup.push_back({lookupKey(view.guid), id});
    rows.lookup.push_back({lookupKey(record.name), id});
    if (!record.label.empty()) rows.lookup.push_back({lookupKey(record.label), id});
    if (!record.file.empty()) rows.lookup.push_back({lookupKey(record.file.substr(record.file.rfind('/') + 1)), id});
  }

  Weight add(const ActorView& view) {
    const Weight weight = weighActor(layout.world, layout.assets, instance.level, placed.actor);
    const ContainedActor& actor = layout.world.containerOf(instance).actors[placed.actor];
    const ActorRecord& record = *actor.record;
    const std::uint64_t placement = static_cast<std::uint64_t>(cluster.rule) | (record.boundsEstimated ? 16 : 0) |
                                    std::uint64_t{addCluster() + 1U} << 5;
    rows.actors.add(id, cluster.cell, layout.kinds[instance.level][actor.kind].id,
                    nullIfNone(layout.rowOf(placed.instance)), guidValue(view.guid, rows.arena), record.name,
                    nullIfEmpty(record.label), nullIfEmpty(record.file), view.transform.location, view.bounds,
                    record.payload.size, record.payload.hash, placement, weight.bytes, weight.streamedBytes);
    for (const std::uint32_t target : resolved.references[placed.actor]) {
      rows.references.add(id, layout.idOf(instance, target));
    }
    addReasons();
    addLookupEntries(view, record);
    return weight;
  }
};

}  // namespace

Weight addActorRows(const Layout& layout, const BlockPlan& plan, std::span<const ActorView> views, ActorRows& rows) {
  Weight weight;
  for (std::size_t i = 0; i < views.size(); ++i) {
    const PlacedActor& placed = plan.actors[i];
    const Instance& instance = plan.expansion->instances[placed.instance];
    const auto id = static_cast<std::uint32_t>(&placed - layout.partition.actors.data());
    weight +=
        Row{layout, placed, instance, layout.world.resolved[instance.level], layout.partition.clusters[placed.cluster],
            id,     rows}
            .add(views[i]);
  }
  return weight;
}

}  // namespace worldcook
