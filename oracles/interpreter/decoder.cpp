// The decoder's walk over a method, with its labels and branches. decoder_stack.cpp has the rest of the
// class.
#include "oracles/interpreter/decoder.hpp"

#include <algorithm>
#include <utility>

#include "oracles/interpreter/checking/checks.hpp"
#include "oracles/interpreter/checking/variations.hpp"
#include "oracles/interpreter/instructions/families.hpp"
#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/cil/stand_ins.hpp"
#include "reference-runtime/vm/metadata/image.hpp"

namespace cilfuzz::interpreter {
namespace {

/// What compiled code may need in a frame besides its variables: a return address and saved registers.
constexpr uint32_t kFrameOverhead = 64;

Step* jump(Machine& /*machine*/, Step& step) { return step.target; }

Step* raise_failure(Machine& /*machine*/, Step& step) { step.failure->raise(); }

Step* raise_exception(Machine& machine, Step& step) {
  return machine.raise(step, static_cast<ExceptionKind>(step.size), step.message);
}

/// Operation lists the instructions family by family.
void decode_by_family(Decoder& decoder) {
  const Operation operation = decoder.operation();
  if (operation <= Operation::Ldstr) return decode_basic(decoder);
  if (operation <= Operation::Ckfinite) return decode_arithmetic(decoder);
  if (operation <= Operation::ConvRUn) return decode_conversion(decoder);
  if (operation <= Operation::Switch) return decode_comparison_or_branch(decoder);
  if (operation <= Operation::Arglist) return decode_call(decoder);
  if (operation <= Operation::Sizeof) return decode_memory(decoder);
  if (operation <= Operation::Stsfld) return decode_field(decoder);
  if (operation <= Operation::Stelem) return decode_array(decoder);
  if (operation <= Operation::Refanytype) return decode_object(decoder);
  if (operation <= Operation::Endfilter) return decode_exception(decoder);
  // What is left is a prefix, which the instruction after it looks up. One thread that may read at any
  // alignment has nothing to do for `volatile.` and `unaligned.` (III.2.5, III.2.6).
}

void decode_with_checks(Decoder& decoder) {
  emit_checks_before(decoder);
  emit_variations_before(decoder);
  decode_by_family(decoder);
  emit_checks_after(decoder);
  emit_variations_after(decoder);
}

}  // namespace

std::unique_ptr<Code> decode(Machine& machine, vm::Method& method) {
  vm::MetadataCache& metadata = machine.vm().metadata();
  auto code = std::make_unique<Code>();
  code->method = &method;
  if (metadata.internal_call(method) != nullptr) {
    decode_internal_call(machine, *code);
    code->stack_cost = code->frame_size + kFrameOverhead;
    return code;
  }
  code->body = &metadata.body(method);
  code->is_program = method.definition != nullptr && method.definition->body.has_value() &&
                     code->body->il == &*method.definition->body && !method.owner->image->is_core;
  Decoder(machine, *code).run();
  code->stack_cost =
      within_stack_limit(code->frame_size - code->layout.gaps + kFrameOverhead + code->body->il->code.size());
  return code;
}

Decoder::Decoder(Machine& machine, Code& code)
    : machine_(machine),
      code_(code),
      il_(*code.body->il),
      signature_(machine.vm().metadata().sized_signature(*code.method)),
      labels_(il_),
      first_steps_(il_.code.size() + 1) {}

void Decoder::run() {
  prepare_frame();
  prepare_clauses();
  code_.steps.reserve(il_.code.size());
  decode_entry();
  for (at_ = 0; at_ < il_.code.size(); ++at_) {
    if (!code_.body->stacks.is_reachable(at_)) continue;
    if (instruction().is_label()) {
      decode_label();
    } else {
      decode_instruction();
    }
  }
  emit_conversions_on_edges();
  link();
}

/// III.3.43: without `init`, the locals start with any value. Outside the checking mode, that is zero.
void Decoder::prepare_frame() {
  const Options& options = machine_.options();
  code_.layout = lay_out_frame(signature_, *code_.body, options);
  code_.frame_size = code_.layout.stack + kWord;  // A handler's exception needs one slot.
  const uint8_t fill = options.checking && !il_.init_locals ? options.variation.fill : 0;
  code_.first_values.reserve((code_.layout.stack - code_.layout.arguments_end) / kWord);
  code_.first_values.assign((code_.layout.constants - code_.layout.arguments_end) / kWord,
                            0x0101010101010101U * fill);
}

void Decoder::prepare_clauses() {
  const auto range = [this](cil::Label begin, cil::Label end) {
    return Range{position_of(begin), position_of(end)};
  };
  for (const cil::ExceptionClause& clause : il_.clauses) {
    const auto index = static_cast<uint32_t>(code_.clauses.size());
    const bool has_filter = clause.kind == cil::ClauseKind::Filter;
    code_.clauses.push_back({
        .kind = clause.kind,
        .try_block = range(clause.try_begin, clause.try_end),
        .filter_block = has_filter ? range(clause.filter_begin, clause.handler_begin) : Range{},
        .handler_block = range(clause.handler_begin, clause.handler_end),
        .catch_type = code_.body->catch_types[index],
        .caught = code_.layout.caught_exceptions + kWord * index,
    });
  }
}

void Decoder::decode_entry() {
  if (machine_.options().checking) {
    emit_entry_checks(*this);
    emit_entry_variations(*this);
  }
  vm::Class& owner = *code_.method->owner;
  if (const auto fault = code_.is_program ? cil::fault_behind(owner.image->module, il_) : std::nullopt)
    machine_.journal().add(Rule::InvalidMethod, {}, *fault);
  if (code_.is_program && owner.static_constructor != nullptr)
    machine_.initializer_watch().see_mention(owner, {&code_, 0});
  if (code_.body->initializes_owner) emit_class_initialization(*this, owner);
}

/// Takes a whole run of marks, and leaves at_ on the last.
void Decoder::decode_label() {
  const uint32_t target = cil::skip_marks(il_, at_);
  if (falls_through_) {
    --at_;  // These steps finish the instruction before.
    settle_weight();
    move_stack_home();
    convert_for_join(target);
  }
  at_ = target - 1;
  falls_through_ = false;
  last_step_produced_ = false;
  first_steps_[target] = static_cast<uint32_t>(code_.steps.size());

  stack_.clear();
  bool may_join_floats = false;
  for (const cil::StackValue value : code_.body->stacks.stack(at_)) {
    const bool is_struct = value.kind == StackKind::Value;
    push(value.kind, is_struct ? machine_.vm().metadata().struct_type(value).size : kWord);
    may_join_floats |= value.kind == StackKind::Float64;
  }
  // link() makes this a mark if any path turns out to bring a float32.
  if (may_join_floats) emit(do_nothing);
}

void Decoder::decode_instruction() {
  if (++weight_ == UINT16_MAX) emit(do_nothing);
  if (const vm::Failure* failure = operand().failure()) {
    if (code_.is_program && failure->kind == vm::Failure::Kind::Managed)
      machine_.journal().add(Rule::ResolutionTime, {&code_, at_}, failure->message);
    emit(raise_failure).failure = failure;
    falls_through_ = false;
    return;
  }
  // II.23.2.14 has no such token. Mono takes it, and .NET refuses the method.
  if (code_.is_program && instruction().holds() == cil::Instruction::Holds::Type &&
      operation() != cil::Operation::Ldtoken && operand().type().kind == cil::TypeKind::ByRef)
    machine_.journal().add(Rule::ResolutionTime, {&code_, at_},
                           "an operand is the type of a managed pointer");
  if (machine_.options().checking) {
    decode_with_checks(*this);
  } else {
    decode_by_family(*this);
  }
  falls_through_ = cil::falls_through(instruction().info().flow);
}

/// Instructions that emitted no step are counted by the next that does, but never across a label.
void Decoder::settle_weight() {
  if (weight_ == 0) return;
  // Coverage needs a step of its own here, since the last step may throw.
  if (last_step_produced_ && !machine_.options().coverage &&
      code_.steps.back().weight + weight_ < UINT16_MAX) {
    code_.steps.back().weight += std::exchange(weight_, 0);
  } else {
    emit(do_nothing);
  }
}

vm::Class& Decoder::named_type() const {
  vm::MetadataCache& metadata = machine_.vm().metadata();
  const cil::TypeKind named = instruction().info().type;
  return named == cil::TypeKind::Void ? operand().type() : metadata.sized(metadata.builtin(named));
}

const vm::Operand* Decoder::prefix(Operation kind) const {
  const cil::Instruction* found = cil::find_prefix(il_, at_, kind);
  return found != nullptr ? &code_.body->operands[static_cast<size_t>(found - il_.code.data())] : nullptr;
}

bool Decoder::is_followed_by(cil::Opcode opcode) const {
  return at_ + 1 < il_.code.size() && il_.code[at_ + 1].opcode() == opcode;
}

Step& Decoder::emit(Handler handler, Slot a, Slot b, Slot c) {
  last_step_produced_ = false;
  return code_.steps.emplace_back(
      Step{.run = handler, .a = a, .b = b, .c = c, .at = at_, .weight = std::exchange(weight_, 0)});
}

void Decoder::emit_failure(ExceptionKind kind, const std::string& message) {
  auto* text = static_cast<char*>(machine_.arena().allocate(message.size() + 1, 1));
  std::copy_n(message.c_str(), message.size() + 1, text);
  Step& step = emit(raise_exception);
  step.size = static_cast<uint32_t>(kind);
  step.message = text;
}

uint32_t Decoder::position_of(cil::Label label) const { return cil::skip_marks(il_, labels_[label]); }

void Decoder::emit_branch(cil::Label label, Handler handler, Slot a, Slot b) {
  const uint32_t target = position_of(label);
  branches_.push_back({code_.steps.size(), target, needs_conversion(target) ? stack_ : std::vector<Value>{}});
  emit(handler, a, b);
}

void Decoder::emit_jump(cil::Label label) { emit_branch(label, jump); }

bool Decoder::needs_conversion(uint32_t target) const {
  if (stack_.empty()) return false;
  const std::vector<cil::StackValue> joined = code_.body->stacks.stack(target - 1);
  return !std::equal(stack_.begin(), stack_.end(), joined.begin(),
                     [](const Value& value, cil::StackValue wanted) { return value.kind == wanted.kind; });
}

/// III.1.8.1.3: each path converts its values to the merged types.
void Decoder::convert_for_join(uint32_t target) {
  if (!needs_conversion(target)) return;
  const std::vector<cil::StackValue> joined = code_.body->stacks.stack(target - 1);
  for (size_t index = 0; index < stack_.size(); ++index) {
    if (stack_[index].kind == StackKind::Float32 && joined[index].kind == StackKind::Float64) {
      float_joins_.push_back(target);
    }
    stack_[index] = convert(stack_[index], joined[index].kind);
  }
}

/// A branch that needs conversions takes a detour after the method's last step, so that the path which does
/// not branch keeps its values as they are.
void Decoder::emit_conversions_on_edges() {
  const size_t count = branches_.size();
  for (size_t index = 0; index < count; ++index) {
    if (branches_[index].stack.empty()) continue;
    const uint32_t target =
        std::exchange(branches_[index].target, static_cast<uint32_t>(first_steps_.size()));
    first_steps_.push_back(static_cast<uint32_t>(code_.steps.size()));
    at_ = code_.steps[branches_[index].step].at;
    stack_ = branches_[index].stack;
    convert_for_join(target);
    branches_.push_back({code_.steps.size(), target});
    emit(jump);
  }
}

void Decoder::link() {
  const auto step_at = [this](uint32_t position) { return &code_.steps[first_steps_[position]]; };
  for (const Branch& branch : branches_) code_.steps[branch.step].target = step_at(branch.target);
  for (const uint32_t join : float_joins_) step_at(join)->run = note<Rule::FloatJoin>;
  for (Clause& clause : code_.clauses) {
    clause.handler = step_at(clause.handler_block.begin);
    clause.filter = step_at(clause.filter_block.begin);
  }
}

}  // namespace cilfuzz::interpreter
