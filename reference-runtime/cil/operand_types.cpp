#include "reference-runtime/cil/operand_types.hpp"

#include <array>

namespace cilfuzz::cil {
namespace {

using enum StackKind;

/// The kind in which two numbers are combined.
std::optional<StackKind> common_number(StackKind left, StackKind right) {
  if (!kNumbers.contains(left) || !kNumbers.contains(right)) return std::nullopt;
  if (left == right) return left;
  if (left == Unknown || right == Unknown) return Unknown;
  if (kFloats.contains(left) != kFloats.contains(right)) return std::nullopt;
  if (kFloats.contains(left)) return Float64;
  if (left == NativeInt || right == NativeInt) return NativeInt;
  return std::nullopt;
}

/// At least one operand is a managed pointer. Any operation but moving it, such as masking its low bits,
/// treats it as a number.
std::optional<StackKind> pointer_result(Operation operation, StackKind left, StackKind right) {
  if (!kAddresses.contains(left) || !kAddresses.contains(right)) return std::nullopt;
  if (left == Unknown || right == Unknown) return Unknown;
  switch (operation) {
    case Operation::Add:
    case Operation::AddOvf:
    case Operation::AddOvfUn: return left == right ? std::nullopt : std::optional(ByRef);
    case Operation::Sub:
    case Operation::SubOvf:
    case Operation::SubOvfUn: return right == ByRef ? NativeInt : ByRef;
    case Operation::And:
    case Operation::Or:
    case Operation::Xor: return NativeInt;
    default: return std::nullopt;
  }
}

bool takes_floats(Operation operation) {
  return operation == Operation::Add || operation == Operation::Sub || operation == Operation::Mul ||
         operation == Operation::Div || operation == Operation::Rem;
}

KindSet storable_as(StackKind target) {
  switch (target) {
    case Int32: return kCounts | KindSet{ByRef};
    case Int64: return {Int64, NativeInt};
    case NativeInt: return kAddresses;
    case Float32:
    case Float64: return kFloats;
    case ByRef: return kAddressesAndObjects;
    default: return {target};
  }
}

}  // namespace

std::string_view describe(StackKind kind) {
  static constexpr std::array<std::string_view, index_of(Unknown) + 1> kNames{"int32",
                                                                              "int64",
                                                                              "native int",
                                                                              "float32",
                                                                              "float64",
                                                                              "an object reference",
                                                                              "a managed pointer",
                                                                              "a struct",
                                                                              "a value of unknown type"};
  return kNames[index_of(kind)];
}

std::optional<StackKind> binary_result(Operation operation, StackKind left, StackKind right) {
  if (is_shift(operation)) {
    return kIntegers.contains(left) && kCounts.contains(right) ? std::optional(left) : std::nullopt;
  }
  if (left == ByRef || right == ByRef) return pointer_result(operation, left, right);
  if (!takes_floats(operation) && !(kIntegers.contains(left) && kIntegers.contains(right))) {
    return std::nullopt;
  }
  return common_number(left, right);
}

bool are_comparable(StackKind left, StackKind right) {
  constexpr KindSet kReferences{Object, NativeInt};
  if (left == Object || right == Object) return kReferences.contains(left) && kReferences.contains(right);
  if (left == ByRef || right == ByRef) return kAddresses.contains(left) && kAddresses.contains(right);
  return common_number(left, right).has_value();
}

KindSet convertible_to(TypeKind target) {
  // C# takes the address of a pinned string with `conv.i`.
  return kNumbers | (kFloats.contains(stack_kind_of(target)) ? kAddresses : kAddressesAndObjects);
}

bool is_storable(StackValue value, StackValue target) {
  if (value == target || value.kind == Unknown || target.kind == Unknown) return true;
  return target.kind != Value && storable_as(target.kind).contains(value.kind);
}

std::optional<StackValue> merge(StackValue left, StackValue right) {
  if (left == right) return left;
  if (left.kind == Unknown || right.kind == Unknown) return StackValue{Unknown};
  if (left.kind == ByRef || right.kind == ByRef) {
    const bool are_addresses = kAddresses.contains(left.kind) && kAddresses.contains(right.kind);
    return are_addresses ? std::optional(StackValue{ByRef}) : std::nullopt;
  }
  const std::optional<StackKind> number = common_number(left.kind, right.kind);
  return number ? std::optional(StackValue{*number}) : std::nullopt;
}

}  // namespace cilfuzz::cil
