#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>

namespace worldcook {

/// Starts loading memory that will soon be read. Any address is safe.
inline void prefetch(const void* address, std::size_t size = 1) {
  const auto* bytes = static_cast<const char*>(address);
  for (std::size_t offset = 0; offset < size - 1; offset += 64) __builtin_prefetch(bytes + offset);
  __builtin_prefetch(bytes + size - 1);
}

/// Memory that is all freed at once, for one thread at a time. No destructor is run.
class Arena {
 public:
  void release() { memory_.release(); }
  char* allocate(std::size_t size) { return static_cast<char*>(memory_.allocate(size, 1)); }
  std::string_view copy(std::string_view text) {
    const std::span<char> copied = copy(std::span(text));
    return {copied.data(), copied.size()};
  }
  template <class T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (items.empty()) return {};
    T* copied = static_cast<T*>(memory_.allocate(items.size_bytes(), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), copied);
    return {copied, items.size()};
  }
  template <class T>
  T* make(const T& value) {
    return copy(std::span(&value, 1)).data();
  }

 private:
  std::pmr::monotonic_buffer_resource memory_{64 << 10};
};

}  // namespace worldcook
