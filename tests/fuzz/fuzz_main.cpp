// The libFuzzer program. WORLDCOOK_FUZZ_TARGET names the target, and its seeds are written to the folder that
// WORLDCOOK_FUZZ_SEEDS names, if any.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.h"

namespace {

const worldcook::testing::FuzzTarget* target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("WORLDCOOK_FUZZ_TARGET");
  for (const auto& each : worldcook::testing::fuzzTargets()) {
    if (name != nullptr && each.name == name) target = &each;
  }
  if (target == nullptr) {
    std::cerr << "Set WORLDCOOK_FUZZ_TARGET to one of:";
    for (const auto& each : worldcook::testing::fuzzTargets()) std::cerr << ' ' << each.name;
    std::cerr << '\n';
    std::exit(2);
  }
  if (const char* folder = std::getenv("WORLDCOOK_FUZZ_SEEDS")) {
    int count = 0;
    for (const std::string& seed : target->seeds())
      std::ofstream(std::filesystem::path(folder) / ("seed-" + std::to_string(++count)), std::ios::binary) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
