// Runs the fuzz targets without libFuzzer, on their seeds and on the inputs under regressions/. Those are mutations
// of the seeds: a small one for each refusal that fuzzing reached, and any that shows a fault.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "tests/fuzz/targets.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;

TEST(FuzzTargets, AcceptTheirSeeds) {
  for (const FuzzTarget& target : fuzzTargets()) {
    for (const std::string& seed : target.seeds()) EXPECT_TRUE(target.run(seed)) << target.name;
  }
}

TEST(FuzzTargets, SurviveTheRegressionInputs) {
  int replayed = 0;
  for (const FuzzTarget& target : fuzzTargets()) {
    const fs::path folder = fs::path(WORLDCOOK_SOURCE_DIR) / "tests/fuzz/regressions" / target.name;
    if (!fs::exists(folder)) continue;
    for (const fs::path& file : fs::directory_iterator(folder)) {
      std::vector<char> input(fs::file_size(file));
      std::ifstream(file, std::ios::binary).read(input.data(), static_cast<std::streamsize>(input.size()));
      EXPECT_NO_THROW(target.run({input.data(), input.size()})) << file;
      ++replayed;
    }
  }
  EXPECT_GT(replayed, 0);
}

}  // namespace
}  // namespace worldcook::testing
