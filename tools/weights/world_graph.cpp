#include "tools/weights/world_graph.h"

#include <fmt/format.h>

#include "base/text/units.h"

namespace worldcook {
namespace {

Node checkedNode(std::int64_t id, std::size_t count) {
  if (id < 0 || static_cast<std::size_t>(id) >= count) throwDamagedRows();
  return static_cast<Node>(id);
}

Weight weightAt(const Statement& row, int column) {
  return {static_cast<std::uint64_t>(row.integer(column)), static_cast<std::uint64_t>(row.integer(column + 1))};
}

void readAssetRows(Connection& sql, WorldGraph& graph) {
  Statement rows = sql.prepare(
      "SELECT cooked_bytes, streamed_bytes, path, class, status, hash, triangles, width, height FROM asset_rows "
      "ORDER BY id");
  const auto number = [&](int column) { return static_cast<std::uint64_t>(rows.integer(column)); };
  while (rows.step()) {
    graph.weights.push_back(weightAt(rows, 0));
    graph.assets.push_back({std::string(rows.text(2)), std::string(rows.text(3)),
                            static_cast<AssetStatus>(checkedNode(rows.integer(4), kAssetStatusNames.size())),
                            rows.isNull(5) ? std::nullopt : std::optional(number(5)), number(6), number(7), number(8)});
  }
}

}  // namespace

Node WorldGraph::nodeOfKind(RowId kind) const {
  return static_cast<Node>(assets.size()) + checkedNode(kind, firstWholeLevel - assets.size());
}

WorldGraph readWorldGraph(Catalog& catalog) {
  Connection& sql = catalog.sql();
  const std::size_t levelCount = catalog.index().levels.size();
  WorldGraph graph;
  readAssetRows(sql, graph);
  Statement kinds = sql.prepare("SELECT count(*) FROM kind_rows");
  kinds.step();
  graph.firstWholeLevel = static_cast<Node>(graph.assets.size() + kinds.integer(0));
  graph.firstOwnPart = static_cast<Node>(graph.firstWholeLevel + levelCount);
  graph.weights.resize(graph.firstOwnPart + std::max<std::size_t>(levelCount, 1));

  std::vector<std::pair<Node, Node>> edges;
  const auto ownPart = [&](RowId level) { return graph.firstOwnPart + checkedNode(level, levelCount); };
  const auto wholeLevel = [&](RowId level) { return graph.firstWholeLevel + checkedNode(level, levelCount); };
  const auto readEdges = [&](std::string_view owner, std::string_view table, const auto& nodeOfOwner) {
    for (Statement rows = sql.prepare(fmt::format("SELECT {}, target FROM {} WHERE type = 0", owner, table));
         rows.step();) {
      edges.emplace_back(nodeOfOwner(rows.integer(0)), checkedNode(rows.integer(1), graph.assets.size()));
    }
  };
  readEdges("asset", "dependency_rows", [&](RowId asset) { return checkedNode(asset, graph.assets.size()); });
  readEdges("kind", "kind_asset_rows",
            [&](RowId kind) { return kind >= 0 ? graph.nodeOfKind(kind) : wholeLevel(~kind); });
  readEdges("level", "level_asset_rows", ownPart);
  for (Statement rows = sql.prepare("SELECT cooked_bytes, streamed_bytes, id FROM level_rows"); rows.step();) {
    graph.weights[ownPart(rows.integer(2))] = weightAt(rows, 0);
  }
  for (Statement rows = sql.prepare("SELECT k.id, k.level, l.id FROM kind_rows k LEFT JOIN level_rows l ON l.name = "
                                    "k.streamed_level WHERE k.level > 0 OR k.streamed_level NOTNULL");
       rows.step();) {
    if (rows.integer(1) > 0) edges.emplace_back(graph.nodeOfKind(rows.integer(0)), ownPart(rows.integer(1)));
    if (!rows.isNull(2)) edges.emplace_back(graph.nodeOfKind(rows.integer(0)), wholeLevel(rows.integer(2)));
  }
  graph.needs = listsOf(graph.weights.size(), edges);
  return graph;
}

std::string_view assetName(std::string_view path) {
  return path.ends_with('/') ? path : path.substr(path.rfind('/') + 1);
}

std::string describeFacts(const AssetRow& asset) {
  if (asset.status == AssetStatus::Missing) return "missing or unreadable";
  if (asset.status == AssetStatus::LfsPointer) return "a Git LFS pointer";
  if (asset.status != AssetStatus::Present) return "not in the project";
  if (asset.width > 0) return fmt::format("{}x{}", asset.width, asset.height);
  return asset.triangles > 0 ? counted(asset.triangles, "triangle") : "";
}

}  // namespace worldcook
