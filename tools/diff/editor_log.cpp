#include "tools/diff/editor_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "formats/core/error.h"
#include "formats/level/editor_text.h"

namespace worldcook {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
// Placements times actors can be far more than the log's own size.
constexpr std::size_t kMaxRowBytes = 1 << 30;

bool skipPrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view between(std::string_view text, std::string_view open, std::string_view close) {
  const std::size_t begin = text.find(open);
  if (begin == kNowhere) return {};
  text.remove_prefix(begin + open.size());
  return text.substr(0, text.find(close));
}

std::string_view withoutTreeLines(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" |-")));
  skipPrefix(line, "[+] ");
  return line;
}

struct LoggedActor {
  std::string_view label;
  std::size_t streamedCount = 0;
};

struct LoggedLevel {
  std::map<std::string_view, LoggedActor> actors;
  std::size_t placementCount = 0;
};

// A log lists each level's descriptors, then the placements of those levels, then the cells. It reports always loaded
// actors in several ways or not at all, so they are taken to be those that no streamed cell claims.
class LogReader {
 public:
  void readLine(std::string_view line) {
    ++lineNumber_;
    if (line.starts_with("Guid:")) {
      readDescriptor(line);
    } else if (line == "ContainerInstances:") {
      inPlacements_ = true;
    } else if (skipPrefix(line, "Container: ")) {
      level_ = &levels_[line];
      if (inPlacements_) ++level_->placementCount;
      if (inPlacements_ && mainLevel_.empty()) mainLevel_ = line;
    } else if (skipPrefix(line, "Grid Levels: ")) {
      std::uint16_t count = 0;
      std::from_chars(line.data(), line.data() + line.size(), count);
      unstreamedEndings_ = {fmt::format("_L{}_X0_Y0", count - 1)};
    } else if (skipPrefix(line, "Content of Cell ")) {
      startCell(line);
    } else if (line.ends_with(kBanner)) {
      world_ = line.substr(0, line.size() - kBanner.size());
      cellStreams_ = false;
    } else if (skipPrefix(line, "Always Loaded: ")) {
      cellStreams_ = !cell_.empty() && line != "True";
    } else if (cellStreams_ && (skipPrefix(line, "Actor Path: ") || line.starts_with('/'))) {
      readCellActor(line);
    }
  }

  std::vector<LoggedPlacement> finish() {
    if (world_.empty() || mainLevel_.empty()) {
      throw InputError(levels_.empty() ? "neither a cell database nor an editor's StreamingGeneration log"
                                       : "the log lists no cells, as those of 5.0 and of HLOD builds do not; use one "
                                         "from a cook or from playing in an editor of 5.1 or later");
    }
    for (const auto& [package, level] : levels_) {
      if (level.placementCount == 0) continue;
      for (const auto& [name, actor] : level.actors) {
        for (std::size_t i = actor.streamedCount; i < level.placementCount; ++i) {
          addRow("Persistent", package, name, actor.label);
        }
      }
    }
    std::ranges::sort(rows_);
    return std::move(rows_);
  }

 private:
  static constexpr std::string_view kBanner = " - Persistent Level";

  void readDescriptor(std::string_view line) {
    line = line.substr(0, line.find(" SpatiallyLoaded:"));
    const std::string_view name = between(line, " Name:", " Label:");
    if (level_ && !name.empty()) level_->actors[name].label = between(line, " Label:", "\n");
  }

  void startCell(std::string_view name) {
    // Newer logs add the cell's hashed object name in parentheses.
    cell_ = name.ends_with(')') ? name.substr(0, name.rfind(" (")) : name;
    cellStreams_ = std::ranges::none_of(unstreamedEndings_, [&](const auto& end) { return cell_.ends_with(end); });
    if (std::string_view rest = cell_; skipPrefix(rest, world_) && skipPrefix(rest, "_")) cell_ = rest;
  }

  void readCellActor(std::string_view path) {
    const std::string_view name = between(path, ":PersistentLevel.", "\n");
    if (name.empty()) return;
    // A world that is being played has another path than its container.
    auto level = levels_.find(path.substr(0, path.find('.')));
    if (level == levels_.end()) level = levels_.find(mainLevel_);
    if (level != levels_.end()) {
      const auto actor = level->second.actors.find(name);
      if (actor != level->second.actors.end() && actor->second.streamedCount++ < level->second.placementCount) {
        return addRow(cell_, level->first, name, actor->second.label);
      }
    }
    throw InputError(fmt::format("the log puts {} in a cell but has no descriptor for it; is the log whole?", name),
                     lineNumber_);
  }

  void addRow(std::string_view cell, std::string_view package, std::string_view name, std::string_view label) {
    rowBytes_ += sizeof(LoggedPlacement) + cell.size() + package.size() + name.size() + label.size();
    if (rowBytes_ > kMaxRowBytes) throw InputError("the log's placements take more than the limit of 1 GiB");
    rows_.push_back({std::string(cell), package == mainLevel_ ? std::string(name) : fmt::format("{}:{}", package, name),
                     std::string(label)});
  }

  std::map<std::string_view, LoggedLevel> levels_;
  LoggedLevel* level_ = nullptr;
  std::string_view world_, mainLevel_, cell_;
  // How the name of a cell that is not spatial and on no layer ends: in a hash set, until a spatial hash says
  // otherwise.
  std::vector<std::string> unstreamedEndings_ = {"_Persistent", "_L-1_X0_Y0", "_L-1_X0_Y0_Z0"};
  bool inPlacements_ = false, cellStreams_ = false;
  int lineNumber_ = 0;
  std::size_t rowBytes_ = 0;
  std::vector<LoggedPlacement> rows_;
};

}  // namespace

std::vector<LoggedPlacement> readEditorLog(std::string_view bytes) {
  const std::string text = decodeEditorText(bytes);
  bytes = text;
  LogReader reader;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    reader.readLine(withoutTreeLines(line));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + 1));
  }
  return reader.finish();
}

}  // namespace worldcook
