// What the fuzzers run. A parser may refuse its input with InputError; any other way out is a fault.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace worldcook::testing {

struct FuzzTarget {
  std::string_view name;
  void (*parse)(std::string_view input);
  std::vector<std::string> (*seeds)();

  /// Gives whether the input was accepted.
  bool run(std::string_view input) const;
};

std::span<const FuzzTarget> fuzzTargets();

std::vector<std::string> packageSeeds();
std::vector<std::string> mapSeeds();
std::vector<std::string> descriptorSeeds();
std::vector<std::string> tagSeeds();
std::vector<std::string> cellSeeds();
std::vector<std::string> editorLogSeeds();
std::vector<std::string> iniSeeds();
std::vector<std::string> cppSourceSeeds();
std::vector<std::string> tileSeeds();

}  // namespace worldcook::testing
