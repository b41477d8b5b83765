/* Streams the meadow around the origin through the C interface, and fails unless only the near actor activates. */
#include <stdio.h>
#include <worldcook/worldcook.h>

static void countActor(void* count, uint32_t cell, uint32_t actor) {
  printf("actor %u of cell %u\n", (unsigned)actor, (unsigned)cell);
  ++*(int*)count;
}

int main(int argc, char** argv) {
  int count = 0;
  worldcook_options options = worldcook_default_options();
  options.user = &count;
  options.callbacks.activate_actor = countActor;
  char error[512] = "usage: c_game WORLD.cells";
  worldcook_streamer* streamer = argc == 2 ? worldcook_open(argv[1], &options, error, sizeof error) : NULL;
  if (!streamer) {
    fprintf(stderr, "%s\n", error);
    return 1;
  }
  const worldcook_source player = worldcook_default_source();
  worldcook_flush(streamer, &player, 1);
  worldcook_close(streamer);
  return count == 1 ? 0 : 1;
}
