// The services of services.def that only compute a result: allocation, casts, lookups and internal calls.
#pragma once

#include "jit/ir/long_helpers.hpp"
#include "jit/literals.hpp"
#include "jit/runtime/stack_walker.hpp"
#include "jit/tiers/profile.hpp"
#include "reference-runtime/vm/objects/object_queries.hpp"

namespace cilfuzz::jit {

class Services {
 public:
  Services(vm::Vm& vm, const CodeHeap& heap, Literals& literals, Profile& profile);

  void reset();

  /// Takes the operands from the machine, and returns the result. Throws what the runtime does.
  uint64_t perform(Service service);

 private:
  uint64_t word(size_t operand) const { return machine_.read(convention_.service_operands.at(operand)); }
  int64_t signed_word(size_t operand) const;
  uint64_t wide(size_t operand) const { return machine_.read(convention_.wide_service_operands.at(operand)); }
  vm::GuestAddress address(size_t operand) const { return vm::GuestAddress{word(operand)}; }
  vm::Class& class_record(size_t operand) const;
  vm::Method& method_record(size_t operand) const;

  vm::GuestAddress intern(uint64_t number);
  uint64_t call_internal(vm::Method& method, vm::GuestAddress arguments);
  vm::GuestAddress allocate_stack(uint64_t size);
  uint64_t compute(const LongHelper& helper) const;

  vm::Vm& vm_;
  Machine& machine_;
  const Convention& convention_;
  StackWalker walker_;
  Literals& literals_;
  Profile& profile_;
  vm::ObjectQueries queries_;
};

[[noreturn]] void overflow_stack();

}  // namespace cilfuzz::jit
