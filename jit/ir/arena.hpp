// The memory of one compilation. Nothing in it is destroyed: it is all dropped at once.
#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

namespace cilfuzz::jit {

template <class T>
using Vector = std::pmr::vector<T>;

class Arena final : public std::pmr::monotonic_buffer_resource {
 public:
  /// Starts in `buffer`, which the compiler keeps from one method to the next.
  explicit Arena(std::span<std::byte> buffer) : monotonic_buffer_resource(buffer.data(), buffer.size()) {}

  template <class T, class... Arguments>
  T& make(Arguments&&... arguments) {
    return *new (do_allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
  }

  template <class T>
  std::span<T> array(size_t count, const T& initial = {}) {
    T* first = static_cast<T*>(do_allocate(count * sizeof(T), alignof(T)));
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
};

}  // namespace cilfuzz::jit
