// Decodes method bodies (ECMA-335 II.25.4), turning IL offsets into labels and tokens into references.
#pragma once

#include <vector>

#include "reference-runtime/formats/assembly/reference_reader.hpp"

namespace cilfuzz::formats {

/// Refuses only what a MethodBody cannot hold, such as a branch into the middle of an instruction. Every
/// other rule is the verifier's. Labels are numbered in the order of their offsets.
class BodyReader {
 public:
  BodyReader(const PeReader& file, MetadataReader& metadata, ReferenceReader& references)
      : file_(file), metadata_(metadata), references_(references) {}

  cil::MethodBody read(uint32_t rva);

 private:
  struct Decoded {
    cil::Instruction instruction;
    uint32_t offset;
  };

  void read_code(std::string_view code, cil::MethodBody& body);
  cil::Instruction read_instruction(ByteReader& in, cil::MethodBody& body);
  cil::Instruction read_any_token(cil::Opcode opcode, Token token);
  cil::SwitchId read_switch(ByteReader& in, cil::MethodBody& body);
  template <class Displacement>
  cil::Label read_target(ByteReader& in);
  void read_sections(ByteReader& in, uint32_t rva, cil::MethodBody& body);
  cil::ExceptionClause read_clause(ByteReader& in, bool is_fat);
  cil::Label label_at(int64_t offset);
  void place_labels(cil::MethodBody& body);

  const PeReader& file_;
  MetadataReader& metadata_;
  ReferenceReader& references_;
  // These describe the body in hand, and are members so that their memory is reused.
  uint32_t code_size_ = 0;
  std::vector<Decoded> decoded_;
  std::vector<uint32_t> targets_;
};

}  // namespace cilfuzz::formats
