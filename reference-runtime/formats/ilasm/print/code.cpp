// A label is printed only where something refers to it, and is named for its IL offset, so that the text
// agrees with the offsets in the verifier's messages and in a runtime's stack traces.
#include "reference-runtime/formats/ilasm/print/code.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/ilasm/blob.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/ilasm/print/references.hpp"
#include "reference-runtime/formats/ilasm/print/spelling.hpp"
#include "reference-runtime/formats/ilasm/print/try_blocks.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::Instruction;
using cil::OperandKind;
using Holds = Instruction::Holds;

constexpr uint32_t kUnplaced = cil::LabelPositions::kUnplaced;

/// The spelled name of each variable, or nothing where it has none or an earlier one has the same.
template <class Variables>
std::vector<std::string> usable_names(const Variables& variables, size_t unnamed_first) {
  std::vector<std::string> names(unnamed_first);
  std::unordered_set<std::string_view> taken;
  for (const auto& variable : variables) {
    const bool usable = !variable.name.empty() && taken.insert(variable.name).second;
    names.push_back(usable ? spell_identifier(variable.name) : "");
  }
  return names;
}

/// No other assembler knows `no.`, and they quieten a signalling float32 NaN by way of a float64.
bool needs_bytes(const Instruction& instruction) {
  constexpr uint64_t kQuietBit = 0x00400000;
  return instruction.opcode() == cil::Opcode::No ||
         (instruction.opcode() == cil::Opcode::LdcR4 && std::isnan(instruction.float32()) &&
          (instruction.bits() & kQuietBit) == 0);
}

std::string spell_as_bytes(const Instruction& instruction) {
  const uint16_t encoding = instruction.info().encoding;
  cil::Bytes bytes{static_cast<uint8_t>(encoding)};
  if (encoding > UINT8_MAX) bytes.insert(bytes.begin(), static_cast<uint8_t>(encoding >> 8));
  append_little_endian(bytes, instruction.bits(), cil::encoded_size(instruction.opcode()) - bytes.size());
  std::string text;
  for (const uint8_t byte : bytes) text += fmt::format(".emitbyte 0x{:02X} ", byte);
  return text;
}

struct InstructionSpeller {
  References& references;
  const cil::MethodBody& body;
  const cil::CodeLayout& layout;
  std::vector<uint32_t> label_offsets;
  std::vector<std::string> argument_names;
  std::vector<std::string> local_names;

  void locate_labels() {
    const cil::LabelPositions positions(body);
    for (uint32_t i = 0; i < body.label_count; ++i) {
      const uint32_t position = positions[cil::Label{i}];
      label_offsets.push_back(position == kUnplaced ? kUnplaced : layout.offsets[position]);
    }
  }

  uint32_t offset_of(cil::Label label) const {
    return index_of(label) < label_offsets.size() ? label_offsets[index_of(label)] : kUnplaced;
  }

  std::string target(cil::Label label) const {
    return offset_of(label) == kUnplaced ? "unplaced" : cil::offset_name(offset_of(label));
  }

  std::string integer(const Instruction& instruction) const {
    const OperandKind kind = instruction.info().operand;
    const bool is_local = kind == OperandKind::ShortLocal || kind == OperandKind::Local;
    const bool is_argument = kind == OperandKind::ShortArgument || kind == OperandKind::Argument;
    const std::vector<std::string>& names = is_local ? local_names : argument_names;
    const uint32_t number = instruction.variable();
    if ((is_local || is_argument) && number < names.size() && !names[number].empty()) return names[number];
    return std::to_string(instruction.integer());
  }

  std::string operand(const Instruction& instruction) const {
    const bool is_token = instruction.info().operand == OperandKind::Token;
    switch (instruction.holds()) {
      case Holds::Nothing: return "";
      case Holds::Integer: return integer(instruction);
      case Holds::Float32: return spell_float(instruction.bits(), cil::TypeKind::R4);
      case Holds::Float64: return spell_float(instruction.bits(), cil::TypeKind::R8);
      case Holds::Label: return target(instruction.label());
      case Holds::Switch:
        return "(" +
               spell_list(body.targets(instruction.switch_table()),
                          [&](cil::Label label) { return target(label); }) +
               ")";
      case Holds::String: return spell_wide_string(references.module()[instruction.string()]);
      case Holds::Type: return references.spell_token(instruction.type());
      case Holds::Method: return (is_token ? "method " : "") + references.spell_method(instruction.method());
      case Holds::Field: return (is_token ? "field " : "") + references.spell_field(instruction.field());
      case Holds::Signature: return references.spell_call_site(instruction.signature());
    }
    fail_invariant("every kind of operand can be printed");
  }

  std::string spell(size_t at) const {
    const Instruction& instruction = body.code[at];
    if (instruction.is_label()) return cil::offset_name(layout.offsets[at]) + ":";
    const cil::OpcodeInfo& opcode = info(layout.opcodes[at]);
    std::string text(opcode.mnemonic);
    return opcode.operand == OperandKind::None ? text : text + " " + operand(instruction);
  }
};

class CodePrinter {
 public:
  CodePrinter(References& references, const cil::MethodDef& method, const cil::MethodBody& body, Lines& out)
      : references_(references), body_(body), out_(out) {
    const cil::Signature& signature = references.module()[method.signature];
    // Assemblers disagree on whether an explicit `this` shifts the numbers of the names.
    if (!signature.explicit_this)
      speller_.argument_names = usable_names(method.parameters, signature.has_this ? 1 : 0);
    speller_.local_names = usable_names(body.locals, 0);
    speller_.locate_labels();
  }

  void print() {
    if (body_.max_stack != cil::MethodBody().max_stack)
      out_.add(fmt::format(".maxstack {}", body_.max_stack));
    print_locals();
    mark_branch_targets();
    const std::optional<std::vector<TryBlock>> blocks =
        find_try_blocks(body_.clauses, [&](cil::Label label) { return speller_.offset_of(label); });
    std::vector<std::string> table;
    if (blocks) {
      unopened_ = *blocks;
    } else {
      for (const cil::ExceptionClause& clause : body_.clauses) table.push_back(spell_by_labels(clause));
    }
    for (size_t i = 0; i < body_.code.size(); ++i) {
      if (body_.code[i].is_label()) continue;
      arrive_at(layout_.offsets[i]);
      out_.add(needs_bytes(body_.code[i]) ? spell_as_bytes(body_.code[i]) + " // " + speller_.spell(i)
                                          : speller_.spell(i));
    }
    arrive_at(layout_.offsets.back());
    for (const std::string& line : table) out_.add(line);
  }

 private:
  void print_locals() {
    if (body_.locals.empty()) {
      const auto allocates = [](const Instruction& i) { return i.opcode() == cil::Opcode::Localloc; };
      const bool must_zero =
          body_.init_locals && std::any_of(body_.code.begin(), body_.code.end(), allocates);
      // Mono's ilasm forgets `.zeroinit` in a method that has no locals.
      if (must_zero) out_.add(".locals init ([0] int8 unused)");
      return;
    }
    constexpr size_t kLineWidth = 90;
    std::string text = body_.init_locals ? ".locals init (" : ".locals (";
    size_t line_start = 0;
    for (size_t i = 0; i < body_.locals.size(); ++i) {
      const std::string& name = speller_.local_names[i];
      const std::string local = fmt::format("[{}] {}{}{}", i, references_.spell_type(body_.locals[i].type),
                                            name.empty() ? "" : " ", name);
      const bool fits = text.size() - line_start + local.size() <= kLineWidth;
      if (i != 0) text += fits ? ", " : ",\n";
      if (i != 0 && !fits) line_start = text.size();
      text += local;
    }
    out_.add(text + ")");
  }

  void mark(cil::Label label) {
    if (speller_.offset_of(label) != kUnplaced) is_target_[speller_.offset_of(label)] = true;
  }

  void mark_branch_targets() {
    for (const Instruction& instruction : body_.code) {
      if (instruction.holds() == Holds::Label && !instruction.is_label()) mark(instruction.label());
      if (instruction.holds() != Holds::Switch) continue;
      for (const cil::Label label : body_.targets(instruction.switch_table())) mark(label);
    }
  }

  std::string spell_kind(const cil::ExceptionClause& clause) const {
    switch (clause.kind) {
      case cil::ClauseKind::Catch: return "catch " + references_.spell_token(clause.catch_type);
      case cil::ClauseKind::Filter: return "filter";
      case cil::ClauseKind::Finally: return "finally";
      case cil::ClauseKind::Fault: return "fault";
    }
    fail_invariant("every kind of clause can be printed");
  }

  std::string spell_by_labels(const cil::ExceptionClause& clause) {
    const auto use = [&](cil::Label label) {
      mark(label);
      return speller_.target(label);
    };
    const std::string filter = clause.kind == cil::ClauseKind::Filter ? " " + use(clause.filter_begin) : "";
    return fmt::format(".try {} to {} {}{} handler {} to {}", use(clause.try_begin), use(clause.try_end),
                       spell_kind(clause), filter, use(clause.handler_begin), use(clause.handler_end));
  }

  /// Prints the braces and the label that stand before the instruction at `offset`.
  void arrive_at(uint32_t offset) {
    while (!open_.empty() && open_.back()->end == offset) {
      const TryBlock& ended = *open_.back();
      open_.pop_back();
      if (unopened_.empty() || unopened_.front().first_clause != ended.first_clause) {
        out_.close();
      } else {
        out_.reopen(ended.role == TryBlock::Role::Filter
                        ? "/* handler */"
                        : spell_kind(body_.clauses[unopened_.front().clause]));
        enter_next_block();
      }
    }
    while (!unopened_.empty() && unopened_.front().begin == offset) {
      out_.open(".try");
      enter_next_block();
    }
    if (is_target_[offset]) out_.add_label(cil::offset_name(offset));
  }

  void enter_next_block() {
    open_.push_back(&unopened_.front());
    unopened_ = unopened_.subspan(1);
  }

  References& references_;
  const cil::MethodBody& body_;
  Lines& out_;
  const cil::CodeLayout layout_ = cil::lay_out(body_);
  InstructionSpeller speller_{references_, body_, layout_};
  std::vector<bool> is_target_ = std::vector<bool>(layout_.offsets.back() + 1);  // By IL offset.
  std::span<const TryBlock> unopened_;
  std::vector<const TryBlock*> open_;
};

}  // namespace

void print_code(References& references, const cil::MethodDef& method, const cil::MethodBody& body,
                Lines& out) {
  CodePrinter(references, method, body, out).print();
}

}  // namespace cilfuzz::formats::ilasm
