#include "tools/size/size_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text/units.h"
#include "formats/level/descriptor.h"
#include "tools/weights/asset_loaders.h"

namespace worldcook {
namespace {

struct SizeReporter {
  WorldWeights& weights;
  std::size_t top;
  SizeReport report{describeWeights(weights.catalog())};

  template <class Item, class MakeRow>
  void addList(const std::vector<Item>& items, const MakeRow& makeRow) {
    for (const Item& item : std::span(items).first(std::min(top, items.size()))) report.rows.push_back(makeRow(item));
    if (items.size() > top) report.omitted[makeRow(items[top]).type] += items.size() - top;
  }

  void addClasses(const Blame& blame) {
    const WorldGraph& graph = weights.graph();
    std::map<std::string_view, SizeRow> byName;
    for (const Node asset : blame.assets()) {
      if (graph.assets[asset].status != AssetStatus::Present) continue;
      const std::string& name = graph.assets[asset].className;
      SizeRow& row = byName.try_emplace(name, SizeRow{"class", name.empty() ? "(assets)" : name}).first->second;
      row.count = row.count.value_or(0) + 1;
      row.weight = row.weight.value_or(Weight{}) + graph.weights[asset];
    }
    std::vector<SizeRow> rows;
    Weight own = blame.total();
    if ((own -= blame.ofAssets()).bytes > 0) rows.push_back({"class", "(actors)", "", blame.actors().size(), own});
    for (auto& [name, row] : byName) rows.push_back(std::move(row));
    std::ranges::stable_sort(rows, std::greater(),
                             [](const SizeRow& row) { return row.weight.value_or(Weight{}).bytes; });
    addList(rows, std::identity());
  }

  void addAssets(Blame& blame) {
    const WorldGraph& graph = weights.graph();
    std::vector<Node> present = blame.assets();
    std::erase_if(present, [&](Node asset) { return graph.assets[asset].status != AssetStatus::Present; });
    addList(present, [&](Node node) {
      const AssetRow& asset = graph.assets[node];
      return SizeRow{"asset",
                     asset.path,
                     asset.className,
                     {},
                     graph.weights[node],
                     blame.freedByRemoving(node),
                     describeFacts(asset),
                     blame.chainTo(node)};
    });
  }

  void addActors(Blame& blame) {
    Catalog& catalog = weights.catalog();
    std::vector<std::pair<std::uint64_t, RowId>> byFreed;
    for (const RowId id : blame.actors()) byFreed.emplace_back(~blame.freedByRemoving(catalog.actor(id)).bytes, id);
    std::ranges::sort(byFreed);
    addList(byFreed, [&](const auto& entry) {
      const ActorRow& actor = catalog.actor(entry.second);
      return SizeRow{"actor",
                     catalog.pathOf(actor),
                     std::string(shortName(catalog.kindOf(actor).className)),
                     {},
                     weights.weighActors({&actor.id, 1}),
                     blame.freedByRemoving(actor),
                     catalog.cellOf(actor).name};
    });
  }

  void addWeightless(Blame& blame) {
    const auto makeRow = [&](Node node) {
      const AssetRow& asset = weights.graph().assets[node];
      return SizeRow{
          .type = isUnweighed(asset.status) ? "unweighed" : kAssetStatusNames[static_cast<std::size_t>(asset.status)],
          .name = asset.path,
          .detail = describeFacts(asset),
          .chain = blame.chainTo(node)};
    };
    addList(blame.unweighedAssets(), makeRow);
    addList(blame.outsideAssets(), makeRow);
  }
};

}  // namespace

SizeReport reportOnScope(WorldWeights& weights, Scope scope, const std::string& title, const std::string& layers,
                         std::size_t top) {
  // One pass is quicker than asking for most actors by key.
  if (scope.cells.size() > weights.catalog().index().cells.size() / 4) weights.catalog().allActors();
  Blame blame(weights, std::move(scope));
  SizeReporter reporter{weights, top};
  reporter.report.rows.push_back({.type = "total",
                                  .name = title,
                                  .weight = blame.total(),
                                  .detail = blame.describeContent() + (layers.empty() ? "" : "; " + layers)});
  reporter.addClasses(blame);
  reporter.addAssets(blame);
  reporter.addActors(blame);
  reporter.addWeightless(blame);
  return std::move(reporter.report);
}

SizeReport reportOnAsset(WorldWeights& weights, Node asset, std::size_t top) {
  Catalog& catalog = weights.catalog();
  const AssetRow& row = weights.graph().assets[asset];
  const AssetLoaders finder(weights);
  const AssetLoaders::Loaders loaders = finder.of(asset);
  std::set<RowId> cells;
  for (const RowId id : loaders.actors) cells.insert(catalog.actor(id).cell);
  Blame blame(weights, {.withMap = false, .assets = {asset}}), inWorld(weights, worldScope(catalog.index()));

  SizeRow total{"total", row.path, row.className, {}, blame.total()};
  if (inWorld.loads(asset)) {
    total.freed = inWorld.freedByRemoving(asset);
    total.detail = fmt::format("with all that it loads; loaded by {}{} in {}; removing it from the world frees {}",
                               loaders.mapDoes ? "the map itself, and " : "", counted(loaders.actors.size(), "actor"),
                               counted(cells.size(), "cell"), formatBytes(inWorld.freedByRemoving(asset).bytes));
  } else {
    total.detail =
        "only soft or editor-only references lead to it, so it is not loaded, and its own references are not followed";
  }
  SizeReporter reporter{weights, top};
  reporter.report.rows.push_back(std::move(total));
  reporter.addClasses(blame);
  reporter.addAssets(blame);
  reporter.addWeightless(blame);
  if (loaders.mapDoes)
    reporter.report.rows.push_back({.type = "loader",
                                    .name = catalog.index().world,
                                    .detail = "always loaded",
                                    .chain = finder.chainFrom(loaders, kNoRow)});
  reporter.addList(loaders.actors, [&](RowId id) {
    const ActorRow& actor = catalog.actor(id);
    return SizeRow{.type = "loader",
                   .name = catalog.pathOf(actor),
                   .className = std::string(shortName(catalog.kindOf(actor).className)),
                   .detail = fmt::format("{} at {}", catalog.cellOf(actor).name, formatPlace(actor.location)),
                   .chain = finder.chainFrom(loaders, id)};
  });
  return std::move(reporter.report);
}

}  // namespace worldcook
