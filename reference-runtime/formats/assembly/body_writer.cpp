#include "reference-runtime/formats/assembly/body_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/encodings.hpp"

namespace cilfuzz::formats {
namespace {

using cil::Instruction;
using cil::OperandKind;
using Holds = Instruction::Holds;

constexpr uint32_t kUnplaced = UINT32_MAX;

bool can_encode(OperandKind kind, const Instruction& instruction) {
  const Holds holds = instruction.holds();
  const auto is_within = [&](int64_t low, int64_t high) {
    return holds == Holds::Integer && instruction.integer() >= low && instruction.integer() <= high;
  };
  switch (kind) {
    case OperandKind::None: return true;
    case OperandKind::Int8: return is_within(INT8_MIN, INT8_MAX);
    case OperandKind::UInt8:
    case OperandKind::ShortArgument:
    case OperandKind::ShortLocal: return is_within(0, UINT8_MAX);
    case OperandKind::Argument:
    case OperandKind::Local: return is_within(0, UINT16_MAX);
    case OperandKind::Int32: return is_within(INT32_MIN, INT32_MAX);
    case OperandKind::Int64: return holds == Holds::Integer;
    case OperandKind::Float32: return holds == Holds::Float32;
    case OperandKind::Float64: return holds == Holds::Float64;
    case OperandKind::ShortTarget:
    case OperandKind::Target: return holds == Holds::Label;
    case OperandKind::Switch: return holds == Holds::Switch;
    case OperandKind::String: return holds == Holds::String;
    case OperandKind::Type: return holds == Holds::Type;
    case OperandKind::Method: return holds == Holds::Method;
    case OperandKind::Field: return holds == Holds::Field;
    case OperandKind::Signature: return holds == Holds::Signature;
    case OperandKind::Token: return holds == Holds::Type || holds == Holds::Method || holds == Holds::Field;
  }
  return false;
}

/// A tiny header implies a stack of 8 and no `init`, which `localloc` can observe even without locals.
bool is_tiny(const cil::MethodBody& body, uint32_t code_size) {
  return code_size <= body_header::kTinyMaxCodeSize && body.max_stack == body_header::kTinyMaxStack &&
         !body.init_locals && body.locals.empty() && body.clauses.empty();
}

}  // namespace

struct BodyWriter::EncodedClause {
  struct Range {
    uint32_t offset;
    uint32_t size;

    bool is_small() const { return offset <= UINT16_MAX && size <= UINT8_MAX; }
  };

  uint32_t flags;
  Range guarded;
  Range handler;
  uint32_t token_or_offset = 0;
};

BodyWriter::BodyWriter(const cil::Module& module, MetadataWriter& metadata, TypeWriter& types,
                       MemberWriter& members)
    : module_(module),
      metadata_(metadata),
      types_(types),
      members_(members),
      string_tokens_(module.string_count()) {}

uint32_t BodyWriter::write(const cil::MethodBody& body) {
  const cil::CodeLayout layout = cil::lay_out(body);
  find_labels(body, layout);
  const uint32_t start = write_header(body, layout.offsets.back());
  for (size_t i = 0; i < body.code.size(); ++i) {
    if (body.code[i].is_label()) continue;
    try {
      write_instruction(body, body.code[i], layout.opcodes[i], layout.offsets[i + 1]);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}: {}", cil::offset_name(layout.offsets[i]), error.what()));
    }
  }
  if (!body.clauses.empty()) write_clauses(body);
  return start;
}

uint32_t BodyWriter::write_header(const cil::MethodBody& body, uint32_t code_size) {
  if (is_tiny(body, code_size)) {
    out_.u8(code_size << 2 | body_header::kTiny);
    return out_.size() - 1;
  }
  out_.align(4);
  out_.u16(body_header::kFatSize / 4 << 12 | body_header::kFat |
           (body.init_locals ? body_header::kInitLocals : 0) |
           (body.clauses.empty() ? 0 : body_header::kMoreSections));
  out_.u16(body.max_stack);
  out_.u32(code_size);
  out_.u32(body.locals.empty() ? 0 : types_.locals(body.locals));
  return out_.size() - body_header::kFatSize;
}

void BodyWriter::write_instruction(const cil::MethodBody& body, const Instruction& instruction,
                                   cil::Opcode opcode, uint32_t next_offset) {
  const cil::OpcodeInfo& info = cil::info(opcode);
  const uint32_t end = out_.size() + cil::encoded_size(opcode);
  if (info.encoding > UINT8_MAX) out_.u8(info.encoding >> 8);
  out_.u8(info.encoding);
  if (info.operand == OperandKind::None) return;
  if (!can_encode(info.operand, instruction)) {
    throw BadInput(fmt::format("the operand of {} is of the wrong kind, or out of range", info.mnemonic));
  }
  out_.integer(operand_bits(body, instruction, next_offset), end - out_.size());
  if (info.operand == OperandKind::Switch) {
    for (const cil::Label target : body.targets(instruction.switch_table()))
      out_.u32(offset_of(target) - next_offset);
  }
}

uint64_t BodyWriter::operand_bits(const cil::MethodBody& body, const Instruction& instruction,
                                  uint32_t next_offset) {
  switch (instruction.holds()) {
    case Holds::Label: return offset_of(instruction.label()) - next_offset;
    case Holds::Switch: return body.targets(instruction.switch_table()).size();
    case Holds::String: return string_token(instruction.string());
    case Holds::Type: return types_.token(instruction.type());
    case Holds::Method: return members_.token(instruction.method());
    case Holds::Field: return members_.token(instruction.field());
    case Holds::Signature: return types_.call_site(instruction.signature());
    default: return instruction.bits();
  }
}

Token BodyWriter::string_token(cil::StringId string) {
  Token& known = string_tokens_[cil::index_of(string)];
  if (known == 0) known = metadata_.user_string(module_[string]);
  return known;
}

void BodyWriter::find_labels(const cil::MethodBody& body, const cil::CodeLayout& layout) {
  const cil::LabelPositions positions(body);
  label_offsets_.assign(body.label_count, kUnplaced);
  for (uint32_t label = 0; label < body.label_count; ++label) {
    const uint32_t position = positions[cil::Label{label}];
    if (position != cil::LabelPositions::kUnplaced) label_offsets_[label] = layout.offsets[position];
  }
}

uint32_t BodyWriter::offset_of(cil::Label label) const {
  if (cil::index_of(label) >= label_offsets_.size() || label_offsets_[cil::index_of(label)] == kUnplaced) {
    throw BadInput("a label is used but never placed");
  }
  return label_offsets_[cil::index_of(label)];
}

BodyWriter::EncodedClause BodyWriter::encode(const cil::ExceptionClause& clause) {
  const auto range = [&](cil::Label begin, cil::Label end) {
    if (offset_of(end) < offset_of(begin)) throw BadInput("a try block or a handler ends before it begins");
    return EncodedClause::Range{offset_of(begin), offset_of(end) - offset_of(begin)};
  };
  EncodedClause encoded{.flags = body_section::kClauseFlags[cil::index_of(clause.kind)],
                        .guarded = range(clause.try_begin, clause.try_end),
                        .handler = range(clause.handler_begin, clause.handler_end)};
  if (clause.kind == cil::ClauseKind::Catch) encoded.token_or_offset = types_.token(clause.catch_type);
  if (clause.kind == cil::ClauseKind::Filter) encoded.token_or_offset = offset_of(clause.filter_begin);
  return encoded;
}

// II.25.4.5 and II.25.4.6
void BodyWriter::write_clauses(const cil::MethodBody& body) {
  using namespace body_section;
  std::vector<EncodedClause> clauses;
  for (const cil::ExceptionClause& clause : body.clauses) clauses.push_back(encode(clause));
  const bool is_small = kHeaderSize + kSmallClauseSize * clauses.size() <= UINT8_MAX &&
                        std::all_of(clauses.begin(), clauses.end(), [](const EncodedClause& clause) {
                          return clause.guarded.is_small() && clause.handler.is_small();
                        });
  const size_t size = kHeaderSize + (is_small ? kSmallClauseSize : kFatClauseSize) * clauses.size();
  if (size >> 24 != 0) throw LimitExceeded(fmt::format("a method has {} exception clauses", clauses.size()));
  out_.align(4);
  out_.u8(kClauses | (is_small ? 0 : kFat));
  out_.integer(size, 3);
  for (const EncodedClause& clause : clauses) {
    out_.integer(clause.flags, is_small ? 2 : 4);
    for (const EncodedClause::Range range : {clause.guarded, clause.handler}) {
      out_.integer(range.offset, is_small ? 2 : 4);
      out_.integer(range.size, is_small ? 1 : 4);
    }
    out_.u32(clause.token_or_offset);
  }
}

}  // namespace cilfuzz::formats
