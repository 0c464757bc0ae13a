// The state of one run, and the operations from which the handlers in instructions/ are built. Managed calls
// and exceptions never use the host's stack: a handler returns the next step, wherever that is.
#pragma once

#include <bit>
#include <cstring>
#include <memory>
#include <memory_resource>
#include <type_traits>
#include <unordered_map>

#include "oracles/interpreter/call_stack.hpp"
#include "oracles/interpreter/checking/checker.hpp"
#include "oracles/interpreter/initializer_watch.hpp"
#include "oracles/interpreter/journal.hpp"
#include "oracles/interpreter/type_relations.hpp"
#include "oracles/interpreter/unwinder.hpp"
#include "oracles/interpreter/virtual_methods.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::interpreter {

using vm::ExceptionKind;
using vm::GuestAddress;

/// A value as a slot holds it. An integer narrower than 32 bits becomes an int32 (III.1.1.1).
template <class T>
uint64_t to_word(T value) {
  if constexpr (sizeof(T) < sizeof(int32_t)) {
    return static_cast<uint32_t>(int32_t{value});
  } else {
    return std::bit_cast<std::conditional_t<sizeof(T) == kWord, uint64_t, uint32_t>>(value);
  }
}

/// For slots, which are mostly a word or a few. The ranges are equal, apart, or `to` is the lower.
inline void copy_words(std::byte* to, const std::byte* from, size_t size) {
  for (size_t at = 0; at < size; at += kWord) std::memmove(to + at, from + at, kWord);
}

class Machine final : public vm::Engine {
 public:
  /// Half of the 8 MB that a main thread usually has. Beyond it, a run is marked.
  static constexpr uint32_t kPortableDepth = 4 << 20;

  Machine(const Options& options, const vm::Target& target);

  void reset() override;
  GuestAddress invoke(vm::Method& method, std::span<const uint64_t> arguments) override;
  void scan_roots(const vm::RootScanner& scan) override;
  std::vector<vm::FrameInfo> frames() override;
  GuestAddress initial_code(vm::Method& /*method*/) override { return vm::kNull; }

  /// Of this run. Those of the next are next_options.
  const Options& options() const { return options_; }
  Options next_options;
  uint64_t steps() const { return steps_; }

  vm::Vm& vm() { return vm_; }
  const vm::Layout& layout() const { return vm_.layout(); }
  vm::GuestMemory& memory() { return vm_.memory(); }
  CallStack& stack() { return stack_; }
  TypeRelations& types() { return types_; }
  VirtualMethods& virtual_methods() { return virtual_methods_; }
  Unwinder& unwinder() { return unwinder_; }
  Journal& journal() { return journal_; }
  InitializerWatch& initializer_watch() { return initializer_watch_; }
  Checker& checker() { return checker_; }

  // The slots of the running frame.

  std::byte* bytes(Slot slot) const { return stack_.slots() + slot; }
  GuestAddress address_of(Slot slot) const { return stack_.address_of(bytes(slot)); }
  template <class T>
  T get(Slot slot) const {
    T value;
    std::memcpy(&value, bytes(slot), sizeof(T));
    return value;
  }
  template <class T>
  void set(Slot slot, T value) {
    const uint64_t word = to_word(value);
    std::memcpy(bytes(slot), &word, kWord);
  }

  // The ways in which a handler ends. Each returns the step to run next.

  template <class T>
  Step* yield(Step& step, T result) {
    set(step.to, result);
    return step.next();
  }
  Step* raise(Step& step, ExceptionKind kind, std::string_view message = {});
  /// Opens a frame, in which the caller then puts the arguments.
  Step* enter(Step& call, Code& callee) {
    Frame& caller = stack_.top();
    caller.step = &call;
    const uint32_t depth = caller.depth + callee.stack_cost;
    if (depth > kPortableDepth) [[unlikely]]
      note_depth(call, depth);
    std::byte* slots = options_.checking ? checker_.place_frame(callee) : caller.end;
    stack_.push({.code = &callee, .slots = slots, .end = slots + callee.frame_size, .depth = depth});
    const auto first_values = std::as_bytes(std::span(callee.first_values));
    copy_words(slots + callee.layout.arguments_end, first_values.data(), first_values.size());
    return callee.steps.data();
  }

  /// Decodes the method when this run first needs it. Throws if it cannot run.
  Code& code_of(vm::Method& method);
  const std::vector<std::unique_ptr<Code>>& all_code() const { return code_; }
  /// For CallSite::implementations.
  std::vector<Code*>& implementations_of(const vm::Method& declared) { return implementations_[&declared]; }
  /// Lasts for the run, and runs no destructors.
  std::pmr::memory_resource& arena() { return arena_; }
  /// Room for a tail call's arguments while one frame gives way to the other.
  std::vector<std::byte>& arguments_in_transit() { return arguments_in_transit_; }

  /// Marks the run, unless the step is the core library's.
  void note(Rule rule, const Step& step) {
    if (!journal_.has(rule) && stack_.top().code->is_program) journal_.add(rule, place_of(step));
  }
  /// The step of the running frame, or if that is not the program's, the call by which the program got there.
  Place place_of(const Step& step);
  /// Throws LimitExceeded if the stack is full.
  void note_depth(const Step& step, uint64_t depth);

 private:
  Step* run_until_error(Step* step);

  Options options_;
  vm::Vm vm_;
  CallStack stack_;
  TypeRelations types_;
  Journal journal_;
  VirtualMethods virtual_methods_;
  Unwinder unwinder_;
  InitializerWatch initializer_watch_;
  Checker checker_;
  uint64_t steps_ = 0;
  Code host_;
  std::vector<std::unique_ptr<Code>> code_;
  std::unordered_map<const vm::Method*, Code*> code_by_method_;
  std::unordered_map<const vm::Method*, std::vector<Code*>> implementations_;
  std::pmr::monotonic_buffer_resource arena_;
  std::vector<std::byte> arguments_in_transit_;
};

/// An access this low is one through a null reference, perhaps with a field's offset added.
inline bool is_null(GuestAddress address) { return vm::regions::kNullPage.contains(address); }

}  // namespace cilfuzz::interpreter
