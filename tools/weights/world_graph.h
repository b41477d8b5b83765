// A database's assets, and what loads them.
#pragma once

#include <optional>
#include <string>

#include "tools/catalog/catalog.h"
#include "tools/weights/load_graph.h"

namespace worldcook {

struct AssetRow {
  std::string path, className;
  AssetStatus status = AssetStatus::Present;
  std::optional<std::uint64_t> hash;
  std::uint64_t triangles = 0, width = 0, height = 0;
};

/// Its nodes are the assets; the kinds of actor; each level as an instance streams it whole; and each level's own part.
/// Its edges are the hard references. Actors' own weights are not in it.
struct WorldGraph : LoadGraph {
  std::vector<AssetRow> assets;
  Node firstWholeLevel = 0, firstOwnPart = 0;

  bool isAsset(Node node) const { return node < assets.size(); }
  Node nodeOfKind(RowId kind) const;
  /// What is in memory whichever cells are.
  Node mapNode() const { return firstOwnPart; }
};

WorldGraph readWorldGraph(Catalog& catalog);

/// `SM_Rock` for `/Game/Rocks/SM_Rock`, and `rock.obj` for `meshes/rock.obj`.
std::string_view assetName(std::string_view path);
/// `2048 x 2048`, `12,000 triangles`, why it has no weight, or nothing.
std::string describeFacts(const AssetRow& asset);
}  // namespace worldcook
