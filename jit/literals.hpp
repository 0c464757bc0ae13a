// What compiled code names by number, because it lives on the host. The numbers last for one run.
#pragma once

#include <string>
#include <vector>

#include "reference-runtime/vm/errors.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::jit {

struct Literals {
  /// A string is interned when `ldstr` first runs, and not before, since a program can tell.
  struct String {
    const std::u16string* text = nullptr;
    vm::GuestAddress object{};
  };

  std::vector<String> strings;
  std::vector<vm::Failure> failures;
};

}  // namespace cilfuzz::jit
