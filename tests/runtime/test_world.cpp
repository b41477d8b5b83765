#include "tests/runtime/test_world.h"

#include <cmath>
#include <stdexcept>

#include "formats/database/cell_database.h"

namespace worldcook::testing {

TestWorld::TestWorld(HashKind hash) {
  index.hash = hash;
  index.grids.push_back({.name = "Main", .aligned = true});
  index.layerSets.emplace_back();
}

Cell& TestWorld::addCell(std::string name, const Box& bounds, std::int32_t grid) {
  const auto number = static_cast<std::uint32_t>(1000 + actors_.size());
  actors_.push_back({{{.guid = guid(number), .name = names_.emplace_back(name), .className = "Prop"}}});
  index.cells.push_back(
      {.name = std::move(name), .grid = grid, .spatial = true, .bounds = bounds, .contentBounds = bounds});
  return index.cells.back();
}

Cell& TestWorld::addSquare(int level, std::int64_t x, std::int64_t y, std::int32_t grid) {
  const Grid& settings = index.grids[grid];
  const double side = std::ldexp(settings.cellSize, level), shift = settings.aligned ? 0 : 0.5;
  const Vec3 corner = settings.origin + Vec3{static_cast<double>(x) - shift, static_cast<double>(y) - shift, 0} * side;
  const std::string name = "L" + std::to_string(level) + "_X" + std::to_string(x) + "_Y" + std::to_string(y);
  Cell& cell = addCell(grid == 0 ? name : settings.name + "_" + name, {corner, corner + Vec3{side, side, 0}}, grid);
  cell.level = level;
  cell.x = x;
  cell.y = y;
  return cell;
}

Cell& TestWorld::addNonSpatial(std::string name, const std::vector<std::uint32_t>& layers) {
  const std::int32_t grid = name == "Persistent" ? -1 : 0;
  Cell& cell = addCell(std::move(name), {}, grid);
  cell.spatial = false;
  cell.alwaysLoaded = layers.empty();
  cell.layerSet = layerSet(layers);
  return cell;
}

std::uint32_t TestWorld::addLayer(DataLayer layer) {
  index.layers.push_back(std::move(layer));
  return static_cast<std::uint32_t>(index.layers.size() - 1);
}

std::uint32_t TestWorld::layerSet(const std::vector<std::uint32_t>& layers) {
  index.layerSets.push_back(layers);
  return static_cast<std::uint32_t>(index.layerSets.size() - 1);
}

void TestWorld::addLevel(std::string name, std::vector<ActorView> actors) {
  index.levels.push_back({std::move(name)});
  levelActors_.push_back(std::move(actors));
}

const std::string& TestWorld::write() {
  if (!file_.empty()) return file_;
  file_ = folder / "world.cells";
  DatabaseBuilder builder(file_);
  for (std::size_t i = 0; i < actors_.size(); ++i) {
    BlockRange& range = index.cells[i].blocks;
    for (const std::vector<ActorView>& block : actors_[i]) {
      const BlockRange added = builder.addActors(block);
      if (range.count++ == 0) range.first = added.first;
    }
  }
  for (std::size_t i = 0; i < levelActors_.size(); ++i)
    index.levels[i].actorBlocks = builder.addActors(levelActors_[i]);
  builder.finish(index, true);
  return file_;
}

void TestWorld::damage(std::string_view cell) {
  std::string stored;
  CellDatabase database(write());
  database.readStoredBlock(index.cells[id(cell)].blocks.first, stored);
  std::string bytes = folder.read("world.cells");
  bytes.at(bytes.find(stored) + stored.size() / 2) ^= 1;
  folder.write("world.cells", bytes);
}

std::unique_ptr<Streamer> TestWorld::open(StreamerOptions options) {
  if (!options.submit) options.submit = runInline;
  if (!options.clock) options.clock = [] { return 0.0; };
  std::string error;
  auto streamer = Streamer::open(write(), std::move(options), error);
  if (!streamer) throw std::runtime_error(error);
  return streamer;
}

CellId TestWorld::id(std::string_view cell) const {
  const auto found = std::ranges::find(index.cells, cell, &Cell::name);
  if (found == index.cells.end()) throw std::runtime_error("no cell " + std::string(cell));
  return static_cast<CellId>(found - index.cells.begin());
}

Names TestWorld::namesOf(std::span<const CellId> cells) const {
  Names names;
  for (const CellId cell : cells) names.push_back(index.cells[cell].name);
  return names;
}

Names cellsIn(const Streamer& streamer, StreamingState state) {
  Names names;
  for (CellId cell = 0; cell < streamer.index().cells.size(); ++cell) {
    if (streamer.status(cell).current == state) names.push_back(streamer.index().cells[cell].name);
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace worldcook::testing
