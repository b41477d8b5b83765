#include "cooker/system/arena.h"

#include "cooker/system/os.h"

namespace worldcook {
namespace {

constexpr std::size_t kLargePage = 2 << 20;

// Small worlds never reach the size at which large pages pay.
class LargePages final : public std::pmr::memory_resource {
  static std::align_val_t alignmentFor(std::size_t size, std::size_t alignment) {
    return std::align_val_t(size >= kLargePage ? kLargePage : alignment);
  }
  void* do_allocate(std::size_t size, std::size_t alignment) override {
    void* memory = operator new(size, alignmentFor(size, alignment));
    if (size >= kLargePage) os::preferLargePages(memory, size);
    return memory;
  }
  void do_deallocate(void* memory, std::size_t size, std::size_t alignment) override {
    operator delete(memory, alignmentFor(size, alignment));
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

LargePages largePages;

}  // namespace

Arena::Arena() : memory_(64 << 10, &largePages) {}

}  // namespace worldcook
