#include <iostream>

#include "base/system/os.h"
#include "tools/cli/command_line.h"

int main(int argc, char** argv) {
  worldcook::os::ignoreFileSizeSignal();
  std::ios::sync_with_stdio(false);
  worldcook::Console console{std::cout, std::cerr, &std::cin, worldcook::os::standardErrorIsTerminal(), true};
  return worldcook::runCommandLine({argv + 1, argv + argc}, console);
}
