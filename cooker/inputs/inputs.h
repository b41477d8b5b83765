// All that one map's cook learns from its project is asked here, and recorded. So the cache and the depfile cannot miss
// an input, and "has anything changed?" is asking the same questions again.
#pragma once

#include <set>

#include "base/system/files.h"
#include "cooker/inputs/project.h"

namespace worldcook {

/// A question about a file or a tree, and a hash of its answer.
struct Dependency {
  std::string path;
  std::optional<FileFilter> tree;
  Fingerprint answer = kUnsettled;
};

WORLDCOOK_FIELDS(Dependency, path, tree, answer);

constexpr std::string_view kMakeReadable = "; make it readable, and try again";

/// A file or folder that the operating system would not give.
struct FailedRead {
  std::string path, message;
  bool isFolder = false;
};

/// Paths are as for Disk. Any thread may ask. What cannot be looked for seems absent, and what cannot be read throws
/// ReadFailure. Both are also recorded, so that no caller can take a failure for a fact.
class Inputs {
 public:
  explicit Inputs(Project& project) : project_(project) {}

  const std::filesystem::path& root() const { return project_.disk.root(); }
  std::int64_t startTime() const { return project_.disk.startTime(); }

  /// `opened` is as for Disk.
  const std::optional<InputFile>& find(std::string_view path, std::optional<os::File>* opened = nullptr) {
    return ask(path, opened).file;
  }
  const FileTree& list(const std::string& folder, const FileFilter& filter) { return list(folder, filter, true); }
  /// For a caller that will open every file anyway, and so can take the fingerprints. Until it gives them to
  /// recordOpened(), the tree counts as changed.
  const FileTree& listToOpen(const std::string& folder, const FileFilter& filter) {
    return list(folder, filter, false);
  }
  void recordOpened(const FileTree& tree, std::span<const Fingerprint> fingerprints);

  /// For a file that find() or list() gave.
  std::string read(const std::string& path);
  void recordFailure(const std::string& path, const ReadFailure& failure);
  /// What `parser` gives for the file's bytes. It runs once for all maps, and not again while the file is unchanged.
  template <class Value>
  const Value& parse(const InputFile& file, Value (*parser)(std::string_view)) {
    return parseOnce<Value>(file, [&] { return parser(read(file.path)); });
  }
  /// The same for a parser that reads what it needs of a file of any size. `opened` is what find() gave, if anything.
  template <class Value>
  const Value& parse(const InputFile& file, Value (*parser)(const os::File&, std::uint64_t size),
                     std::optional<os::File> opened = {}) {
    return parseOnce<Value>(file, [&] {
      try {
        const std::uint64_t size =
            opened ? file.size : plainFileSize(opened.emplace(os::File::open(root() / toPath(file.path))).status());
        return parser(*opened, size);
      } catch (const std::system_error& error) {
        throw ReadFailure(error);
      }
    });
  }

  /// Asks the questions again, and gives those whose answers differ.
  std::vector<Dependency> changedSince(const std::vector<Dependency>& earlier);

  // These are for when no other thread asks any more.
  std::vector<Dependency> dependencies() const;
  std::vector<ParsedFile> parsedFiles() const;
  std::vector<FailedRead> failures() const;
  /// The paths of the files that were found, and of the folders that a new input would appear in.
  std::vector<std::string> watchedPaths() const;
  bool isInput(const std::filesystem::path& file) const;

 private:
  /// With repeats.
  struct Asked {
    std::vector<const FileAnswer*> files;
    std::vector<const ParsedFiles::Entry*> parsed;
  };
  struct AskedTree {
    const TreeAnswer* answer;
    Fingerprint fingerprint;
  };

  const FileTree& list(const std::string& folder, const FileFilter& filter, bool fingerprints);

  template <class Value, class Parse>
  const Value& parseOnce(const InputFile& file, const Parse& parse) try {
    const auto& entry = project_.parsed.get<Value>(file, parse);
    asked_.local().parsed.push_back(&entry);
    return entry.value;
  } catch (const ReadFailure& failure) {
    // It may have been another map's read that failed.
    recordFailure(file.path, failure);
    throw;
  }
  const FileAnswer& ask(std::string_view path, std::optional<os::File>* opened);
  std::vector<const FileAnswer*> askedFiles() const;

  Project& project_;
  PerThread<Asked> asked_;
  std::mutex mutex_;
  std::map<std::pair<std::string, FileFilter>, AskedTree> trees_;
  std::map<std::string, std::string> unreadableFiles_;
};

}  // namespace worldcook
