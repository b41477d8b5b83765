#pragma once

#include <memory>
#include <set>

#include "tools/weights/world_weights.h"

namespace worldcook {

/// The weight of what a streamer has in memory. Failures throw, with the file's name in the message.
class ResidentWeight {
 public:
  explicit ResidentWeight(const std::filesystem::path& file);

  /// Gives the bytes of the assets that were not resident yet.
  std::uint64_t add(std::uint32_t cell);
  void remove(std::uint32_t cell);
  std::uint64_t bytes() const { return tally_->bytes(); }
  bool hasAssets(std::uint32_t cell);
  /// The paths of those that any cell which was ever added loads.
  std::vector<std::string> unweighedAssets();

  WorldWeights& weights() { return database_->weights; }

 private:
  std::unique_ptr<WeighedDatabase> database_;
  std::unique_ptr<ResidentTally> tally_;
  std::set<std::uint32_t> everAdded_;
};

}  // namespace worldcook
