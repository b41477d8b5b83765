// What all maps of a project share: the disk, and what its settings files, Blueprints and other assets say.
#pragma once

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
    ParsedFile saved;
    std::any value;
    std::exception_ptr failure;
  };

  /// Takes what an earlier cook found, for as long as a file keeps its fingerprint.
  void restore(ParsedFile earlier) {
    Entry& entry = entryOf(earlier.key);
    const std::lock_guard lock(entry.mutex);
    if (!entry.value.has_value()) entry.saved = std::move(earlier);
  }

  /// The entry with what `parse()` gives, or gave. What it throws is thrown to each caller, and is never saved.
  template <class Value, class Parse>
  const Entry& get(const InputFile& file, const Parse& parse) {
    const std::string key = file.path + '\n' + typeid(Value).name();
    Entry& entry = entryOf(key);
    const std::lock_guard lock(entry.mutex);
    if (entry.failure) std::rethrow_exception(entry.failure);
    if (entry.value.has_value()) return entry;
    try {
      const bool holds = file.fingerprint != kUnsettled && entry.saved.fingerprint == file.fingerprint;
      const Value& value = entry.value.emplace<Value>(holds ? loadFromString<Value>(entry.saved.value) : parse());
      if (!holds) entry.saved = {key, file.fingerprint, saveToString(value)};
      return entry;
    } catch (const InputError&) {
      entry.failure = std::current_exception();
      throw;
    }
  }

 private:
  Entry& entryOf(const std::string& key) {
    const std::lock_guard lock(mutex_);
    return entries_[key];
  }

  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

struct Project {
  Disk disk;
  ParsedFiles parsed;
};

}  // namespace worldcook
