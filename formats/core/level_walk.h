// The walk over levels that place one another.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "formats/core/limits.h"

namespace worldcook {

enum class WalkStep : std::uint8_t { Entered, Cycle, TooDeep };

/// Visits each level once, however often it is placed. `Level` is whatever identifies one.
template <class Level>
class LevelWalk {
 public:
  /// Follows one placement. The first time, it calls `visit()`, which enters the levels that this one places.
  template <class Visit>
  WalkStep enter(const Level& level, const Visit& visit) {
    Node& node = nodes_[level];
    if (node.state == State::OnPath) return WalkStep::Cycle;
    if (std::ssize(path_) + node.height > kMaxInstanceDepth) return WalkStep::TooDeep;
    if (node.state == State::Unseen) {
      node.state = State::OnPath;
      path_.push_back(level);
      visit();
      path_.pop_back();
      node.state = State::Visited;
      order_.push_back(level);
    }
    if (Node* outer = path_.empty() ? nullptr : &nodes_[path_.back()]; outer && node.height >= outer->height) {
      outer->height = node.height + 1;
      outer->deepest = level;
    }
    return WalkStep::Entered;
  }

  /// The visited levels, each after all that it places.
  const std::vector<Level>& order() const { return order_; }

  /// For a level that enter() has just refused: the chain from the root that closes the cycle, or is too long.
  std::vector<Level> chainThrough(const Level& level) const {
    std::vector<Level> chain = path_;
    for (std::optional<Level> next = level; next;) {
      const Node& node = nodes_.at(chain.emplace_back(*next));
      next = node.state == State::Visited ? node.deepest : std::nullopt;
    }
    return chain;
  }

 private:
  enum class State : std::uint8_t { Unseen, OnPath, Visited };
  struct Node {
    State state = State::Unseen;
    int height = 0;
    std::optional<Level> deepest;
  };

  std::map<Level, Node> nodes_;
  std::vector<Level> path_, order_;
};

}  // namespace worldcook
