// Values as bytes, between a process and one forked from it. Both ends are the same binary, so there is no
// version and no byte order. A struct takes part by being trivially copyable, or by listing its members:
//
//   static auto fields(auto& self) { return std::tie(self.name, self.count); }
#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/serialization.hpp"

namespace cilfuzz::workers::wire {

class Writer {
 public:
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      // NOLINTNEXTLINE(bugprone-sizeof-expression): a pointer means the same after a fork.
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      std::apply([&](const auto&... field) { (put(field), ...); }, T::fields(value));
    }
  }
  void put(const std::string& text) {
    put(text.size());
    bytes_ += text;
  }
  void put(const cil::Module& module) { put(cil::serialize(module)); }
  template <class T>
  void put(const std::vector<T>& values) {
    put(values.size());
    for (const T& value : values) put(value);
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }

  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  void get(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      // NOLINTNEXTLINE(bugprone-sizeof-expression)
      std::memcpy(static_cast<void*>(&value), next(sizeof value).data(), sizeof value);
    } else {
      std::apply([&](auto&... field) { (get(field), ...); }, T::fields(value));
    }
  }
  void get(std::string& text) { text = next(read<size_t>()); }
  void get(cil::Module& module) { module = cil::deserialize(next(read<size_t>())); }
  template <class T>
  void get(std::vector<T>& values) {
    values.clear();
    for (auto count = read<size_t>(); count > 0; --count) values.push_back(read<T>());
  }
  template <class T>
  void get(std::optional<T>& value) {
    value.reset();
    if (read<bool>()) value = read<T>();
  }

  template <class T>
  T read() {
    T value{};
    get(value);
    return value;
  }

 private:
  std::string_view next(size_t size) {
    ensure(size <= rest_.size(), "a message between processes is complete");
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
  }

  std::string_view rest_;
};

template <class T>
std::string encode(const T& value) {
  Writer writer;
  writer.put(value);
  return writer.take();
}

template <class T>
T decode(std::string_view bytes) {
  return Reader(bytes).read<T>();
}

}  // namespace cilfuzz::workers::wire
