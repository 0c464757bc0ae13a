// Turns a method's IL into steps, in one pass. The decoder follows the evaluation stack as the code would
// build it, but its entries say where each value will be. Loading a local or a constant emits no step: the
// entry points at the variable, and whatever pops it reads from there. Likewise `stloc` redirects the result
// of the step before it. So `ldloc; ldc; add; stloc` is one step.
//
// At a label every value is in its own stack slot, its home, so that all paths agree.
#pragma once

#include <memory>
#include <vector>

#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {

using cil::Operation;
using cil::StackKind;
using vm::Storage;

/// Throws what the runtime does for a method that cannot run.
std::unique_ptr<Code> decode(Machine& machine, vm::Method& method);

/// How a value is held in memory.
struct Shape {
  Storage storage = Storage::Void;
  uint32_t size = 0;

  static Shape of(const vm::Class& type) { return {type.storage, type.size}; }
  /// What it is on the evaluation stack (III.1.1).
  StackKind kind() const;
  bool is_small_integer() const { return storage >= Storage::I1 && storage <= Storage::U2; }
};

/// An entry of the evaluation stack.
struct Value {
  StackKind kind = StackKind::Int32;
  uint32_t size = kWord;  ///< Whole words.
  Slot home = 0;
  Slot slot = 0;           ///< Where it is now: its home, a variable or a constant.
  bool is_length = false;  ///< Straight from `ldlen`. Only the checking mode sets it.
};

class Decoder {
 public:
  Decoder(Machine& machine, Code& code);
  void run();

  Machine& machine() { return machine_; }
  Code& code() { return code_; }
  const vm::Signature& signature() const { return signature_; }
  const vm::Target& target() const { return machine_.vm().target(); }
  /// What a value of this kind is computed as: a native int, a pointer or a reference is an Int32 or an
  /// Int64.
  StackKind sized(StackKind kind) const;
  /// Marks the run if the method, as it makes one kind of the other, is valid only with 64-bit pointers.
  void see_mixed_widths(StackKind first, StackKind second);

  // The instruction being decoded.

  uint32_t at() const { return at_; }
  const cil::Instruction& instruction() const { return il_.code[at_]; }
  Operation operation() const { return instruction().operation(); }
  const vm::Operand& operand() const { return code_.body->operands[at_]; }
  /// The type that the mnemonic names, or else the operand.
  vm::Class& named_type() const;
  Shape named_shape() const { return Shape::of(named_type()); }
  /// The operand of its prefix of that kind, or null if it has none.
  const vm::Operand* prefix(Operation kind) const;
  bool is_followed_by(cil::Opcode opcode) const;

  // The evaluation stack.

  size_t depth() const { return stack_.size(); }
  Value& peek(size_t below_top = 0) { return stack_[stack_.size() - 1 - below_top]; }
  Value pop();
  /// With the implicit conversion of III.1.6.
  Value pop_as(StackKind kind) { return convert(pop(), kind); }
  Slot pop_address() { return pop_as(StackKind::NativeInt).slot; }
  /// Pushes a value that some step will put in its home, which this returns.
  Slot push(StackKind kind, uint32_t size = kWord);
  Slot push(Shape shape) { return push(shape.kind(), shape.storage == Storage::Struct ? shape.size : kWord); }
  /// Pushes a value that is already in a slot which nothing changes, save through store_top().
  void push_from(Slot slot, Shape shape);
  void push_constant(StackKind kind, uint64_t bits);
  void clear_stack() { stack_.clear(); }
  /// Room above the stack, which lasts until the next push.
  Slot scratch(uint32_t size);
  /// The result is in the value's home, if it takes a step to make.
  Value convert(Value value, StackKind kind);
  void move_home(Value& value);
  /// Pops the top value into a variable.
  void store_top(const Variable& variable);

  // Steps. A returned reference lasts until the next is emitted.

  Step& emit(Handler handler, Slot a = 0, Slot b = 0, Slot c = 0);
  /// A step that writes one value to `to` and has no use for that slot otherwise. The value is pushed.
  template <class KindOrShape>
  Step& produce(KindOrShape result, Handler handler, Slot a = 0, Slot b = 0, Slot c = 0) {
    Step& step = emit(handler, a, b, c);
    step.to = push(result);
    last_step_produced_ = true;
    return step;
  }
  void emit_copy(Slot to, Slot from, uint32_t size);
  void produce_copy(Shape shape, Slot from);
  /// A step that throws a managed exception.
  void emit_failure(ExceptionKind kind, const std::string& message);

  // Control flow.

  /// Must come before the steps of any branch, once its operands are popped.
  void move_stack_home();
  /// A step whose `target` will be the label.
  void emit_branch(cil::Label label, Handler handler, Slot a = 0, Slot b = 0);
  void emit_jump(cil::Label label);
  uint32_t position_of(cil::Label label) const;

 private:
  /// A branch that waits for its target's address.
  struct Branch {
    size_t step = 0;
    uint32_t target = 0;       ///< An index in the IL.
    std::vector<Value> stack;  ///< Only if the target needs some of it converted.
  };

  void prepare_frame();
  void prepare_clauses();
  void decode_entry();
  void decode_label();
  void decode_instruction();
  void settle_weight();
  bool needs_conversion(uint32_t target) const;
  void convert_for_join(uint32_t target);
  void emit_conversions_on_edges();
  void link();

  Machine& machine_;
  Code& code_;
  const cil::MethodBody& il_;
  const vm::Signature& signature_;
  const cil::LabelPositions labels_;
  uint32_t at_ = Step::kOnEntry;
  std::vector<Value> stack_;
  size_t constant_count_ = 0;
  uint16_t weight_ = 0;                // Instructions since the last step.
  bool falls_through_ = true;          // From the last instruction to the next.
  bool last_step_produced_ = false;    // It came from produce(), and no label has come since.
  std::vector<uint32_t> first_steps_;  // By index in the IL. Set for the instruction after a label.
  std::vector<Branch> branches_;
  std::vector<uint32_t> float_joins_;  // Where a float32 is widened to meet a float64.
};

}  // namespace cilfuzz::interpreter
