// The tables of a cell database, which are private, and the views over them, which are not.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace worldcook {

/// The tables of plain rows. Blocks and the index have tables and checksums of their own.
enum class Table : std::uint8_t {
  Facts,
  Grids,
  Layers,
  Levels,
  Instances,
  Cells,
  Kinds,
  Actors,
  Clusters,
  Reasons,
  References,
  Assets,
  Dependencies,
  KindAssets,
  LevelAssets,
  StaleHlods,
  Diagnostics,
  Lookup,
};
constexpr std::size_t kTableCount = static_cast<std::size_t>(Table::Lookup) + 1;

struct TableDefinition {
  std::string_view name;
  std::size_t columnCount;
  std::string_view definition;
};

const TableDefinition& definitionOf(Table table);
/// Every CREATE statement.
std::string schemaSql();

/// What stands for the kind in the rows of a streamed level's assets, which are stored once for all its instances.
constexpr std::int64_t assetOwnerOfLevel(std::int64_t level) {
  return -1 - level;
}

}  // namespace worldcook
