#include "tests/benchmarks/measures.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <iterator>
#include <set>
#include <thread>

#include "formats/database/cell_database.h"

namespace worldcook::bench {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;
using Trial = std::function<Cost()>;

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void printRow(const std::string& world, const std::string& what, const std::string& ours, const std::string& against,
              const std::string& theirs, double ratio, const std::string& memory) {
  fmt::print("| {:<18} | {:<26} | {:>9} | {:<18} | {:>9} | {:>5.2f} | {:>8} |\n", world, what, ours, against, theirs,
             ratio, memory);
  std::fflush(stdout);
}

class Bench {
 public:
  Bench(const Subject& subject, const Settings& settings)
      : subject_(subject), settings_(settings), database_(settings.folder / (subject.name + ".cells")) {}

  Cost cook(const Words& more = {}, int jobs = 0) const {
    return timed(Words{"worldcook", "cook", subject_.map, "-o", database_, "--jobs",
                       std::to_string(jobs > 0 ? jobs : settings_.jobs)} +
                 more);
  }
  // With no old output and no cache to read, but one to write.
  Cost fullCook(const Words& more = {}, int jobs = 0) const {
    fs::remove(database_);
    fs::remove(database_ + ".cache");
    return cook(more, jobs);
  }
  Cost floor(const std::string& mode) {
    const Words cookOnly = mode == "cook" ? Words{"3", floorOutput()} : Words{};
    const Words command = Words{"cook_floor", mode, std::to_string(settings_.jobs)} + cookOnly + inputs();
    if (mode == "cook") fs::remove(floorOutput());
    return timed(command);
  }

  void compare(const std::string& what, const Trial& ours, const std::string& against, const Trial& theirs,
               int runs = 0) const {
    std::vector<double> ourTimes, theirTimes;
    double peak = 0;
    // The first turn only warms the file cache.
    for (int turn = runs > 0 ? 1 : 0; turn <= (runs > 0 ? runs : settings_.runs); ++turn) {
      const Cost theirCost = theirs(), ourCost = ours();
      if (turn == 0) continue;
      theirTimes.push_back(theirCost.seconds);
      ourTimes.push_back(ourCost.seconds);
      peak = std::max(peak, ourCost.peakMebibytes);
    }
    const auto median = [](std::vector<double>& times) {
      std::ranges::sort(times);
      return times[times.size() / 2];
    };
    const double ourTime = median(ourTimes), theirTime = median(theirTimes);
    printRow(subject_.name, what, fmt::format("{:.3f} s", ourTime), against, fmt::format("{:.3f} s", theirTime),
             ourTime / theirTime, fmt::format("{:.0f} MiB", peak));
  }

  void full() {
    compare(
        "full cook", [&] { return fullCook(); }, "floor cook", [&] { return floor("cook"); });
    const auto ours = static_cast<double>(fs::file_size(database_));
    const double allowed =
        static_cast<double>(fs::file_size(floorOutput())) + 350 * std::stod(ask("SELECT count(*) FROM actors"));
    printRow(subject_.name, "database size", fmt::format("{:.2f} MB", ours / 1e6), "floor + 350 B each",
             fmt::format("{:.2f} MB", allowed / 1e6), ours / allowed, "");
  }
  void dryRun() {
    compare(
        "dry run",
        [&] {
          return cook({"--dry-run", "--no-cache"});
        },
        "floor read", [&] { return floor("read"); });
  }
  void noChange() {
    cook();
    compare(
        "no change", [&] { return cook(); }, "floor stat", [&] { return floor("stat"); });
  }
  void edit() {
    if (!subject_.folder.empty())
      compare(
          "one edit", [&] { return editAndCook({}); }, "full cook", [&] { return fullCook(); });
  }
  void editAtLevel19() {
    const Words level = {"--compression", "19"};
    if (subject_.folder.empty()) return;
    compare(
        "one edit, level 19", [&] { return editAndCook(level); }, "full cook", [&] { return fullCook(level); }, 1);
  }
  void threads() {
    compare(
        "one thread", [&] { return fullCook({}, 1); }, fmt::format("{} threads", settings_.jobs),
        [&] { return fullCook(); });
  }
  void cold() {
    const auto evicted = [&](const Trial& trial) {
      return [&, trial] {
        evictFromCache(inputs());
        return trial();
      };
    };
    compare("full cook, cold", evicted([&] { return fullCook(); }), "floor cook, cold",
            evicted([&] { return floor("cook"); }), 3);
  }
  void commands() {
    cook();
    const std::string actor = ask("SELECT guid FROM actors WHERE id = (SELECT count(*) / 2 FROM actors)");
    const std::string old = database_ + ".old";
    fs::copy_file(database_, old, fs::copy_options::overwrite_existing);
    if (!subject_.folder.empty()) editAndCook({});
    const std::vector<Words> commands = {{"info", database_},
                                         {"verify", database_},
                                         {"query", database_, "--near", "0,0,0", "--radius", "20000"},
                                         {"why", database_, actor},
                                         {"show", database_, actor},
                                         {"diff", old, database_},
                                         {"check", database_, "--max-resident", "1TiB"},
                                         {"size", database_, "--at", "worst"},
                                         {"map", database_, "-o", database_ + ".html"},
                                         {"stream", database_, "--at", "0,0,0"}};
    for (const Words& command : commands) {
      compare(
          command[0], [&] { return timed(Words{"worldcook"} + command, 1); }, "full cook", [&] { return fullCook(); },
          3);
    }
  }

 private:
  Cost timed(const Words& command, int worstStatus = 0) const {
    settleDisk();
    std::this_thread::sleep_for(std::chrono::duration<double>(settings_.pause));
    return run(command, worstStatus);
  }

  std::string floorOutput() const { return database_ + ".floor"; }

  std::string ask(const char* sql) const {
    CellDatabase database(database_);
    Statement row = database.sql().prepare(sql);
    return row.step() ? std::string(row.text(0)) : "";
  }

  fs::path projectFolder() const {
    const std::string map = fs::absolute(subject_.map).lexically_normal();
    return map.substr(0, map.size() - ask("SELECT value FROM world WHERE key = 'map'").size());
  }

  // The level files, actor folders and assets of the world, which a first cook finds.
  const Words& inputs() {
    if (!inputs_.empty()) return inputs_;
    cook();
    CellDatabase database(database_);
    Statement levels = database.sql().prepare("SELECT file FROM level_rows UNION SELECT actor_folder FROM level_rows");
    while (levels.step()) {
      if (!levels.isNull(0)) inputs_.push_back(projectFolder() / levels.text(0));
    }
    // A command line holds only so many files. Their folders may hold more than the world loads.
    const bool byFolder = std::stoi(ask("SELECT count(file) FROM assets")) > 5000;
    std::set<std::string> assets;
    const fs::path project = projectFolder();
    for (Statement files = database.sql().prepare("SELECT file FROM assets WHERE file NOTNULL"); files.step();) {
      assets.insert(byFolder ? (project / files.text(0)).parent_path() : project / files.text(0));
    }
    inputs_.insert(inputs_.end(), assets.begin(), assets.end());
    return inputs_;
  }

  // Changes one byte that no reader interprets: in an actor's filling, or in a JSON property.
  Cost editAndCook(const Words& more) const {
    const fs::path path = projectFolder() / ask("SELECT file FROM actors WHERE id = (SELECT count(*) / 2 FROM actors)");
    std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
    std::string start(4096, '\0');
    file.read(start.data(), std::ssize(start));
    file.clear();
    const std::size_t at =
        path.extension() == ".json" ? start.find("\"material\": \"") + 13 : fs::file_size(path) - 200;
    file.seekg(static_cast<std::streamoff>(at));
    const int old = file.get();
    file.seekp(static_cast<std::streamoff>(at));
    file.put(old == 'a' ? 'b' : 'a').flush();
    return cook(more);
  }

  const Subject& subject_;
  const Settings& settings_;
  std::string database_;
  Words inputs_;
};

const std::vector<std::pair<std::string, void (Bench::*)()>> kMeasures = {{"full", &Bench::full},
                                                                          {"dry-run", &Bench::dryRun},
                                                                          {"no-change", &Bench::noChange},
                                                                          {"edit", &Bench::edit},
                                                                          {"threads", &Bench::threads},
                                                                          {"cold", &Bench::cold},
                                                                          {"edit-19", &Bench::editAtLevel19},
                                                                          {"commands", &Bench::commands}};

}  // namespace

std::vector<std::string> measureNames() {
  std::vector<std::string> names(kMeasures.size());
  std::ranges::transform(kMeasures, names.begin(), [](const auto& entry) { return entry.first; });
  return names;
}

void printHeader() {
  fmt::print(
      "| World | Measure | Ours | Against | Its figure | Ratio | Peak memory |\n|---|---|--:|---|--:|--:|--:|\n");
}

void measure(const std::string& name, const Subject& subject, const Settings& settings) {
  Bench bench(subject, settings);
  for (const auto& [known, function] : kMeasures) {
    if (known == name) (bench.*function)();
  }
}

void measureScaling(const Subject& large, const Subject& small, const Settings& settings) {
  // Read by few threads, a million cold files take so long that the first may have left the cache again.
  run({"cook_floor", "read", "32", large.folder});
  const Bench ours(large, settings), baseline(small, settings);
  ours.compare(
      "full cook", [&] { return ours.fullCook(); }, small.name, [&] { return baseline.fullCook(); });
}

}  // namespace worldcook::bench
