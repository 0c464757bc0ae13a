// The one pass that works out what is on the evaluation stack before each instruction, and that checks
// the rules of valid CIL on the way (ECMA-335 III.1.5 to III.1.7). It serves the verifier, which knows
// types by name, and the engines, which know them as loaded classes; a TypingEnvironment hides which.
//
// It accepts what .NET does in unverifiable code, which is more than the standard's tables. A value may be
// stored, passed, returned or boxed as follows, and operand_types.hpp has the rest.
//
//   As          From                               Conversion
//   Int32       Int32, NativeInt, ByRef            Truncated.
//   Int64       Int64, NativeInt
//   NativeInt   Int32, Int64, NativeInt, ByRef     Int32 is sign-extended.
//   ByRef       The same, or Object                Int32 is sign-extended, as it is in any address.
//   Float32/64  Float32, Float64                   Rounded or widened.
//   Object      Object
//   Value       The same struct
//   `this`      Object, or any address             A `callvirt` of a class's method needs an Object.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reference-runtime/cil/method_body.hpp"

namespace cilfuzz::cil {

/// The types of III.1.1, with the floating-point type F split by width, as runtimes do in practice.
enum class StackKind : uint8_t {
  Int32,
  Int64,
  NativeInt,  ///< Unmanaged pointers too.
  Float32,
  Float64,
  Object,
  ByRef,
  Value,    ///< A struct. Enums and primitives never are.
  Unknown,  ///< A generic parameter or a type that cannot be found. It fits everywhere. Engines never see it.
};

struct StackValue {
  StackKind kind = StackKind::Int32;
  /// For Value, the environment's number for the struct: equal numbers are equal types. Otherwise 0.
  uint32_t type = 0;

  bool operator==(const StackValue&) const = default;
};

struct CallShape {
  /// As the callee sees them: `this` comes first, if there is one, and extra vararg arguments last.
  std::span<const StackValue> parameters;
  std::optional<StackValue> result;
  bool has_this = false;
};

/// The structs that instructions make without naming them.
enum class SpecialStruct : uint8_t { TypedReference, TypeHandle, MethodHandle, FieldHandle, ArgumentHandle };

/// What `ldtoken` makes of its operand.
SpecialStruct handle_for(Instruction::Holds token);

/// What one method's operands mean. `at` is an index in MethodBody::code. A returned span has to last only
/// until the next call of the same function.
class TypingEnvironment {
 public:
  virtual ~TypingEnvironment() = default;

  virtual CallShape own_signature() = 0;
  virtual std::span<const StackValue> locals() = 0;
  virtual StackValue special(SpecialStruct which) = 0;

  /// Called for each reachable instruction that names a type, member, signature or string, before anything
  /// else is asked about it, and perhaps more than once. False means that the operand cannot be loaded:
  /// control then stops at that instruction, as it would at a `throw`.
  virtual bool load_operand(uint32_t at) = 0;
  /// A value of the instruction's type operand, of its field's type, or of the class that `newobj` makes.
  virtual StackValue operand_value(uint32_t at) = 0;
  /// For an instruction with a method or signature operand.
  virtual CallShape callee(uint32_t at) = 0;
};

/// A broken rule of valid CIL.
struct InvalidCode {
  uint32_t at = 0;      ///< An index in MethodBody::code, or its size for the end of the method.
  std::string rule;     ///< A stable short name, such as "stack-underflow".
  std::string section;  ///< Of ECMA-335, such as "III.1.7.5".
  std::string message;
};

/// The stack before every element of MethodBody::code, label marks included.
///
/// Where paths join, the stack at the label mark is the merged one, and an engine converts each incoming
/// value to it: Float32 with Float64 gives Float64, Int32 (sign-extended) or Int64 with NativeInt gives
/// NativeInt, and any of those with ByRef gives ByRef. Consecutive marks have the same stack. The marks that
/// begin a catch handler, a filter or a filter's handler hold one Object.
class StackTypes {
 public:
  bool is_reachable(uint32_t at) const { return tops_[at] != kUnreachable; }
  uint32_t depth(uint32_t at) const { return nodes_[tops_[at]].depth; }
  /// `below_top` 0 is the top of the stack.
  StackValue peek(uint32_t at, uint32_t below_top = 0) const {
    uint32_t node = tops_[at];
    for (; below_top > 0; --below_top) node = nodes_[node].below;
    return nodes_[node].value;
  }
  /// The whole stack, bottom first.
  std::vector<StackValue> stack(uint32_t at) const;
  uint32_t max_depth() const { return max_depth_; }

  /// The first broken rule. If there is one, nothing else here may be used.
  const std::optional<InvalidCode>& error() const { return error_; }

 private:
  friend class StackTyper;
  static constexpr uint32_t kUnreachable = UINT32_MAX;

  /// Stacks share their lower parts, so each push costs one node. Node 0 is the empty stack.
  struct Node {
    StackValue value;
    uint32_t below = 0;
    uint32_t depth = 0;
  };

  std::vector<Node> nodes_;
  std::vector<uint32_t> tops_;
  uint32_t max_depth_ = 0;
  std::optional<InvalidCode> error_;
};

/// Also checks labels, variable numbers, prefixes, the nesting of exception clauses, and transfers of control
/// into and out of them, so an engine may rely on all of those. A handler is reachable if its try block is.
StackTypes type_stacks(const MethodBody& body, TypingEnvironment& environment);

}  // namespace cilfuzz::cil
