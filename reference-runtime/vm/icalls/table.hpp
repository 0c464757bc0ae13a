// The table of internal calls, and the adaptor that makes an entry of a typed C++ function.
//
// Marshal<T> says what a C++ type is in the core library's signatures, and how it becomes a word and back.
// So an entry's signature follows from its function's, and a test can hold it against the library's. A
// function may take the Vm first. Every internal call is static.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "reference-runtime/vm/methods/internal_call.hpp"

namespace cilfuzz::vm::icalls {

/// Has `name()`, and `from(vm, word)` for a parameter or `to(vm, value)` for a result.
template <class T>
struct Marshal;

template <>
struct Marshal<void> {
  static std::string name() { return "void"; }
};

template <class T>
requires std::is_integral_v<T>
struct Marshal<T> {
  static std::string name() {
    if constexpr (std::is_same_v<T, bool>) return "bool";
    if constexpr (std::is_same_v<T, char16_t>) return "char";
    return (std::is_signed_v<T> ? "int" : "uint") + std::to_string(8 * sizeof(T));
  }
  static T from(Vm&, uint64_t word) { return static_cast<T>(sizeof(T) == 1 ? word & 0xFF : word); }
  static uint64_t to(Vm&, T value) { return static_cast<uint64_t>(value); }
};

template <class T>
requires std::is_floating_point_v<T>
struct Marshal<T> {
  using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  static std::string name() { return sizeof(T) == 4 ? "float32" : "float64"; }
  static T from(Vm&, uint64_t word) { return std::bit_cast<T>(static_cast<Bits>(word)); }
  static uint64_t to(Vm&, T value) { return std::bit_cast<Bits>(value); }
};

/// An enum travels as an int32, and so may arrive with any value.
template <class T>
requires std::is_enum_v<T> && std::is_same_v<std::underlying_type_t<T>, int32_t>
struct Marshal<T> {
  static std::string name() { return "int32"; }
  static T from(Vm&, uint64_t word) { return static_cast<T>(static_cast<int32_t>(word)); }
  static uint64_t to(Vm&, T value) { return static_cast<uint32_t>(value); }
};

class Table {
 public:
  struct Entry {
    InternalCall call;
    std::string result;  ///< The type's name.
  };
  using Entries = std::map<std::string, Entry, std::less<>>;

  Table();
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  /// By InternalCall::name.
  const Entries& entries() const { return entries_; }

  /// Names the class of the methods that are added next.
  void begin_class(std::string_view name) { class_name_ = name; }

  template <auto kFunction>
  void add(std::string_view method) {
    add_adapted<kFunction>(method, kFunction);
  }

 private:
  using NameOfType = std::string (*)();

  template <auto kFunction, class Result, class... Parameters>
  void add_adapted(std::string_view method, Result (*)(Parameters...)) {
    adapt<kFunction, Result, Parameters...>(method, std::index_sequence_for<Parameters...>{});
  }
  template <auto kFunction, class Result, class... Parameters>
  void add_adapted(std::string_view method, Result (*)(Vm&, Parameters...)) {
    adapt<kFunction, Result, Parameters...>(method, std::index_sequence_for<Parameters...>{});
  }

  template <auto kFunction, class Result, class... Parameters, size_t... kIndex>
  void adapt(std::string_view method, std::index_sequence<kIndex...>) {
    const auto function = [](Vm& vm, [[maybe_unused]] const uint64_t* words) -> uint64_t {
      const auto call = [&]() -> Result {
        if constexpr (std::is_invocable_v<decltype(kFunction), Vm&, Parameters...>) {
          return kFunction(vm, Marshal<Parameters>::from(vm, words[kIndex])...);
        } else {
          return kFunction(Marshal<Parameters>::from(vm, words[kIndex])...);
        }
      };
      if constexpr (std::is_void_v<Result>) {
        call();
        return 0;
      } else {
        return Marshal<Result>::to(vm, call());
      }
    };
    insert(method, Marshal<Result>::name, {Marshal<Parameters>::name...}, function);
  }

  void insert(std::string_view method, NameOfType result, std::initializer_list<NameOfType> parameters,
              decltype(InternalCall::function) function);

  std::string class_name_;
  Entries entries_;
};

/// Built on first use.
const Table& internal_calls();

// One for each subject, in the file of that name.
void add_array_copy(Table& table);
void add_arrays(Table& table);
void add_borrowing(Table& table);
void add_characters(Table& table);
void add_classes(Table& table);
void add_collector(Table& table);
void add_console(Table& table);
void add_decimal(Table& table);
void add_enums(Table& table);
void add_math(Table& table);
void add_number_format(Table& table);
void add_number_parsing(Table& table);
void add_objects(Table& table);
void add_strings(Table& table);
void add_types(Table& table);
void add_vectors(Table& table);

}  // namespace cilfuzz::vm::icalls
