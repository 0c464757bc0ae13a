// The opcode table: names, encodings, operand kinds, stack effects and flow, all from opcodes.def.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "reference-runtime/cil/ids.hpp"

namespace cilfuzz::cil {

enum class Opcode : uint8_t {
#define OPCODE(name, ...) name,
#include "reference-runtime/cil/opcodes.def"
#undef OPCODE
  /// Not an instruction: marks where a Label points. It encodes to nothing.
  LabelMark,
};

inline constexpr size_t kOpcodeCount = static_cast<size_t>(Opcode::LabelMark);

/// What an instruction does, with short forms and typed forms folded together. Engines switch on this.
/// `ldobj` and `stobj` are Ldind and Stind with the type given as an operand.
enum class Operation : uint8_t {
  // clang-format off
  LabelMark, Nop, Break, Dup, Pop,
  Ldarg, Ldarga, Starg, Ldloc, Ldloca, Stloc, Ldc, Ldnull, Ldstr,
  Add, Sub, Mul, Div, DivUn, Rem, RemUn, And, Or, Xor, Shl, Shr, ShrUn, Neg, Not,
  AddOvf, AddOvfUn, SubOvf, SubOvfUn, MulOvf, MulOvfUn, Ckfinite,
  Conv, ConvOvf, ConvOvfUn, ConvRUn,
  Ceq, Cgt, CgtUn, Clt, CltUn,
  Br, Brfalse, Brtrue, Beq, Bge, Bgt, Ble, Blt, BneUn, BgeUn, BgtUn, BleUn, BltUn, Switch,
  Call, Callvirt, Calli, Newobj, Jmp, Ret, Ldftn, Ldvirtftn, Arglist,
  Ldind, Stind, Cpobj, Initobj, Cpblk, Initblk, Localloc, Sizeof,
  Ldfld, Ldflda, Stfld, Ldsfld, Ldsflda, Stsfld,
  Newarr, Ldlen, Ldelem, Ldelema, Stelem,
  Box, Unbox, UnboxAny, Castclass, Isinst, Ldtoken, Mkrefany, Refanyval, Refanytype,
  Throw, Rethrow, Leave, Endfinally, Endfilter,
  Constrained, No, Readonly, Tail, Unaligned, Volatile,
  // clang-format on
};

/// Operations that one function of a pass tends to handle together. Operation lists them in this order.
enum class Family : uint8_t {
  Basic,
  Arithmetic,
  Branch,
  Call,
  Memory,
  Field,
  Array,
  ObjectModel,
  Exception,
  Prefix
};

constexpr Family family_of(Operation operation) {
  if (operation <= Operation::Ldstr) return Family::Basic;
  if (operation <= Operation::CltUn) return Family::Arithmetic;
  if (operation <= Operation::Switch) return Family::Branch;
  if (operation <= Operation::Arglist) return Family::Call;
  if (operation <= Operation::Sizeof) return Family::Memory;
  if (operation <= Operation::Stsfld) return Family::Field;
  if (operation <= Operation::Stelem) return Family::Array;
  if (operation <= Operation::Refanytype) return Family::ObjectModel;
  return operation <= Operation::Endfilter ? Family::Exception : Family::Prefix;
}

constexpr bool is_shift(Operation operation) {
  return operation == Operation::Shl || operation == Operation::Shr || operation == Operation::ShrUn;
}

/// How the operand is encoded after the opcode (ECMA-335 VI.C.2).
enum class OperandKind : uint8_t {
  // clang-format off
  None, Int8, UInt8, Int32, Int64, Float32, Float64, ShortArgument, Argument, ShortLocal, Local,
  ShortTarget, Target, Switch, String, Type, Method, Field, Signature, Token,
  // clang-format on
};

enum class Flow : uint8_t {
  Next,
  Call,
  Prefix,
  Branch,  ///< To a target, or on to the next instruction.
  Jump,    ///< Always to the target.
  Return,  ///< Out of the method, filter or finally block.
  Throw,
};

/// In `pops` or `pushes`: the count depends on a signature.
inline constexpr int8_t kVaries = -1;

struct OpcodeInfo {
  std::string_view mnemonic;
  uint16_t encoding;  ///< Two-byte opcodes are 0xFExx.
  OperandKind operand;
  int8_t pops;
  int8_t pushes;
  Flow flow;
  Operation operation;
  TypeKind type;    ///< The type that the mnemonic names, or Void.
  int8_t constant;  ///< The operand that the mnemonic names, as in `ldarg.2`.
};

inline constexpr std::array<OpcodeInfo, kOpcodeCount + 1> kOpcodeTable{{
#define OPCODE(name, mnemonic, encoding, operand, pops, pushes, flow, operation, type, constant)   \
  {mnemonic,       encoding, OperandKind::operand, pops, pushes, Flow::flow, Operation::operation, \
   TypeKind::type, constant},
#include "reference-runtime/cil/opcodes.def"
#undef OPCODE
    {"<label>", 0, OperandKind::None, 0, 0, Flow::Next, Operation::LabelMark, TypeKind::Void, 0},
}};

constexpr const OpcodeInfo& info(Opcode opcode) { return kOpcodeTable[index_of(opcode)]; }

constexpr bool falls_through(Flow flow) { return flow <= Flow::Branch; }

/// Also knows the standard's aliases, such as `brnull` and `endfault` (ECMA-335 VI.C.2).
std::optional<Opcode> opcode_named(std::string_view mnemonic);
std::optional<Opcode> opcode_encoded_as(uint16_t encoding);

/// The encoding of the same instruction with the widest operand: `br` for `br.s`, `ldloc` for `ldloc.0`.
Opcode long_form(Opcode opcode);
/// The encoding with a one-byte operand, or `opcode` itself if there is none.
Opcode short_form(Opcode opcode);

/// Bytes taken by the opcode and its operand. A `switch` takes four more for each target.
uint32_t encoded_size(Opcode opcode);

}  // namespace cilfuzz::cil
