// Which of its level's actors a level instance leaves out.
#pragma once

#include "cooker/model/resolved_world.h"

namespace worldcook {

/// The choices of an instance and of those around it, outermost first.
class FilterStack {
 public:
  FilterStack(ResolvedWorld& world, Diagnostics& diagnostics) : world_(world), diagnostics_(diagnostics) {}

  void push(const Guid& instance, const ActorSettings& settings) { stack_.push_back({instance, &settings}); }
  void pop() { stack_.pop_back(); }

  /// What the innermost instance has of `level`. Null if that is all of it.
  const FilteredLevel* apply(std::uint32_t level);

 private:
  struct Entry {
    Guid instance;
    const ActorSettings* settings;
  };

  bool includes(const LayerDefinition& layer) const;

  ResolvedWorld& world_;
  Diagnostics& diagnostics_;
  std::vector<Entry> stack_;
  std::map<std::pair<std::uint32_t, std::vector<bool>>, const FilteredLevel*> known_;
};

}  // namespace worldcook
