#include "runtime/world/garbage_collector.h"

#include <utility>

namespace worldcook {

void GarbageCollector::collect() {
  for (auto& actor : std::exchange(fresh_, {})) {
    actor->beginDestroy();
    begun_.push_back(std::move(actor));
  }
  for (auto& actor : begun_) {
    if (!actor->isReadyForFinishDestroy()) continue;
    actor->finishDestroy();
    actor.reset();
  }
  std::erase(begun_, nullptr);
}

}  // namespace worldcook
