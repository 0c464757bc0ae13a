// The guest's values as internal calls see them. Each is checked as it arrives: unverifiable or miscompiled
// code may pass anything, and then gets a GuestFault.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/vm/icalls/table.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::vm::icalls {

[[noreturn]] void throw_managed(ExceptionKind kind, const char* message);

/// Without a message, the exception has its class's usual one.
inline void require(bool holds, ExceptionKind kind, const char* message = "") {
  if (!holds) [[unlikely]]
    throw_managed(kind, message);
}

/// ArgumentOutOfRangeException, unless `count` items from `start` lie among `length`.
inline void require_within(int64_t start, int64_t count, uint64_t length) {
  require(start >= 0 && count >= 0 && static_cast<uint64_t>(start + count) <= length,
          ExceptionKind::ArgumentOutOfRange);
}

/// LimitExceeded, before the host builds a text of so many characters that the guest could not hold it.
void check_text_size(uint64_t characters);

/// Spreads the bits of a value, in a way that depends on RunOptions::variation.
uint64_t scramble(const Vm& vm, uint64_t value);

template <size_t kSize>
struct TypeName {
  constexpr TypeName(const char (&name)[kSize]) { std::copy_n(name, kSize, text); }
  char text[kSize]{};
};

/// A word of the named type, unchecked.
template <TypeName kName>
struct Word {
  GuestAddress address{};
};
using Object = Word<"object">;
using StringObject = Word<"string">;
using ArrayObject = Word<"System.Array">;
using NativeInt = Word<"native int">;

template <TypeName kName>
struct Marshal<Word<kName>> {
  static std::string name() { return kName.text; }
  static Word<kName> from(Vm&, uint64_t word) { return {GuestAddress{word}}; }
  static uint64_t to(Vm&, Word<kName> value) { return raw(value.address); }
};

/// ArgumentNullException for null.
Class& class_of(Vm& vm, Object object);

/// A `ref` or `out` parameter.
template <class T>
struct Ref {
  GuestMemory& memory;
  GuestAddress address;

  T get() const { return memory.read<T>(address); }
  void set(T value) const {
    if constexpr (std::is_same_v<T, NativeInt>) {
      memory.write(address, value.address);
    } else {
      memory.write(address, value);
    }
  }
};

template <class T>
struct Marshal<Ref<T>> {
  static std::string name() { return Marshal<T>::name() + "&"; }
  static Ref<T> from(Vm& vm, uint64_t word) { return {vm.memory(), GuestAddress{word}}; }
};

// Records travel as native ints.
template <>
struct Marshal<Class&> : Marshal<NativeInt> {
  static Class& from(Vm& vm, uint64_t word) { return vm.records().class_at(GuestAddress{word}); }
};
template <>
struct Marshal<Method&> : Marshal<NativeInt> {
  static Method& from(Vm& vm, uint64_t word) { return vm.records().method_at(GuestAddress{word}); }
};
template <>
struct Marshal<Field&> : Marshal<NativeInt> {
  static Field& from(Vm& vm, uint64_t word) { return vm.records().field_at(GuestAddress{word}); }
};
template <>
struct Marshal<Method*> : Marshal<NativeInt> {
  static uint64_t to(Vm& vm, Method* method) { return method != nullptr ? raw(vm.records().of(*method)) : 0; }
};

/// A result that the program receives as a Type, or null.
struct TypeOf {
  Class* type = nullptr;
};

template <>
struct Marshal<TypeOf> {
  static std::string name() { return "System.Type"; }
  static uint64_t to(Vm& vm, TypeOf value) {
    return value.type != nullptr ? raw(vm.type_object(*value.type)) : 0;
  }
};

/// A string that may be null, and then reads as empty. Like every view of the heap, it is good only until the
/// next allocation.
struct Text {
  GuestAddress address{};
  std::u16string_view view;

  bool is_null() const { return address == kNull; }
};
Text text_at(Vm& vm, GuestAddress string);

template <>
struct Marshal<Text> : Marshal<StringObject> {
  static Text from(Vm& vm, uint64_t word) { return text_at(vm, GuestAddress{word}); }
};

/// A string that must not be null: ArgumentNullException.
template <>
struct Marshal<std::u16string_view> : Marshal<StringObject> {
  static std::u16string_view from(Vm& vm, uint64_t word);
};

/// As on .NET, there is only one empty string.
StringObject make_string(Vm& vm, const std::u16string& text);

template <>
struct Marshal<std::u16string> : Marshal<StringObject> {
  static uint64_t to(Vm& vm, const std::u16string& text) { return raw(make_string(vm, text).address); }
};

template <>
struct Marshal<std::vector<std::u16string>> {
  static std::string name() { return "string[]"; }
  static uint64_t to(Vm& vm, const std::vector<std::u16string>& texts);
};

/// An array of any class, which must not be null: ArgumentNullException.
struct ArrayView {
  ArrayView(Vm& vm, GuestAddress array);

  uint32_t rank() const { return type.is_vector() ? 1 : type.rank; }
  /// IndexOutOfRangeException unless the array has that dimension.
  Dimension dimension(int32_t index) const;
  GuestAddress at(uint64_t position) const { return elements + position * element.size; }
  uint64_t bytes() const { return length * element.size; }
  template <class T>
  T read(uint64_t position) const {
    return memory.read<T>(at(position));
  }

  GuestMemory& memory;
  GuestAddress address;
  Class& type;
  Class& element;
  uint64_t length;
  GuestAddress elements;
};

template <>
struct Marshal<ArrayView> : Marshal<ArrayObject> {
  static ArrayView from(Vm& vm, uint64_t word) { return {vm, GuestAddress{word}}; }
};

/// An enum's underlying type, or else the type itself.
Class& without_enum(Vm& vm, Class& type);
/// Bool, char, the integers and the floats.
bool is_primitive(const Class& type);
bool is_signed(const Class& primitive);
/// The integer, bool or char at an address, extended as its type requires.
int64_t read_integer(Vm& vm, const Class& primitive, GuestAddress address);
void write_integer(Vm& vm, const Class& primitive, GuestAddress address, int64_t value);
/// The variable at an address as an object: a value is boxed, and a pointer boxed as a native int.
Object load_as_object(Vm& vm, Class& type, GuestAddress address);

}  // namespace cilfuzz::vm::icalls
