// Until place_labels() has run, the value of each Label is the IL offset that it stands for.
#include "reference-runtime/formats/assembly/body_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/encodings.hpp"

namespace cilfuzz::formats {
namespace {

using cil::Instruction;
using cil::Label;
using cil::OperandKind;

struct Header {
  uint32_t flags = 0;
  uint16_t max_stack = body_header::kTinyMaxStack;
  uint32_t code_size = 0;
  Token locals = 0;
};

Header read_header(ByteReader& in) {
  const uint32_t first = in.u8();
  if ((first & body_header::kFormatMask) == body_header::kTiny) return {.code_size = first >> 2};
  const uint32_t size = 4U * (in.u8() >> 4);
  if ((first & body_header::kFormatMask) != body_header::kFat || size < body_header::kFatSize) {
    throw BadInput("the method header is malformed");
  }
  const Header header{.flags = first, .max_stack = in.u16(), .code_size = in.u32(), .locals = in.u32()};
  in.skip(size - body_header::kFatSize);
  return header;
}

cil::Opcode read_opcode(ByteReader& in) {
  uint16_t encoding = in.u8();
  if (encoding == 0xFE) encoding = static_cast<uint16_t>(0xFE00 | in.u8());
  const std::optional<cil::Opcode> opcode = cil::opcode_encoded_as(encoding);
  if (!opcode) throw BadInput(fmt::format("{:#04x} is not an opcode", encoding));
  return *opcode;
}

cil::ClauseKind clause_kind(uint32_t flags) {
  const auto& kinds = body_section::kClauseFlags;
  const auto* found = std::find(kinds.begin(), kinds.end(), flags);
  if (found == kinds.end()) throw BadInput(fmt::format("an exception clause has the unknown kind {}", flags));
  return static_cast<cil::ClauseKind>(found - kinds.begin());
}

}  // namespace

cil::MethodBody BodyReader::read(uint32_t rva) {
  ByteReader in = file_.reader_at(rva, "the method body");
  const Header header = read_header(in);
  const std::string_view code = in.take(header.code_size);
  metadata_.charge(code.size());
  code_size_ = header.code_size;
  decoded_.clear();
  targets_.clear();

  cil::MethodBody body{.max_stack = header.max_stack,
                       .init_locals = (header.flags & body_header::kInitLocals) != 0};
  if (row_of(header.locals) != 0) body.locals = references_.locals(header.locals);
  read_code(code, body);
  if ((header.flags & body_header::kMoreSections) != 0) read_sections(in, rva, body);
  place_labels(body);
  return body;
}

void BodyReader::read_code(std::string_view code, cil::MethodBody& body) {
  ByteReader in(code, "the instruction");
  while (in.remaining() > 0) {
    const auto offset = static_cast<uint32_t>(in.position());
    try {
      decoded_.push_back({read_instruction(in, body), offset});
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}: {}", cil::offset_name(offset), error.what()));
    }
  }
}

Instruction BodyReader::read_instruction(ByteReader& in, cil::MethodBody& body) {
  const cil::Opcode opcode = read_opcode(in);
  switch (cil::info(opcode).operand) {
    case OperandKind::None: break;
    case OperandKind::Int8: return {opcode, in.read<int8_t>()};
    case OperandKind::UInt8:
    case OperandKind::ShortArgument:
    case OperandKind::ShortLocal: return {opcode, in.u8()};
    case OperandKind::Argument:
    case OperandKind::Local: return {opcode, in.u16()};
    case OperandKind::Int32: return {opcode, in.read<int32_t>()};
    case OperandKind::Int64: return {opcode, in.read<int64_t>()};
    case OperandKind::Float32: return Instruction::load_float32(in.read<float>());
    case OperandKind::Float64: return Instruction::load_float64(in.read<double>());
    case OperandKind::ShortTarget: return {opcode, read_target<int8_t>(in)};
    case OperandKind::Target: return {opcode, read_target<int32_t>(in)};
    case OperandKind::Switch: return {opcode, read_switch(in, body)};
    case OperandKind::String: return {opcode, references_.string(in.u32())};
    case OperandKind::Type: return {opcode, references_.type(in.u32())};
    case OperandKind::Method: return {opcode, references_.method(in.u32())};
    case OperandKind::Field: return {opcode, references_.field(in.u32())};
    case OperandKind::Signature: return {opcode, references_.call_site(in.u32())};
    case OperandKind::Token: return read_any_token(opcode, in.u32());
  }
  return opcode;
}

Instruction BodyReader::read_any_token(cil::Opcode opcode, Token token) {
  if (references_.is_field(token)) return {opcode, references_.field(token)};
  const Table table = table_of(token);
  if (table == Table::MethodDef || table == Table::MemberRef || table == Table::MethodSpec) {
    return {opcode, references_.method(token)};
  }
  return {opcode, references_.type(token)};
}

template <class Displacement>
Label BodyReader::read_target(ByteReader& in) {
  const auto displacement = in.read<Displacement>();
  return label_at(static_cast<int64_t>(in.position()) + displacement);
}

cil::SwitchId BodyReader::read_switch(ByteReader& in, cil::MethodBody& body) {
  const size_t count = in.u32();
  in.require(4 * count);
  const auto next_instruction = static_cast<int64_t>(in.position() + 4 * count);
  std::vector<Label> targets(count);
  for (Label& target : targets) target = label_at(next_instruction + in.read<int32_t>());
  return body.add_switch_table(std::move(targets));
}

// II.25.4.5
void BodyReader::read_sections(ByteReader& in, uint32_t rva, cil::MethodBody& body) {
  for (bool more = true; more;) {
    const size_t address = rva + in.position();
    in.skip(align_up(address, 4) - address);
    const uint32_t header = in.u32();
    const bool is_fat = (header & body_section::kFat) != 0;
    const uint32_t size = is_fat ? header >> 8 : header >> 8 & 0xFF;
    if ((header & body_section::kClauses) == 0)
      throw BadInput("the method has a data section of unknown kind");
    metadata_.charge(body_section::kHeaderSize + size);
    // Dividing gives the count whether or not the size includes the header; compilers differ.
    const uint32_t count = size / (is_fat ? body_section::kFatClauseSize : body_section::kSmallClauseSize);
    for (uint32_t i = 0; i < count; ++i) body.clauses.push_back(read_clause(in, is_fat));
    more = (header & body_section::kMoreSections) != 0;
  }
}

// II.25.4.6
cil::ExceptionClause BodyReader::read_clause(ByteReader& in, bool is_fat) {
  const auto read_range = [&](Label& begin, Label& end) {
    const int64_t offset = is_fat ? in.u32() : in.u16();
    begin = label_at(offset);
    end = label_at(offset + (is_fat ? in.u32() : in.u8()));
  };
  cil::ExceptionClause clause{.kind = clause_kind(is_fat ? in.u32() : in.u16())};
  read_range(clause.try_begin, clause.try_end);
  read_range(clause.handler_begin, clause.handler_end);
  const uint32_t token_or_offset = in.u32();
  if (clause.kind == cil::ClauseKind::Catch) clause.catch_type = references_.type(token_or_offset);
  if (clause.kind == cil::ClauseKind::Filter) clause.filter_begin = label_at(token_or_offset);
  return clause;
}

Label BodyReader::label_at(int64_t offset) {
  if (offset < 0 || offset > code_size_) {
    throw BadInput(fmt::format(
        "a branch or an exception clause names offset {}, outside the {} bytes of code", offset, code_size_));
  }
  targets_.push_back(static_cast<uint32_t>(offset));
  return Label{targets_.back()};
}

void BodyReader::place_labels(cil::MethodBody& body) {
  std::sort(targets_.begin(), targets_.end());
  targets_.erase(std::unique(targets_.begin(), targets_.end()), targets_.end());
  const auto numbered = [&](Label offset) {
    const auto found = std::lower_bound(targets_.begin(), targets_.end(), cil::index_of(offset));
    return Label{static_cast<uint32_t>(found - targets_.begin())};
  };
  const auto place_label_at = [&](uint32_t offset) {
    if (body.label_count == targets_.size() || targets_[body.label_count] > offset) return;
    if (targets_[body.label_count] < offset) {
      throw BadInput(cil::offset_name(targets_[body.label_count]) +
                     ": a branch or an exception clause points into the middle of an instruction");
    }
    body.place(body.new_label());
  };

  body.code.reserve(decoded_.size() + targets_.size());
  for (const auto& [instruction, offset] : decoded_) {
    place_label_at(offset);
    const bool branches = instruction.holds() == Instruction::Holds::Label;
    body.code.push_back(branches ? Instruction(instruction.opcode(), numbered(instruction.label()))
                                 : instruction);
  }
  place_label_at(code_size_);

  for (std::vector<Label>& table : body.switch_tables) {
    for (Label& target : table) target = numbered(target);
  }
  for (cil::ExceptionClause& clause : body.clauses) {
    for (Label* label : {&clause.try_begin, &clause.try_end, &clause.handler_begin, &clause.handler_end,
                         &clause.filter_begin}) {
      *label = numbered(*label);
    }
  }
}

}  // namespace cilfuzz::formats
