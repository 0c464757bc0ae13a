#include "reference-runtime/cil/checks/verifiability.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cil {
namespace {

constexpr Rule kInitLocals{"init-locals", "III.1.8.1.1"};
constexpr Rule kMerge{"merge", "III.1.8.1.3"};
constexpr Rule kBackwardBranch{"backward-branch", "III.1.7.5"};

template <class Visit>
void for_each_target(const MethodBody& body, const Instruction& instruction, Visit visit) {
  if (instruction.holds() == Instruction::Holds::Switch) {
    for (const Label target : body.targets(instruction.switch_table())) visit(target);
  } else if (instruction.holds() == Instruction::Holds::Label && !instruction.is_label()) {
    visit(instruction.label());
  }
}

}  // namespace

MethodVerifier::MethodVerifier(TypeSystem& types, Members& members, const TypeDef& owner,
                               const MethodDef& method, const MethodBody& body)
    : types_(types),
      members_(members),
      method_(method),
      body_(body),
      own_type_(types.own_type({&types.module(), &owner})),
      signature_(members.resolve(types.module(), method.signature, own_type_)),
      shape_(body, signature_.parameters.size()),
      regions_(body, shape_),
      relations_(types, owner, method),
      access_(types, relations_, owner),
      is_join_(body.code.size() + 1) {}

std::vector<Fault> MethodVerifier::run() && {
  survey();
  check_declarations();
  const bool must_construct_base = method_.name == ".ctor" && signature_.has_this &&
                                   own_type_->is_reference() && types_.base_of(own_type_) != nullptr;
  flow_to(0, {.this_state = must_construct_base ? ThisState::Unready : ThisState::Ready});
  while (!pending_.empty()) walk_from(pending_.extract(pending_.begin()).value());
  check_backward_branches();

  std::vector<Fault> faults;
  faults.reserve(faults_.size());
  for (auto& [at, fault] : faults_) faults.push_back(std::move(fault));
  return faults;
}

void MethodVerifier::survey() {
  const auto mark_join = [this](Label label) { is_join_[shape_.place_of(label, 0)] = true; };
  for (const Instruction& instruction : body_.code) {
    for_each_target(body_, instruction, mark_join);
    const Operation operation = instruction.operation();
    if ((operation == Operation::Starg || operation == Operation::Ldarga) && instruction.variable() == 0) {
      this_is_constant_ = false;
    }
  }
  for (const ExceptionClause& clause : body_.clauses) mark_join(clause.try_begin);
}

void MethodVerifier::check_declarations() {
  if (!body_.init_locals && !body_.locals.empty())
    report(kInitLocals, "the locals are not declared with init");
  for (const Local& local : body_.locals) check_type(types_.resolve(local.type));
}

/// A single pass from top to bottom must be able to tell the stack of every instruction.
void MethodVerifier::check_backward_branches() {
  std::vector<bool> is_known(body_.code.size() + 1);
  for (at_ = 0; at_ < body_.code.size(); ++at_) {
    const Instruction& instruction = body_.code[at_];
    const Region* handler = regions_.innermost_handler(at_);
    const auto state = states_.find(at_);
    if (state != states_.end() && !state->second.stack.empty() && !is_known[at_] &&
        (handler == nullptr || handler->begin != at_)) {
      report(kBackwardBranch, "only a backward branch comes here, and the stack is not empty");
    }
    for_each_target(body_, instruction, [&](Label target) { is_known[shape_.place_of(target, at_)] = true; });
    if (falls_through(instruction.info().flow)) is_known[at_ + 1] = true;
  }
}

void MethodVerifier::walk_from(uint32_t place) {
  state_ = states_.at(place);
  enter_try_blocks(place);
  for (at_ = place;; ++at_) {
    const Instruction& instruction = body_.code[at_];
    verify_instruction(instruction);
    for_each_target(body_, instruction,
                    [this](Label target) { flow_to(shape_.place_of(target, at_), state_); });
    if (!falls_through(instruction.info().flow)) return;
    if (is_join_[at_ + 1]) return flow_to(at_ + 1, state_);
  }
}

void MethodVerifier::enter_try_blocks(uint32_t place) {
  for (const Region* block = regions_.innermost(place); block != nullptr && block->begin == place;
       block = block->parent) {
    if (block->kind != RegionKind::Try) continue;
    const ExceptionClause& clause = body_.clauses[block->clause];
    const uint32_t handler = shape_.place_of(clause.handler_begin, place);
    State entry{.this_state = state_.this_state};
    if (clause.kind == ClauseKind::Catch) {
      at_ = handler;
      check_type(types_.resolve(clause.catch_type));
      entry.stack.push_back(slots_.object_of(types_.resolve(clause.catch_type)));
    } else if (clause.kind == ClauseKind::Filter) {
      entry.stack.push_back(slots_.value_of(TypeKind::Object));
      flow_to(shape_.place_of(clause.filter_begin, place), entry);
    }
    flow_to(handler, entry);
  }
}

void MethodVerifier::flow_to(uint32_t place, const State& incoming) {
  const auto [position, is_new] = states_.try_emplace(place, incoming);
  State merged = position->second;
  ensure(merged.stack.size() == incoming.stack.size(), "paths of a valid method join at one stack depth");
  if (merged.this_state != incoming.this_state) merged.this_state = ThisState::Either;
  for (size_t i = 0; i < merged.stack.size(); ++i) {
    const Slot& known = merged.stack[i];
    std::optional<Slot> slot = slots_.merge(known, incoming.stack[i]);
    // Otherwise an unconstructed `this` could pass for an ordinary object.
    if (known.is_this != incoming.stack[i].is_this && merged.this_state != ThisState::Ready) slot.reset();
    if (!slot) {
      const std::string message = fmt::format("paths join with {} and {} in one stack slot", describe(known),
                                              describe(incoming.stack[i]));
      faults_.try_emplace(skip_marks(body_, place), Fault{kMerge, message, place});
    }
    merged.stack[i] = slot.value_or(Slot{});
  }
  if (!is_new && merged == position->second) return;
  position->second = std::move(merged);
  pending_.insert(place);
}

void MethodVerifier::verify_instruction(const Instruction& instruction) {
  switch (family_of(instruction.operation())) {
    case Family::Basic: return verify_basic(instruction);
    case Family::Arithmetic: return verify_arithmetic(instruction);
    case Family::Call: return verify_call_family(instruction);
    case Family::Memory: return verify_memory(instruction);
    case Family::Field: return verify_field(instruction);
    case Family::Array: return verify_array(instruction);
    case Family::ObjectModel: return verify_object_model(instruction);
    case Family::Branch:
    case Family::Exception:
    case Family::Prefix: return verify_control(instruction);
  }
}

void MethodVerifier::verify_control(const Instruction& instruction) {
  switch (instruction.operation()) {
    case Operation::Brfalse:
    case Operation::Brtrue: return pop_condition();
    case Operation::Switch:
    case Operation::Endfilter: pop_into(types_.builtin(TypeKind::I4)); return;
    case Operation::Throw: pop_object(); return;
    case Operation::Leave: return state_.stack.clear();
    case Operation::Constrained: type_operand(instruction); return;
    case Operation::No: return report(kNeverVerifiable, "this prefix is never verifiable");
    default:
      if (instruction.info().flow == Flow::Branch) pop_comparison(instruction.operation());
  }
}

void MethodVerifier::report(Rule rule, std::string message) {
  faults_.try_emplace(skip_marks(body_, at_), Fault{rule, std::move(message), at_});
}

void MethodVerifier::report_mismatch(const Slot& found, const std::string& wanted) {
  report(kTypeMismatch, fmt::format("found {} in place of {}", describe(found), wanted));
}

void MethodVerifier::check_type(TypePtr type) {
  if (!access_.can_use(type)) report(kAccess, fmt::format("the type {} is not accessible", describe(type)));
  if (const TypePtr argument = relations_.find_unfit_argument(type)) {
    report(kConstraint,
           fmt::format("in {}, the argument {} breaks a constraint", describe(type), describe(argument)));
  }
}

TypePtr MethodVerifier::type_operand(const Instruction& instruction) {
  if (instruction.holds() != Instruction::Holds::Type) return types_.builtin(instruction.info().type);
  const TypePtr type = types_.resolve(instruction.type());
  check_type(type);
  return type;
}

void MethodVerifier::push(const Slot& slot) {
  const bool is_pointer = slot.is(TypeKind::Pointer);
  if (is_pointer) report(kUnmanagedPointer, fmt::format("{} is an unmanaged pointer", describe(slot)));
  state_.stack.push_back(is_pointer ? Slot{} : slot);
}

void MethodVerifier::push_address(TypePtr type, bool is_permanent, bool is_readonly) {
  if (type->kind == TypeKind::ByRef) report(kTypeMismatch, "a managed pointer cannot point to another");
  push(Slot{Slot::Form::Plain, types_.byref_to(type), false, is_readonly, is_permanent});
}

Slot MethodVerifier::pop_unchecked() {
  ensure(!state_.stack.empty(), "the stack of a valid method never underflows");
  const Slot slot = state_.stack.back();
  state_.stack.pop_back();
  return slot;
}

Slot MethodVerifier::pop() {
  const Slot slot = pop_unchecked();
  check_ready(slot);
  return slot;
}

Slot MethodVerifier::pop_into(TypePtr target) {
  const Slot value = pop();
  check_assignable(value, target);
  return value;
}

Slot MethodVerifier::pop_object() { return pop_into(types_.builtin(TypeKind::Object)); }

void MethodVerifier::check_assignable(const Slot& value, TypePtr target) {
  if (target->kind == TypeKind::Pointer) {
    report(kUnmanagedPointer, fmt::format("{} is an unmanaged pointer", describe(target)));
  } else if (!slots_.is_assignable(value, target)) {
    report_mismatch(value, describe(target));
  }
}

void MethodVerifier::check_ready(const Slot& slot) {
  if (is_unready(slot))
    report(kUninitializedThis, "`this` is used before the base class's constructor has run");
}

}  // namespace cilfuzz::cil
