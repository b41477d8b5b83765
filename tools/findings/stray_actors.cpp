// Actors that are where nobody meant them to be.
#include "tools/findings/finders.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/text/units.h"
#include "formats/core/measures.h"

namespace worldcook {
namespace {

constexpr double kLeastGap = 1e6;     // Centimetres between the world and what is out of it,
constexpr double kLeastGapShare = 3;  // and how many times the world's own radius.
constexpr RowId kSamplesForCentre = 101;

// Managers and markers are left at the origin, with nothing to see.
bool mayBeDuplicate(const ActorView& actor) {
  return !actor.hlod && (!actor.assets.empty() || !actor.streamedLevel.empty() || actor.transform.location != Vec3{});
}

// The editor's copies can differ in their last bits. The third keeps round numbers away from the edge of a step.
double inSteps(double value, double stepsPerUnit) {
  return std::floor(value * stepsPerUnit + 1.0 / 3);
}

std::string signatureOf(const ActorView& actor) {
  const auto& [rotation, location, scale] = actor.transform;
  // A quaternion and its negative are the same turn. One part of it is always a half or more.
  double sign = 1;
  for (const double part : {rotation.x, rotation.y, rotation.z, rotation.w}) {
    if (std::abs(part) > 0.45) sign = std::copysign(1, part);
  }
  std::string signature = fmt::format("{}\n{}\n", actor.className, actor.streamedLevel);
  for (const double part :
       {rotation.x * sign, rotation.y * sign, rotation.z * sign, rotation.w * sign, scale.x, scale.y, scale.z})
    signature += bytesOf(inSteps(part, 1 << 20));
  for (const std::string_view asset : actor.assets) signature.append(asset).push_back('\n');
  return signature;
}

// The actors whose rows say that they may be stacked, by cell and guid.
using Stacked = std::map<RowId, absl::flat_hash_map<Guid, const ActorRow*, std::hash<Guid>>>;

auto placeOf(Catalog& catalog, const ActorRow& actor) {
  // With the bounds, since actors that hold instances or splines often share one origin.
  const auto& [low, high] = actor.bounds;
  std::array place = {
      actor.location.x, actor.location.y, actor.location.z, low.x, low.y, low.z, high.x, high.y, high.z};
  for (double& coordinate : place) coordinate = inSteps(coordinate, 128);
  return std::pair(place, catalog.cellOf(actor).layerSet);
}

// The median of some actors, which a few strays do not move.
Vec3 centreOfWorld(Catalog& catalog) {
  const RowId count = std::min(catalog.actorCount(), kSamplesForCentre);
  std::vector<Vec3> samples;
  for (RowId i = 0; i < count; ++i) samples.push_back(catalog.actor(i * catalog.actorCount() / count).bounds.centre());
  Vec3 centre;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    std::ranges::sort(samples, {}, axis);
    centre.*axis = samples[samples.size() / 2].*axis;
  }
  return centre;
}

}  // namespace

Findings findDuplicateActors(WorldWeights& weights, IdRange actors) {
  Catalog& catalog = weights.catalog();
  using Spot = decltype(placeOf(catalog, ActorRow()));
  absl::flat_hash_map<Spot, const ActorRow*> firstAt;
  Stacked stacked;
  for (RowId id = actors.first; id < actors.end; ++id) {
    const ActorRow& actor = catalog.actor(id);
    const auto [first, isNew] = firstAt.try_emplace(placeOf(catalog, actor), &actor);
    if (isNew) continue;
    for (const ActorRow* each : {first->second, &actor})
      stacked[each->cell].emplace(parseGuid(each->guid).value_or(Guid{}), each);
  }

  // Only blocks have rotations and scales.
  absl::flat_hash_map<std::pair<Spot, std::string>, std::vector<const ActorRow*>> stacks;
  BlockScratch scratch;
  for (const auto& [cell, byGuid] : stacked) {
    const auto& candidates = byGuid;
    visitStoredActors(catalog.database(), catalog.index().cells[cell].blocks, scratch, [&](const ActorView& actor) {
      const auto row = candidates.find(actor.guid);
      if (row != candidates.end() && mayBeDuplicate(actor))
        stacks[{placeOf(catalog, *row->second), signatureOf(actor)}].push_back(row->second);
      return true;
    });
  }

  Findings findings;
  for (auto& [signature, stack] : stacks) {
    std::ranges::sort(stack, {}, &ActorRow::guid);
    const ActorRow* original = stack[0];
    for (const ActorRow* copy : std::span(stack).subspan(1)) {
      const auto explain = [&catalog, copy, original] {
        // A pasted copy may keep its label.
        const bool isAmbiguous = catalog.pathOf(*copy) == catalog.pathOf(*original);
        const auto nameOf = [&](const ActorRow& actor) {
          return catalog.pathOf(actor) + (isAmbiguous ? " (" + actor.guid + ')' : "");
        };
        return Explanation{{fmt::format("{} and {} have the same class, assets and transform, at {}.", nameOf(*copy),
                                        nameOf(*original), formatPlace(copy->location))},
                           {"Delete one of them."}};
      };
      findings.emplace_back(aboutActor(weights, *copy, Gravity::Fault, explain)).actors.push_back(original->id);
    }
  }
  return findings;
}

Findings findActorsOutOfWorld(WorldWeights& weights, IdRange actors) {
  Catalog& catalog = weights.catalog();
  if (catalog.actorCount() < 3) return {};
  const Vec3 centre = centreOfWorld(catalog);
  const auto distanceOf = [&](const ActorRow& actor) {
    // What does not stream is often left at the origin, wherever the world is.
    const bool hasNoPlace =
        actor.rule == PlacementRule::NotSpatial && (!actor.hasBounds || length(actor.location) < kLeastGap);
    return hasNoPlace ? 0 : distanceTo(actor.bounds, centre);
  };
  std::vector<const ActorRow*> far;
  for (RowId id = actors.first; id < actors.end; ++id) {
    if (distanceOf(catalog.actor(id)) > kLeastGap) far.push_back(&catalog.actor(id));
  }
  if (far.empty()) return {};

  std::vector<double> distances;
  for (const ActorRow& actor : catalog.allActors()) distances.push_back(distanceOf(actor));
  std::ranges::sort(distances);
  // More than a tenth of the actors are a second place, and no accident.
  const std::size_t mostStrays = std::max(distances.size() / 10, std::min<std::size_t>(3, (distances.size() - 1) / 2));
  const auto edge = std::adjacent_find(
      distances.end() - 1 - static_cast<std::ptrdiff_t>(mostStrays), distances.end(),
      [](double inner, double outer) { return outer - inner > std::max(kLeastGap, kLeastGapShare * inner); });
  Findings findings;
  for (const ActorRow* actor : far) {
    const double distance = distanceOf(*actor);
    if (edge == distances.end() || distance <= *edge) continue;
    const auto explain = [actor, distance, radius = *edge] {
      return Explanation{
          {fmt::format("It is at {}, {} from the middle of a world that reaches {}.",
                       formatPlace(actor->bounds.centre()), formatDistance(distance), formatDistance(radius))},
          {"Move it back, or delete it."}};
    };
    Finding& finding = findings.emplace_back(aboutActor(weights, *actor, Gravity::Fault, explain));
    finding.rank = distance;
    if (actor->instance != kNoRow) finding.group = "actors of " + catalog.instance(actor->instance).path;
  }
  return findings;
}

}  // namespace worldcook
