#include "tests/writers/database_builder.h"

#include "formats/database/actor_block.h"

namespace worldcook::testing {

BlockRange DatabaseBuilder::addActors(std::span<const ActorView> actors) {
  std::vector<PayloadSize> sizes;
  for (const ActorView& actor : actors) sizes.push_back({static_cast<std::uint32_t>(actor.data.size())});
  std::string raw, stored;
  encodeActorTable(actors, sizes, raw);
  for (const ActorView& actor : actors) raw += actor.data;
  blocks_.push_back(compressor_.compress(raw, 3, stored));
  writer_.addBlock(stored);
  return {static_cast<std::uint32_t>(blocks_.size() - 1), 1};
}

void DatabaseBuilder::finish(CellIndex index, bool withRows) {
  index.blocks = std::move(blocks_);
  // All that does not matter is null.
  const auto addRow = [&](Table table, std::initializer_list<std::pair<std::size_t, SqlValue>> values) {
    std::vector<SqlValue> row(definitionOf(table).columnCount);
    for (const auto& [column, value] : values) row[column] = value;
    RowBatch rows(table);
    rows.addRow(row);
    writer_.addRows(rows);
  };
  if (withRows) addRow(Table::Kinds, {{0, 0}, {1, 0}});
  for (std::size_t cell = 0, actor = 0; withRows && cell < index.cells.size(); ++cell) {
    addRow(Table::Cells,
           {{0, cell}, {definitionOf(Table::Cells).columnCount - 2, index.rawBytesOf(index.cells[cell].blocks)}});
    for (std::uint32_t i = 0; i < index.cells[cell].actorCount; ++i)
      addRow(Table::Actors, {{0, actor++}, {1, cell}, {2, 0}, {definitionOf(Table::Actors).columnCount - 3, 0}});
  }
  writer_.finish(index);
}

}  // namespace worldcook::testing
