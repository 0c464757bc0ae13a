// Guarded devirtualisation. Tier 0 reports the receiver of each virtual call. Tier 1 tests for the likeliest
// class and calls its method directly, where `inline` can reach it. Any other class takes the virtual call.
#include <algorithm>

#include "jit/ir/builder.hpp"
#include "jit/opt/passes.hpp"
#include "jit/tiers/profile.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

/// In shared code, the method that a canonical call means depends on the generic context too.
Vector<Instruction*> guardable_calls(Function& function) {
  Vector<Instruction*> calls(&function.arena);
  for (const Block& block : function.blocks()) {
    for (Instruction& call : block) {
      if (call.op == Op::Call && call.linkage == Linkage::Virtual && !call.method->is_canonical)
        calls.push_back(&call);
    }
  }
  return calls;
}

void guard(vm::Vm& vm, Function& function, Instruction& call, vm::Class& likeliest) {
  vm::Method& target =
      vm.metadata().callable_on_object(vm::find_implementation(vm.metadata(), likeliest, *call.method));
  const Value record = function.address(vm.records().of(likeliest));

  Builder builder(function);
  builder.position = call.position;
  builder.append_to(*call.block);
  Block& join = function.split_after(call);
  remove(call);
  const Type type = function.type_of(call.result);
  const Value result = type != Type::Void ? function.variable(type) : Value::None;
  const auto call_and_join = [&](Linkage linkage, vm::Method& callee) {
    Instruction& copy = builder.add(Op::Call, Type::Void, type, {});
    copy.operands = function.arena.array<Value>(call.operands.size());
    std::copy(call.operands.begin(), call.operands.end(), copy.operands.begin());
    copy.struct_sizes = call.struct_sizes;
    copy.linkage = linkage;
    copy.method = &callee;
    if (result != Value::None) builder.assign(result, copy.result);
    builder.jump(join);
  };

  Block& fallback = builder.new_block();
  const Value actual = builder.load_invariant_word(call.arguments().front(), vm.layout().object.type);
  builder.branch_away(Condition::Ne, actual, record, fallback).known_class = &likeliest;
  call_and_join(Linkage::Direct, target);
  builder.start(fallback);
  call_and_join(Linkage::Virtual, *call.method);
  if (result != Value::None) Builder(function, *join.first).assign(call.result, result);
}

}  // namespace

void profile_calls(Profile& profile, Function& function) {
  for (Instruction* call : guardable_calls(function)) {
    const Value site = function.native_int(static_cast<int64_t>(profile.add_site(function, *call)));
    Builder(function, *call).service(Service::CountReceiver, Type::Void, {call->arguments().front(), site});
  }
}

void guard_calls(const Environment& environment, const Profile& profile, Function& function) {
  for (Instruction* call : guardable_calls(function)) {
    // If that class has no implementation, the call stays to say so when it runs.
    if (vm::Class* likeliest = profile.likeliest_receiver(function, *call))
      vm::failure_of([&] { guard(environment.vm, function, *call, *likeliest); });
  }
}

}  // namespace cilfuzz::jit
