#include "jit/runtime/stack_walker.hpp"

#include <unordered_map>

#include <fmt/core.h>

namespace cilfuzz::jit {

using vm::GuestAddress;

std::optional<StackFrame> StackWalker::returning_to(GuestAddress return_address, GuestAddress base) const {
  if (return_address == CodeHeap::kReturnToHost) return std::nullopt;
  const GuestAddress instruction = return_address - 1;
  const CompiledMethod* compiled = heap_.find(instruction);
  if (compiled == nullptr || !vm::regions::kStack.contains(base, convention_.stack_arguments)) {
    throw vm::GuestFault(fmt::format("the stack is corrupt: a frame at {:#x} returns to {:#x}", raw(base),
                                     raw(return_address)));
  }
  return StackFrame{compiled, instruction, base};
}

std::optional<StackFrame> StackWalker::top() const {
  return returning_to(heap_.machine().program_counter(),
                      GuestAddress{heap_.machine().read(convention_.frame_pointer)});
}

std::optional<StackFrame> StackWalker::caller_of(const StackFrame& frame) const {
  const auto caller = returning_to(memory_.read<GuestAddress>(frame.base + convention_.return_address),
                                   memory_.read<GuestAddress>(frame.base));
  if (caller && caller->base <= frame.base)
    throw vm::GuestFault("the stack is corrupt: its frames are out of order");
  return caller;
}

std::vector<vm::FrameInfo> StackWalker::trace(vm::MetadataCache& metadata, GuestAddress instruction) const {
  std::vector<vm::FrameInfo> frames;
  std::unordered_map<vm::Method*, std::vector<uint32_t>> il_offsets;
  const auto add = [&](vm::Method& method, uint32_t at) {
    if (metadata.internal_call(method) != nullptr) return frames.push_back({&method, std::nullopt});
    std::vector<uint32_t>& offsets = il_offsets[&method];
    if (offsets.empty()) offsets = cil::lay_out(*metadata.body(method).il).offsets;
    frames.push_back({&method, offsets.at(at)});
  };
  const auto add_all = [&](const CompiledMethod& compiled, GuestAddress inside) {
    const std::vector<Body>& bodies = compiled.code.bodies;
    for (Position position = compiled.span_at(inside).position;; position = bodies[position.body].call) {
      add(*bodies[position.body].method, position.at);
      if (position.body == 0) return;
    }
  };

  const GuestAddress base{heap_.machine().read(convention_.frame_pointer)};
  const CompiledMethod* innermost = heap_.find(instruction);
  try {
    std::optional<StackFrame> frame = StackFrame{innermost, instruction, base};
    if (innermost == nullptr || innermost->code.frame.is_omitted) {
      // After a wild call, as in a method without a frame, the return address is where the call left it.
      if (innermost != nullptr) add_all(*innermost, instruction);
      frame = returning_to(heap_.backend().return_address(heap_.machine(), memory_), base);
    }
    for (; frame; frame = caller_of(*frame)) add_all(*frame->compiled, frame->instruction);
  } catch (const std::runtime_error&) {
    // The trace ends where the stack stops making sense.
  }
  return frames;
}

}  // namespace cilfuzz::jit
