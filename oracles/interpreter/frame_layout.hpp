// Where things lie in a frame. From its start: the arguments, the locals, one slot for each exception clause,
// the constants, and the evaluation stack.
#pragma once

#include <cstdint>
#include <vector>

#include "oracles/interpreter/options.hpp"
#include "reference-runtime/vm/metadata/resolved_body.hpp"

namespace cilfuzz::interpreter {

/// A byte offset in a frame. Every variable and stack value has whole words to itself, and a number narrower
/// than a word lies in the low bytes, so reading a slot at a narrower type truncates it.
using Slot = uint32_t;

inline constexpr uint32_t kWord = sizeof(uint64_t);
/// Small enough that compiled code, with its 255 MB, never overflows its stack before the oracle does.
inline constexpr uint32_t kStackLimit = 32 << 20;

/// Throws LimitExceeded unless that many bytes fit on the stack.
uint32_t within_stack_limit(uint64_t bytes);
uint32_t slot_size(const vm::Class& type);

struct Variable {
  vm::Class* type = nullptr;
  Slot slot = 0;
  /// It can change other than by a store on the running path: through a pointer, or in a filter.
  bool is_exposed = false;
};

struct FrameLayout {
  std::vector<Variable> arguments;
  std::vector<Variable> locals;
  /// In the checking mode: where `newobj` constructs a value type.
  std::vector<Variable> temporaries;
  Slot arguments_end = 0;
  Slot caught_exceptions = 0;
  Slot constants = 0;
  Slot stack = 0;
  uint32_t gaps = 0;  ///< Bytes that only the checking mode adds.

  /// What `ldarg`, `ldloca`, `stloc` and their like refer to.
  const Variable& variable(const cil::Instruction& instruction) const;
};

/// Whether the `ldarga` or `ldloca` at `at` serves only the `ldfld` after it, and so needs no address.
bool only_reads_field(const vm::ResolvedBody& body, uint32_t at, const Variable& variable);

FrameLayout lay_out_arguments(const vm::Signature& signature);
/// The checking mode moves each exposed variable, arguments included, to a place with a gap on both sides.
FrameLayout lay_out_frame(const vm::Signature& signature, const vm::ResolvedBody& body,
                          const Options& options);

}  // namespace cilfuzz::interpreter
