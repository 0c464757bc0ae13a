// A forward data-flow pass. Code is walked in straight lines from the places that are pending, lowest first,
// so most of it is typed exactly once; a place is walked again only when a join widens its stack. A stack is
// the index of its top node, which makes saving one before every instruction a single store.
#include "reference-runtime/cil/stack_typing.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/operand_types.hpp"
#include "reference-runtime/cil/regions.hpp"

namespace cilfuzz::cil {
namespace {

constexpr Rule kUnderflow{"stack-underflow", "III.1.7.5"};
constexpr Rule kMaxStack{"max-stack", "III.1.7.4"};
constexpr Rule kJoinDepth{"join-depth", "III.1.7.5"};
constexpr Rule kJoinType{"join-type", "III.1.8.1.3"};
constexpr Rule kFallsOffEnd{"falls-off-end", "III.1.7.5"};
constexpr Rule kOperandType{"operand-type", "III.1.5"};
constexpr Rule kStoreType{"store-type", "III.1.6"};
constexpr Rule kNeedsInstance{"needs-instance-method", "III.4.2"};
constexpr Rule kStackAtTry{"stack-at-try", "I.12.4.2.8.1"};
constexpr Rule kReturn{"ret", "III.3.57"};
constexpr Rule kTailStack{"tail-stack", "III.2.4"};
constexpr Rule kJump{"jmp", "III.3.37"};
constexpr Rule kLocalloc{"localloc", "III.3.47"};
constexpr Rule kEndfinally{"endfinally", "III.3.35"};
constexpr Rule kEndfilter{"endfilter", "III.3.34"};
constexpr Rule kRethrow{"rethrow", "III.4.24"};

/// Summed over a method's labels. The verifier and the JIT keep a whole stack for each.
constexpr uint64_t kMaxCarried = 1'000'000;

bool names_metadata(const Instruction& instruction) {
  return instruction.holds() >= Instruction::Holds::String;
}

}  // namespace

class StackTyper {
 public:
  StackTyper(const MethodBody& body, TypingEnvironment& environment, StackTypes& result)
      : body_(body),
        environment_(environment),
        own_(environment.own_signature()),
        locals_(environment.locals()),
        shape_(body, own_.parameters.size()),
        regions_(body, shape_),
        nodes_(result.nodes_),
        tops_(result.tops_),
        max_depth_(result.max_depth_) {
    nodes_.reserve(body.code.size() + 1);
    nodes_.emplace_back();
    tops_.assign(body.code.size() + 1, StackTypes::kUnreachable);
  }

  static StackTypes type(const MethodBody& body, TypingEnvironment& environment) {
    StackTypes result;
    try {
      StackTyper(body, environment, result).run();
    } catch (CodeFault& thrown) {
      result.error_ = std::move(thrown.fault);
    }
    return result;
  }

 private:
  using enum StackKind;
  static constexpr uint32_t kEmptyStack = 0;

  // Control flow.

  void run() {
    regions_.check_method_entry();
    tops_[0] = kEmptyStack;
    walk_from(0);
    while (!pending_.empty()) {
      const uint32_t place = pending_.front();
      while (!pending_.empty() && pending_.front() == place) {
        std::pop_heap(pending_.begin(), pending_.end(), std::greater{});
        pending_.pop_back();
      }
      walk_from(place);
    }
  }

  /// Types instructions until control stops or comes to the next label.
  void walk_from(uint32_t place) {
    top_ = tops_[place];
    enter_try_blocks(place);
    for (at_ = place; at_ < body_.code.size() && body_.code[at_].is_label(); ++at_) tops_[at_] = top_;
    for (; at_ < body_.code.size(); ++at_) {
      const Instruction& instruction = body_.code[at_];
      tops_[at_] = top_;
      if (names_metadata(instruction) && !environment_.load_operand(at_)) return;
      type_instruction(instruction);
      if (!falls_through(instruction.info().flow)) return;
      if (at_ + 1 < body_.code.size() && body_.code[at_ + 1].is_label()) return branch_to(at_ + 1);
    }
    fail(kFallsOffEnd, "control runs past the end of the method");
  }

  void enter_try_blocks(uint32_t place) {
    at_ = place;
    for (const Region* block = regions_.innermost(place); block != nullptr && block->begin == place;
         block = block->parent) {
      if (block->kind != RegionKind::Try) continue;
      if (depth() != 0) fail(kStackAtTry, "the stack must be empty on entry to a try block");
      const ExceptionClause& clause = body_.clauses[block->clause];
      if (clause.kind == ClauseKind::Catch || clause.kind == ClauseKind::Filter) push(Object);
      flow_to(place_of(clause.handler_begin));
      if (clause.kind == ClauseKind::Filter) flow_to(place_of(clause.filter_begin));
      top_ = kEmptyStack;
    }
  }

  uint32_t place_of(Label label) const { return shape_.place_of(label, at_); }

  void branch_to(uint32_t place) {
    regions_.check_branch(at_, place);
    flow_to(place);
  }

  void flow_to(uint32_t place) {
    const uint32_t known = tops_[place];
    const uint32_t joined = known == StackTypes::kUnreachable ? top_ : join(known, top_, place);
    if (joined == known) return;
    if (known == StackTypes::kUnreachable) carried_ += depth();
    if (carried_ > kMaxCarried)
      throw LimitExceeded(
          fmt::format("a method carries more than {} stack values across its branches", kMaxCarried));
    tops_[place] = joined;
    pending_.push_back(place);
    std::push_heap(pending_.begin(), pending_.end(), std::greater{});
  }

  /// Returns `known` itself unless the join widens it.
  uint32_t join(uint32_t known, uint32_t incoming, uint32_t place) {
    if (nodes_[known].depth != nodes_[incoming].depth) {
      fail_rule(place, kJoinDepth,
                fmt::format("paths join with stacks of depth {} and {}", nodes_[known].depth,
                            nodes_[incoming].depth));
    }
    joined_.clear();
    bool widened = false;
    uint32_t node = known;
    for (; node != incoming; node = nodes_[node].below, incoming = nodes_[incoming].below) {
      const StackValue left = nodes_[node].value;
      const StackValue right = nodes_[incoming].value;
      const std::optional<StackValue> merged = merge(left, right);
      if (!merged) {
        fail_rule(place, kJoinType,
                  "paths join with " + describe_pair(left, "and", right) + " in one stack slot");
      }
      widened |= *merged != left;
      joined_.push_back(*merged);
    }
    if (!widened) return known;
    for (size_t i = joined_.size(); i-- > 0;) node = add_node(joined_[i], node);
    return node;
  }

  // The stack.

  uint32_t depth() const { return nodes_[top_].depth; }

  uint32_t add_node(StackValue value, uint32_t below) {
    nodes_.push_back({value, below, nodes_[below].depth + 1});
    return static_cast<uint32_t>(nodes_.size() - 1);
  }

  void push(StackKind kind) { push(StackValue{kind}); }
  void push(StackValue value) {
    top_ = add_node(value, top_);
    if (depth() <= max_depth_) return;
    max_depth_ = depth();
    if (max_depth_ > body_.max_stack) {
      fail(kMaxStack, fmt::format("the stack grows deeper than .maxstack {}", body_.max_stack));
    }
  }

  StackValue pop() {
    if (top_ == kEmptyStack) fail(kUnderflow, "the stack holds too few values");
    const StackTypes::Node& node = nodes_[top_];
    top_ = node.below;
    return node.value;
  }

  StackKind pop(KindSet allowed, std::string_view role) {
    const StackKind kind = pop().kind;
    if (!allowed.contains(kind)) fail_operand(kind, role);
    return kind;
  }

  void pop_address() { pop(kAddresses, "an address"); }
  void pop_object() { pop(kObjects, "an object reference"); }
  void pop_element() {
    pop(kCounts, "an index");
    pop(kObjects, "an array");
  }

  void pop_into(StackValue target) {
    const StackValue value = pop();
    if (!is_storable(value, target)) fail(kStoreType, "found " + describe_pair(value, "in place of", target));
  }

  // Errors.

  [[noreturn]] void fail(Rule rule, std::string_view message) const { fail_rule(at_, rule, message); }

  [[noreturn]] void fail_operand(StackKind found, std::string_view role) const {
    fail(kOperandType, fmt::format("found {} in place of {}", describe(found), role));
  }

  [[noreturn]] void fail_operands(StackKind left, StackKind right) const {
    fail(kOperandType, fmt::format("the operands cannot be {} and {}", describe(left), describe(right)));
  }

  static std::string describe_pair(StackValue left, std::string_view between, StackValue right) {
    return fmt::format("{} {} {}", describe(left.kind), between,
                       left.kind == right.kind ? "a struct of another type" : describe(right.kind));
  }

  // Instructions, by family.

  void type_instruction(const Instruction& instruction) {
    switch (family_of(instruction.operation())) {
      case Family::Basic: return type_basic(instruction);
      case Family::Arithmetic: return type_arithmetic(instruction);
      case Family::Branch: return type_branch(instruction);
      case Family::Call: return type_call(instruction.operation());
      case Family::Memory:
      case Family::Field:
      case Family::Array: return type_memory(instruction);
      case Family::ObjectModel: return type_object_model(instruction);
      case Family::Exception: return type_exception(instruction);
      case Family::Prefix: return;
    }
  }

  /// The type that the mnemonic or else the operand names.
  StackValue named_value(const Instruction& instruction) {
    const TypeKind implied = instruction.info().type;
    return implied == TypeKind::Void ? environment_.operand_value(at_) : StackValue{stack_kind_of(implied)};
  }

  void type_basic(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Dup: {
        const StackValue value = pop();
        push(value);
        return push(value);
      }
      case Operation::Pop: pop(); return;
      case Operation::Ldarg: return push(own_.parameters[instruction.variable()]);
      case Operation::Starg: return pop_into(own_.parameters[instruction.variable()]);
      case Operation::Ldloc: return push(locals_[instruction.variable()]);
      case Operation::Stloc: return pop_into(locals_[instruction.variable()]);
      case Operation::Ldarga:
      case Operation::Ldloca: return push(ByRef);
      case Operation::Ldc: return push(named_value(instruction));
      case Operation::Ldnull:
      case Operation::Ldstr: return push(Object);
      default: return;
    }
  }

  void type_arithmetic(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Neg: return push(pop(kNumbers, "a number"));
      case Operation::Not: return push(pop(kIntegers, "an integer"));
      case Operation::Ckfinite: return push(pop(kFloats, "a floating-point number"));
      case Operation::Conv:
      case Operation::ConvOvf:
      case Operation::ConvOvfUn:
        pop(convertible_to(instruction.info().type), "a number");
        return push(named_value(instruction));
      case Operation::ConvRUn: pop(kNumbers, "a number"); return push(Float64);
      case Operation::Ceq:
      case Operation::Cgt:
      case Operation::CgtUn:
      case Operation::Clt:
      case Operation::CltUn: pop_comparison(); return push(Int32);
      default: return type_binary(instruction.operation());
    }
  }

  void type_binary(Operation operation) {
    const StackKind right = pop().kind;
    const StackKind left = pop().kind;
    const std::optional<StackKind> result = binary_result(operation, left, right);
    if (!result) fail_operands(left, right);
    push(*result);
  }

  void pop_comparison() {
    const StackKind right = pop().kind;
    const StackKind left = pop().kind;
    if (!are_comparable(left, right)) fail_operands(left, right);
  }

  void type_branch(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Switch:
        pop(kCounts, "an index");
        for (const Label target : body_.targets(instruction.switch_table())) branch_to(place_of(target));
        return;
      case Operation::Br: break;
      case Operation::Brfalse:
      case Operation::Brtrue: pop(kAddressesAndObjects, "an integer or a reference"); break;
      default: pop_comparison();
    }
    branch_to(place_of(instruction.label()));
  }

  void type_call(Operation operation) {
    switch (operation) {
      case Operation::Jmp: return type_jump();
      case Operation::Ret: return type_return();
      case Operation::Ldvirtftn:
        instance_callee();
        pop_object();
        return push(NativeInt);
      case Operation::Ldftn: return push(NativeInt);
      case Operation::Arglist: return push(environment_.special(SpecialStruct::ArgumentHandle));
      case Operation::Newobj:
        pop_explicit_arguments(instance_callee());
        return push(environment_.operand_value(at_));
      case Operation::Calli: pop(kIntegers, "a method pointer"); return call(environment_.callee(at_));
      case Operation::Callvirt: return call(instance_callee());
      default: return call(environment_.callee(at_));
    }
  }

  CallShape instance_callee() {
    const CallShape callee = environment_.callee(at_);
    if (!callee.has_this) fail(kNeedsInstance, "the method is static");
    return callee;
  }

  void pop_explicit_arguments(const CallShape& callee) {
    for (size_t i = callee.parameters.size(); i > (callee.has_this ? 1 : 0); --i) {
      pop_into(callee.parameters[i - 1]);
    }
  }

  void call(const CallShape& callee) {
    pop_explicit_arguments(callee);
    if (callee.has_this) pop_this(callee);
    if (depth() != 0 && find_prefix(body_, at_, Operation::Tail) != nullptr) {
      fail(kTailStack, "the stack must hold nothing but the arguments of a tail call");
    }
    if (callee.result) push(*callee.result);
  }

  void pop_this(const CallShape& callee) {
    if (find_prefix(body_, at_, Operation::Constrained) != nullptr) {
      pop_address();
    } else if (body_.code[at_].opcode() == Opcode::Callvirt && callee.parameters[0].kind == Object) {
      pop_object();
    } else {
      pop(kAddressesAndObjects, "`this`");
    }
  }

  void type_return() {
    if (regions_.innermost(at_) != nullptr) fail(kReturn, "ret cannot exit a try block, filter or handler");
    if (own_.result) pop_into(*own_.result);
    if (depth() != 0) fail(kReturn, fmt::format("the stack is left at depth {}, not empty", depth()));
  }

  void type_jump() {
    if (regions_.innermost(at_) != nullptr) fail(kJump, "jmp cannot exit a try block, filter or handler");
    if (depth() != 0) fail(kJump, "the stack must be empty");
    const CallShape callee = environment_.callee(at_);
    const auto same = [](StackValue left, StackValue right) {
      return left == right || left.kind == Unknown || right.kind == Unknown;
    };
    const bool same_result =
        callee.result && own_.result ? same(*callee.result, *own_.result) : callee.result == own_.result;
    if (!same_result || !std::equal(callee.parameters.begin(), callee.parameters.end(),
                                    own_.parameters.begin(), own_.parameters.end(), same)) {
      fail(kJump, "the target's signature differs from this method's");
    }
  }

  void type_memory(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Ldind: pop_address(); return push(named_value(instruction));
      case Operation::Stind: pop_into(named_value(instruction)); return pop_address();
      case Operation::Cpobj: pop_address(); return pop_address();
      case Operation::Initobj: return pop_address();
      case Operation::Cpblk:
        pop(kIntegers, "a size");
        pop_address();
        return pop_address();
      case Operation::Initblk:
        pop(kIntegers, "a size");
        pop(kCounts, "a byte");
        return pop_address();
      case Operation::Localloc: return type_localloc();
      case Operation::Sizeof: return push(Int32);
      case Operation::Ldfld:
        pop(kAddressesAndObjects | KindSet{Value}, "an object, a struct or an address");
        return push(named_value(instruction));
      case Operation::Ldflda: return type_field_address();
      case Operation::Stfld:
        pop_into(named_value(instruction));
        pop_instance();
        return;
      case Operation::Ldsfld: return push(named_value(instruction));
      case Operation::Ldsflda: return push(ByRef);
      case Operation::Stsfld: return pop_into(named_value(instruction));
      case Operation::Newarr: pop(kCounts, "a length"); return push(Object);
      case Operation::Ldlen: pop(kObjects, "an array"); return push(NativeInt);
      case Operation::Ldelem: pop_element(); return push(named_value(instruction));
      case Operation::Ldelema: pop_element(); return push(ByRef);
      default: pop_into(named_value(instruction)); return pop_element();
    }
  }

  StackKind pop_instance() { return pop(kAddressesAndObjects, "an object or an address"); }

  /// A field of what an unmanaged pointer points to has an unmanaged address (III.4.11).
  void type_field_address() {
    const StackKind instance = pop_instance();
    push(instance != Unknown && kIntegers.contains(instance) ? NativeInt : ByRef);
  }

  void type_localloc() {
    if (regions_.innermost_handler(at_) != nullptr)
      fail(kLocalloc, "localloc cannot be in a filter or handler");
    pop(kIntegers, "a size");
    if (depth() != 0) fail(kLocalloc, "the stack must hold nothing but the size");
    push(NativeInt);
  }

  void type_object_model(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Box: pop_into(named_value(instruction)); return push(Object);
      case Operation::Unbox: pop_object(); return push(ByRef);
      case Operation::UnboxAny: pop_object(); return push(named_value(instruction));
      case Operation::Ldtoken: return push(environment_.special(handle_for(instruction.holds())));
      case Operation::Mkrefany:
        pop_address();
        return push(environment_.special(SpecialStruct::TypedReference));
      case Operation::Refanyval:
        pop_into(environment_.special(SpecialStruct::TypedReference));
        return push(ByRef);
      case Operation::Refanytype:
        pop_into(environment_.special(SpecialStruct::TypedReference));
        return push(environment_.special(SpecialStruct::TypeHandle));
      default: pop_object(); return push(Object);
    }
  }

  void type_exception(const Instruction& instruction) {
    switch (instruction.operation()) {
      case Operation::Throw: return pop_object();
      case Operation::Rethrow:
        if (!is_kind(regions_.innermost_handler(at_), RegionKind::Catch)) {
          fail(kRethrow, "rethrow must be in a catch handler");
        }
        return;
      case Operation::Leave: {
        const uint32_t place = place_of(instruction.label());
        regions_.check_leave(at_, place);
        top_ = kEmptyStack;
        return flow_to(place);
      }
      case Operation::Endfinally:
        if (!is_kind(regions_.innermost(at_), RegionKind::Finally)) {
          fail(kEndfinally, "endfinally must be directly in a finally or fault handler");
        }
        return;
      default: return type_endfilter();
    }
  }

  void type_endfilter() {
    const Region* filter = regions_.innermost(at_);
    if (!is_kind(filter, RegionKind::Filter) || filter->end != at_ + 1) {
      fail(kEndfilter, "endfilter must be the last instruction of a filter");
    }
    pop({Int32}, "int32");
    if (depth() != 0) fail(kEndfilter, "the stack must hold nothing but the filter's result");
  }

  static bool is_kind(const Region* region, RegionKind kind) {
    return region != nullptr && region->kind == kind;
  }

  const MethodBody& body_;
  TypingEnvironment& environment_;
  const CallShape own_;
  const std::span<const StackValue> locals_;
  const CodeShape shape_;
  const Regions regions_;
  std::vector<StackTypes::Node>& nodes_;
  std::vector<uint32_t>& tops_;
  uint32_t& max_depth_;
  uint64_t carried_ = 0;
  std::vector<uint32_t> pending_;  // A heap of places, lowest first.
  std::vector<StackValue> joined_;
  uint32_t at_ = 0;
  uint32_t top_ = kEmptyStack;
};

std::vector<StackValue> StackTypes::stack(uint32_t at) const {
  std::vector<StackValue> values(depth(at));
  for (uint32_t node = tops_[at]; node != 0; node = nodes_[node].below) {
    values[nodes_[node].depth - 1] = nodes_[node].value;
  }
  return values;
}

SpecialStruct handle_for(Instruction::Holds token) {
  if (token == Instruction::Holds::Type) return SpecialStruct::TypeHandle;
  return token == Instruction::Holds::Method ? SpecialStruct::MethodHandle : SpecialStruct::FieldHandle;
}

StackTypes type_stacks(const MethodBody& body, TypingEnvironment& environment) {
  return StackTyper::type(body, environment);
}

}  // namespace cilfuzz::cil
