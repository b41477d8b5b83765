#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>

#include "formats/core/strings.h"

namespace worldcook {

/// Memory that is all freed at once, for one thread at a time. No destructor is run.
class Arena {
 public:
  void release() { resource_.release(); }
  char* allocate(std::size_t size) { return static_cast<char*>(resource_.allocate(size, 1)); }
  std::string_view copy(std::string_view text) {
    const std::span<char> copied = copy(std::span(text));
    return {copied.data(), copied.size()};
  }
  /// `folder/name`, or `name` if the folder is empty.
  ZString joinPath(std::string_view folder, std::string_view name) {
    const std::size_t nameAt = folder.empty() ? 0 : folder.size() + 1;
    char* path = allocate(nameAt + name.size() + 1);
    path[folder.copy(path, folder.size())] = '/';
    path[nameAt + name.copy(path + nameAt, name.size())] = '\0';
    return {path, nameAt + name.size()};
  }

  template <class T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (items.empty()) return {};
    T* copied = static_cast<T*>(resource_.allocate(items.size_bytes(), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), copied);
    return {copied, items.size()};
  }
  template <class T>
  T* make(const T& value) {
    return copy(std::span(&value, 1)).data();
  }

 private:
  std::pmr::monotonic_buffer_resource resource_{64 << 10};
};

}  // namespace worldcook
