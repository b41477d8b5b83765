#pragma once

#include <map>
#include <mutex>

#include "cooker/model/container.h"

namespace worldcook {

/// Warnings about the actors of one level, which name each cause once, with a count. Any thread may add to it.
class GroupedWarnings {
 public:
  /// `count` actors, of which `actor` is the first, have this code for this cause. The first actor's message is kept.
  /// `key` is needed where the cause may be another in the next cook.
  void add(const std::string& code, const std::string& cause, std::uint32_t actor, std::string message,
           std::size_t count = 1, std::string key = "");
  void report(const Container& container, Diagnostics& diagnostics) const;

 private:
  struct Group {
    std::uint32_t actor = kNone;
    std::string message, key;
    std::size_t count = 0;
  };

  std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, Group> groups_;
};

}  // namespace worldcook
