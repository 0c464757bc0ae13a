// One IR instruction. ops.def says what each operation makes of these fields.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "jit/ir/types.hpp"

namespace cilfuzz::vm {
struct Class;
struct Method;
}  // namespace cilfuzz::vm

namespace cilfuzz::jit {

struct Block;

/// A virtual register, a constant or an address in the frame. Its Function knows which.
enum class Value : uint32_t { None };

constexpr uint32_t index_of(Value value) { return static_cast<uint32_t>(value); }

namespace traits {
inline constexpr uint16_t kPure = 1 << 0;    ///< A function of its operands, with no effect.
inline constexpr uint16_t kPinned = 1 << 1;  ///< Pure, but only safe where it stands.
inline constexpr uint16_t kCommutative = 1 << 2;
inline constexpr uint16_t kThrows = 1 << 3;
inline constexpr uint16_t kReads = 1 << 4;
inline constexpr uint16_t kWrites = 1 << 5;
inline constexpr uint16_t kCalls = 1 << 6;  ///< Destroys the caller-saved registers.
inline constexpr uint16_t kKept = 1 << 7;   ///< Has an effect that the program cannot see.
inline constexpr uint16_t kEndsBlock = 1 << 8;
inline constexpr uint16_t kCompound = 1 << 9;  ///< The target lacks it, so it has to be decomposed.

inline constexpr std::array kOfOps{
#define OP(name, mnemonic, bits) uint16_t{bits},
#include "jit/ir/ops.def"
#undef OP
};

inline constexpr std::array kOfServices{
#define SERVICE(name, mnemonic, bits) uint16_t{bits},
#include "jit/ir/services.def"
#undef SERVICE
};
}  // namespace traits

enum class Op : uint8_t {
#define OP(name, ...) name,
#include "jit/ir/ops.def"
#undef OP
};

enum class Service : uint8_t {
#define SERVICE(name, ...) name,
#include "jit/ir/services.def"
#undef SERVICE
};

inline constexpr size_t kServiceCount = traits::kOfServices.size();

/// Whether control can come back to the next instruction.
constexpr bool returns(Service service) { return service > Service::EndFilter; }

std::string_view name_of(Op op);
std::string_view name_of(Service service);

/// The encoding that the back end is to use, where there is a choice.
enum class Form : uint8_t {
  Plain,          ///< A constant operand is first loaded into a register.
  Immediate,      ///< The constant b goes in the instruction.
  Test,           ///< The condition, Eq or Ne, compares `a & b` with zero.
  TestImmediate,  ///< Both of those.
  Pairs,          ///< The condition, Lt or Ge or their `Un`, compares b:a with d:c.
  Increment,      ///< An Add of 1 or -1, in place.
  Clear,          ///< A Move of zero.
  Table,          ///< A Switch by jump table.
  Buffered,       ///< A NewObject that takes from the class's allocation buffer.
};

enum class Linkage : uint8_t {
  Direct,   ///< To `method`. Operand a is its record if it runs shared code, and otherwise 0.
  Record,   ///< Through the method record a.
  Slot,     ///< Through the vtable slot at a + offset.
  Virtual,  ///< To be decomposed. Operand a is the declared method's record if that takes an RGCTX lookup.
};

/// An instruction of the method's own IL, or of an inlined body.
struct Position {
  uint32_t at = 0;    ///< An index in MethodBody::code.
  uint32_t body = 0;  ///< An index in Function::bodies.

  bool operator==(const Position&) const = default;
};

struct Instruction {
  static constexpr size_t kInlineOperands = 4;

  Instruction() = default;
  Instruction(const Instruction&) = delete;
  Instruction& operator=(const Instruction&) = delete;

  Op op = Op::Move;
  Type type = Type::Void;
  Access access = Access::I64;
  Condition condition = Condition::Eq;
  Form form = Form::Plain;
  Linkage linkage = Linkage::Direct;
  Service service = Service::Throw;  ///< For a Check, the one that throws.
  uint8_t scale = 1;
  bool is_invariant = false;     ///< A Load of what never changes, such as an array's length.
  bool is_on_reference = false;  ///< Operand a of a comparison or a CheckNull is either null or an object.
  Value result = Value::None;
  int32_t offset = 0;
  uint32_t size = 0;
  Position position;
  std::span<Value> operands;
  std::array<Value, kInlineOperands> inline_operands{};

  vm::Class* known_class = nullptr;  ///< What is allocated or tested for. It may be canonical.
  vm::Method* method = nullptr;      ///< The callee, if it is known.
  /// For a call, by operand: the size of a struct that is passed by value from that address, or 0.
  const uint32_t* struct_sizes = nullptr;

  Block* block = nullptr;
  Instruction* previous = nullptr;
  Instruction* next = nullptr;

  Value a() const { return operands[0]; }
  Value b() const { return operands[1]; }
  Value c() const { return operands[2]; }
  Value d() const { return operands[3]; }
  std::span<Value> arguments() const { return operands.subspan(1); }

  /// Whether it has any of these traits.
  bool has(uint16_t wanted) const {
    const uint16_t own = op == Op::Service ? traits::kOfServices[static_cast<size_t>(service)]
                                           : traits::kOfOps[static_cast<size_t>(op)];
    return (own & wanted) != 0;
  }
  bool is(Service which) const { return op == Op::Service && service == which; }
  bool is_call() const { return op == Op::Call || op == Op::TailCall; }
  bool has_condition() const {
    return op == Op::Compare || op == Op::Select || op == Op::Check || op == Op::Branch;
  }
  /// Of a Load or a Store, or None.
  Value index() const {
    const size_t at = op == Op::Store ? 2 : 1;
    return operands.size() > at ? operands[at] : Value::None;
  }

  /// May also visit Value::None. A loop of fixed length is quicker than one whose end is hard to predict.
  template <class Visit>
  void for_each_operand(const Visit& visit) {
    if (operands.data() == inline_operands.data()) {
#pragma GCC unroll 4
      for (Value& operand : inline_operands) visit(operand);
    } else {
      for (Value& operand : operands) visit(operand);
    }
  }

  /// Takes up to kInlineOperands.
  void set_operands(std::initializer_list<Value> values) {
    size_t count = 0;
    inline_operands = {};
    for (const Value value : values) inline_operands[count++] = value;
    operands = {inline_operands.data(), count};
  }
  /// Turns into another operation with the same result.
  void become(Op other, std::initializer_list<Value> values) {
    op = other;
    set_operands(values);
  }
};

}  // namespace cilfuzz::jit
