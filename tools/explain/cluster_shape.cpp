#include "tools/explain/cluster_shape.h"

#include <deque>

namespace worldcook {

ClusterShape shapeOfCluster(Catalog& catalog, const ActorRow& actor) {
  const std::vector<RowId>& members = catalog.clusterOf(actor);
  const std::int32_t grid = catalog.cellOf(actor).grid;
  const bool heightCounts = grid >= 0 && !catalog.index().grids[grid].is2D;
  ClusterShape shape;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    if (axis == &Vec3::z && !heightCounts) break;
    const ActorRow *lowest = nullptr, *highest = nullptr;
    for (const RowId id : members) {
      const ActorRow& member = catalog.actor(id);
      if (!member.hasBounds) continue;
      shape.bounds.add(member.bounds);
      shape.widestActor = std::max(shape.widestActor, member.bounds.size().*axis);
      if (!lowest || member.bounds.min.*axis < lowest->bounds.min.*axis) lowest = &member;
      if (!highest || member.bounds.max.*axis > highest->bounds.max.*axis) highest = &member;
    }
    if (lowest && shape.bounds.size().*axis > shape.width) {
      shape.width = shape.bounds.size().*axis;
      shape.oneEnd = lowest->id;
      shape.otherEnd = highest->id;
    }
  }
  return shape;
}

std::vector<RowId> chainBetween(Catalog& catalog, RowId from, RowId to) {
  std::unordered_map<RowId, std::vector<RowId>> neighbours;
  Statement targets = catalog.sql().prepare("SELECT target_id FROM actor_references WHERE actor_id = ?");
  for (const RowId member : catalog.clusterOf(catalog.actor(from))) {
    for (targets.bind({member}); targets.step();) {
      neighbours[member].push_back(targets.integer(0));
      neighbours[targets.integer(0)].push_back(member);
    }
  }
  std::unordered_map<RowId, RowId> nextStep = {{to, kNoRow}};
  for (std::deque<RowId> open = {to}; !open.empty(); open.pop_front()) {
    for (const RowId neighbour : neighbours[open.front()]) {
      if (nextStep.emplace(neighbour, open.front()).second) open.push_back(neighbour);
    }
  }
  if (!nextStep.contains(from)) return {from, to};
  std::vector<RowId> chain;
  for (RowId id = from; id != kNoRow; id = nextStep[id]) chain.push_back(id);
  return chain;
}

}  // namespace worldcook
