#include "runtime/loading/cell_reader.h"

#include "formats/core/error.h"
#include "runtime/loading/streamed_levels.h"

namespace worldcook {
namespace {

struct Cancelled {};

}  // namespace

CellReader::CellReader(const std::filesystem::path& file, std::uint64_t maxStreamedActors)
    : database_(file), maxStreamedActors_(maxStreamedActors) {
  for (const StoredLevel& level : index().levels) levels_[level.name].blocks = level.actorBlocks;
}

std::optional<CellId> CellReader::findCell(std::string_view name) {
  // Built on first use, since a world without HLODs may never need it.
  std::call_once(namedCells_, [this] {
    cellsByName_.reserve(index().cells.size());
    for (CellId cell = 0; cell < index().cells.size(); ++cell) cellsByName_.emplace(index().cells[cell].name, cell);
  });
  const auto found = cellsByName_.find(name);
  return found == cellsByName_.end() ? std::nullopt : std::optional(found->second);
}

CellReader::Result CellReader::read(CellId cell, const std::atomic<bool>& cancelled) noexcept {
  Result result;
  Reading reading{cancelled, result.bytesRead, takeScratch()};
  try {
    result.contents = readContents(index().cells[cell], reading);
  } catch (const Cancelled&) {
    result.contents = nullptr;
  } catch (const std::bad_alloc&) {
    result.error = "out of memory";
  } catch (const std::exception& error) {
    result.error = error.what();
  }
  const std::lock_guard lock(scratchMutex_);
  spareScratch_.push_back(std::move(reading.scratch));
  return result;
}

std::unique_ptr<CellContents> CellReader::readContents(const Cell& cell, Reading& reading) {
  auto contents = std::make_unique<CellContents>();
  contents->own = readActors(cell.blocks, reading);
  const std::size_t ownCount = contents->own.actors.size();
  placeStreamedLevels(
      *contents, [&](std::string_view name) { return readLevel(name, reading); }, maxStreamedActors_);

  const auto addAssets = [&](const ActorSet& set, std::size_t count) {
    const std::string_view* previous = nullptr;  // Actors of one kind share their list.
    for (const ActorView& actor : std::span(set.actors).first(count)) {
      if (actor.assets.empty() || actor.assets.data() == previous) continue;
      previous = actor.assets.data();
      contents->assets.insert(contents->assets.end(), actor.assets.begin(), actor.assets.end());
    }
  };
  addAssets(contents->own, ownCount);
  for (const auto& level : contents->levels) addAssets(*level, level->actors.size());

  for (std::uint32_t i = 0; i < ownCount; ++i) {
    const ActorView& actor = contents->own.actors[i];
    if (!actor.hlod || actor.hlodSourceCell.empty()) continue;
    if (const auto source = findCell(actor.hlodSourceCell)) contents->hlodActors.push_back({i, *source});
  }
  return contents;
}

ActorSet CellReader::readActors(BlockRange blocks, Reading& reading) {
  ActorSet set;
  for (std::uint32_t block = blocks.first; block < blocks.first + blocks.count; ++block) {
    if (reading.cancelled) throw Cancelled();
    reading.bytesRead += index().blocks[block].storedBytes;
    set.add(database_.readBlock(block, reading.scratch));
  }
  return set;
}

std::shared_ptr<const ActorSet> CellReader::readLevel(std::string_view name, Reading& reading) {
  const auto found = levels_.find(name);
  if (found == levels_.end()) {
    throw InputError("damaged: level " + std::string(name) + " is not in the database; cook the world again");
  }
  SharedLevel& level = found->second;
  const std::lock_guard lock(level.mutex);
  std::shared_ptr<const ActorSet> contents = level.contents.lock();
  if (!contents) level.contents = contents = std::make_shared<const ActorSet>(readActors(level.blocks, reading));
  return contents;
}

BlockScratch CellReader::takeScratch() {
  const std::lock_guard lock(scratchMutex_);
  if (spareScratch_.empty()) return {};
  BlockScratch scratch = std::move(spareScratch_.back());
  spareScratch_.pop_back();
  return scratch;
}

}  // namespace worldcook
