// The one description of the target: pointer size, and where things lie in objects and in the records that
// compiled code reads.
#pragma once

#include <cstdint>

namespace cilfuzz::vm {

inline constexpr uint32_t kPointerSize = 8;

template <class Integer>
constexpr Integer align_up(Integer value, uint64_t alignment) {
  return static_cast<Integer>((value + alignment - 1) / alignment * alignment);
}

namespace object_layout {
inline constexpr uint32_t kClass = 0;              ///< The class record.
inline constexpr uint32_t kFields = kPointerSize;  ///< Also where a boxed value lies.
}  // namespace object_layout

namespace string_layout {
inline constexpr uint32_t kLength = object_layout::kFields;  ///< int32
inline constexpr uint32_t kCharacters = kLength + 4;         ///< UTF-16, with a zero after the last.
}  // namespace string_layout

namespace array_layout {
inline constexpr uint32_t kLength = object_layout::kFields;  ///< native int: the count of all elements.
inline constexpr uint32_t kVectorElements = kLength + kPointerSize;
/// An array that is not a vector has an int32 length and an int32 lower bound for each dimension.
inline constexpr uint32_t kBounds = kVectorElements;
inline constexpr uint32_t kBoundSize = 8;
inline constexpr uint32_t kLowerBound = 4;
constexpr uint32_t elements(uint32_t rank) { return kBounds + rank * kBoundSize; }
inline constexpr int64_t kMaxLength = 0x7FFFFFC7;  ///< As on .NET, a longer array is OutOfMemoryException.
}  // namespace array_layout

namespace typed_reference_layout {
inline constexpr uint32_t kAddress = 0;
inline constexpr uint32_t kClass = kPointerSize;
}  // namespace typed_reference_layout

namespace class_record {
inline constexpr uint32_t kId = 0;  ///< uint32
/// uint8: not zero while the static constructor has yet to start, and again once it has failed.
inline constexpr uint32_t kNeedsInitialization = 4;
inline constexpr uint32_t kDepth = 8;            ///< uint32: the number of base classes.
inline constexpr uint32_t kInterfaceCount = 12;  ///< uint32
/// Points at depth + 1 class records, from Object down to this class.
inline constexpr uint32_t kAncestors = 16;
inline constexpr uint32_t kInterfaces = kAncestors + kPointerSize;  ///< Points at the interface entries.
inline constexpr uint32_t kElement = kInterfaces + kPointerSize;    ///< An array's element class record.
/// An enum's underlying class record, or else this record: `unbox` needs these to be equal.
inline constexpr uint32_t kUnboxesAs = kElement + kPointerSize;
inline constexpr uint32_t kStatics = kUnboxesAs + kPointerSize;
inline constexpr uint32_t kVtable = kStatics + kPointerSize;  ///< The slots themselves.
}  // namespace class_record

namespace interface_entry {
inline constexpr uint32_t kInterface = 0;             ///< A class record.
inline constexpr uint32_t kFirstSlot = kPointerSize;  ///< The address of the interface's first vtable slot.
inline constexpr uint32_t kSize = 2 * kPointerSize;
}  // namespace interface_entry

namespace vtable_slot {
inline constexpr uint32_t kCode = 0;
inline constexpr uint32_t kMethod = kPointerSize;  ///< The method record, which the call passes along.
inline constexpr uint32_t kSize = 2 * kPointerSize;
constexpr uint32_t offset(uint32_t slot) { return class_record::kVtable + slot * kSize; }
}  // namespace vtable_slot

/// The address of a method's record is also its function pointer, as `ldftn` gives it and `calli` takes it.
namespace method_record {
inline constexpr uint32_t kId = 0;  ///< uint32
inline constexpr uint32_t kCode = kPointerSize;
inline constexpr uint32_t kClass = kCode + kPointerSize;
/// Points at the runtime generic context table, for a method that runs shared code.
inline constexpr uint32_t kGenericContext = kClass + kPointerSize;
inline constexpr uint32_t kInvoker = kGenericContext + kPointerSize;  ///< A method record, once asked for.
inline constexpr uint32_t kSize = kInvoker + kPointerSize;
}  // namespace method_record

}  // namespace cilfuzz::vm
