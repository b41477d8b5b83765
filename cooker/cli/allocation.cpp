// The program's allocator is the system's, with large pages for large blocks. Small worlds never have such blocks.
#include <algorithm>
#include <cstdlib>
#include <new>

#include "cooker/system/os.h"

namespace {

void* checked(void* memory, std::size_t size) {
  if (!memory) throw std::bad_alloc();
  if (size >= worldcook::os::kLargePage) worldcook::os::preferLargePages(memory, size);
  return memory;
}

}  // namespace

void* operator new(std::size_t size) {
  return checked(std::malloc(std::max<std::size_t>(size, 1)), size);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto step = static_cast<std::size_t>(alignment);
  return checked(std::aligned_alloc(step, (size / step + 1) * step), size);
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::align_val_t) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t, std::align_val_t) noexcept {
  std::free(memory);
}
