// One instruction with a symbolic operand.
#pragma once

#include <bit>
#include <cstdint>

#include "reference-runtime/cil/ids.hpp"
#include "reference-runtime/cil/opcodes.hpp"

namespace cilfuzz::cil {

/// Keeps the encoding that it was given, since short and long forms take different paths through a
/// compiler. An operand that the mnemonic implies reads like an explicit one: `ldloc.2` has variable() 2.
class Instruction {
 public:
  /// What the operand is. For `ldtoken`, the opcode alone does not say.
  enum class Holds : uint8_t {
    Nothing,
    Integer,
    Float32,
    Float64,
    Label,
    Switch,
    String,
    Type,
    Method,
    Field,
    Signature
  };

  // Implicit, so that a bare opcode can stand wherever an instruction is wanted.
  Instruction(Opcode opcode)  // NOLINT(google-explicit-constructor)
      : Instruction(opcode, implied_operand(opcode),
                    static_cast<uint64_t>(int64_t{cil::info(opcode).constant})) {}
  Instruction(Opcode opcode, int64_t value)
      : Instruction(opcode, Holds::Integer, static_cast<uint64_t>(value)) {}
  Instruction(Opcode opcode, Label id) : Instruction(opcode, Holds::Label, index_of(id)) {}
  Instruction(Opcode opcode, SwitchId id) : Instruction(opcode, Holds::Switch, index_of(id)) {}
  Instruction(Opcode opcode, StringId id) : Instruction(opcode, Holds::String, index_of(id)) {}
  Instruction(Opcode opcode, TypeId id) : Instruction(opcode, Holds::Type, index_of(id)) {}
  Instruction(Opcode opcode, MethodRefId id) : Instruction(opcode, Holds::Method, index_of(id)) {}
  Instruction(Opcode opcode, FieldRefId id) : Instruction(opcode, Holds::Field, index_of(id)) {}
  Instruction(Opcode opcode, SignatureId id) : Instruction(opcode, Holds::Signature, index_of(id)) {}

  static Instruction mark(Label label) { return {Opcode::LabelMark, label}; }
  static Instruction load_float32(float value) {
    return {Opcode::LdcR4, Holds::Float32, std::bit_cast<uint32_t>(value)};
  }
  static Instruction load_float64(double value) {
    return {Opcode::LdcR8, Holds::Float64, std::bit_cast<uint64_t>(value)};
  }
  /// The shortest encoding of `ldc.i4`, `ldarg`, `ldarga`, `starg`, `ldloc`, `ldloca` or `stloc`.
  static Instruction shortest(Opcode opcode, int32_t operand);

  Opcode opcode() const { return opcode_; }
  const OpcodeInfo& info() const { return cil::info(opcode_); }
  Operation operation() const { return info().operation; }
  bool is_label() const { return opcode_ == Opcode::LabelMark; }
  Holds holds() const { return holds_; }

  /// An int32 constant is held sign-extended.
  int64_t integer() const { return static_cast<int64_t>(bits_); }
  uint32_t variable() const { return id<uint32_t>(); }
  float float32() const { return std::bit_cast<float>(id<uint32_t>()); }
  double float64() const { return std::bit_cast<double>(bits_); }
  /// The operand as raw bits, which is the way to keep a NaN's payload.
  uint64_t bits() const { return bits_; }
  Label label() const { return id<Label>(); }
  SwitchId switch_table() const { return id<SwitchId>(); }
  StringId string() const { return id<StringId>(); }
  TypeId type() const { return id<TypeId>(); }
  MethodRefId method() const { return id<MethodRefId>(); }
  FieldRefId field() const { return id<FieldRefId>(); }
  SignatureId signature() const { return id<SignatureId>(); }

  /// Changes the opcode and keeps the operand.
  void set_opcode(Opcode opcode) { opcode_ = opcode; }

  /// Where the instruction stood in ILAsm text, counting from 1; line 0 if it did not come from text.
  uint32_t line() const { return line_; }
  uint16_t column() const { return column_; }
  void set_source_position(uint32_t line, uint16_t column) {
    line_ = line;
    column_ = column;
  }

  /// Ignores the source position.
  bool operator==(const Instruction& other) const {
    return opcode_ == other.opcode_ && holds_ == other.holds_ && bits_ == other.bits_;
  }

 private:
  Instruction(Opcode opcode, Holds holds, uint64_t bits) : opcode_(opcode), holds_(holds), bits_(bits) {}

  static Holds implied_operand(Opcode opcode) {
    const OpcodeInfo& row = cil::info(opcode);
    const bool numbered = row.operation == Operation::Ldarg || row.operation == Operation::Ldloc ||
                          row.operation == Operation::Stloc || row.operation == Operation::Ldc;
    return numbered && row.operand == OperandKind::None ? Holds::Integer : Holds::Nothing;
  }

  template <class Id>
  Id id() const {
    return static_cast<Id>(static_cast<uint32_t>(bits_));
  }

  Opcode opcode_;
  Holds holds_;
  uint16_t column_ = 0;
  uint32_t line_ = 0;
  uint64_t bits_;
};

}  // namespace cilfuzz::cil
