#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <thread>

#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/worlds.h"

namespace worldcook::bench {
namespace {

struct Request {
  Settings settings{"bench", static_cast<int>(std::thread::hardware_concurrency())};
  std::vector<std::string> maps, shapeNames, measures{"full", "dry-run", "no-change", "edit", "threads"};
  std::size_t actors = 100'000;
  bool scaling = false;
};

Subject subjectOf(const Shape& shape, std::size_t actors, const Settings& settings) {
  const auto [folder, map] = makeWorld(shape, actors, settings.folder);
  return {shape.scales ? fmt::format("{}-{}k", shape.name, actors / 1000) : shape.name, map, folder};
}

void runAll(const Request& request) {
  const Settings& settings = request.settings;
  std::filesystem::create_directories(settings.folder);
  printHeader();
  const auto measureAll = [&](const Subject& subject) {
    for (const std::string& name : request.measures) measure(name, subject, settings);
  };
  for (const std::string& map : request.maps) measureAll({std::filesystem::path(map).stem(), map});
  for (const Shape& shape : shapes()) {
    const bool named = std::ranges::count(request.shapeNames, shape.name) > 0;
    if (!named && !(request.shapeNames.empty() && request.maps.empty())) continue;
    if (!request.scaling) {
      measureAll(subjectOf(shape, request.actors, settings));
    } else if (shape.scales) {
      measureScaling(subjectOf(shape, request.actors * 10, settings), subjectOf(shape, request.actors, settings),
                     settings);
    }
  }
}

}  // namespace
}  // namespace worldcook::bench

int main(int argc, char** argv) {
  using namespace worldcook::bench;
  Request request;
  std::vector<std::string> shapeNames;
  std::string footer = "Shapes:\n";
  for (const Shape& shape : shapes()) {
    shapeNames.push_back(shape.name);
    footer += fmt::format("  {:<12}{}\n", shape.name, shape.description);
  }
  CLI::App app("Times worldcook and its floor in turns, and prints medians, their ratio and our peak memory.");
  app.footer(footer + "\nExample:\n  scripts/bench --shape small --measure full,no-change");
  app.add_option("--map", request.maps, "A map of your own; it is never changed")->check(CLI::ExistingFile);
  app.add_option("--shape", request.shapeNames, "Generated worlds (all)")
      ->delimiter(',')
      ->check(CLI::IsMember(shapeNames));
  app.add_option("--measure", request.measures, "What to time")
      ->delimiter(',')
      ->check(CLI::IsMember(measureNames()))
      ->capture_default_str();
  app.add_flag("--scaling", request.scaling, "Instead, cook each shape at ten times the size against itself");
  app.add_option("--actors", request.actors, "The size of generated worlds")
      ->check(CLI::Range(100, 5'000'000))
      ->capture_default_str();
  app.add_option("--jobs", request.settings.jobs, "Threads, for both")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  app.add_option("--runs", request.settings.runs, "Turns, after one that warms up")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  app.add_option("--pause", request.settings.pause, "Seconds to idle before each run");
  app.add_option("--folder", request.settings.folder, "Where worlds and outputs are kept")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  CLI11_PARSE(app, argc, argv);
  try {
    runAll(request);
  } catch (const std::exception& error) {
    fmt::print(stderr, "cook_benchmark: {}\n", error.what());
    return 1;
  }
}
