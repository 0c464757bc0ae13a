// A method as the interpreter runs it: a list of steps, each a handler with its operands. The depth of the
// evaluation stack is the same on every path to an instruction (III.1.7.5), so each value has a fixed slot in
// the frame, and a step names its operands by slot.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "oracles/interpreter/frame_layout.hpp"
#include "reference-runtime/vm/metadata/resolved_body.hpp"

namespace cilfuzz::interpreter {

class Machine;
struct CallSite;
struct Clause;
struct Code;
struct Step;

/// Does the work of one step, and returns the step to run next, or null when the run is over.
using Handler = Step* (*)(Machine& machine, Step& step);

struct Step {
  /// For `at`: before the first instruction, where no exception clause applies.
  static constexpr uint32_t kOnEntry = UINT32_MAX;

  Handler run = nullptr;
  Slot to = 0;  ///< For the result.
  Slot a = 0;   ///< The operands, in the order in which they were pushed.
  Slot b = 0;
  Slot c = 0;
  uint32_t size = 0;       ///< Of a struct.
  uint32_t offset = 0;     ///< Of a field.
  uint32_t at = kOnEntry;  ///< The instruction's index in MethodBody::code.
  uint16_t weight = 0;     ///< How many instructions the step stands for, counting back from `at`.
  bool has_run = false;
  union {
    uint64_t constant = 0;
    Step* target;
    CallSite* site;
    vm::Class* type;
    vm::Method* method;
    vm::Field* field;
    const vm::Operand* operand;
    const vm::Failure* failure;
    const char* message;
    const Clause* clause;
    const vm::InternalCall* internal_call;
  };

  Step* next() { return this + 1; }
};

struct Argument {
  Slot slot = 0;
  uint32_t size = 0;
};

struct CallSite {
  std::span<const Argument> arguments;
  vm::Method* method = nullptr;  ///< Null for `calli`.
  Code* code = nullptr;          ///< What `method` runs, once a direct call has needed it.
  /// What a virtual call runs, by the id of the receiver's class. All calls of one method share it.
  std::vector<Code*>* implementations = nullptr;
};

/// A half-open range of indices in MethodBody::code.
struct Range {
  uint32_t begin = 0;
  uint32_t end = 0;

  bool contains(uint32_t at) const { return begin <= at && at < end; }
};

struct Clause {
  cil::ClauseKind kind = cil::ClauseKind::Catch;
  Range try_block;
  Range filter_block;
  Range handler_block;
  vm::Class* catch_type = nullptr;
  Slot caught = 0;  ///< Keeps the exception for `rethrow`.
  Step* filter = nullptr;
  Step* handler = nullptr;
};

struct Code {
  vm::Method* method = nullptr;
  const vm::ResolvedBody* body = nullptr;  ///< Null for an internal call.
  bool is_program = false;                 ///< Neither the core library nor the runtime wrote it.
  std::vector<Step> steps;
  std::vector<Clause> clauses;  ///< Inner ones first.
  FrameLayout layout;
  /// What a new frame holds after its arguments: the locals' first values, and the constants.
  std::vector<uint64_t> first_values;
  uint32_t frame_size = 0;
  /// What a frame counts against the stack limit: more than it takes here, as it may in compiled code.
  uint32_t stack_cost = 0;

  const cil::Instruction& instruction(const Step& step) const { return body->il->code[step.at]; }
  uint32_t il_offset(uint32_t at) {
    if (il_offsets_.empty()) il_offsets_ = cil::lay_out(*body->il).offsets;
    return at < il_offsets_.size() ? il_offsets_[at] : 0;
  }

 private:
  std::vector<uint32_t> il_offsets_;
};

}  // namespace cilfuzz::interpreter
