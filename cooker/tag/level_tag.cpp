#include "cooker/tag/level_tag.h"

#include <fmt/format.h>

#include "formats/unreal/descriptor/actors_tag.h"

namespace worldcook {

void LevelTag::read(std::size_t index, std::string_view entry, ActorDescriptor& descriptor) {
  unreal::decodeTagEntry(entry, descriptor);
  if (!entries_.empty()) entries_[index] = entry;
}

void LevelTag::produce(std::size_t index, std::string_view package, ActorDescriptor& descriptor) {
  thread_local std::string entry;
  entry.clear();
  unreal::encodeTagEntry(descriptor, package, entry);
  read(index, entry, descriptor);
}

std::string LevelTag::text() const {
  return fmt::to_string(fmt::join(entries_, {&unreal::kTagEntrySeparator, 1}));
}

}  // namespace worldcook
