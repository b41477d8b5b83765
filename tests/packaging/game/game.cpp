// Streams the meadow around the origin, and fails unless only the near actor loads.
#include <worldcook/streamer.h>

#include <iostream>

int main(int argc, char** argv) {
  std::string error = "usage: game WORLD.cells";
  const auto streamer = argc == 2 ? worldcook::Streamer::open(argv[1], {}, error) : nullptr;
  if (!streamer) {
    std::cerr << error << '\n';
    return 1;
  }
  const worldcook::StreamingSource player[] = {{.name = "player"}};
  streamer->flush(player);

  std::string loaded;
  for (const worldcook::CellId id : streamer->trackedCells())
    if (const worldcook::LoadedCell* cell = streamer->loadedCell(id))
      for (const worldcook::ActorView& actor : cell->actors) loaded += actor.name;
  std::cout << loaded << '\n';
  return loaded == "Scarecrow" ? 0 : 1;
}
