#include "cooker/inputs/file_tree.h"

#include <array>

#include "base/system/files.h"
#include "formats/core/bytes.h"
#include "formats/core/hash.h"
#include "formats/core/limits.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

namespace fs = std::filesystem;

struct Found {
  std::vector<ListedFile> files, nearMisses;
  std::vector<ZString> subfolders;
  std::vector<std::pair<std::string, std::string>> unreadableFolders;
};

bool isWithin(const fs::path& inner, const fs::path& outer) {
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

struct Walk {
  fs::path root;
  const FileFilter& filter;
  std::int64_t startTime;
  bool fingerprints;
  PerThread<Arena>& arenas;
  PerThread<Found> found;

  static bool endsWith(std::string_view name, std::string_view suffix) {
    return name.size() > suffix.size() &&
           (name.ends_with(suffix) || sameName(name.substr(name.size() - suffix.size()), suffix));
  }

  bool wanted(std::string_view name) const { return !filter.suffix.empty() && endsWith(name, filter.suffix); }

  bool nearlyWanted(std::string_view name) const {
    const std::string_view suffix = filter.suffix;
    const std::size_t last = suffix.rfind('.');
    return filter.listsNearMisses &&
           (endsWith(name, suffix.substr(last)) || foldCase(name).find(suffix.substr(0, last)) != std::string::npos);
  }

  // A link into the tree would list files twice, and one to a folder on the way here would never end.
  bool leadsSomewhereNew(std::string_view link) const {
    const fs::path target = fs::canonical(root / toPath(link));
    if (isWithin(target, fs::canonical(root))) return false;
    for (fs::path above = toPath(link); !above.empty();) {
      above = above.parent_path();
      if (isWithin(fs::canonical(root / above), target)) return false;
    }
    return true;
  }

  // Such a link never led to anything.
  bool isLoop(std::string_view link) const {
    std::error_code error;
    return !fs::exists(root / toPath(link), error) && error == std::errc::too_many_symbolic_link_levels;
  }

  void visit(const os::File& folder, std::string_view path, int depth) {
    if (depth > kMaxNesting) throw std::system_error(std::make_error_code(std::errc::filename_too_long));
    Found& mine = found.local();
    const std::size_t filesBefore = mine.files.size();
    std::vector<ZString> subfolders;
    folder.list([&](ZString name, os::EntryType type) {
      if (name.starts_with('.')) return;
      const bool isLink = type == os::EntryType::Link;
      if (isLink) {
        const std::optional<os::FileStatus> target = folder.statusInside(name);
        type = target.value_or(os::FileStatus{}).type;
        // Without an ending, it may have been a folder.
        if (!target && name.find('.') == std::string_view::npos && !isLoop(joinPath(path, name)))
          mine.unreadableFolders.emplace_back(joinPath(path, name), "it is a link that leads nowhere");
      }
      if (type == os::EntryType::Folder) {
        if (depth == filter.maxDepth ||
            (depth == 0 && !filter.skippedPrefix.empty() && name.starts_with(filter.skippedPrefix)))
          return;
        const ZString subfolder = arenas.local().joinPath(path, name);
        if (!isLink || !fs::is_symlink(root / toPath(subfolder)) || leadsSomewhereNew(subfolder)) {
          subfolders.push_back(subfolder);
        }
      } else if (const bool isWanted = wanted(name); isWanted || nearlyWanted(name)) {
        ListedFile& file =
            (isWanted ? mine.files : mine.nearMisses).emplace_back(ListedFile{arenas.local().joinPath(path, name)});
        const auto status = fingerprints || !isWanted ? folder.statusInside(name) : std::nullopt;
        if (status) file.fingerprint = fingerprintOf(file.path, *status, startTime);
      }
    });
    if (filter.stopsAtMatch && mine.files.size() > filesBefore) return;
    mine.subfolders.insert(mine.subfolders.end(), subfolders.begin(), subfolders.end());
    parallelFor(subfolders.size(), depth == 0 ? 1 : 16, [&](std::size_t i) {
      const ZString name = subfolders[i].after(path.empty() ? 0 : path.size() + 1);
      enter([&] { return folder.openInside(name); }, subfolders[i], depth + 1);
    });
  }

  template <class Open>
  void enter(const Open& open, std::string_view path, int depth) {
    try {
      visit(open(), path, depth);
    } catch (const std::system_error& error) {
      found.local().unreadableFolders.emplace_back(path, error.code().message());
    }
  }
};

}  // namespace

Fingerprint fingerprintOf(std::string_view path, const os::FileStatus& status, std::int64_t startTime) {
  // File times come from a clock that ticks every few milliseconds; some file systems keep only even seconds.
  constexpr std::int64_t kSecond = 1'000'000'000;
  const std::int64_t tick = status.changed % kSecond == 0 ? 2 * kSecond : kSecond / 50;
  if (status.changed > startTime - tick) return kUnsettled;
  const std::array<std::uint64_t, 4> facts = {status.size, static_cast<std::uint64_t>(status.modified),
                                              static_cast<std::uint64_t>(status.changed), status.inode};
  return hash64(bytesOf(facts), hash64(path)) | 1;
}

void listTree(const fs::path& folder, const FileFilter& filter, std::int64_t startTime, bool fingerprints,
              FileTree& tree) {
  Walk walk{folder, filter, startTime, fingerprints, tree.arenas};
  walk.enter([&] { return os::File::open(folder); }, "", 0);
  walk.found.forEach([&](const Found& found) {
    const auto append = [](auto& all, const auto& some) { all.insert(all.end(), some.begin(), some.end()); };
    append(tree.files, found.files);
    append(tree.nearMisses, found.nearMisses);
    append(tree.subfolders, found.subfolders);
    append(tree.unreadableFolders, found.unreadableFolders);
  });
}

}  // namespace worldcook
