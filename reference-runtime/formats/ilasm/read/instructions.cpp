#include "reference-runtime/formats/ilasm/read/instructions.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/ilasm/read/literals.hpp"
#include "reference-runtime/formats/ilasm/read/types.hpp"

namespace cilfuzz::formats::ilasm {

using cil::Instruction;
using cil::Opcode;
using cil::OperandKind;

InstructionReader::InstructionReader(Context& context, const cil::MethodDef& method, CodeBuilder& code)
    : context_(context), in_(context.in), method_(method), code_(code) {}

bool InstructionReader::accept_instruction() {
  const std::optional<Opcode> opcode =
      in_.at(TokenKind::Word) ? cil::opcode_named(in_.peek().text) : std::nullopt;
  if (!opcode) return false;
  const Token& mnemonic = in_.take();
  code_.emit(read_operand(*opcode), mnemonic);
  return true;
}

Instruction InstructionReader::read_operand(Opcode opcode) {
  switch (info(opcode).operand) {
    case OperandKind::None: return opcode;
    case OperandKind::Int8: return {opcode, in_.read_integer(8)};
    case OperandKind::UInt8: return {opcode, in_.read_unsigned(UINT8_MAX)};
    case OperandKind::Int32: return {opcode, in_.read_integer(32)};
    case OperandKind::Int64: return {opcode, in_.read_integer(64)};
    case OperandKind::Float32:
      return Instruction::load_float32(
          std::bit_cast<float>(static_cast<uint32_t>(read_float(in_, cil::TypeKind::R4))));
    case OperandKind::Float64:
      return Instruction::load_float64(std::bit_cast<double>(read_float(in_, cil::TypeKind::R8)));
    case OperandKind::ShortArgument:
    case OperandKind::Argument:
    case OperandKind::ShortLocal:
    case OperandKind::Local: return read_variable(opcode);
    case OperandKind::ShortTarget:
    case OperandKind::Target: return {opcode, read_target(code_.offset() + cil::encoded_size(opcode))};
    case OperandKind::Switch: return read_switch();
    case OperandKind::String: return {opcode, context_.module.intern(read_wide_string(in_))};
    case OperandKind::Type: return read_type_operand(opcode);
    case OperandKind::Method:
      // These two can only call an instance method, so Microsoft's ilasm does not ask for the word.
      return {opcode, read_method_ref(context_,
                                      {.has_this = opcode == Opcode::Newobj || opcode == Opcode::Callvirt})};
    case OperandKind::Field: return {opcode, read_field_ref(context_)};
    case OperandKind::Signature: return {opcode, read_call_site(context_)};
    case OperandKind::Token: return read_token(opcode);
  }
  fail_invariant("every kind of operand can be read");
}

Instruction InstructionReader::read_type_operand(Opcode opcode) {
  const cil::TypeId id = read_type_token(context_);
  const cil::Type& type = context_.module[id];
  // Only `unbox` demands a value type, but compilers use the others on nothing else that has a name.
  constexpr std::array kOnValueTypes{Opcode::Box,   Opcode::Unbox, Opcode::Initobj,
                                     Opcode::Ldobj, Opcode::Stobj, Opcode::Sizeof};
  if (std::find(kOnValueTypes.begin(), kOnValueTypes.end(), opcode) != kOnValueTypes.end()) {
    const cil::Type& named =
        type.kind == cil::TypeKind::GenericInstance ? context_.module[type.element] : type;
    if (named.kind == cil::TypeKind::Class) context_.names.note_value_type(named.name);
  }
  return {opcode, id};
}

Instruction InstructionReader::read_variable(Opcode opcode) {
  const OperandKind kind = info(opcode).operand;
  const bool is_short = kind == OperandKind::ShortArgument || kind == OperandKind::ShortLocal;
  const uint32_t largest = is_short ? UINT8_MAX : UINT16_MAX;
  if (!in_.peek().is_name()) return {opcode, in_.read_unsigned(largest)};

  const Token& name = in_.take();
  const bool is_local = kind == OperandKind::ShortLocal || kind == OperandKind::Local;
  const std::optional<uint32_t> number = is_local ? code_.local_named(name.text) : argument_named(name.text);
  if (!number) in_.fail(name, is_local ? "undefined local" : "undefined parameter", name.text);
  if (*number > largest) in_.fail(name, "this form of the instruction cannot reach", name.text);
  return {opcode, *number};
}

std::optional<uint32_t> InstructionReader::argument_named(std::string_view name) {
  if (arguments_.empty()) {
    const cil::Signature& signature = context_.module[method_.signature];
    const uint32_t first = signature.has_this && !signature.explicit_this ? 1 : 0;
    const auto count = static_cast<uint32_t>(method_.parameters.size());
    for (uint32_t i = 0; i < count; ++i) arguments_.emplace(method_.parameters[i].name, first + i);
    // Disassemblers call a parameter that has no name A_0, A_1 and so on.
    for (uint32_t i = 0; i < count; ++i) {
      if (method_.parameters[i].name.empty()) arguments_.emplace("A_" + std::to_string(first + i), first + i);
    }
    if (signature.has_this) arguments_.emplace("this", 0);
  }
  const auto found = arguments_.find(std::string(name));
  return found == arguments_.end() ? std::nullopt : std::optional(found->second);
}

cil::Label InstructionReader::read_target(int64_t base) {
  const Token& target = in_.peek();
  if (target.is_name()) return code_.label_named(in_.take());
  if (!in_.at_integer()) in_.fail_expected("a label");
  return code_.label_at(base + in_.read_integer(32), target);
}

Instruction InstructionReader::read_switch() {
  in_.expect("(");
  // An offset counts from the end of the instruction, which depends on the number of targets.
  int64_t count = 0;
  while (!in_.peek(2 * count).is(")") && (count == 0 || in_.peek(2 * count - 1).is(","))) ++count;
  const int64_t end = code_.offset() + cil::encoded_size(Opcode::Switch) + 4 * count;
  std::vector<cil::Label> targets;
  in_.read_list_until(")", [&] {
    if (!in_.at(")")) targets.push_back(read_target(end));
  });
  return {Opcode::Switch, code_.body().add_switch_table(std::move(targets))};
}

/// A little-endian number of `size` bytes, sign-extended.
int64_t InstructionReader::read_emitted(size_t size) {
  uint64_t bits = 0;
  for (size_t i = 0; i < size; ++i) {
    in_.expect(".emitbyte");
    bits = bits >> 8 | static_cast<uint64_t>(in_.read_integer(8)) << 56;
  }
  return static_cast<int64_t>(bits) >> (64 - 8 * size);
}

void InstructionReader::read_encoded_instruction() {
  const Token& start = in_.peek();
  uint16_t encoding = static_cast<uint8_t>(read_emitted(1));
  if (encoding == 0xFE) encoding = 0xFE00 | static_cast<uint8_t>(read_emitted(1));
  const std::optional<Opcode> opcode = cil::opcode_encoded_as(encoding);
  if (!opcode) in_.fail(start, fmt::format("no instruction has the opcode {:#x}", encoding));
  code_.emit(read_encoded_operand(*opcode, start), start);
}

Instruction InstructionReader::read_encoded_operand(Opcode opcode, const Token& start) {
  const uint32_t length = cil::encoded_size(opcode);
  const size_t size = length - (info(opcode).encoding > 0xFF ? 2 : 1);
  switch (info(opcode).operand) {
    case OperandKind::None: return opcode;
    case OperandKind::Int8:
    case OperandKind::Int32:
    case OperandKind::Int64: return {opcode, read_emitted(size)};
    case OperandKind::UInt8:
    case OperandKind::ShortArgument:
    case OperandKind::ShortLocal: return {opcode, read_emitted(size) & 0xFF};
    case OperandKind::Argument:
    case OperandKind::Local: return {opcode, read_emitted(size) & 0xFFFF};
    case OperandKind::Float32:
      return Instruction::load_float32(std::bit_cast<float>(static_cast<int32_t>(read_emitted(size))));
    case OperandKind::Float64: return Instruction::load_float64(std::bit_cast<double>(read_emitted(size)));
    case OperandKind::ShortTarget:
    case OperandKind::Target:
      return {opcode, code_.label_at(code_.offset() + length + read_emitted(size), start)};
    default: in_.fail_unsupported(start, fmt::format("'{}' written with .emitbyte", info(opcode).mnemonic));
  }
}

Instruction InstructionReader::read_token(Opcode opcode) {
  const Alias target = read_member_or_type(context_);
  if (const auto* method = std::get_if<cil::MethodRefId>(&target)) return {opcode, *method};
  if (const auto* field = std::get_if<cil::FieldRefId>(&target)) return {opcode, *field};
  return {opcode, std::get<cil::TypeId>(target)};
}

}  // namespace cilfuzz::formats::ilasm
