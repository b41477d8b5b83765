// What differs between two versions of a world.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/catalog/catalog.h"
#include "tools/diff/editor_log.h"

namespace worldcook {

enum class ChangeType : std::uint8_t { Added, Removed, Moved, Edited };

struct ActorChange {
  ChangeType type = ChangeType::Edited;
  std::string label;
  std::string id;  ///< Its guid; against a log, its name.
  std::string oldCell, newCell;
  std::string detail;  ///< What was edited. An actor that moved to another cell may have been edited too.
  auto operator<=>(const ActorChange&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// A cell, a stored level or a setting.
struct PartChange {
  ChangeType type = ChangeType::Edited;
  std::string_view category;  ///< `cell`, `level`, `grid` and so on.
  std::string name;
  std::uint64_t patchBytes = 0;
  auto operator<=>(const PartChange&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Changes {
  std::vector<ActorChange> actors;
  std::vector<PartChange> parts;
  /// The stored bytes of the blocks that the old database lacks, and of all blocks. Unset against a log.
  std::optional<std::uint64_t> patchBytes;
  std::uint64_t storedBytes = 0;

  bool empty() const { return actors.empty() && parts.empty(); }
};

/// Decodes only the cells whose bytes differ. An InputError's message says which database it is about.
Changes compareDatabases(Catalog& before, Catalog& after);

/// The database's rows in the form of a log's.
std::vector<LoggedPlacement> readPlacements(Connection& connection);
Changes comparePlacements(std::vector<LoggedPlacement> before, std::vector<LoggedPlacement> after);

}  // namespace worldcook
