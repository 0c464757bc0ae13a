// Translated code runs on the guest's stack, so that the address of a C++ variable is a guest address, which
// internal calls accept and the collector scans. The runtime's own functions run there too, when that code
// calls them.
#pragma once

#include <functional>

#include "reference-runtime/vm/engine.hpp"

namespace cilfuzz::aot {

class GuestStack {
 public:
  /// What lies below this is left for the runtime, whose class loader recurses.
  static constexpr vm::GuestAddress kLimit = vm::regions::kStack.begin + 16 * vm::regions::kMegabyte;

  /// Passes on whatever `work` throws.
  void run(const std::function<void()>& work);
  /// Reports the stack and the registers, if it is called from within run().
  void scan(const vm::RootScanner& scan) const;

 private:
  const uint64_t* top_ = nullptr;
};

}  // namespace cilfuzz::aot
