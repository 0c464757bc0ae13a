// Once its class is initialised, a read-only static field is a constant.
#include "jit/opt/static_constants.hpp"

#include <cstring>

#include "jit/opt/evaluate.hpp"
#include "jit/opt/passes.hpp"
#include "jit/tiers/read_only_statics.hpp"

namespace cilfuzz::jit {
namespace {

vm::GuestAddress address_of(const Function& function, const Instruction& load) {
  return vm::GuestAddress{static_cast<uint64_t>(function.bits(load.a()))} + load.offset;
}

}  // namespace

vm::Field* initialized_static(vm::Vm& vm, const Function& function, const Instruction& load) {
  if (!function.is_constant(load.a())) return nullptr;
  const vm::ResolvedBody& body = vm.metadata().body(*function.bodies[load.position.body].method);
  if (body.il->code[load.position.at].operation() != cil::Operation::Ldsfld) return nullptr;
  vm::Field& field = body.operands[load.position.at].field();
  const bool is_ready =
      !field.owner->is_canonical && vm.records().init_state(*field.owner) == vm::InitState::Done;
  return is_ready && vm.records().address_of_static(field) == address_of(function, load) ? &field : nullptr;
}

void load_now(const vm::GuestMemory& memory, Function& function, Instruction& load) {
  const auto bytes = memory.readable(address_of(function, load), size_of(load.access));
  int64_t bits = 0;
  std::memcpy(&bits, bytes.data(), bytes.size());
  if (load.type == Type::I32) bits = extended(load.access, bits);
  load.become(Op::Move, {function.constant(load.type, bits)});
}

void fold_statics(const Environment& environment, ReadOnlyStatics& read_only, Function& function) {
  vm::Vm& vm = environment.vm;
  function.rewrite([&](Instruction& load) {
    const vm::Field* field = load.op == Op::Load ? initialized_static(vm, function, load) : nullptr;
    if (field != nullptr && read_only.contains(vm.metadata(), *field)) load_now(vm.memory(), function, load);
  });
}

}  // namespace cilfuzz::jit
