// Gives the bytes of actors' payloads, wherever they are.
#pragma once

#include <unordered_map>

#include "cooker/sources/common/source.h"

namespace worldcook {

/// A source no longer holds what was scanned, or could not be read again, which its Inputs then know.
struct ChangedDuringCook : std::runtime_error {
  explicit ChangedDuringCook(const std::string& file) : std::runtime_error(file) {}
};

/// Any thread may call it. What is read again is checked against the hash that the scan took.
class PayloadReader {
 public:
  PayloadReader(Source& source, Inputs& inputs, PayloadStore& store)
      : source_(source), inputs_(inputs), store_(store) {}

  /// `file` is the actor's own, or empty for a payload in the level's. Throws ChangedDuringCook.
  void read(const ScannedLevel& level, ZString file, const Payload& payload, char* destination);

 private:
  struct RereadLevel {
    std::once_flag once;
    std::unordered_map<std::uint64_t, Payload> byHash;
  };
  struct OpenFolder {
    const ScannedLevel* level = nullptr;
    std::optional<os::File> folder;
  };

  bool readFromLevel(const ScannedLevel& level, const Payload& payload, char* destination);
  bool readFromActorFile(const ScannedLevel& level, ZString file, const Payload& payload, char* destination);

  Source& source_;
  Inputs& inputs_;
  PayloadStore& store_;
  std::mutex mutex_;
  std::map<const ScannedLevel*, RereadLevel> reread_;
  PerThread<OpenFolder> folders_;
};

}  // namespace worldcook
