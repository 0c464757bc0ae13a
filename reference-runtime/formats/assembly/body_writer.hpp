// Encodes method bodies (ECMA-335 II.25.4), one after another.
#pragma once

#include <string_view>
#include <vector>

#include "reference-runtime/formats/assembly/member_writer.hpp"

namespace cilfuzz::formats {

/// Invalid code is written as it is, so long as it can be encoded: a runtime under test may be meant to see
/// it.
class BodyWriter {
 public:
  BodyWriter(const cil::Module& module, MetadataWriter& metadata, TypeWriter& types, MemberWriter& members);

  /// Returns the body's offset in code(), which must be loaded at a multiple of four.
  uint32_t write(const cil::MethodBody& body);
  std::string_view code() const { return out_.view(); }

 private:
  struct EncodedClause;

  void find_labels(const cil::MethodBody& body, const cil::CodeLayout& layout);
  uint32_t offset_of(cil::Label label) const;
  uint32_t write_header(const cil::MethodBody& body, uint32_t code_size);
  void write_instruction(const cil::MethodBody& body, const cil::Instruction& instruction, cil::Opcode opcode,
                         uint32_t next_offset);
  uint64_t operand_bits(const cil::MethodBody& body, const cil::Instruction& instruction,
                        uint32_t next_offset);
  Token string_token(cil::StringId string);
  EncodedClause encode(const cil::ExceptionClause& clause);
  void write_clauses(const cil::MethodBody& body);

  const cil::Module& module_;
  MetadataWriter& metadata_;
  TypeWriter& types_;
  MemberWriter& members_;
  std::vector<Token> string_tokens_;     // By id; 0 until known.
  std::vector<uint32_t> label_offsets_;  // Of the body in hand.
  ByteWriter out_;
};

}  // namespace cilfuzz::formats
