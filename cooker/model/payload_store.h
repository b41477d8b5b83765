// Keeps payloads from the scan until compression, within a budget. What does not fit is read again from its
// own file or, if it was cut out of a level, from a spill file.
#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>

#include "base/system/files.h"
#include "cooker/model/actor_record.h"

namespace worldcook {

/// Any thread may call it.
class PayloadStore {
 public:
  /// The spill file, if one is needed, goes beside `output`. With no output, nothing is kept.
  PayloadStore(std::uint64_t budget, std::optional<std::filesystem::path> output)
      : budget_(output ? static_cast<std::int64_t>(budget) : 0), output_(std::move(output)) {}

  /// The budget is for the whole cook, so each actor's own needs come out of it.
  void expectActors(std::size_t count);
  /// Memory to read a whole external file into, or null if it is better read again later.
  char* holdFile(std::uint64_t size);
  /// For a payload that has no file of its own.
  Payload keep(std::string_view bytes);
  /// Copies a payload that was kept; false if it was not.
  bool copy(const Payload& payload, char* destination) const;

  /// Frees what is held. Nothing may be copied afterwards.
  void release();

 private:
  struct ThreadState {
    Arena arena;
    std::int64_t allowance = 0;
  };
  char* allocate(std::uint64_t size);

  std::atomic<std::int64_t> budget_;
  std::optional<std::filesystem::path> output_;
  PerThread<ThreadState> threads_;
  std::once_flag spillMade_;
  std::optional<PendingFile> spill_;
  std::atomic<std::uint64_t> spilled_ = 0;
};

/// Owns the actors of one map's cook.
struct ActorStore {
  PayloadStore payloads;
  RecordStore records;
};

}  // namespace worldcook
