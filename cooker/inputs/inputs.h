// All that one map's cook learns from its project is asked here, and recorded. So the cache and the depfile cannot miss
// an input, and "has anything changed?" is asking the same questions again.
#pragma once

#include <set>

#include "cooker/inputs/project.h"

namespace worldcook {

/// A question about a file or a tree, and a hash of its answer.
struct Dependency {
  std::string path;
  std::optional<FileFilter> tree;
  Fingerprint answer = kUnsettled;
};

WORLDCOOK_FIELDS(Dependency, path, tree, answer);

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

  const std::optional<InputFile>& find(const std::string& path);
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
  const Value& parse(const InputFile& file, Value (*parser)(std::string_view)) try {
    const ParsedFiles::Entry& entry = project_.parsed.get<Value>(file, [&] { return parser(read(file.path)); });
    const std::lock_guard lock(mutex_);
    parsed_.insert(&entry.saved);
    return *std::any_cast<Value>(&entry.value);
  } catch (const ReadFailure& failure) {
    // It may have been another map's read that failed.
    recordFailure(file.path, failure);
    throw;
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
  struct AskedTree {
    const TreeAnswer* answer;
    Fingerprint fingerprint;
  };

  const FileTree& list(const std::string& folder, const FileFilter& filter, bool fingerprints);

  Project& project_;
  std::mutex mutex_;
  std::map<std::string, const FileAnswer*> files_;
  std::map<std::pair<std::string, FileFilter>, AskedTree> trees_;
  std::set<const ParsedFile*> parsed_;
  std::map<std::string, std::string> unreadableFiles_;
};

}  // namespace worldcook
