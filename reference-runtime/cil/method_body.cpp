#include "reference-runtime/cil/method_body.hpp"

#include <algorithm>

namespace cilfuzz::cil {
namespace {

void assign_offsets(const MethodBody& body, CodeLayout& layout) {
  uint32_t offset = 0;
  for (size_t i = 0; i < body.code.size(); ++i) {
    layout.offsets[i] = offset;
    offset += encoded_size(layout.opcodes[i]);
    if (body.code[i].holds() == Instruction::Holds::Switch &&
        index_of(body.code[i].switch_table()) < body.switch_tables.size()) {
      offset += 4 * static_cast<uint32_t>(body.targets(body.code[i].switch_table()).size());
    }
  }
  layout.offsets.back() = offset;
}

/// Returns whether any branch was widened, which moves the others.
bool widen_branches_out_of_reach(const MethodBody& body, const LabelPositions& labels, CodeLayout& layout) {
  bool widened = false;
  for (size_t i = 0; i < body.code.size(); ++i) {
    if (info(layout.opcodes[i]).operand != OperandKind::ShortTarget) continue;
    const uint32_t target = labels[body.code[i].label()];
    if (target == LabelPositions::kUnplaced) continue;
    const int64_t distance = int64_t{layout.offsets[target]} - layout.offsets[i + 1];
    if (distance < INT8_MIN || distance > INT8_MAX) {
      layout.opcodes[i] = long_form(layout.opcodes[i]);
      widened = true;
    }
  }
  return widened;
}

}  // namespace

SwitchId MethodBody::add_switch_table(std::vector<Label> targets) {
  switch_tables.push_back(std::move(targets));
  return SwitchId{static_cast<uint32_t>(switch_tables.size() - 1)};
}

uint32_t MethodBody::add_local(TypeId type) {
  locals.push_back({type, {}});
  return static_cast<uint32_t>(locals.size() - 1);
}

size_t MethodBody::instruction_count() const {
  return static_cast<size_t>(
      std::count_if(code.begin(), code.end(), [](const Instruction& i) { return !i.is_label(); }));
}

LabelPositions::LabelPositions(const MethodBody& body) : positions_(body.label_count, kUnplaced) {
  for (uint32_t i = 0; i < body.code.size(); ++i) {
    const Instruction& instruction = body.code[i];
    if (instruction.is_label() && index_of(instruction.label()) < positions_.size()) {
      positions_[index_of(instruction.label())] = i;
    }
  }
}

CodeLayout lay_out(const MethodBody& body) {
  const LabelPositions labels(body);
  CodeLayout layout;
  layout.opcodes.reserve(body.code.size());
  for (const Instruction& instruction : body.code) layout.opcodes.push_back(instruction.opcode());
  layout.offsets.resize(body.code.size() + 1);
  do {
    assign_offsets(body, layout);
  } while (widen_branches_out_of_reach(body, labels, layout));
  return layout;
}

}  // namespace cilfuzz::cil
