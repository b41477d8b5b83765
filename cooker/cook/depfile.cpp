#include "cooker/cook/depfile.h"

#include <set>

#include "cooker/cook/outputs.h"

namespace worldcook {
namespace {

// Neither has an escape for these that works in a target and in a prerequisite.
constexpr std::string_view kMisreadByMake = "=;|%*?\\\t\r\n";
constexpr std::string_view kMisreadByNinja = "'&^\"<>`";

bool isMisread(std::string_view path) {
  return path.find_first_of(kMisreadByMake) != path.npos || path.find_first_of(kMisreadByNinja) != path.npos;
}

// Make takes `a(b)` for a member of an archive, and Ninja takes `a:` for a target.
bool endsBadly(std::string_view path) {
  return path.ends_with(')') || path.ends_with(':');
}

// As the user spelled the way to the map, so that the depfile stays right when the checkout is copied or a link is
// pointed elsewhere.
std::filesystem::path rootAsGiven(const MapLocation& location, const std::filesystem::path& map) {
  std::filesystem::path root = map.parent_path();
  for (auto depth = std::ranges::count(location.map, '/'); depth > 0; --depth) root /= "..";
  root = root.lexically_normal();
  std::error_code ignored;
  const bool leadsThere = std::filesystem::equivalent(root / ".", location.root, ignored);
  if (leadsThere && !isMisread(toUtf8(root))) return root;
  const std::filesystem::path relative = std::filesystem::relative(location.root);
  if (!isMisread(toUtf8(relative))) return leadsThere || map.is_relative() ? relative : location.root;
  return leadsThere ? root : location.root;
}

std::string escapeForMake(std::string_view path) {
  std::string escaped;
  for (const char c : path) {
    if (c == ' ' || c == '#' || c == ':') escaped += '\\';
    if (c == '$') escaped += '$';
    // Make's wildcard finds the file without naming the character.
    escaped += kMisreadByMake.find(c) == std::string_view::npos ? c : '?';
  }
  return escaped;
}

}  // namespace

std::string writeDepfile(const CookOptions& options, const MapLocation& location, std::vector<std::string> watched) {
  // Writing an output changes its folder, which would make every build run the cook once more.
  std::set<std::string> outputFolders;
  for (const std::filesystem::path& output : outputsOf(options)) {
    const auto folder = std::filesystem::weakly_canonical(std::filesystem::absolute(output)).parent_path();
    const std::string within = toUtf8(folder.lexically_relative(location.root));
    outputFolders.insert(within == "." ? "" : within);
  }
  std::string root = toUtf8(rootAsGiven(location, options.map));
  if (root.size() > 1 && root.ends_with('/')) root.pop_back();
  if (root == ".") root.clear();
  for (const std::string& folder : location.searchedFolders) {
    const auto place = std::ranges::lower_bound(watched, folder);
    if (place == watched.end() || *place != folder) watched.insert(place, folder);
  }

  std::string text = escapeForMake(toUtf8(*options.output)) + ':', emptyRules, unreadableToNinja;
  for (const std::string& within : watched) {
    if (outputFolders.contains(within)) continue;
    std::string path = within.empty() ? root : joinPath(root, within);
    if (path.empty()) path = ".";
    if (endsBadly(path) && std::filesystem::is_directory(toPath(path))) path += "/.";
    if (unreadableToNinja.empty() && (isMisread(path) || endsBadly(path))) unreadableToNinja = path;
    if (endsBadly(path)) path.back() = '?';
    const std::string escaped = escapeForMake(path);
    text.append(" \\\n ").append(escaped);
    // Without a rule of its own, Make stops at an input that has been deleted.
    emptyRules.append(escaped).append(":\n");
  }
  writeOutput(*options.depfile, kDepfileOutput, text + '\n' + emptyRules);
  return unreadableToNinja;
}

}  // namespace worldcook
