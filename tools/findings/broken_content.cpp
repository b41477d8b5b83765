// What a game would miss, or show wrongly.
#include "tools/findings/finders.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/text/units.h"
#include "formats/core/error.h"
#include "runtime/loading/cell_contents.h"
#include "runtime/loading/streamed_levels.h"
#include "worldcook/streamer_options.h"

namespace worldcook {
namespace {

std::shared_ptr<const ActorSet> readStreamedLevel(Catalog& catalog, std::string_view name) {
  const auto level = std::ranges::find(catalog.index().levels, name, &StoredLevel::name);
  if (level == catalog.index().levels.end()) throwDamagedRows();
  auto set = std::make_shared<ActorSet>();
  BlockScratch scratch;
  for (std::uint32_t i = 0; i < level->actorBlocks.count; ++i)
    set->add(catalog.database().readBlock(level->actorBlocks.first + i, scratch));
  return set;
}

}  // namespace

Findings findMissingAssets(WorldWeights& weights, Scope scope) {
  const WorldGraph& graph = weights.graph();
  if (std::ranges::none_of(graph.assets, isUnweighed, &AssetRow::status)) return {};
  const auto blame = std::make_shared<Blame>(weights, std::move(scope));
  Findings findings;
  for (const Node node : blame->unweighedAssets()) {
    const AssetRow& asset = graph.assets[node];
    const auto explain = [blame, node, &asset] {
      return Explanation{
          {fmt::format("It is {}, and is loaded through {}.", describeFacts(asset), blame->chainTo(node))},
          {asset.status == AssetStatus::LfsPointer ? "Run `git lfs pull`, and cook again."
                                                   : "Sync or restore it, or remove the reference."}};
    };
    findings.push_back({.subject = asset.path, .key = asset.path, .explain = explain});
  }
  return findings;
}

Findings findStaleHlods(WorldWeights& weights, IdRange actors) {
  Findings findings;
  Statement rows = weights.catalog().sql().prepare(
      "SELECT actor_id, source_cell, sources, gone, moved, added, example FROM stale_hlods WHERE actor_id >= ? AND "
      "actor_id < ?");
  for (rows.bind({actors.first, actors.end}); rows.step();) {
    const std::uint64_t gone = rows.integer(3), moved = rows.integer(4), added = rows.integer(5);
    std::vector<std::string> causes;
    if (gone > 0) causes.push_back(fmt::format("{} not found", gone));
    if (moved > 0) causes.push_back(fmt::format("{} in another cell or a moved instance", moved));
    if (added > 0) causes.push_back(fmt::format("{} new in its cell", added));
    if (rows.isNull(1)) causes.emplace_back("its cell no longer exists");
    Explanation text = {
        {fmt::format("It was built from {}: {}{}.", counted(rows.integer(2), "actor"), fmt::join(causes, ", "),
                     rows.isNull(6) ? "" : fmt::format(" (such as {})", rows.text(6)))},
        {"Build this HLOD again."}};
    // One that only lacks a new prop shows nothing that is not there.
    const Gravity gravity = gone + moved > 0 ? Gravity::Fault : Gravity::Minor;
    Finding& finding = findings.emplace_back(
        aboutActor(weights, weights.catalog().actor(rows.integer(0)), gravity, [text] { return text; }));
    finding.count = gone + moved;
    finding.rank = static_cast<double>(gone + moved + added);
  }
  return findings;
}

Findings findRefusedCells(Catalog& catalog) {
  std::map<RowId, std::vector<ActorView>> instancesByCell;
  if (!catalog.sql().prepare("SELECT 1 FROM levels WHERE streamed_count > 0").step()) return {};
  for (const ActorRow& actor : catalog.allActors()) {
    if (const std::string& level = catalog.kindOf(actor).streamedLevel; !level.empty())
      instancesByCell[actor.cell].push_back({.streamedLevel = level});
  }
  std::map<std::string, std::shared_ptr<const ActorSet>, std::less<>> levels;
  const ReadLevel readLevel = [&](std::string_view name) {
    auto& level = levels[std::string(name)];
    return level ? level : level = readStreamedLevel(catalog, name);
  };
  std::optional<StreamedLevels> counter;
  Findings findings;
  for (const auto& [cell, instances] : instancesByCell) {
    try {
      if (!counter) counter.emplace(readLevel, StreamerOptions().maxStreamedActorsPerCell);
      counter->countInstances(instances);
    } catch (const InputError& error) {
      counter.reset();
      const std::string& name = catalog.index().cells[cell].name;
      findings.push_back(
          {.subject = name, .key = name, .gravity = Gravity::Broken, .explain = [text = std::string(error.what())] {
             return Explanation{{text}};
           }});
    }
  }
  return findings;
}

}  // namespace worldcook
