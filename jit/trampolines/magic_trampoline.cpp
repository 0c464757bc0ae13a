#include "jit/trampolines/magic_trampoline.hpp"

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {

using vm::GuestAddress;

void MagicTrampoline::reset() {
  shared_code_.clear();
  entries_ = 0;
}

GuestAddress MagicTrampoline::code_for(vm::Method& method) {
  vm::Records& records = vm_.records();
  if (records.code(method) != CodeHeap::trampoline_of(method)) return records.code(method);
  vm::Method& canonical = vm_.metadata().canonical(method);
  if (&canonical == &method) {
    records.set_code(method, compiler_.compile(method).address);
  } else {
    GuestAddress& shared = shared_code_[&canonical];
    if (shared == vm::kNull) shared = compiler_.compile(canonical).address;
    records.create_generic_context(method, vm_.metadata().body(canonical).generic_context);
    records.set_code(method, shared);
  }
  return records.code(method);
}

void MagicTrampoline::enter() {
  ++entries_;
  Machine& machine = heap_.machine();
  const Backend& backend = heap_.backend();
  try {
    vm::Method& method =
        vm_.records().method_at(GuestAddress{machine.read(backend.convention.method_record)});
    const GuestAddress code = code_for(method);
    heap_.patch_calls(method, code);
    machine.set_program_counter(code);
  } catch (...) {
    backend.abandon_call(machine, vm_.memory());
    throw;
  }
}

}  // namespace cilfuzz::jit
