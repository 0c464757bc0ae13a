// Faults that need the option `tiered`: in what tier 1 makes of the run so far, and in a method's promotion
// from the one tier to the other.
#include "jit/faults/sites.hpp"
#include "jit/opt/static_constants.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit::faults {
namespace {

// What is known of classes.

/// A constructor that has run need not have succeeded.
void failed_class_unchecked(Compilation& compilation) {
  vm::Records& records = compilation.environment.vm.records();
  compilation.function.rewrite([&](Instruction& check) {
    if (check.op == Op::InitializeClass && !check.known_class->is_canonical &&
        records.init_state(*check.known_class) == vm::InitState::Failed)
      remove(check);
  });
}

/// It is enough that the class has a constructor, and that this method leaves the field alone.
void mutable_static_folded(Compilation& compilation) {
  vm::Vm& vm = compilation.environment.vm;
  Function& function = compilation.function;
  function.rewrite([&](Instruction& load) {
    const vm::Field* field = load.op == Op::Load ? initialized_static(vm, function, load) : nullptr;
    const auto stores_there = [&](const Instruction& it) { return it.op == Op::Store && it.a() == load.a(); };
    if (field != nullptr && field->owner->static_constructor != nullptr &&
        !any_instruction(function, stores_there))
      load_now(vm.memory(), function, load);
  });
}

// Guarded calls.

bool is_guard(const Instruction& branch) { return branch.known_class != nullptr; }
Instruction& fallback_call(const Instruction& guard) { return *guard.block->successors[0]->first; }
Instruction& direct_call(const Instruction& guard) { return *guard.block->successors[1]->first; }

void guard_admits_subclass(Function& function, Instruction& guard) {
  if (!is_guard(guard)) return;
  Instruction& cast = Builder(function, guard)
                          .add(Op::IsInstance, function.word, function.word,
                               {direct_call(guard).arguments().front(), guard.b()});
  cast.known_class = guard.known_class;
  guard.condition = Condition::Eq;
  guard.set_operands({cast.result, function.native_int(0)});
}

void guard_before_null_check(Function& /*function*/, Instruction& guard) {
  Instruction* check = is_guard(guard) ? guard.previous->previous : nullptr;
  if (check == nullptr || check->op != Op::CheckNull) return;
  remove(*check);
  Instruction& fallback = fallback_call(guard);
  fallback.block->insert(*check, &fallback);
}

void fallback_result_dropped(Function& function, Instruction& guard) {
  if (!is_guard(guard)) return;
  const Instruction& call = fallback_call(guard);
  if (call.result != Value::None) call.next->operands[0] = function.constant(call.next->type, 0);
}

// Promotion. These run inside the trampoline, during the call that makes the method hot.

void promotion_clobbers_float(Compilation& compilation) {
  compilation.heap.machine().write(compilation.heap.backend().convention.float_arguments[1], 0);
}

/// It patches the method's slot in each derived class, whichever method that holds.
void promotion_patches_override(Compilation& compilation) {
  const vm::Method& method = compilation.function.method();
  if (!method.is_virtual() || method.generic_arity() != 0) return;
  vm::Vm& vm = compilation.environment.vm;
  for (const vm::Class* type : vm.records().classes()) {
    if (type->parent != method.owner || type->is_open) continue;
    vm.memory().write_privileged(
        type->record + vm.layout().vtable_offset(method.slot) + vm.layout().vtable_slot.code,
        compilation.compiled->address);
  }
}

/// Instances of a generic method over different value types share no code.
void promotion_patches_instance(Compilation& compilation) {
  const vm::Method& method = compilation.function.method();
  if (method.generic_definition == nullptr || method.is_canonical) return;
  vm::Records& records = compilation.environment.vm.records();
  for (vm::Method* other : records.methods()) {
    if (other != &method && other->generic_definition == method.generic_definition)
      records.set_code(*other, compilation.compiled->address);
  }
}

}  // namespace

std::span<const Fault> tiers() {
  constexpr Tier kOne = Tier::One;
  static constexpr std::array kFaults{
      Fault{"failed-class-unchecked", Stage::Import, After, failed_class_unchecked, kOne},
      Fault{"guard-admits-subclass", Stage::GuardedCalls, After, at<guard_admits_subclass, Op::Branch>, kOne},
      Fault{"guard-before-null-check", Stage::GuardedCalls, After, at<guard_before_null_check, Op::Branch>,
            kOne},
      Fault{"fallback-result-dropped", Stage::GuardedCalls, After, at<fallback_result_dropped, Op::Branch>,
            kOne},
      Fault{"mutable-static-folded", Stage::StaticConstants, After, mutable_static_folded, kOne},
      Fault{"promotion-clobbers-float", Stage::Link, After, promotion_clobbers_float, kOne}.only_on(X86_64),
      Fault{"promotion-patches-override", Stage::Link, After, promotion_patches_override, kOne},
      Fault{"promotion-patches-instance", Stage::Link, After, promotion_patches_instance, kOne},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
