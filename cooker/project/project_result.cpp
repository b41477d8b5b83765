#include "cooker/project/project_cook.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostMapsNamed = 10;

}  // namespace

void printProjectResult(std::ostream& out, const ProjectResult& result) {
  const auto print = [&](const std::string& line) { out << terminalText(line) << '\n'; };
  for (std::size_t i = 0; i < result.worlds.size(); ++i) printResult(out, result.worlds[i], result.databases[i]);
  for (auto map = result.leftOut.begin(); map != result.leftOut.end();) {
    const std::string& why = map->whyLeftOut;
    std::vector<std::string> names;
    for (; map != result.leftOut.end() && map->whyLeftOut == why; ++map) names.push_back(map->package);
    if (const std::size_t count = names.size(); count > kMostMapsNamed) {
      names.resize(kMostMapsNamed);
      names.push_back(fmt::format("and {} more", fmt::group_digits(count - kMostMapsNamed)));
    }
    print(fmt::format("Left out, as {}: {}", why, fmt::join(names, ", ")));
  }
  for (const std::string& file : result.removedDatabases)
    print(fmt::format("Removed {}, whose map is no world any more", file));

  std::vector<std::string> counts;
  const auto count = [&](std::string_view what, const auto& passes) {
    if (const auto worlds = std::ranges::count_if(result.worlds, passes); worlds > 0)
      counts.push_back(fmt::format("{} {}", worlds, what));
  };
  count("written", [](const CookResult& world) { return world.output == OutputState::Written; });
  count("up to date", [](const CookResult& world) { return world.output == OutputState::Unchanged; });
  count("failed", [](const CookResult& world) { return world.failed; });
  print(fmt::format("{}{}{}; {:.2f} s", counted(result.worlds.size(), "world"), counts.empty() ? "" : ": ",
                    fmt::join(counts, ", "), result.whole.seconds));
}

}  // namespace worldcook
