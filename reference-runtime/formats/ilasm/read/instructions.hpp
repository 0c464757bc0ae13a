// Instructions and their operands (ECMA-335 VI.C.4).
#pragma once

#include "reference-runtime/formats/ilasm/read/code_builder.hpp"
#include "reference-runtime/formats/ilasm/read/context.hpp"

namespace cilfuzz::formats::ilasm {

class InstructionReader {
 public:
  InstructionReader(Context& context, const cil::MethodDef& method, CodeBuilder& code);

  /// Emits an instruction, if the next token is a mnemonic.
  bool accept_instruction();
  /// Emits the instruction that the next run of `.emitbyte` directives encodes.
  void read_encoded_instruction();

  /// A label, or an offset from `base`.
  cil::Label read_target(int64_t base);

 private:
  cil::Instruction read_operand(cil::Opcode opcode);
  cil::Instruction read_variable(cil::Opcode opcode);
  cil::Instruction read_type_operand(cil::Opcode opcode);
  cil::Instruction read_switch();
  cil::Instruction read_encoded_operand(cil::Opcode opcode, const Token& start);
  int64_t read_emitted(size_t size);
  cil::Instruction read_token(cil::Opcode opcode);
  std::optional<uint32_t> argument_named(std::string_view name);

  Context& context_;
  Cursor& in_;
  const cil::MethodDef& method_;
  CodeBuilder& code_;
  std::unordered_map<std::string, uint32_t> arguments_;  // Filled at the first use of a name.
};

}  // namespace cilfuzz::formats::ilasm
