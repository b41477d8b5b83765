// Prints each of the runtime's speed figures beside its target, and exits with 1 if one is missed.
// Usage: runtime_benchmarks [DATABASE...]. With databases, it measures only the loading of their cells.
#include <malloc.h>

#include <iostream>
#include <span>

#include "tests/runtime_benchmarks/harness.h"

int main(int argc, char** argv) try {
  using namespace worldcook::benchmarks;
  // Otherwise one side of a comparison may pay for page faults that the other happens to avoid.
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  Scoreboard board;
  for (const std::filesystem::path file : std::span(argv + 1, argc - 1)) {
    measureLoadsOf(board, file, file.filename().string());
  }
  if (argc == 1) {
    measureUpdates(board);
    measureLookups(board);
    measureLoads(board);
    measureOpening(board);
  }
  return board.allMet() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
