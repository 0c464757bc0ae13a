// Joins compiled units to one run's records: finds the function of a method, and the value of a usage.
#pragma once

#include <deque>

#include "jit/aot/runtime/runtime.hpp"
#include "jit/aot/runtime/symbols.hpp"

namespace cilfuzz::aot {

class Linker {
 public:
  /// The program must be loaded.
  Linker(vm::Vm& vm, std::span<const CompiledUnit> units);

  /// Throws the method's failure if it cannot run, and Unsupported if it was not translated.
  vm::GuestAddress bind(vm::Method& method);
  vm::GuestAddress resolve(const support::Usage& usage);
  vm::GuestAddress fill_context(vm::Method& method, uint32_t slot);

 private:
  struct Linked {
    const CompiledUnit& unit;
    Symbols symbols;
    std::unordered_map<SymbolId, size_t> methods;  ///< Their places in the unit's.
  };
  struct Function {
    const formats::TranslatedMethod& method;
    support::Code code;
  };

  Function function_of(vm::Method& method);

  vm::Vm& vm_;
  std::deque<Linked> units_;
};

}  // namespace cilfuzz::aot
