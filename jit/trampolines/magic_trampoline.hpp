// Lazy compilation: what happens the first time that a method, or a call site, is used.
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
  /// record, its vtable slots and the call site, and goes on into that code. If the method cannot run, this
  /// throws with the machine back in the caller.
  void enter();

  uint64_t entries() const { return entries_; }

 private:
  vm::GuestAddress code_for(vm::Method& method);

  vm::Vm& vm_;
  CodeHeap& heap_;
  Compiler& compiler_;
  std::unordered_map<const vm::Method*, vm::GuestAddress> shared_code_;  // By canonical method.
  uint64_t entries_ = 0;
};

}  // namespace cilfuzz::jit
