// Lazy compilation: what happens the first time that a method, or a call site, is used, and when a
// method becomes hot.
#pragma once

#include <unordered_map>

#include "jit/compiler.hpp"

namespace cilfuzz::jit {

class MagicTrampoline {
 public:
  MagicTrampoline(vm::Vm& vm, CodeHeap& heap, Compiler& compiler)
      : vm_(vm), heap_(heap), compiler_(compiler) {}

  void reset();

  /// Compiles the method that Convention::method_record names, unless it has code or shares some. Patches its
  /// record, its vtable slots and the call site, and goes on into that code. In tier 0 it patches nothing,
  /// and counts the call. If the method cannot run, this throws with the machine back in the caller.
  void enter();

  uint64_t entries() const { return entries_; }

 private:
  struct Version {
    const CompiledMethod* code = nullptr;  ///< The newest.
    uint32_t calls = 0;                    ///< In tier 0.
  };

  /// Returns the code that this call is to run.
  const CompiledMethod& count_call(vm::Method& canonical);
  vm::GuestAddress code_for(vm::Method& method);

  vm::Vm& vm_;
  CodeHeap& heap_;
  Compiler& compiler_;
  std::unordered_map<const vm::Method*, Version> versions_;  // By canonical method.
  uint64_t entries_ = 0;
};

}  // namespace cilfuzz::jit
