// All that the runtime asks of whatever executes its methods. Each engine owns one Vm.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::vm {

struct FrameInfo {
  Method* method = nullptr;
  std::optional<uint32_t> il_offset;
};

/// Takes memory, aligned to a pointer, in which any word might point at or into an object.
using RootScanner = std::function<void(std::span<const std::byte>)>;

class Engine {
 public:
  virtual ~Engine() = default;

  /// A new program is about to run: forget every method, class and guest address. The stack is zeroed.
  virtual void reset() = 0;

  /// Runs a static void method whose parameters are all pointer-sized, such as an invoker. It is never called
  /// while another call is running. Returns the exception that nothing caught, or null; no finally block runs
  /// for such an exception. A ManagedError from the runtime becomes a managed exception, and every other C++
  /// exception passes through, leaving frames() to say where it arose.
  virtual GuestAddress invoke(Method& method, std::span<const uint64_t> arguments) = 0;

  /// Reports the stack, the registers, exceptions in flight and the arguments of a running internal call.
  virtual void scan_roots(const RootScanner& scan) = 0;

  /// The managed frames, innermost first. After invoke() has ended abnormally, those at that point.
  virtual std::vector<FrameInfo> frames() = 0;

  /// The code pointer with which a new method record and its vtable slots start: for a JIT, a trampoline. The
  /// method has its record and id by now.
  virtual GuestAddress initial_code(Method& method) = 0;
};

}  // namespace cilfuzz::vm
