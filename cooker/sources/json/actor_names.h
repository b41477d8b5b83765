// JSON actors name each other; descriptors need guids.
#pragma once

#include <span>

#include "cooker/model/scanned_level.h"

namespace worldcook {

struct NamedActor {
  std::string_view name;
  Guid guid;
  std::string_view file;  ///< As in ActorRecord.
};

/// The names of one level.
class ActorNames {
 public:
  /// Reports names that occur twice. Entries with no name are skipped.
  ActorNames(std::span<const NamedActor> actors, const ScannedLevel& level, Diagnostics& diagnostics);

  /// The guids of the actors that one actor names, without repeats; its parent, if found, is also given in `parent`.
  /// Reports the names that do not exist.
  std::vector<Guid> link(const Place& place, std::string_view parentName,
                         std::span<const std::string_view> referenceNames, Guid& parent) const;

 private:
  struct Entry {
    std::uint64_t hash = 0;
    const NamedActor* actor = nullptr;
  };
  Guid find(const Place& place, std::string_view role, std::string_view name) const;

  std::vector<Entry> entries_;
  Diagnostics& diagnostics_;
};

}  // namespace worldcook
