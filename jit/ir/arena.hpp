// The memory of one compilation. Nothing in it is destroyed: it is all dropped at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

namespace cilfuzz::jit {

class Arena;

template <class T>
struct ArenaAllocator {
  using value_type = T;

  ArenaAllocator(Arena* from) : arena(from) {}  // NOLINT(google-explicit-constructor)
  template <class Other>
  explicit ArenaAllocator(const ArenaAllocator<Other>& other) : arena(other.arena) {}

  T* allocate(size_t count);
  void deallocate(T* /*first*/, size_t /*count*/) {}
  bool operator==(const ArenaAllocator&) const = default;

  Arena* arena;
};

template <class T>
using Vector = std::vector<T, ArenaAllocator<T>>;

class Arena {
 public:
  /// Starts in `buffer`, which the compiler keeps from one method to the next.
  explicit Arena(std::span<std::byte> buffer) : free_(buffer) {}

  /// Room for objects that are yet to be constructed.
  template <class T>
  T* allocate(size_t count) {
    static_assert(alignof(T) <= kAlignment);
    const size_t size =
        (count * sizeof(T) + kAlignment - 1) & ~(kAlignment - 1);  // NOLINT(bugprone-sizeof-expression)
    if (size > free_.size()) [[unlikely]]
      return static_cast<T*>(overflow_.allocate(size, kAlignment));
    return reinterpret_cast<T*>(std::exchange(free_, free_.subspan(size)).data());
  }

  /// Only the members' own initialisers run, which is much quicker than zeroing it all first.
  template <class T>
  T& make() {
    return *new (allocate<T>(1)) T;
  }

  template <class T, class... Arguments>
  T& make(Arguments&&... arguments) {
    return *new (allocate<T>(1)) T(std::forward<Arguments>(arguments)...);
  }

  template <class T>
  std::span<T> array(size_t count, const T& initial = {}) {
    T* first = allocate<T>(count);
    std::uninitialized_fill_n(first, count, initial);
    return {first, count};
  }

  /// An empty vector with room for `expected` elements.
  template <class T>
  Vector<T> vector(size_t expected = 0) {
    Vector<T> made(this);
    made.reserve(expected);
    return made;
  }

 private:
  static constexpr size_t kAlignment = alignof(uint64_t);

  std::span<std::byte> free_;
  std::pmr::monotonic_buffer_resource overflow_;
};

template <class T>
T* ArenaAllocator<T>::allocate(size_t count) {
  return arena->allocate<T>(count);
}

}  // namespace cilfuzz::jit
