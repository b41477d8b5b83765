// What all maps of a project share: the disk, and what its settings files, Blueprints and other assets say.
#pragma once

#include <algorithm>
#include <exception>
#include <memory>
#include <typeinfo>

#include "cooker/inputs/disk.h"

namespace worldcook {

/// What a file gave, in the form that a cache keeps.
struct ParsedFile {
  std::string path, type;
  Fingerprint fingerprint = kUnsettled;
  std::string value;
};
WORLDCOOK_FIELDS(ParsedFile, path, type, fingerprint, value);

/// Parses each file once for each type of value. Any thread may call it.
class ParsedFiles {
 public:
  struct Entry {
    virtual ~Entry() = default;
    virtual std::string save() const = 0;
    ParsedFile toSave() const { return {std::string(path), typeid(*this).name(), fingerprint, save()}; }

    std::string_view path;
    Fingerprint fingerprint = kUnsettled;
    std::exception_ptr failure;
    std::unique_ptr<Entry> next;  ///< For the same file.
  };
  template <class Value>
  struct EntryOf final : Entry {
    std::string save() const override { return saveToString(value); }

    Value value{};
  };

  /// Takes what an earlier cook found, for as long as a file keeps its fingerprint.
  void restore(ParsedFile earlier) {
    OfFile& file = files_[earlier.path].value;
    const std::lock_guard lock(file.mutex);
    file.earlier.push_back(std::move(earlier));
  }

  /// The entry with what `parse()` gives, or gave. What it throws is thrown to each caller, and is never saved.
  template <class Value, class Parse>
  const EntryOf<Value>& get(const InputFile& input, const Parse& parse) {
    auto& [path, file] = files_[input.path];
    const std::lock_guard lock(file.mutex);
    const Entry* entry = file.first.get();
    while (entry && typeid(*entry) != typeid(EntryOf<Value>)) entry = entry->next.get();
    if (!entry) {
      auto added = std::make_unique<EntryOf<Value>>();
      const auto saved = std::ranges::find_if(file.earlier, [&](const ParsedFile& each) {
        return input.fingerprint != kUnsettled && each.fingerprint == input.fingerprint &&
               each.type == typeid(EntryOf<Value>).name();
      });
      try {
        added->value = saved != file.earlier.end() ? loadFromString<Value>(saved->value) : parse();
      } catch (const InputError&) {
        added->failure = std::current_exception();
      }
      added->path = path, added->fingerprint = input.fingerprint, added->next = std::move(file.first);
      entry = (file.first = std::move(added)).get();
    }
    if (entry->failure) std::rethrow_exception(entry->failure);
    return static_cast<const EntryOf<Value>&>(*entry);
  }

 private:
  struct OfFile {
    std::mutex mutex;
    std::unique_ptr<Entry> first;
    std::vector<ParsedFile> earlier;
  };

  ShardedMap<OfFile> files_;
};

struct Project {
  Disk disk;
  ParsedFiles parsed;
};

}  // namespace worldcook
