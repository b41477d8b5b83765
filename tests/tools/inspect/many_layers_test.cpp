#include <ctime>

#include "tests/tools/inspect/inspect_test.h"

namespace worldcook::testing {
namespace {

using ManyLayers = InspectTest;

TEST_F(ManyLayers, ARouteSetsTheLastAsQuicklyAsTheFirst) {
  constexpr int kCount = 5000;
  std::string layers;
  for (int i = 0; i < kCount; ++i) layers += fmt::format(R"({}{{"name": "Layer{:04}"}})", i == 0 ? "" : ",", i);
  const std::string database = cook(R"({"name": "Well"})", fmt::format(R"("data_layers": [{}],)", layers));
  const auto ticksToSet = [&](int layer) {
    const std::vector events(kCount, fmt::format(R"({{"time": 0, "layer": "LAYER{:04}", "state": "loaded"}})", layer));
    const std::string route =
        folder.write("r.route.json",
                     fmt::format(R"({{"worldcook_route": 1, "sources": [], "events": [{}]}})", fmt::join(events, ",")));
    const std::clock_t began = std::clock();
    output({"stream", database, "--route", route});
    return std::clock() - began;
  };
  const std::clock_t first = ticksToSet(0);
  EXPECT_LT(ticksToSet(kCount - 1), 4 * first + CLOCKS_PER_SEC / 50);
}

}  // namespace
}  // namespace worldcook::testing
