/* Embeds the streamer in C: walks east from the origin, and prints what comes and goes. */
#include <stdio.h>
#include <worldcook/worldcook.h>

static void printActor(const worldcook_streamer* streamer, char sign, uint32_t cell, uint32_t index) {
  worldcook_actor actor;
  if (worldcook_get_actor(streamer, cell, index, &actor)) {
    printf("%c %.*s\n", sign, (int)actor.name.size, actor.name.data);
  }
}

static void addActor(void* user, uint32_t cell, uint32_t actor) {
  printActor(*(worldcook_streamer**)user, '+', cell, actor);
}

static void removeActor(void* user, uint32_t cell, uint32_t actor) {
  printActor(*(worldcook_streamer**)user, '-', cell, actor);
}

int main(int argc, char** argv) {
  worldcook_streamer* streamer = NULL;
  worldcook_options options = worldcook_default_options();
  options.user = &streamer;
  options.callbacks.activate_actor = addActor;
  options.callbacks.deactivate_actor = removeActor;

  char error[512] = "usage: walk DATABASE";
  if (argc == 2) streamer = worldcook_open(argv[1], &options, error, sizeof error);
  if (!streamer) {
    fprintf(stderr, "%s\n", error);
    return 1;
  }

  worldcook_source player = worldcook_default_source();
  player.name = "Player";
  worldcook_flush(streamer, &player, 1); /* The loading screen. */
  for (int frame = 0; frame < 600; ++frame) {
    player.location[0] += 100;
    worldcook_update(streamer, 1.0 / 60, &player, 1);
  }
  worldcook_flush(streamer, &player, 1);

  const worldcook_stats stats = worldcook_get_stats(streamer);
  printf("%u cells in memory\n", (unsigned)stats.resident_cells);
  worldcook_close(streamer);
  return stats.failed_cells == 0 ? 0 : 1;
}
