#include "jit/trampolines/magic_trampoline.hpp"

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {

using vm::GuestAddress;

void MagicTrampoline::reset() {
  versions_.clear();
  entries_ = 0;
}

/// The code of tier 0 is never freed, so its frames run on undisturbed.
const CompiledMethod& MagicTrampoline::count_call(vm::Method& canonical) {
  Version& version = versions_[&canonical];
  if (version.code == nullptr) version.code = &compiler_.compile(canonical, compiler_.first_tier(canonical));
  if (version.code->tier == Tier::Zero && ++version.calls >= kHotCall)
    version.code = &compiler_.compile(canonical, Tier::One);
  return *version.code;
}

GuestAddress MagicTrampoline::code_for(vm::Method& method) {
  vm::Records& records = vm_.records();
  if (records.code(method) == CodeHeap::trampoline_of(method)) {
    vm::Method& canonical = vm_.metadata().canonical(method);
    const CompiledMethod& compiled = count_call(canonical);
    if (&canonical != &method)
      records.create_generic_context(method, vm_.metadata().body(canonical).generic_context);
    if (compiled.tier == Tier::Zero) return compiled.address;  // The next call must come here too.
    records.set_code(method, compiled.address);
  }
  heap_.patch_calls(method, records.code(method));
  return records.code(method);
}

void MagicTrampoline::enter() {
  ++entries_;
  Machine& machine = heap_.machine();
  const Backend& backend = heap_.backend();
  try {
    vm::Method& method =
        vm_.records().method_at(GuestAddress{machine.read(backend.convention.method_record)});
    machine.set_program_counter(code_for(method));
  } catch (...) {
    backend.abandon_call(machine, vm_.memory());
    throw;
  }
}

}  // namespace cilfuzz::jit
