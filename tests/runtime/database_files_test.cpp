#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "tests/runtime/checking_listener.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;

struct DatabaseFiles : ::testing::Test {
  DatabaseFiles() {
    world.addLevel("Cave", {{.name = "Bat", .data = "{\"wings\":2}"}});
    world.addNonSpatial("Persistent");
    world.addPoint("Near", 0);
    world.setActors({{{.name = "Mouth", .streamedLevel = "Cave"}}});
    world.addPoint("Dusk", 0).layerSet = world.layerSet({world.addLayer({.initialState = Loaded})});
    world.addPoint("Far", 1e6);
  }

  // What a source at the origin gets, with `!` for a cell that failed; nothing if the file is refused.
  static Names streamed(const fs::path& file) {
    std::string error;
    const auto streamer = Streamer::open(file, {.submit = runInline}, error);
    if (!streamer) return {};
    streamer->flush(at(0));
    Names cells;
    for (const CellId cell : streamer->trackedCells()) {
      const LoadedCell* loaded = streamer->loadedCell(cell);
      std::string& text = cells.emplace_back(loaded ? toString(streamer->status(cell).current) : "!");
      if (!loaded) continue;
      for (const ActorView& actor : loaded->actors) text += " " + std::string(actor.name) + std::string(actor.data);
    }
    return cells;
  }

  TestWorld world;
  const Names intact = {"activated Persistent", "activated Mouth Bat{\"wings\":2}", "loaded Dusk"};
};

TEST_F(DatabaseFiles, WhatIsNotADatabaseIsRefusedByName) {
  world.write();
  const std::string whole = world.folder.read("world.cells");
  for (const std::string& file : {world.folder / "missing", world.folder.write("text", "hello"), world.folder / "",
                                  world.folder.write("cut", whole.substr(0, whole.size() / 2))}) {
    std::string error;
    EXPECT_EQ(Streamer::open(file, {}, error), nullptr);
    EXPECT_TRUE(error.starts_with(file + ": ") && error.size() > file.size() + 10) << error;
  }
}

bool worthFlipping(std::string_view file, std::size_t bit, bool thorough) {
  const std::size_t at = bit / 8;
  const std::string_view around = file.substr(at - std::min<std::size_t>(at, 4), 9);
  const bool padding = around.find_first_not_of('\0') == around.npos;
  const bool sql = std::ranges::all_of(around, [](unsigned char c) { return std::isprint(c) || c == '\n'; });
  return !padding && (thorough || (!sql && bit % 8 == at % 8));
}

// To be quick, this flips one bit in each byte of the binary parts. With WORLDCOOK_EVERY_BIT=1 it flips every bit
// outside the pages' unused space.
TEST_F(DatabaseFiles, AFlippedBitGivesARefusalOrTheRightAnswer) {
  ASSERT_EQ(streamed(world.write()), intact);
  const std::string whole = world.folder.read("world.cells");
  const bool everyBit = std::getenv("WORLDCOOK_EVERY_BIT") != nullptr;
  std::fstream file(world.write(), std::ios::binary | std::ios::in | std::ios::out);
  int refused = 0, failedCells = 0;
  for (std::size_t bit = 0; bit < whole.size() * 8; ++bit) {
    const std::size_t at = bit / 8;
    if (!worthFlipping(whole, bit, everyBit)) continue;
    file.seekp(at).put(static_cast<char>(whole[at] ^ 1 << bit % 8)).flush();
    Names cells = streamed(world.write());
    file.seekp(at).put(whole[at]);

    refused += cells.empty();
    if (cells.empty()) continue;
    ASSERT_EQ(cells.size(), intact.size()) << "bit " << bit;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      failedCells += cells[i] == "!";
      ASSERT_TRUE(cells[i] == "!" || cells[i] == intact[i]) << "bit " << bit << ": " << cells[i];
    }
  }
  EXPECT_GT(refused, 100);
  EXPECT_GT(failedCells, 100);
}

TEST_F(DatabaseFiles, AStreamerKeepsItsFileWhenThatIsReplacedOrRemoved) {
  const auto streamer = world.open({.cacheBytes = 0});
  TestWorld newer;
  newer.addPoint("Other", 0);
  fs::rename(newer.write(), world.write());
  EXPECT_EQ(streamed(world.write()), Names{"activated Other"});
  streamer->flush(at(1e6));
  EXPECT_EQ(streamer->loadedCell(world.id("Far"))->actors[0].name, "Far");
  fs::remove(world.write());
  streamer->flush(at(0));
  EXPECT_EQ(cellsIn(*streamer, Activated), (Names{"Near", "Persistent"}));
}

TEST_F(DatabaseFiles, ManyReadersShareAReadOnlyFolderAndLeaveNothingInIt) {
  const std::string& file = world.write();
  fs::permissions(file, fs::perms::owner_read);
  fs::permissions(world.folder.path(), fs::perms::owner_read | fs::perms::owner_exec);
  const auto held = world.open();
  {
    std::vector<std::jthread> readers(8);
    for (std::jthread& reader : readers) reader = std::jthread([&] { EXPECT_EQ(streamed(file), intact); });
  }
  // Another process, while this one has the file open.
  EXPECT_EXIT(std::_Exit(streamed(file) == intact ? 0 : 1), ::testing::ExitedWithCode(0), "");
  EXPECT_EQ(std::distance(fs::directory_iterator(world.folder.path()), {}), 1);
  fs::permissions(world.folder.path(), fs::perms::owner_all);
}

}  // namespace
}  // namespace worldcook::testing
