#include "tests/tools/inspect/inspect_test.h"

namespace worldcook::testing {
namespace {

using IntegerOptions = InspectTest;

TEST_F(IntegerOptions, AreDecimal) {
  const std::string level = writeLevel("world", R"({"name": "Well"})");
  const auto statusAt = [&](const char* compression) {
    return runWorldcook({"cook", level, "-o", folder / "w.cells", "--no-cache", "--compression", compression}).status;
  };
  EXPECT_EQ(statusAt("08"), 0);
  // zstd's levels end at 22, and 023 would be 19 in octal.
  for (const char* refused : {"023", "0x3", "3.5", "three", "4294967299"}) EXPECT_EQ(statusAt(refused), 2) << refused;
}

}  // namespace
}  // namespace worldcook::testing
