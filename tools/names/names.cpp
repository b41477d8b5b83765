#include "tools/names/names.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/system/files.h"
#include "base/text/escaping.h"
#include "formats/core/error.h"
#include "tools/catalog/actor_search.h"
#include "tools/show/show.h"

namespace worldcook {
namespace {

constexpr std::string_view kActorFolder = "__ExternalActors__", kPackageEnding = ".uasset";
// The editor's names have 22 characters after their two folders.
constexpr std::size_t kShortestHashedName = 16;

bool isSlash(char c) {
  return c == '/' || c == '\\';
}

// The end of the first `/A/BC/DEF...`, with its ending if it has one; or 0.
std::size_t endOfHashedPath(std::string_view line) {
  const auto isDigit = [](char c) { return absl::ascii_isalnum(static_cast<unsigned char>(c)); };
  for (std::size_t at = 0; at + 6 < line.size(); ++at) {
    if (!isSlash(line[at]) || !isSlash(line[at + 2]) || !isSlash(line[at + 5])) continue;
    const std::size_t end = std::find_if_not(line.begin() + at + 6, line.end(), isDigit) - line.begin();
    if (end - at - 6 >= kShortestHashedName)
      return line.substr(end).starts_with(kPackageEnding) ? end + kPackageEnding.size() : end;
  }
  return 0;
}

std::string withSlashes(std::string_view path) {
  std::string text(path);
  std::ranges::replace(text, '\\', '/');
  return text;
}

std::string labelInFile(const std::filesystem::path& file) try {
  const std::optional<unreal::ActorFile> read = readActorIfAny(readFile(file));
  if (!read) return "";
  const ActorDescriptor& descriptor = read->actor.descriptor;
  return descriptor.label.empty() ? descriptor.name : descriptor.label;
} catch (const InputError&) {
  return "";  // A filter passes on what it cannot improve.
}

}  // namespace

std::string ActorLabels::findOnDisk(std::string_view before, const std::string& tail) {
  // A path may hold spaces, and follow `a/` or a depot's name, so it may start after any of these. The longest is best.
  constexpr std::size_t kLongestPrefix = 512;
  const std::string prefix = withSlashes(before.substr(before.size() - std::min(before.size(), kLongestPrefix)));
  std::vector<std::filesystem::path> folders;
  for (std::size_t at = 0; at <= prefix.size(); ++at) {
    if (at == 0 || std::string_view(" \t/\"'(=:{").find(prefix[at - 1]) != std::string_view::npos)
      folders.push_back(toPath(prefix.substr(at)));
  }
  // The editor writes `/Game/` for `Content/`.
  folders.insert(folders.end(), contentFolders_.begin(), contentFolders_.end());
  folders.emplace_back("Content");
  for (const std::filesystem::path& folder : folders) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(folder / toPath(tail), absent)) continue;
    if (std::ranges::count(contentFolders_, folder) == 0) contentFolders_.push_back(folder);
    return labelInFile(folder / toPath(tail));
  }
  return "";
}

std::string ActorLabels::find(std::string_view before, const std::string& tail) {
  if (std::string label = findOnDisk(before, tail); !label.empty()) return label;
  for (Catalog* catalog : catalogs_) {
    const std::vector<RowId> found = findActors(*catalog, tail.substr(tail.rfind('/') + 1));
    if (!found.empty()) return catalog->actor(found[0]).label;
  }
  return "";
}

std::string ActorLabels::label(std::string_view line) {
  std::string result;
  for (std::size_t end = 0; (end = endOfHashedPath(line)) != 0; line.remove_prefix(end)) {
    // Where the start of the path is cut off, only a database can tell.
    const std::size_t folder = line.substr(0, end).rfind(kActorFolder),
                      begin = folder == std::string_view::npos ? line.find_last_of("/\\", end - 1) + 1 : folder;
    std::string tail = withSlashes(line.substr(begin, end - begin));
    if (!tail.ends_with(kPackageEnding)) tail += kPackageEnding;
    const std::string found = find(line.substr(0, begin), tail);
    // After a closing quote, or Perforce's revision.
    if (line.substr(end).starts_with('#')) end = std::min(line.find_first_not_of("0123456789", end + 1), line.size());
    end += line.substr(end).starts_with('"');
    result.append(line.substr(0, end)).append(found.empty() ? "" : " [" + terminalText(found) + ']');
  }
  return result.append(line);
}

}  // namespace worldcook
