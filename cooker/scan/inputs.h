// Everything that a cook learns from the disk is asked here, and remembered. So the cache and the depfile cannot miss
// an input, and "has anything changed?" is asking the same questions again.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cooker/scan/file_tree.h"
#include "formats/core/archive.h"

namespace worldcook {

struct InputFile {
  std::string path;  ///< Relative to the project's folder, as it is spelled on disk.
  std::uint64_t size = 0;
  Stamp stamp = kUnsettled;
};

/// A question about a file or a tree, and a hash of its answer.
struct Observation {
  std::string path;
  std::optional<TreeKind> tree;
  Stamp answer = kUnsettled;
};

auto fieldsOf(Like<Observation> auto& v) {
  return std::tie(v.path, v.tree, v.answer);
}

/// `folder/name`, or `name` if the folder is empty.
std::string joinPath(std::string_view folder, std::string_view name);

/// Paths are relative to the project's folder, and match without regard to case. Any thread may ask.
class Inputs {
 public:
  /// With `stampTrees`, listed files come with their stamps, which a cook with a cache needs before it opens any.
  Inputs(std::filesystem::path root, bool stampTrees) : root_(std::move(root)), stampTrees_(stampTrees) {}

  const std::filesystem::path& root() const { return root_; }
  std::int64_t startTime() const { return startTime_; }

  std::optional<InputFile> find(const std::string& path);
  /// Failures throw InputError.
  std::string read(const std::string& path) const;
  /// Without `alwaysStamp`, the caller must fill in the stamps that the files come without.
  FileTree& tree(const std::string& folder, TreeKind kind, bool alwaysStamp);

  /// Those whose answers differ now.
  std::vector<Observation> changedSince(const std::vector<Observation>& earlier);
  /// Starts a new record of questions. Answers are kept, so asking again costs nothing.
  void forgetQuestions();

  // These three are for when no other thread asks any more.
  std::vector<Observation> observations() const;
  /// Full paths of the files that were found, and of the folders that a new input would appear in.
  std::vector<std::string> dependencies() const;
  bool isInput(const std::filesystem::path& file) const;

 private:
  struct FileAnswer {
    std::optional<InputFile> file;
    std::string existingPart;
    bool asked = false;
  };
  struct TreeAnswer {
    std::once_flag listed;
    FileTree tree;
    std::string existingPart;
    bool asked = false;
  };

  /// The status of `path`, if it exists. `spelling` becomes as much of it as does exist.
  std::optional<os::FileStatus> locate(const std::string& path, std::string& spelling);
  std::optional<std::string> entryNamed(const std::string& folder, const std::string& name);

  std::filesystem::path root_;
  bool stampTrees_;
  std::int64_t startTime_ = os::now();
  std::mutex mutex_;
  std::map<std::string, FileAnswer> files_;
  std::map<std::pair<std::string, TreeKind>, TreeAnswer> trees_;
  std::map<std::string, std::map<std::string, std::string>> entriesByFoldedName_;
};

}  // namespace worldcook
