// `OUT.cells.cache`: what the last cook asked of the disk, what each input gave, and what each block holds.
//
//   chunks of actor records; the scan's other results; the head; the head's place (a Section)
//
// Every section has a checksum. A cook with nothing to do reads only the head.
#pragma once

#include <atomic>

#include "base/system/files.h"
#include "cooker/inputs/inputs.h"
#include "cooker/model/container.h"
#include "cooker/model/cook_totals.h"
#include "cooker/model/world_settings.h"

namespace worldcook {

struct Section {
  std::uint64_t offset = 0, size = 0, checksum = 0;
};

struct CacheHead {
  std::string tool;
  std::string location;  ///< Of the map and its project.
  WorldOptions options;
  Fingerprint output = kUnsettled;
  std::vector<Dependency> dependencies;
  CookTotals totals;
  Section scan;
};

/// What the inputs gave in the last cook, so that only changed files are read.
struct CachedScan {
  CachedLevels levels;
  std::vector<ParsedFile> parsedFiles;
  std::vector<BlockIdentity> blocks;  ///< Of the output.
};

std::filesystem::path cachePathOf(const std::filesystem::path& output);

class CacheReader {
 public:
  /// Nothing if it is missing, damaged, or from another build of worldcook.
  static std::optional<CacheReader> open(const std::filesystem::path& file);

  const CacheHead& head() const { return head_; }
  /// Empty if the cache is damaged.
  CachedScan load(RecordStore& records) const;

 private:
  explicit CacheReader(os::File file) : file_(std::move(file)), size_(file_.status().size) {}
  void read(const Section& section, std::string& bytes) const;

  os::File file_;
  std::uint64_t size_;
  CacheHead head_;
};

/// Failures throw std::system_error.
class CacheWriter {
 public:
  explicit CacheWriter(const std::filesystem::path& file) : target_(file), pending_(file) {}

  void writeScan(const std::deque<Container>& containers, std::vector<ParsedFile> parsedFiles,
                 std::vector<BlockIdentity> blocks);
  /// Sets the head's `tool` and `scan`.
  void commit(CacheHead head);

 private:
  Section append(std::string_view bytes);

  std::filesystem::path target_;
  PendingFile pending_;
  std::atomic<std::uint64_t> size_ = 0;
  Section scan_;
};

}  // namespace worldcook
