// The one way from an `ActorsMetaData` tag, saved or produced, to descriptors, for every input format. It goes entry by
// entry, so the tag of a huge level is never in memory whole.
#pragma once

#include <string>
#include <vector>

#include "formats/level/descriptor.h"

namespace worldcook {

/// Threads may work on different entries at once. Bad entries throw InputError.
class LevelTag {
 public:
  LevelTag(std::size_t entryCount, bool keepText) : entries_(keepText ? entryCount : 0) {}

  /// Overwrites `descriptor` with what the entry says.
  void read(std::size_t index, std::string_view entry, ActorDescriptor& descriptor);
  /// Produces the entry of `descriptor`, and reads that back as if the editor had saved it.
  void produce(std::size_t index, std::string_view package, ActorDescriptor& descriptor);

  /// Empty without `keepText`.
  std::string text() const;

 private:
  std::vector<std::string> entries_;
};

}  // namespace worldcook
