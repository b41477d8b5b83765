// Embeds the streamer in C++: walks east from the origin, and prints what comes and goes.
#include <worldcook/streamer.h>

#include <iostream>

namespace {

class Scene : public worldcook::StreamingListener {
 public:
  void activateActor(const worldcook::LoadedCell& cell, std::uint32_t actor, std::uint32_t /*pass*/) override {
    std::cout << "+ " << cell.actors[actor].name << '\n';  // An engine makes its object from `.data` here.
  }
  void deactivateActor(const worldcook::LoadedCell& cell, std::uint32_t actor) override {
    std::cout << "- " << cell.actors[actor].name << '\n';
  }
  void cellFailed(worldcook::CellId /*cell*/, std::string_view error) override { std::cerr << error << '\n'; }
};

}  // namespace

int main(int argc, char** argv) {
  Scene scene;
  std::string error = "usage: walk DATABASE";
  const auto streamer = argc == 2 ? worldcook::Streamer::open(argv[1], {.listener = &scene}, error) : nullptr;
  if (!streamer) {
    std::cerr << error << '\n';
    return 1;
  }

  worldcook::StreamingSource player{.name = "Player"};
  streamer->flush({&player, 1});  // The loading screen.
  for (int frame = 0; frame < 600; ++frame) {
    player.location.x += 100;
    streamer->update(1.0 / 60, {&player, 1});
  }
  streamer->flush({&player, 1});

  const worldcook::StreamingStats stats = streamer->stats();
  std::cout << stats.residentCells << " cells in memory\n";
  return stats.failedCells == 0 ? 0 : 1;
}
