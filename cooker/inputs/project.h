// What all maps of a project share: the disk, and what its settings files, Blueprints and other assets say.
#pragma once

#include <fmt/format.h>

#include <any>
#include <exception>

#include "cooker/inputs/disk.h"

namespace worldcook {

/// What a file gave, in the form that a cache keeps.
struct ParsedFile {
  std::string key;
  Fingerprint fingerprint = kUnsettled;
  std::string value;
};

WORLDCOOK_FIELDS(ParsedFile, key, fingerprint, value);

/// Parses each file once. Any thread may call it.
class ParsedFiles {
 public:
  struct Entry {
    std::mutex mutex;
    ParsedFile saved;  ///< Its value is empty unless an earlier cook gave it.
    std::any value;
    std::string (*save)(const std::any& value) = nullptr;
    std::exception_ptr failure;

    ParsedFile toSave() const {
      return {saved.key, saved.fingerprint, saved.value.empty() ? save(value) : saved.value};
    }
  };

  /// Takes what an earlier cook found, for as long as a file keeps its fingerprint.
  void restore(ParsedFile earlier) {
    Entry& entry = entries_[earlier.key].second;
    const std::lock_guard lock(entry.mutex);
    if (!entry.value.has_value()) entry.saved = std::move(earlier);
  }

  /// The entry with what `parse()` gives, or gave. What it throws is thrown to each caller, and is never saved.
  template <class Value, class Parse>
  const Entry& get(const InputFile& file, const Parse& parse) {
    std::string key = fmt::format("{}\n{}", file.path, typeid(Value).name());
    Entry& entry = entries_[key].second;
    const std::lock_guard lock(entry.mutex);
    if (entry.failure) std::rethrow_exception(entry.failure);
    if (entry.value.has_value()) return entry;
    try {
      const bool holds = file.fingerprint != kUnsettled && entry.saved.fingerprint == file.fingerprint;
      entry.value.emplace<Value>(holds ? loadFromString<Value>(entry.saved.value) : parse());
      entry.save = [](const std::any& value) { return saveToString(*std::any_cast<Value>(&value)); };
      if (!holds) entry.saved = {std::move(key), file.fingerprint};
      return entry;
    } catch (const InputError&) {
      entry.failure = std::current_exception();
      throw;
    }
  }

 private:
  ShardedMap<Entry> entries_;
};

struct Project {
  Disk disk;
  ParsedFiles parsed;
};

}  // namespace worldcook
