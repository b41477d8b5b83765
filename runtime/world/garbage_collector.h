#pragma once

#include <vector>

#include "worldcook/actor.h"

namespace worldcook {

/// Takes dead actors through the three steps of destruction.
class GarbageCollector {
 public:
  void add(std::unique_ptr<Actor> actor) { fresh_.push_back(std::move(actor)); }
  /// One pass. Actors that are not ready wait for the next.
  void collect();
  bool empty() const { return fresh_.empty() && begun_.empty(); }

 private:
  std::vector<std::unique_ptr<Actor>> fresh_, begun_;
};

}  // namespace worldcook
