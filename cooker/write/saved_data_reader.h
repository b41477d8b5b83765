// Gives the write stage the bytes of saved data, wherever they are.
#pragma once

#include <stdexcept>

#include "cooker/contain/levels.h"

namespace worldcook {

/// A source no longer holds what was scanned.
struct ChangedDuringCook : std::runtime_error {
  explicit ChangedDuringCook(const std::string& file) : std::runtime_error(file) {}
};

/// Any thread may call it. What is read again is checked against the hash that the scan took.
class SavedDataReader {
 public:
  SavedDataReader(const Levels& levels, Project& project, ScanContext& context)
      : levels_(levels), project_(project), context_(context), reread_(levels.containers.size()) {}

  /// `file` is the actor's own, or empty for data in the level's. Throws ChangedDuringCook.
  void read(std::uint32_t level, std::string_view file, const SavedData& data, char* destination);

 private:
  struct RereadLevel {
    std::once_flag once;
    std::mutex mutex;
    std::unordered_map<std::uint64_t, SavedData> byHash;
  };
  struct OpenFolder {
    std::uint32_t level = kNone;
    std::optional<os::File> folder;
  };
  bool readFromLevel(std::uint32_t level, const SavedData& data, char* destination);
  bool readFromActorFile(std::uint32_t level, std::string_view file, const SavedData& data, char* destination);

  const Levels& levels_;
  Project& project_;
  ScanContext& context_;
  std::vector<RereadLevel> reread_;
  PerThread<OpenFolder> folders_;
};

}  // namespace worldcook
