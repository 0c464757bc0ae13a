// The encodings are those of the Intel Software Developer's Manual, volume 2.
#include "jit/x86/assembler.hpp"

#include <algorithm>
#include <cstring>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x86 {
namespace {

constexpr size_t kLongestInstruction = 16;
constexpr uint8_t kOperandSizePrefix = 0x66;
constexpr uint8_t kRex = 0x40;
constexpr uint8_t kRexW = 8;

uint8_t number(Register reg) { return static_cast<uint8_t>(reg) & 15; }
uint8_t low_bits(Register reg) { return static_cast<uint8_t>(reg) & 7; }
bool fits_int8(int32_t value) { return value == static_cast<int8_t>(value); }
bool is_wide(Type type) { return bit_width(type) == 64; }
uint8_t scalar_prefix(Type type) { return type == Type::F32 ? 0xF3 : 0xF2; }

Register byte_register_of(Operand operand) { return operand.is_register() ? operand.base : Rax; }

template <class Selector>
uint8_t code_of(Selector selector) {
  return static_cast<uint8_t>(selector);
}

}  // namespace

Assembler::Assembler(Arena& arena, const Abi& abi)
    : arena_(arena),
      is_32_bit_(abi.is_32_bit()),
      buffer_(arena.array<uint8_t>(1024)),
      labels_(arena.vector<Point>(64)),
      branches_(arena.vector<Branch>(64)),
      patches_(arena.vector<At<Patch>>(16)),
      spans_(arena.vector<At<Span>>(64)),
      data_(&arena),
      cases_(&arena) {}

// The parts of an instruction.

void Assembler::begin_instruction() {
  if (size_ + kLongestInstruction <= buffer_.size()) [[likely]]
    return;
  const std::span<uint8_t> old = std::exchange(buffer_, arena_.array<uint8_t>(4 * buffer_.size()));
  std::copy(old.begin(), old.end(), buffer_.begin());
}

template <class Integer>
void Assembler::put_integer(Integer value) {
  std::memcpy(&buffer_[size_], &value, sizeof(value));
  size_ += sizeof(value);
}

void Assembler::put_patch(Patch patch) {
  patches_.push_back({here(), patch});
  put_integer(Patch::kUnresolved);
}

void Assembler::put_rex(uint32_t bits) {
  ensure(!is_32_bit_, "32-bit code has no 64-bit operand, and only four byte registers");
  put(kRex | bits);
}

void Assembler::encode(Encoding encoding, Register reg, Operand operand) {
  encode(encoding, number(reg), operand);
}

void Assembler::encode(Encoding encoding, uint8_t reg, Operand operand) {
  begin_instruction();
  if (encoding.prefix != 0) put(encoding.prefix);
  const uint32_t rex = (encoding.is_wide ? kRexW : 0) | (reg >> 3 << 2) | (number(operand.index) >> 3 << 1) |
                       (number(operand.base) >> 3);
  if (rex != 0 || !has_plain_low_byte(encoding.byte_register)) put_rex(rex);
  if (encoding.opcode > 0xFF) put(encoding.opcode >> 8);
  put(encoding.opcode);
  const auto reg_bits = static_cast<uint8_t>((reg & 7) << 3);
  if (operand.is_register()) return put(0xC0 | reg_bits | low_bits(operand.base));
  encode_address(reg_bits, operand);
}

void Assembler::encode_address(uint8_t reg_bits, Operand address) {
  constexpr uint8_t kSibFollows = 4;
  constexpr uint8_t kNoBase = 5;
  const uint32_t sib = static_cast<uint32_t>(std::countr_zero(address.scale)) << 6 | low_bits(address.index)
                                                                                         << 3;
  if (address.kind != Operand::Kind::Based) {
    // In 64-bit mode, the form without a SIB byte is relative to rip.
    const bool is_plain = is_32_bit_ && address.index == Rsp;
    put(reg_bits | (is_plain ? kNoBase : kSibFollows));
    if (!is_plain) put(sib | kNoBase);
    if (address.kind == Operand::Kind::Absolute) return put_integer(address.displacement);
    const auto kind =
        address.kind == Operand::Kind::Constant ? Patch::Kind::Constant : Patch::Kind::JumpTable;
    return put_patch({.kind = kind, .target = static_cast<uint32_t>(address.displacement)});
  }
  // The numbers of rsp and r12 mean that a SIB byte follows. Those of rbp and r13 need a displacement.
  const uint8_t base = low_bits(address.base);
  const bool needs_sib = address.index != Rsp || base == kSibFollows;
  const uint32_t mode = address.displacement == 0 && base != kNoBase ? 0
                        : fits_int8(address.displacement)            ? 1
                                                                     : 2;
  put(mode << 6 | reg_bits | (needs_sib ? kSibFollows : base));
  if (needs_sib) put(sib | base);
  if (mode == 1) put_integer(static_cast<int8_t>(address.displacement));
  if (mode == 2) put_integer(address.displacement);
}

void Assembler::encode_in_opcode(uint8_t opcode, bool wide, Register reg) {
  begin_instruction();
  const uint32_t rex = (wide ? kRexW : 0) | number(reg) >> 3;
  if (rex != 0) put_rex(rex);
  put(opcode | low_bits(reg));
}

// Moves.

void Assembler::move(Type type, Register to, Operand from) {
  if (!is_float(type)) return encode({0x8B, is_wide(type)}, to, from);
  // `movaps` copies the whole register, so it does not wait for the old contents.
  encode(from.is_register() ? Encoding{0x0F28} : Encoding{0x0F10, false, scalar_prefix(type)}, to, from);
}

void Assembler::move(Register to, int64_t bits) {
  if (bits == static_cast<uint32_t>(bits)) {
    encode_in_opcode(0xB8, false, to);
    put_integer(static_cast<uint32_t>(bits));
  } else if (fits_int32(bits)) {
    store(Access::I64, to, static_cast<int32_t>(bits));
  } else {
    encode_in_opcode(0xB8, true, to);
    put_integer(bits);
  }
}

void Assembler::load(Type type, Access access, Register to, Operand from) {
  switch (access) {
    case Access::I8: return encode({0x0FBE, is_wide(type), 0, byte_register_of(from)}, to, from);
    case Access::U8: return encode({0x0FB6, false, 0, byte_register_of(from)}, to, from);
    case Access::I16: return encode({0x0FBF, is_wide(type)}, to, from);
    case Access::U16: return encode({0x0FB7}, to, from);
    case Access::I32: return is_wide(type) ? encode({0x63, true}, to, from) : move(Type::I32, to, from);
    default: return move(type_of(access), to, from);
  }
}

void Assembler::store(Access access, Operand to, Register from) {
  const Type type = type_of(access);
  if (is_float(type)) return encode({0x0F11, false, scalar_prefix(type)}, from, to);
  if (size_of(access) == 1) return encode({0x88, false, 0, from}, from, to);
  encode({0x89, is_wide(type), size_of(access) == 2 ? kOperandSizePrefix : uint8_t{0}}, from, to);
}

void Assembler::store(Access access, Operand to, int32_t immediate) {
  if (size_of(access) == 1) {
    encode({0xC6}, 0, to);
    put_integer(static_cast<int8_t>(immediate));
  } else if (size_of(access) == 2) {
    encode({0xC7, false, kOperandSizePrefix}, 0, to);
    put_integer(static_cast<int16_t>(immediate));
  } else {
    encode({0xC7, size_of(access) == 8}, 0, to);
    put_integer(immediate);
  }
}

void Assembler::move_bits(Type type, Register to, Register from) {
  if (is_xmm(to)) return encode({0x0F6E, is_wide(type), kOperandSizePrefix}, to, from);
  encode({0x0F7E, is_wide(type), kOperandSizePrefix}, from, to);
}

void Assembler::lea(Type type, Register to, Operand address) { encode({0x8D, is_wide(type)}, to, address); }

void Assembler::move_if(Flags flags, Type type, Register to, Operand from) {
  encode({static_cast<uint16_t>(0x0F40 + code_of(flags)), is_wide(type)}, to, from);
}

void Assembler::set_if(Flags flags, Register low_byte) {
  encode({static_cast<uint16_t>(0x0F90 + code_of(flags)), false, 0, low_byte}, 0, low_byte);
}

void Assembler::push(Register reg) { encode_in_opcode(0x50, false, reg); }
void Assembler::pop(Register reg) { encode_in_opcode(0x58, false, reg); }

// Integers.

void Assembler::arithmetic(Arithmetic operation, Type type, Register left, Operand right) {
  encode({static_cast<uint16_t>(code_of(operation) << 3 | 3), is_wide(type)}, left, right);
}

void Assembler::arithmetic(Arithmetic operation, Type type, Operand left, int32_t right) {
  if (fits_int8(right)) {
    encode({0x83, is_wide(type)}, code_of(operation), left);
    put_integer(static_cast<int8_t>(right));
  } else {
    encode({0x81, is_wide(type)}, code_of(operation), left);
    put_integer(right);
  }
}

void Assembler::compare_byte(Operand left, int8_t right) {
  encode({0x80}, code_of(Arithmetic::Cmp), left);
  put_integer(right);
}

void Assembler::test(Type type, Operand left, Register right) { encode({0x85, is_wide(type)}, right, left); }

void Assembler::test(Type type, Operand left, int32_t right) {
  encode({0xF7, is_wide(type)}, 0, left);
  put_integer(right);
}

void Assembler::multiply(Type type, Register left, Operand right) {
  encode({0x0FAF, is_wide(type)}, left, right);
}

void Assembler::multiply(Type type, Register to, Operand left, int32_t right) {
  if (fits_int8(right)) {
    encode({0x6B, is_wide(type)}, to, left);
    put_integer(static_cast<int8_t>(right));
  } else {
    encode({0x69, is_wide(type)}, to, left);
    put_integer(right);
  }
}

void Assembler::unary(Unary operation, Type type, Operand operand) {
  encode({0xF7, is_wide(type)}, code_of(operation), operand);
}

void Assembler::shift_by_cl(Shift operation, Type type, Register operand) {
  encode({0xD3, is_wide(type)}, code_of(operation), operand);
}

void Assembler::shift(Shift operation, Type type, Register operand, uint8_t count) {
  encode({0xC1, is_wide(type)}, code_of(operation), operand);
  put(count);
}

void Assembler::shift_double(DoubleShift operation, Register operand, Register source,
                             std::optional<uint8_t> count) {
  encode({static_cast<uint16_t>(0x0F00 | code_of(operation) | (count ? 0 : 1))}, source, operand);
  if (count) put(*count);
}

// The one-byte forms became the REX prefixes.
void Assembler::increment(Type type, Register operand) {
  is_32_bit_ ? encode_in_opcode(0x40, false, operand) : encode({0xFF, is_wide(type)}, 0, operand);
}

void Assembler::decrement(Type type, Register operand) {
  is_32_bit_ ? encode_in_opcode(0x48, false, operand) : encode({0xFF, is_wide(type)}, 1, operand);
}

void Assembler::extend_sign_into_rdx(Type type) {
  begin_instruction();
  if (is_wide(type)) put_rex(kRexW);
  put(0x99);
}

// Floats.

void Assembler::scalar(Scalar operation, Type type, Register left, Operand right) {
  encode({static_cast<uint16_t>(0x0F00 | code_of(operation)), false, scalar_prefix(type)}, left, right);
}

void Assembler::compare_unordered(Type type, Register left, Operand right) {
  encode({0x0F2E, false, type == Type::F64 ? kOperandSizePrefix : uint8_t{0}}, left, right);
}

void Assembler::mask_if_equal(Type type, Register left, Operand right) {
  encode({0x0FC2, false, scalar_prefix(type)}, left, right);
  put(0);
}

void Assembler::xor_packed(Register left, Register right) { encode({0x0F57}, left, right); }

void Assembler::interleave(Register low, Register high) {
  encode({0x0F62, false, kOperandSizePrefix}, low, high);
}

void Assembler::convert_to_float(Type to_type, Register to, Type from_type, Operand from) {
  encode({0x0F2A, is_wide(from_type), scalar_prefix(to_type)}, to, from);
}

void Assembler::truncate_to_integer(Type to_type, Register to, Type from_type, Operand from) {
  encode({0x0F2C, is_wide(to_type), scalar_prefix(from_type)}, to, from);
}

// Control.

Label Assembler::new_label() {
  labels_.emplace_back();
  return Label{static_cast<uint32_t>(labels_.size() - 1)};
}

void Assembler::bind(Label label) { labels_[static_cast<size_t>(label)] = here(); }

void Assembler::jump_if(Flags flags, Label target) { branches_.push_back({size_, target, flags}); }

void Assembler::jump(Operand target) { encode({0xFF}, 4, target); }

void Assembler::call(vm::Method& callee) {
  begin_instruction();
  put(0xE8);
  put_patch({.kind = Patch::Kind::Call, .callee = &callee});
}

void Assembler::call(Operand target) { encode({0xFF}, 2, target); }

void Assembler::leave() { raw(std::array<uint8_t, 1>{0xC9}); }

void Assembler::ret(uint16_t popped) {
  begin_instruction();
  put(popped == 0 ? 0xC3 : 0xC2);
  if (popped != 0) put_integer(popped);
}

void Assembler::raw(std::span<const uint8_t> bytes) {
  ensure(bytes.size() <= kLongestInstruction, "raw bytes are one instruction");
  begin_instruction();
  for (const uint8_t byte : bytes) put(byte);
}

// What goes beside the code.

Operand Assembler::constant(int64_t bits) {
  data_.push_back(bits);
  return {Operand::Kind::Constant, static_cast<int32_t>((data_.size() - 1) * kDataSize)};
}

Operand Assembler::jump_table(std::span<const Label> cases) {
  const Operand table(Operand::Kind::JumpTable, static_cast<int32_t>(data_.size() * kDataSize));
  for (const Label target : cases) {
    cases_.push_back(static_cast<uint32_t>(data_.size()));
    data_.push_back(static_cast<int64_t>(target));
  }
  return table;
}

void Assembler::mark(RegionId region, Position position) {
  if (!spans_.empty() && spans_.back().item.region == region && spans_.back().item.position == position)
    return;
  spans_.push_back({here(), {0, region, position}});
}

}  // namespace cilfuzz::jit::x86
