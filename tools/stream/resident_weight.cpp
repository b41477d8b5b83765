#include "tools/stream/resident_weight.h"

#include "base/system/files.h"
#include "tools/catalog/about_file.h"
#include "tools/weights/blame.h"

namespace worldcook {

ResidentWeight::ResidentWeight(const std::filesystem::path& file) {
  aboutFile(toUtf8(file), [&] {
    database_ = std::make_unique<WeighedDatabase>(file);
    tally_ = std::make_unique<ResidentTally>(weights().cellCosts());
  });
}

std::uint64_t ResidentWeight::add(std::uint32_t cell) {
  const std::uint64_t before = bytes();
  tally_->add({&cell, 1});
  everAdded_.insert(cell);
  return bytes() - before - weights().cellCosts().withoutAssets[cell].bytes;
}

void ResidentWeight::remove(std::uint32_t cell) {
  tally_->remove({&cell, 1});
}

bool ResidentWeight::hasAssets(std::uint32_t cell) {
  const CellCosts& costs = weights().cellCosts();
  return !costs.graph.needs[cell].empty() || costs.graph.weights[cell] != costs.withoutAssets[cell];
}

std::vector<std::string> ResidentWeight::unweighedAssets() {
  std::vector<std::string> paths;
  for (const Node asset : Blame(weights(), {{everAdded_.begin(), everAdded_.end()}}).unweighedAssets())
    paths.push_back(weights().graph().assets[asset].path);
  return paths;
}

}  // namespace worldcook
