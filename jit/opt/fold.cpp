// Constant folding and algebraic identities. A rule either gives the value that replaces an instruction, or
// makes the instruction simpler in place. No identity applies to floats: `x + 0` changes -0.
#include "jit/ir/builder.hpp"
#include "jit/opt/evaluate.hpp"
#include "jit/opt/passes.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

constexpr Value kUnchanged = Value::None;

class Folder {
 public:
  Folder(const Environment& environment, Function& function)
      : memory_(environment.vm.memory()), layout_(environment.vm.layout()), function_(function) {}

  void visit(Instruction& instruction) {
    if (instruction.op == Op::Check) {
      if (decide(instruction) == false) remove(instruction);
    } else if (instruction.is(Service::CheckElement)) {
      if (function_.is_constant(instruction.b(), 0)) remove(instruction);
    } else if (instruction.result != Value::None) {
      if (const Value value = fold(instruction); value != kUnchanged) function_.replace(instruction, value);
    }
  }

 private:
  Value fold(Instruction& instruction) {
    if (instruction.op == Op::Load)
      return instruction.is_invariant ? fold_invariant_load(instruction) : kUnchanged;
    if (instruction.op < Op::Add || instruction.op > Op::Select) return kUnchanged;
    const Type type = function_.type_of(instruction.result);
    if (instruction.has_condition()) {
      const std::optional<bool> truth = decide(instruction);
      if (!truth) return kUnchanged;
      return instruction.op == Op::Compare ? function_.int32(*truth)
             : *truth                      ? instruction.c()
                                           : instruction.d();
    }
    const Value a = instruction.a();
    const Value b = instruction.operands.back();
    if (function_.is_constant(a) && function_.is_constant(b)) {
      const std::optional<int64_t> bits = evaluate(instruction, type, function_.bits(a), function_.bits(b));
      return bits ? function_.constant(type, *bits) : kUnchanged;
    }
    if (instruction.op == Op::Extend) return fold_extend(instruction);
    if (is_float(instruction.type) || is_float(type)) return kUnchanged;
    if (instruction.operands.size() == 1) {
      const Instruction* inner = function_.defined_by(a, instruction.op);  // Neg and Not undo themselves.
      return inner != nullptr ? inner->a() : kUnchanged;
    }
    if (function_.is_constant(a) && instruction.has(traits::kCommutative)) instruction.set_operands({b, a});
    if (a == b) return fold_same_operands(instruction);
    return function_.is_constant(instruction.b()) ? fold_constant_operand(instruction) : kUnchanged;
  }

  std::optional<bool> decide(const Instruction& test) const {
    const Value a = test.a();
    const Value b = test.b();
    if (function_.is_constant(a) && function_.is_constant(b))
      return holds(test.condition, test.type, function_.bits(a), function_.bits(b));
    if (is_float(test.type)) return std::nullopt;
    if (a == b) return holds(test.condition, test.type, 0, 0);
    if (function_.is_constant(b, 0) && test.condition == Condition::LtUn) return false;
    if (function_.is_constant(b, 0) && test.condition == Condition::GeUn) return true;
    return std::nullopt;
  }

  Value fold_same_operands(const Instruction& instruction) {
    switch (instruction.op) {
      case Op::And:
      case Op::Or: return instruction.a();
      case Op::Sub:
      case Op::SubOvf:
      case Op::SubOvfUn:
      case Op::Xor: return function_.constant(instruction.type, 0);
      default: return kUnchanged;
    }
  }

  Value fold_constant_operand(Instruction& instruction) {
    if (instruction.op == Op::Sub) {
      const uint64_t negated = -static_cast<uint64_t>(function_.bits(instruction.b()));
      instruction.become(
          Op::Add, {instruction.a(), function_.constant(instruction.type, static_cast<int64_t>(negated))});
    }
    reassociate(instruction);
    const Value a = instruction.a();
    const Value b = instruction.b();
    const int64_t constant = function_.bits(b);
    switch (instruction.op) {
      case Op::Add:
        if (function_.is_slot_address(a) && constant == extended(Access::I16, constant)) {
          return Builder(function_, instruction).offset_address(a, constant);
        }
        [[fallthrough]];
      case Op::Xor:
      case Op::AddOvf:
      case Op::AddOvfUn:
      case Op::SubOvf:
      case Op::SubOvfUn: return constant == 0 ? a : kUnchanged;
      case Op::Mul:
      case Op::MulOvf:
      case Op::MulOvfUn: return constant == 1 ? a : constant == 0 ? b : kUnchanged;
      case Op::Div:
      case Op::DivUn: return constant == 1 ? a : kUnchanged;
      case Op::Rem:
      case Op::RemUn: return constant == 1 ? function_.constant(instruction.type, 0) : kUnchanged;
      case Op::And: return constant == -1 ? a : constant == 0 ? b : kUnchanged;
      case Op::Or: return constant == 0 ? a : constant == -1 ? b : kUnchanged;
      case Op::Shl:
      case Op::Shr:
      case Op::ShrUn: return constant % bit_width(instruction.type) == 0 ? a : kUnchanged;
      default: return kUnchanged;
    }
  }

  /// (x op c1) op c2 is x op (c1 op c2), where op wraps around.
  void reassociate(Instruction& outer) {
    const Instruction* inner = function_.defined_by(outer.a(), outer.op);
    if (inner == nullptr || !outer.has(traits::kCommutative) || !outer.has(traits::kPure) ||
        !function_.is_constant(inner->b())) {
      return;
    }
    if (const auto joined =
            evaluate(outer, outer.type, function_.bits(inner->b()), function_.bits(outer.b()))) {
      outer.set_operands({inner->a(), function_.constant(outer.type, *joined)});
    }
  }

  Value fold_extend(Instruction& outer) {
    const Type type = function_.type_of(outer.result);
    // The bytes that matter may lie below those that an earlier extension changed.
    if (const Instruction* inner = function_.defined_by(outer.a(), Op::Extend);
        inner != nullptr && size_of(outer.access) <= size_of(inner->access)) {
      outer.set_operands({inner->a()});
      outer.type = inner->type;
    }
    if (outer.type != type) return kUnchanged;
    return 8 * size_of(outer.access) == bit_width(type) || is_extended(outer.a(), outer.access) ? outer.a()
                                                                                                : kUnchanged;
  }

  /// Whether a value is known to be in the range of a small type.
  bool is_extended(Value value, Access access) const {
    const Instruction* source = function_[value].definition;
    if (source == nullptr || size_of(access) > 2) return false;
    if (source->op == Op::Compare) return true;
    if (source->op == Op::And && function_.is_constant(source->b())) {
      const int64_t mask = function_.bits(source->b());
      return mask >= 0 && extended(access, mask) == mask;
    }
    if (source->op != Op::Load && source->op != Op::Extend) return false;
    return source->access == access ||
           (size_of(source->access) < size_of(access) && (is_signed(access) || !is_signed(source->access)));
  }

  /// A record never changes, and a new object has the class and the length that it was made with.
  Value fold_invariant_load(Instruction& load) {
    if (function_.is_constant(load.a())) {
      const auto address = vm::GuestAddress{static_cast<uint64_t>(function_.bits(load.a()))} + load.offset;
      if (!vm::regions::kRecords.contains(address, sizeof(int64_t))) return kUnchanged;
      return function_.constant(load.type, memory_.read<int64_t>(address));
    }
    const Instruction* made = function_[load.a()].definition;
    if (made == nullptr || !(made->is(Service::NewObject) || made->is(Service::NewVector))) return kUnchanged;
    if (load.offset == layout_.object.type) return made->a();
    if (!made->is(Service::NewVector) || std::cmp_not_equal(load.offset, layout_.array.length))
      return kUnchanged;
    load.become(Op::Extend, {made->b()});
    load.type = function_.word;
    return fold(load);
  }

  const vm::GuestMemory& memory_;
  const vm::Layout& layout_;
  Function& function_;
};

}  // namespace

void fold_constants(const Environment& environment, Function& function) {
  Folder folder(environment, function);
  function.rewrite([&](Instruction& instruction) { folder.visit(instruction); });
}

}  // namespace cilfuzz::jit
