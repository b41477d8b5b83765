#pragma once

#include "tools/weights/load_graph.h"

namespace worldcook {

/// For each node, its own weight and that of all that node 0 loads only through it. Node 0 must load every node.
std::vector<Weight> freedByRemoving(const LoadGraph& graph);

}  // namespace worldcook
