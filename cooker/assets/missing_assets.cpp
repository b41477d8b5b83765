#include "cooker/assets/missing_assets.h"

#include <fmt/format.h>

#include "base/text/units.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

struct Needers {
  Place first;
  std::string firstAsset;  // If the first is an asset.
  bool writtenByHand = false, firstIsActor = false;
  std::size_t actors = 0, others = 0;
};

std::vector<Needers> findNeeders(const ResolvedWorld& world, const AssetGraph& graph) {
  const WorldAssets& assets = graph.assets;
  std::vector<Needers> all(graph.missing.size());
  std::vector<Needers*> ofAsset(assets.assets.size());
  for (std::size_t i = 0; i < all.size(); ++i) ofAsset[graph.missing[i]] = &all[i];
  const auto add = [&](const AssetEdges& edges, std::size_t actors, const auto& describe) {
    for (const AssetEdge& edge : edges) {
      Needers* needers = edge.type == ReferenceType::Hard ? ofAsset[edge.asset] : nullptr;
      if (!needers) continue;
      if (needers->actors + needers->others == 0) {
        *needers = describe();
        needers->firstIsActor = actors > 0;
      }
      needers->actors += actors;
      needers->others += actors == 0;
    }
  };
  for (std::size_t index = 0; index < assets.levels.size(); ++index) {
    const ScannedLevel& level = world.containers[index].level;
    std::vector<std::size_t> actorCounts(level.kinds.size());
    for (const ContainedActor& actor : world.containers[index].actors) ++actorCounts[actor.kind];
    for (std::size_t kind = 0; kind < level.kinds.size(); ++kind) {
      add(assets.levels[index].ofKind[kind], actorCounts[kind], [&] {
        return Needers{level.placeOf(*level.kinds[kind].firstActor), "", level.format.writtenByHand};
      });
    }
    add(assets.levels[index].own, 0, [&] { return Needers{{level.file}}; });
  }
  for (std::size_t i = 0; i < assets.assets.size(); ++i) {
    add(assets.needs[i], 0, [&] { return Needers{{std::string(assets.assets[i].file)}, assets.assets[i].path}; });
  }
  return all;
}

std::string describeOthers(const Needers& needers) {
  const bool firstIsActor = needers.firstIsActor;
  const std::size_t actors = needers.actors - firstIsActor, others = needers.others - !firstIsActor;
  if (actors + others == 0) return "";
  return fmt::format(" (and {}{}{} like it)", actors > 0 ? counted(actors, firstIsActor ? "more actor" : "actor") : "",
                     actors > 0 && others > 0 ? " and " : "",
                     others > 0 ? counted(others, firstIsActor ? "asset" : "more asset") : "");
}

}  // namespace

void reportMissingAssets(const ResolvedWorld& world, const AssetGraph& graph, const AssetSource& source,
                         Diagnostics& diagnostics) {
  if (graph.missing.empty()) return;
  const std::vector<Needers> all = findNeeders(world, graph);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Asset& asset = graph.assets.assets[graph.missing[i]];
    const Needers& needers = all[i];
    const std::string hint = i < kMostHints && source.hint ? source.hint(asset) : "";
    const std::string message =
        fmt::format("{}needs the asset {}, which is not in the project{}{}",
                    needers.firstAsset.empty() ? "" : needers.firstAsset + ' ', asset.path, describeOthers(needers),
                    hint.empty() ? "; sync or restore it, or remove the reference" : hint);
    diagnostics.add({.severity = needers.writtenByHand ? Severity::Error : Severity::Warning,
                     .code = "missing-asset",
                     .file = needers.first.file,
                     .actor = needers.first.actor,
                     .message = message,
                     .key = asset.path});
  }
}

}  // namespace worldcook
