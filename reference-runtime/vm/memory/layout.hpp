// Where things lie in objects, and in the records that compiled code reads. Every offset follows from the
// size of a pointer, which is called `word` here; one that is the same on every target is static.
// Translated programs include this header, so it uses no library.
#pragma once

#include <cstdint>

namespace cilfuzz::vm {

/// As on .NET, a longer array is OutOfMemoryException.
inline constexpr int64_t kMaxArrayLength = 0x7FFFFFC7;

struct ObjectLayout {
  uint32_t word;
  static constexpr uint32_t type = 0;  ///< The class record.
  uint32_t fields = word;              ///< Also where a boxed value lies.
};

struct StringLayout {
  uint32_t word;
  uint32_t length = word;            ///< int32
  uint32_t characters = length + 4;  ///< UTF-16, with a zero after the last.
};

struct ArrayLayout {
  uint32_t word;
  uint32_t length = word;  ///< native int: the count of all elements.
  uint32_t vector_elements = length + word;
  /// An array that is not a vector has an int32 length and an int32 lower bound for each dimension.
  uint32_t bounds = vector_elements;
  static constexpr uint32_t bound_size = 8;
  static constexpr uint32_t lower_bound = 4;

  constexpr uint32_t elements(uint32_t rank) const { return bounds + rank * bound_size; }
};

struct TypedReferenceLayout {
  uint32_t word;
  static constexpr uint32_t address = 0;
  uint32_t type = word;  ///< A class record.
  uint32_t size = 2 * word;
};

/// A row of objects of one class, which the heap has made in advance for compiled code to take. It lies where
/// the guest can write, so the host never reads it.
struct AllocationBufferLayout {
  uint32_t word;
  static constexpr uint32_t next = 0;  ///< The buffer is empty when this has reached `end`.
  uint32_t end = word;
  uint32_t stride = 2 * word;
  uint32_t size = 3 * word;
};

struct ClassRecordLayout {
  uint32_t word;
  static constexpr uint32_t id = 0;  ///< uint32
  /// uint8: not zero while the static constructor has yet to start, and again once it has failed.
  static constexpr uint32_t needs_initialization = 4;
  static constexpr uint32_t depth = 8;             ///< uint32: the number of base classes.
  static constexpr uint32_t interface_count = 12;  ///< uint32
  /// Points at depth + 1 class records, from Object down to this class.
  static constexpr uint32_t ancestors = 16;
  uint32_t interfaces = ancestors + word;  ///< Points at the interface entries.
  uint32_t element = interfaces + word;    ///< An array's element class record.
  /// An enum's underlying class record, or else this record: `unbox` needs these to be equal.
  uint32_t unboxes_as = element + word;
  uint32_t statics = unboxes_as + word;
  uint32_t allocation_buffer = statics + word;
  uint32_t vtable = allocation_buffer + word;  ///< The slots themselves.
};

struct InterfaceEntryLayout {
  uint32_t word;
  static constexpr uint32_t interface = 0;  ///< A class record.
  uint32_t first_slot = word;               ///< The address of the interface's first vtable slot.
  uint32_t size = 2 * word;
};

struct VtableSlotLayout {
  uint32_t word;
  static constexpr uint32_t code = 0;
  uint32_t method = word;  ///< The method record, which the call passes along.
  uint32_t size = 2 * word;
};

/// The address of a method's record is also its function pointer, as `ldftn` gives it and `calli` takes it.
struct MethodRecordLayout {
  uint32_t word;
  static constexpr uint32_t id = 0;  ///< uint32
  uint32_t code = word;
  uint32_t type = code + word;  ///< Its owner's class record.
  /// Points at the runtime generic context table, for a method that runs shared code.
  uint32_t generic_context = type + word;
  uint32_t invoker = generic_context + word;  ///< A method record, once asked for.
  uint32_t size = invoker + word;
};

struct Layout {
  uint32_t pointer_size;
  ObjectLayout object{pointer_size};
  StringLayout string{pointer_size};
  ArrayLayout array{pointer_size};
  TypedReferenceLayout typed_reference{pointer_size};
  AllocationBufferLayout allocation_buffer{pointer_size};
  ClassRecordLayout class_record{pointer_size};
  InterfaceEntryLayout interface_entry{pointer_size};
  VtableSlotLayout vtable_slot{pointer_size};
  MethodRecordLayout method_record{pointer_size};

  /// Of a slot, in its class record.
  constexpr uint32_t vtable_offset(uint32_t slot) const {
    return class_record.vtable + slot * vtable_slot.size;
  }
};

}  // namespace cilfuzz::vm
