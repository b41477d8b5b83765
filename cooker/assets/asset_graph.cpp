#include "cooker/assets/asset_graph.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <deque>

#include "base/system/parallel.h"

namespace worldcook {
namespace {

// It goes in waves: all threads look up the references that are new, and one gives numbers to what they found. Until
// the end, an edge holds the number of its reference, of which several may lead to one asset.
class GraphBuilder {
 public:
  GraphBuilder(const ResolvedWorld& world, const AssetSource& source) : world_(world), source_(source) {}

  AssetGraph build() {
    WorldAssets& assets = graph_.assets;
    assets.levels.resize(world_.containers.size());
    for (std::uint32_t level = 0; level < assets.levels.size(); ++level) addLevel(level, assets.levels[level]);
    while (!wave_.empty()) {
      const std::vector<std::uint32_t> wave = std::exchange(wave_, {});
      lookUp(wave);
      for (const std::uint32_t reference : wave) load(references_[reference].asset);
    }
    // What is only named is described, and not followed.
    std::vector<std::uint32_t> named;
    for (std::uint32_t i = 0; i < references_.size(); ++i) {
      if (!references_[i].isHard) named.push_back(i);
    }
    lookUp(named);

    assets.assets.resize(nodes_.size());
    parallelFor(nodes_.size(), 1024, [&](std::size_t i) {
      pointAtAssets(assets.needs[i]);
      assets.assets[i] = std::move(nodes_[i].found->asset);
    });
    for (LevelAssets& level : assets.levels) {
      pointAtAssets(level.own);
      parallelFor(level.ofKind.size(), 1024, [&](std::size_t kind) { pointAtAssets(level.ofKind[kind]); });
    }
    return std::move(graph_);
  }

 private:
  using Numbers = absl::flat_hash_map<HashedText, std::uint32_t, HashedText::Hash>;
  struct Reference {
    std::string_view text;
    std::uint32_t level = 0, asset = kNone;
    bool isHard = false;
  };
  struct Node {
    FoundAsset* found = nullptr;
    bool isLevel = false, isLoaded = false;
  };

  void addLevel(std::uint32_t index, LevelAssets& assets) {
    const ScannedLevel& level = world_.containers[index].level;
    const bool isWhole = world_.uses[index].whole.has_value();
    if (loadsOwnPart(world_, index) || isWhole) assets.own = edgesTo(index, level.facts.assets);
    assets.ofKind.resize(level.kinds.size());
    for (std::size_t kind = 0; kind < level.kinds.size(); ++kind) {
      if (world_.resolved[index].placedKinds[kind])
        assets.ofKind[kind] = edgesTo(index, level.kinds[kind].saved->assets);
    }
  }

  AssetEdges edgesTo(std::uint32_t level, const AssetReferences& named) {
    AssetEdges edges;
    edges.reserve(std::ranges::count(named.hard.view().packed(), '\0'));
    for (const ReferenceType type : kReferenceTypes) {
      named.of(type).view().forEach([&](std::string_view text) {
        const auto [entry, isNew] = referenceNumbers_.try_emplace(HashedText(text, level), references_.size());
        if (isNew) references_.push_back({text, level});
        if (type == ReferenceType::Hard && !std::exchange(references_[entry->second].isHard, true))
          wave_.push_back(entry->second);
        edges.push_back({entry->second, type});
      });
    }
    return edges;
  }

  void lookUp(const std::vector<std::uint32_t>& references) {
    std::vector<FoundAsset>& found = found_.emplace_back(references.size());
    std::vector<HashedText> paths(references.size(), HashedText(""));
    parallelFor(references.size(), std::clamp<std::size_t>(references.size() / 64, 4, 256), [&](std::size_t i) {
      const Reference& reference = references_[references[i]];
      found[i] = source_.find(world_.containers[reference.level].level, reference.text);
      paths[i] = HashedText(found[i].asset.path);
    });
    for (std::size_t i = 0; i < found.size(); ++i) {
      const auto [entry, isNew] = assetNumbers_.try_emplace(paths[i], nodes_.size());
      if (isNew) nodes_.push_back({&found[i], found[i].isLevel});
      references_[references[i]].asset = entry->second;
    }
    graph_.assets.needs.resize(nodes_.size());
  }

  void load(std::uint32_t asset) {
    if (nodes_[asset].isLevel || std::exchange(nodes_[asset].isLoaded, true)) return;
    const FoundAsset& found = *nodes_[asset].found;
    if (found.needs) graph_.assets.needs[asset] = edgesTo(0, *found.needs);
    if (found.problem) graph_.problems.push_back(*found.problem);
    if (!found.problem && isUnweighed(found.asset.status)) graph_.missing.push_back(asset);
  }

  void pointAtAssets(AssetEdges& edges) const {
    for (AssetEdge& edge : edges) {
      edge.asset = references_[edge.asset].asset;
      if (nodes_[edge.asset].isLevel) edge.type = std::max(edge.type, ReferenceType::Soft);
    }
    keepStrongest(edges);
  }

  const ResolvedWorld& world_;
  const AssetSource& source_;
  AssetGraph graph_;
  std::vector<Reference> references_;
  Numbers referenceNumbers_;  // Their level is their hash's seed.
  std::vector<std::uint32_t> wave_;
  std::deque<std::vector<FoundAsset>> found_;
  std::vector<Node> nodes_;
  Numbers assetNumbers_;
};

}  // namespace

void keepStrongest(AssetEdges& edges) {
  if (edges.size() < 2) return;
  if (!std::ranges::is_sorted(edges, {}, &AssetEdge::type)) std::ranges::stable_sort(edges, {}, &AssetEdge::type);
  thread_local absl::flat_hash_set<std::uint32_t> seen;
  seen.clear();
  std::size_t kept = 0;
  for (const AssetEdge& edge : edges) {
    if (seen.insert(edge.asset).second) edges[kept++] = edge;
  }
  edges.resize(kept);
}

AssetGraph buildAssetGraph(const ResolvedWorld& world, const AssetSource& source) {
  return GraphBuilder(world, source).build();
}

}  // namespace worldcook
