#include "tools/query/info.h"

#include <fmt/format.h>

#include "base/system/parallel.h"
#include "formats/core/error.h"
#include "formats/database/actor_block.h"
#include "formats/database/tables/checksums.h"

namespace worldcook {
namespace {

using Faults = std::vector<std::string>;

void checkSize(Connection& connection, const std::filesystem::path& file, Faults& faults) {
  Statement pages = connection.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  pages.step();
  const auto used = static_cast<std::uintmax_t>(pages.integer(0));
  const std::uintmax_t size = std::filesystem::file_size(file);
  if (size != used) faults.push_back(fmt::format("the file has {} bytes, but its pages take {}", size, used));
}

void checkStructure(Connection& connection, Faults& faults) {
  for (Statement rows = connection.prepare("PRAGMA integrity_check(5)"); rows.step();) {
    if (rows.text(0) != "ok") faults.push_back(fmt::format("SQLite's structure is damaged: {}", rows.text(0)));
  }
}

void checkTables(Connection& connection, Faults& faults) {
  for (const std::string& table : findChangedTables(connection)) {
    faults.push_back(fmt::format("{} fails its checksum", table == "schema" ? "the schema" : "the table " + table));
  }
}

// The blocks of one cell or level.
struct BlockOwner {
  std::string name;
  BlockRange blocks;
  bool holdsActors = true;
  std::optional<std::size_t> actorCount;
};

std::string findBlockFault(CellDatabase& database, const BlockOwner& owner, BlockScratch& scratch) try {
  std::size_t actors = 0;
  for (std::uint32_t i = 0; i < owner.blocks.count; ++i) {
    const RawBlock block = database.readBlock(owner.blocks.first + i, scratch);
    if (owner.holdsActors) actors += decodeActors(block.bytes()).actors.size();
  }
  if (actors == owner.actorCount.value_or(actors)) return "";
  return fmt::format("{} holds {} actors, but the index says {}", owner.name, actors, *owner.actorCount);
} catch (const InputError& error) {
  return fmt::format("{}: {}", owner.name, error.what());
}

void checkBlocks(CellDatabase& database, Faults& faults) {
  std::vector<BlockOwner> owners;
  for (const Cell& cell : database.index().cells) {
    owners.push_back({"cell " + cell.name, cell.blocks, true, cell.actorCount});
  }
  for (const StoredLevel& level : database.index().levels) {
    owners.push_back({"level " + level.name, level.actorBlocks});
    owners.push_back({"level " + level.name, level.sharedBlocks, false});
  }
  Faults found(owners.size());
  PerThread<BlockScratch> scratch;
  parallelFor(owners.size(), 1,
              [&](std::size_t i) { found[i] = findBlockFault(database, owners[i], scratch.local()); });
  std::erase(found, "");
  faults.insert(faults.end(), found.begin(), found.end());
}

}  // namespace

std::vector<std::string> findDamage(CellDatabase& database, const std::filesystem::path& file) {
  Faults faults;
  try {
    checkSize(database.sql(), file, faults);
    checkStructure(database.sql(), faults);
    checkTables(database.sql(), faults);
  } catch (const InputError& error) {
    faults.push_back(fmt::format("the tables cannot be read: {}", error.what()));
  }
  checkBlocks(database, faults);
  return faults;
}

}  // namespace worldcook
