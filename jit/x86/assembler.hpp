// The JIT's own encoder, for both modes. Branches take no room at first: finish() gives each the shortest
// form that reaches, and moves everything else along.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "jit/backend/code.hpp"
#include "jit/ir/arena.hpp"
#include "jit/x86/abi.hpp"

namespace cilfuzz::jit::x86 {

/// In the order of their encodings, so that flipping the low bit negates one.
enum class Flags : uint8_t {
  // clang-format off
  Overflow, NoOverflow, Below, AboveOrEqual, Equal, NotEqual, BelowOrEqual, Above,
  Sign, NoSign, Parity, NoParity, Less, GreaterOrEqual, LessOrEqual, Greater, Always,
  // clang-format on
};

constexpr Flags negate(Flags flags) { return static_cast<Flags>(static_cast<uint8_t>(flags) ^ 1); }

// Each of these is the number that selects the operation within its group of opcodes.
enum class Arithmetic : uint8_t { Add = 0, Or = 1, Adc = 2, Sbb = 3, And = 4, Sub = 5, Xor = 6, Cmp = 7 };
enum class Shift : uint8_t { Rol = 0, Shl = 4, Shr = 5, Sar = 7 };
enum class DoubleShift : uint8_t { Left = 0xA4, Right = 0xAC };
enum class Unary : uint8_t { Not = 2, Neg = 3, Mul = 4, Imul = 5, Div = 6, Idiv = 7 };
enum class Scalar : uint8_t { Add = 0x58, Mul = 0x59, ChangeWidth = 0x5A, Sub = 0x5C, Div = 0x5E };

enum class Label : uint32_t {};

/// A register, or memory: the "r/m" of an instruction.
struct Operand {
  enum class Kind : uint8_t { Register, Based, Absolute, Constant, JumpTable };

  // Implicit, since nearly every instruction takes either.
  Operand(Register reg) : base(reg) {}  // NOLINT(google-explicit-constructor)
  Operand(Register from, int32_t offset) : kind(Kind::Based), base(from), displacement(offset) {}
  Operand(Kind which, int32_t offset) : kind(which), displacement(offset) {}

  Operand indexed(Register by, uint8_t factor) const {
    Operand result = *this;
    result.index = by;
    result.scale = factor;
    return result;
  }
  bool is_register() const { return kind == Kind::Register; }
  bool is(Register reg) const { return is_register() && base == reg; }

  Kind kind = Kind::Register;
  Register base = Rax;
  Register index = Rsp;  ///< As in the encoding, rsp means none.
  uint8_t scale = 1;
  int32_t displacement = 0;
};

/// Where an instruction has a `type`, that gives the width of its operands.
class Assembler {
 public:
  Assembler(Arena& arena, const Abi& abi);

  // Moves. None changes the flags.
  void move(Type type, Register to, Operand from);  ///< Integer or float.
  void move(Register to, int64_t bits);
  /// Loads the bytes of `access`, and extends an integer to `type`.
  void load(Type type, Access access, Register to, Operand from);
  void store(Access access, Operand to, Register from);
  void store(Access access, Operand to, int32_t immediate);
  /// Between a general and an SSE register, in either direction.
  void move_bits(Type type, Register to, Register from);
  void lea(Type type, Register to, Operand address);
  void move_if(Flags flags, Type type, Register to, Operand from);
  void set_if(Flags flags, Register low_byte);
  void push(Register reg);
  void pop(Register reg);

  // Integers.
  void arithmetic(Arithmetic operation, Type type, Register left, Operand right);
  void arithmetic(Arithmetic operation, Type type, Operand left, int32_t right);
  void compare_byte(Operand left, int8_t right);
  void test(Type type, Operand left, Register right);
  void test(Type type, Operand left, int32_t right);
  void multiply(Type type, Register left, Operand right);
  void multiply(Type type, Register to, Operand left, int32_t right);
  void unary(Unary operation, Type type, Operand operand);
  void shift_by_cl(Shift operation, Type type, Register operand);
  void shift(Shift operation, Type type, Register operand, uint8_t count);
  /// The bits that come in are those of `source`. Without a count, that in cl is used.
  void shift_double(DoubleShift operation, Register operand, Register source, std::optional<uint8_t> count);
  void increment(Type type, Register operand);
  void decrement(Type type, Register operand);
  void extend_sign_into_rdx(Type type);

  // Floats.
  void scalar(Scalar operation, Type type, Register left, Operand right);
  void compare_unordered(Type type, Register left, Operand right);
  void mask_if_equal(Type type, Register left, Operand right);
  void xor_packed(Register left, Register right);
  /// Puts the low 32 bits of `high` above those of `low`.
  void interleave(Register low, Register high);
  void convert_to_float(Type to_type, Register to, Type from_type, Operand from);
  void truncate_to_integer(Type to_type, Register to, Type from_type, Operand from);

  // Control.
  Label new_label();
  void bind(Label label);
  void jump_if(Flags flags, Label target);
  void jump(Label target) { jump_if(Flags::Always, target); }
  void jump(Operand target);
  void call(vm::Method& callee);
  void call(Operand target);
  void leave();
  void ret(uint16_t popped);
  void raw(std::span<const uint8_t> bytes);

  static constexpr uint32_t kRelativeSize = 5;

  // What goes beside the code. Each constant or case takes kDataSize bytes.
  static constexpr uint8_t kDataSize = 8;
  Operand constant(int64_t bits);
  Operand jump_table(std::span<const Label> cases);
  /// Begins a Span here.
  void mark(RegionId region, Position position);

  /// Fills in the code's bytes, patches and spans.
  void finish(Code& code, bool short_branches);
  /// After finish().
  uint32_t offset_of(Label label) const { return offset_of(labels_[static_cast<size_t>(label)]); }

 private:
  /// A place in the code, before the sizes of the branches are known.
  struct Point {
    uint32_t bytes = 0;
    uint32_t branches = 0;
  };
  struct Branch {
    uint32_t bytes = 0;  // What comes before it.
    Label target{};
    Flags flags = Flags::Always;
    bool is_short = true;
    uint32_t earlier = 0;  // The size of all branches before it.

    uint32_t size() const {
      return is_short ? 2 : flags == Flags::Always ? kRelativeSize : kRelativeSize + 1;
    }
  };
  template <class Item>
  struct At {
    Point point;
    Item item;
  };
  struct Encoding {
    uint16_t opcode = 0;  // With 0x0F in the upper byte, if it has two.
    bool is_wide = false;
    uint8_t prefix = 0;
    Register byte_register = Rax;  // If an operand is the low byte of one.
  };

  Point here() const { return {size_, static_cast<uint32_t>(branches_.size())}; }
  uint32_t offset_of(Point point) const { return point.bytes + branches_[point.branches].earlier; }

  /// Makes room for one instruction. The put functions do not check.
  void begin_instruction();
  void put(uint32_t byte) { buffer_[size_++] = static_cast<uint8_t>(byte); }
  template <class Integer>
  void put_integer(Integer value);
  void put_patch(Patch patch);
  void encode(Encoding encoding, uint8_t reg, Operand operand);
  void encode(Encoding encoding, Register reg, Operand operand);
  void encode_address(uint8_t reg_bits, Operand address);
  void put_rex(uint32_t bits);
  void encode_in_opcode(uint8_t opcode, bool is_wide, Register reg);

  // In layout.cpp.
  void size_branches(bool short_branches);
  void write_instructions(Code& code) const;
  void write_data(Code& code) const;

  Arena& arena_;
  const bool is_32_bit_;
  std::span<uint8_t> buffer_;
  uint32_t size_ = 0;
  Vector<Point> labels_;
  Vector<Branch> branches_;
  Vector<At<Patch>> patches_;
  Vector<At<Span>> spans_;
  Vector<int64_t> data_;    // A float's bits, or a case's label.
  Vector<uint32_t> cases_;  // Which words of the data are cases.
};

}  // namespace cilfuzz::jit::x86
