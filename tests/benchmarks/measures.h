// Each measure runs ours and its baseline in turns, and prints one row of medians.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tests/benchmarks/process.h"

namespace worldcook::bench {

struct Settings {
  std::filesystem::path folder;
  int jobs = 1;
  int runs = 5;
  double pause = 0;  ///< Seconds of idling before each run.
};

struct Subject {
  std::string name;
  std::filesystem::path map;
  std::filesystem::path folder;  ///< Set for a generated world, which is ours to edit.
};

std::vector<std::string> measureNames();
void printHeader();
void measure(const std::string& name, const Subject& subject, const Settings& settings);
/// A full cook of `large` against one of `small`.
void measureScaling(const Subject& large, const Subject& small, const Settings& settings);

}  // namespace worldcook::bench
