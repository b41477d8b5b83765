#pragma once

#include "tools/weights/load_graph.h"

namespace worldcook {

/// A smaller graph, without cycles, in which any set of these roots loads the same weight. Its first nodes are the
/// roots, in order. No root may be needed by a node that a root loads.
LoadGraph mergeForRoots(const LoadGraph& graph, std::span<const Node> roots);

}  // namespace worldcook
