// Loads, stores and structs. Every access is a copy of bytes, so no rule of aliasing or alignment applies.
#pragma once

#include "jit/aot/support/interface.hpp"

namespace cilfuzz::aot::support {

/// Any value type of this size. Whole words keep its references where the collector looks for them.
template <uint32_t kBytes>
struct Struct {
  Word words[(kBytes + sizeof(Word) - 1) / sizeof(Word)];
};

/// In guest memory.
template <class T>
inline constexpr uint32_t kSizeOf = sizeof(T);
template <uint32_t kBytes>
inline constexpr uint32_t kSizeOf<Struct<kBytes>> = kBytes;

/// Translated code runs on the guest's stack, so this is a guest address.
template <class T>
Address address_of(T& variable) {
  return reinterpret_cast<Address>(&variable);
}

inline Address offset(Address base, Word bytes) {
  return static_cast<Address>(static_cast<uint64_t>(base) + static_cast<uint64_t>(bytes));
}

template <class T>
T load(Address address, Word bytes = 0) {
  T value{};
  __builtin_memcpy(&value, reinterpret_cast<const void*>(offset(address, bytes)), kSizeOf<T>);
  return value;
}

template <class T>
void store(Address address, Word bytes, T value) {
  __builtin_memcpy(reinterpret_cast<void*>(offset(address, bytes)), &value, kSizeOf<T>);
}
template <class T>
void store(Address address, T value) {
  store(address, 0, value);
}

template <class T, uint32_t kBytes>
T field_of(const Struct<kBytes>& value, Word bytes) {
  T field{};
  __builtin_memcpy(&field, reinterpret_cast<const char*>(value.words) + bytes, kSizeOf<T>);
  return field;
}

[[noreturn]] inline void raise_null_reference() { raise_new("System.NullReferenceException"); }

inline Word not_null(Word value) {
  if (value == null) raise_null_reference();
  return value;
}

/// A pointer that is about to be used counts as null anywhere in the first 64 KB.
inline Address not_near_null(Address address) {
  if (static_cast<uint64_t>(address) < 0x10000) raise_null_reference();
  return address;
}

/// The optimiser might otherwise keep only some number from which it can work out the value, and the
/// collector would not know that for a pointer.
inline void keep_alive(Word value) { asm volatile("" : : "g"(value)); }

/// From here on, the variable is kept in memory across every call.
template <class T>
void pin(T& variable) {
  asm volatile("" : : "r"(&variable) : "memory");
}

/// C++ lets a compiler assume that a loop with no effect ends.
inline void may_not_end() { asm volatile(""); }

[[gnu::always_inline]] inline void check_stack(uint64_t bytes = 0) {
  may_not_end();
  const Word room = reinterpret_cast<Address>(__builtin_frame_address(0)) - runtime->stack_limit;
  if (room < 0 || bytes > static_cast<uint64_t>(room)) stop_at_limit("the stack is full");
}

/// Returns the size, if a block of it fits below the caller's frame and the blocks that it has already.
[[gnu::noinline]] inline uint64_t stack_block_size(NativeInt size) {
  check_stack(static_cast<uint64_t>(size));
  return static_cast<uint64_t>(size);
}

/// III.3.47. As on .NET, an empty block is null.
inline NativeInt zeroed_block(Address block, NativeInt size) {
  __builtin_memset(reinterpret_cast<void*>(block), 0, static_cast<uint64_t>(size));
  return size == 0 ? null : block;
}

}  // namespace cilfuzz::aot::support
