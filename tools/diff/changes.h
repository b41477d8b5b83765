// What differs between two versions of a world.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/catalog/catalog.h"
#include "tools/diff/editor_log.h"
#include "tools/weights/world_weights.h"

namespace worldcook {

enum class ChangeType : std::uint8_t { Added, Removed, Moved, Edited, Resaved };

struct ActorChange {
  ChangeType type = ChangeType::Edited;
  std::string label;
  std::string id;  ///< Its guid; against a log, its name.
  std::string oldCell, newCell;
  std::string detail;               ///< What was edited. An actor that moved to another cell may have been edited too.
  std::vector<std::string> values;  ///< The same, with the values before and after.
  std::string file;
  auto operator<=>(const ActorChange&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// A cell, a stored level or a setting.
struct PartChange {
  ChangeType type = ChangeType::Edited;
  std::string_view category;  ///< `cell`, `level`, `grid` and so on.
  std::string name;
  std::uint64_t patchBytes = 0;
  bool onlyResaved = false;                             ///< Nothing that can be read has changed in it.
  auto operator<=>(const PartChange&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// An asset that the world loads, or loaded.
struct AssetChange {
  ChangeType type = ChangeType::Edited;
  std::string path, detail;
  std::uint64_t oldBytes = 0, newBytes = 0;
  std::optional<std::size_t> loaders;  ///< How many actors load it. They are counted for the largest changes.
};

struct WeightChange {
  std::string name, detail;
  std::uint64_t oldBytes = 0, newBytes = 0;
};

struct Changes {
  std::string world;  ///< Set where there may be several.
  std::vector<WeightChange> weights;
  std::vector<AssetChange> assets;
  std::vector<ActorChange> actors;
  std::vector<PartChange> parts;
  /// The stored bytes of the blocks that the old database lacks, and of all blocks. Unset against a log.
  std::optional<std::uint64_t> patchBytes;
  std::uint64_t storedBytes = 0;

  bool empty() const { return actors.empty() && parts.empty() && assets.empty(); }
};

/// Decodes only the cells whose bytes differ. An InputError's message says which database it is about.
/// Without `withValues`, no saved data is decoded, and no change is Resaved. It leaves out assets and weights.
Changes compareCells(Catalog& before, Catalog& after, bool withValues);
/// The largest changes in weight first. There are none between databases that weigh differently.
std::vector<AssetChange> compareAssets(WorldWeights& before, WorldWeights& after);
/// The worst position and what is always loaded, with every layer on.
std::vector<WeightChange> compareWeights(WorldWeights& before, WorldWeights& after);
/// For two Unreal packages. An empty one stands for a file that does not exist.
Changes comparePackages(std::string_view before, std::string_view after, const std::string& file);

/// The database's rows in the form of a log's.
std::vector<LoggedPlacement> readPlacements(Connection& connection);
Changes comparePlacements(std::vector<LoggedPlacement> before, std::vector<LoggedPlacement> after);

/// Whether the log puts actors that both sides have in cells that the cook has none of. `cooked` is the cook's side.
bool suggestsAnotherEngine(const Changes& changes, std::span<const LoggedPlacement> cooked, bool cookIsOld);

}  // namespace worldcook
