#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/run_worldcook.h"
#include "tests/support/temp_folder.h"

namespace worldcook::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

/// Cells of 100 m, centred on multiples of that, which load within 100 m.
constexpr std::string_view kSpatialHash =
    R"("partition": {"hash": "spatial", "grids": [{"name": "Main", "cell_size": 10000, "loading_range": 10000}]},
       "data_layers": [{"name": "Night"}, {"name": "Festival", "parent": "Night"}],)";

class InspectTest : public ::testing::Test {
 protected:
  /// Writes NAME.level.json. `settings` are further members, each followed by a comma.
  std::string writeLevel(std::string_view name, std::string_view actors, std::string_view settings = "") {
    return folder.write(fmt::format("{}.level.json", name),
                        fmt::format(R"({{"worldcook": 1, {} "actors": [{}]}})", settings, actors));
  }

  /// Gives a new database each time.
  std::string cookFile(const std::string& map) {
    std::string database = folder / fmt::format("{}.cells", ++cookCount_);
    const Outcome cook = runWorldcook({"cook", map, "-o", database, "--no-cache"});
    EXPECT_EQ(cook.status, 0) << cook.err;
    return database;
  }

  std::string cook(std::string_view actors, std::string_view settings = kSpatialHash) {
    return cookFile(writeLevel("world", actors, settings));
  }

  /// The standard output of a command that must succeed.
  static std::string output(std::vector<std::string> arguments) {
    const Outcome outcome = runWorldcook(std::move(arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  /// The standard error of a command that must fail.
  static std::string failure(std::vector<std::string> arguments, int status = 1) {
    const Outcome outcome = runWorldcook(std::move(arguments));
    EXPECT_EQ(outcome.status, status) << outcome.out << outcome.err;
    return outcome.err;
  }

  /// For each row of a command's TSV, the chosen columns, joined by spaces.
  static std::vector<std::string> rows(std::vector<std::string> arguments, const std::vector<std::size_t>& columns) {
    arguments.insert(arguments.end(), {"--format", "tsv"});
    const Outcome outcome = runWorldcook(std::move(arguments));
    EXPECT_NE(outcome.out, "") << outcome.err;
    std::istringstream lines(outcome.out.substr(outcome.out.find('\n') + 1));
    std::vector<std::string> result;
    for (std::string line; std::getline(lines, line);) {
      std::istringstream text(line + '\t');
      std::vector<std::string> fields;
      while (std::getline(text, line, '\t')) fields.push_back(line);
      std::string& row = result.emplace_back();
      for (const std::size_t column : columns)
        row += (row.empty() || fields.at(column).empty() ? "" : " ") + fields.at(column);
    }
    return result;
  }

  TempFolder folder;

 private:
  int cookCount_ = 0;
};

}  // namespace worldcook::testing
