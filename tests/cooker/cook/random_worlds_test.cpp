// Properties that hold for any world, checked on seeded random ones.
#include <fmt/format.h>

#include <set>

#include "tests/cooker/cook/test_project.h"
#include "tests/support/dice.h"

namespace worldcook::testing {
namespace {

struct Actor {
  std::string name;
  Vec3 location;
  double extent = 0;
  bool spatial = true, editorOnly = false;
  std::set<std::string> layers;
  std::string grid;
  std::vector<std::size_t> references;
  int level = -1;
};
using Level = std::vector<Actor>;

// Each level places only later ones.
std::vector<Level> randomLevels(Dice& dice) {
  std::vector<Level> levels(1 + dice.below(4));
  for (std::size_t l = 0; l < levels.size(); ++l) {
    levels[l].resize(1 + dice.below(l == 0 ? 40 : 8));
    for (std::size_t i = 0; i < levels[l].size(); ++i) {
      Actor& actor = levels[l][i] = {fmt::format("A{}_{}", l, i), dice.within(60000), dice.of({0.0, 300.0, 9000.0}),
                                     !dice.oneIn(12), dice.oneIn(12)};
      for (const char* layer : {"Day", "Night"}) {
        if (dice.oneIn(3)) actor.layers.insert(layer);
      }
      actor.grid = dice.oneIn(3) ? "Far" : "Main";
      if (l + 1 < levels.size() && dice.oneIn(5))
        actor.level = static_cast<int>(l + 1 + dice.below(levels.size() - l - 1));
      while (dice.oneIn(3)) actor.references.push_back(dice.below(levels[l].size()));
    }
  }
  return levels;
}

void write(TestProject& project, const std::vector<Level>& levels, const char* hash, bool external, bool reversed) {
  for (std::size_t l = 0; l < levels.size(); ++l) {
    Lines actors;
    for (const Actor& actor : levels[l]) {
      Lines references, layers;
      for (const std::size_t target : actor.references) references.push_back('"' + levels[l][target].name + '"');
      for (const std::string& layer : actor.layers) layers.push_back('"' + layer + '"');
      actors.push_back(fmt::format(
          R"({{"name": "{0}", "location": [{1}, {2}, 0], "rotation": [0, {1}, 0], "extent": [{3}, {3}, 9], "spatially_loaded": {4},
              "editor_only": {5}, "data_layers": [{6}], "grid": "{7}", "references": [{8}], "properties": {{"of": "{0}"}}{9}}})",
          actor.name, actor.location.x, actor.location.y, actor.extent, actor.spatial, actor.editorOnly,
          fmt::join(layers, ","), actor.grid, fmt::join(references, ","),
          actor.level < 0 ? "" : fmt::format(R"(, "level": "l{}.level.json")", actor.level)));
    }
    if (reversed) std::ranges::reverse(actors);
    const std::string world = fmt::format(
        R"("partition": {{"hash": "{}", "grids": [{{"name": "Main"}}, {{"name": "Far"}}]}}, "data_layers": [{{"name": "Day"}}, {{"name": "Night"}}])",
        hash);
    project.jsonLevel(fmt::format("l{}", l), actors, l == 0 ? world : "", external);
  }
}

// The editor's way: pair by pair, until a pass changes nothing.
void fixUpByBruteForce(Level& level) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (Actor& a : level) {
      for (const std::size_t target : a.references) {
        Actor& b = level[target];
        if (a.editorOnly || b.editorOnly) continue;
        changed |= a.spatial != b.spatial || a.layers != b.layers || a.grid != b.grid;
        if (a.spatial != b.spatial) a.spatial = b.spatial = false;
        if (a.layers != b.layers) a.layers = b.layers = {};
        if (a.grid != b.grid) a.grid = b.grid = "Main";
      }
    }
  }
}

void expand(const std::vector<Level>& levels, int level, const Actor* outer, Lines& rows) {
  for (Actor actor : levels[level]) {
    if (actor.editorOnly) continue;
    if (outer) {
      actor.spatial &= outer->spatial;
      actor.layers.insert(outer->layers.begin(), outer->layers.end());
      actor.grid = outer->grid;
    }
    if (actor.level >= 0) expand(levels, actor.level, &actor, rows);
    // An instance has a row too, since it has properties of its own.
    rows.push_back(fmt::format("{}\t{}\t{}", actor.name, fmt::join(actor.layers, ","),
                               actor.spatial ? actor.grid : "not spatial"));
  }
}

class RandomWorld : public ::testing::TestWithParam<int> {
 protected:
  Dice dice{static_cast<std::uint64_t>(GetParam())};
  std::vector<Level> levels = randomLevels(dice);
  const char* hash = GetParam() % 2 == 0 ? "loose" : "spatial";
};

TEST_P(RandomWorld, HoldsEachPlacedActorOnceWithTheSettingsThatTheEditorWouldGive) {
  TestProject project;
  write(project, levels, hash, false, false);
  project.mustCook();
  for (Level& level : levels) fixUpByBruteForce(level);
  Lines expected;
  expand(levels, 0, nullptr, expected);
  std::ranges::sort(expected);
  // A cluster at the top level is in `Persistent`, which tells nothing of its grid.
  Lines rows = project.query(
      "SELECT a.name, a.data_layers, iif(rule = 'not-spatial', 'not spatial', coalesce(grid, '?')) FROM actors a JOIN "
      "cells c ON c.name = cell ORDER BY 1, 2, 3");
  ASSERT_EQ(rows.size(), expected.size());
  for (const std::string& row : rows) {
    if (!row.ends_with('?')) {
      const auto found = std::ranges::find(expected, row);
      ASSERT_NE(found, expected.end()) << row;
      expected.erase(found);
    }
  }

  const auto streamed = streamEverything(project.database);
  EXPECT_EQ(streamed.size(), rows.size());
  for (const auto& [guid, actor] : streamed) EXPECT_EQ(actor.data, fmt::format(R"({{"of":"{}"}})", actor.name));
  EXPECT_EQ(runWorldcook({"verify", project.database}).status, 0);
}

TEST_P(RandomWorld, KeepsActorsThatReferToEachOtherInOneCell) {
  TestProject project;
  write(project, levels, hash, true, false);
  project.mustCook();
  std::map<std::string, std::map<std::string, std::string>> cellsByInstance;
  for (const std::string& row : project.query("SELECT name || ' ' || coalesce(instance, 'main'), cell FROM actors")) {
    const std::size_t space = row.find(' '), tab = row.find('\t');
    cellsByInstance[row.substr(0, space)][row.substr(space, tab - space)] = row.substr(tab);
  }
  for (const Level& level : levels) {
    for (const Actor& actor : level) {
      for (const std::size_t target : actor.references) {
        const auto &mine = cellsByInstance[actor.name], &theirs = cellsByInstance[level[target].name];
        EXPECT_TRUE(mine.empty() || theirs.empty() || mine == theirs) << actor.name << " and " << level[target].name;
      }
    }
  }
}

TEST_P(RandomWorld, GivesTheSameCellsInAnyOrderAndWithActorsInsideOrOutside) {
  TestProject inside, reversed, external;
  write(inside, levels, hash, false, false);
  write(reversed, levels, hash, false, true);
  write(external, levels, hash, true, true);
  inside.mustCook({"--jobs", "1"});
  reversed.mustCook({"--jobs", "5", "--memory", "0"});
  external.mustCook();
  EXPECT_TRUE(inside.bytes() == reversed.bytes());
  EXPECT_EQ(inside.query("SELECT * FROM cells"), external.query("SELECT * FROM cells"));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWorld, ::testing::Range(0, 16));

}  // namespace
}  // namespace worldcook::testing
