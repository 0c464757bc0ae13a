// The state of one emission. emitter.cpp has the walk, the operands and the control flow; the other emit_
// files have the rest.
#pragma once

#include "jit/machine.hpp"
#include "jit/regalloc/allocation.hpp"
#include "jit/x86/assembler.hpp"

namespace cilfuzz::jit::x86 {

class Emitter {
 public:
  Emitter(const Abi& abi, Function& function, const Allocation& allocation, const Machine& machine);

  Code run(bool short_branches);

 private:
  /// A few bytes at the method's end, where a failed check goes to enter the gate.
  struct Stub {
    Label label;
    Service service;
    RegionId region;
    Position position;
  };

  struct Move {
    Register to;
    Register from;
  };

  // Operands. None of these changes the flags.

  Type type_of(Value value) const { return function_.type_of(value); }
  Register scratch_for(Type type) const { return is_float(type) ? abi_.float_scratch : Rax; }
  Register result_register(Type type) const {
    return is_float(type) ? convention_.float_result : convention_.integer_result;
  }
  bool is_in(Value value, Register reg) const {
    return function_.is_register(value) && allocation_[value] == Location::in(reg);
  }
  Operand in_frame(uint32_t slot, int64_t offset) const;
  /// Of a virtual register.
  Operand home(Value value) const;
  void load(Register to, Value value);
  /// Goes by way of `scratch` if it has to.
  Register in_register(Value value, Register scratch);
  Operand in_register_or_memory(Value value, Register scratch);
  /// For an access of `access`: in 32-bit mode, esi and edi have no low byte.
  Register with_bytes(Access access, Register reg, Register scratch);
  /// Where to compute a result: its own register, or else a scratch one.
  Register target(Value result) const;
  void set_result(Value result, Register from);
  void store(Access access, Operand to, Value value, Register scratch);
  /// To the stack. A constant goes in the instruction if it fits, and anything else by way of rax.
  void store_whole(Operand to, Value value);
  /// May use rax and rcx.
  Operand address(Value base, Value index, uint8_t scale, int64_t offset);
  Operand address_of(const Instruction& access) {
    return address(access.a(), access.index(), access.scale, access.offset);
  }
  int32_t immediate(Value constant) const { return static_cast<int32_t>(function_.bits(constant)); }

  // Control flow.

  void emit(const Instruction& instruction);
  Label label(const Block& block) const { return block_labels_[block.id]; }
  void jump_from(const Block& from, const Block& to);
  void enter_gate(Service service);
  void enter_gate_if(Flags flags, Service service, const Instruction& cause);
  /// Leaves the sign flag set if it has run out, and returns the word of it that has the sign.
  Operand burn_fuel();
  void emit_branch(const Instruction& branch);
  void emit_switch(const Instruction& selection);
  void emit_null_check(const Instruction& check);
  void emit_find_interface(const Instruction& search);

  // emit_arithmetic.cpp

  void emit_arithmetic(const Instruction& instruction);
  void emit_move(const Instruction& move);
  /// Puts one operand where the result is to be computed. Returns that register, and the other operand.
  std::pair<Register, Value> prepare_two_address(const Instruction& instruction);
  void emit_integer(const Instruction& instruction, Arithmetic operation, std::optional<Flags> overflow = {});
  void emit_multiply(const Instruction& instruction);
  void emit_in_rax_and_rdx(const Instruction& instruction, Unary operation, Register result);
  void emit_shift(const Instruction& instruction, Shift operation);
  void emit_unary(const Instruction& instruction, Unary operation);
  void emit_float(const Instruction& instruction);
  void emit_conversion(const Instruction& instruction);
  void emit_select(const Instruction& selection);
  /// Returns the flags that are set if the instruction's condition holds.
  Flags compare(const Instruction& test);
  Flags compare_floats(const Instruction& test);

  // emit_pairs.cpp

  void emit_pair_operation(const Instruction& instruction);
  /// Leaves the high word in eax, and the flags as those of all 64 bits, but for the zero flag.
  void combine_pairs(const Instruction& instruction, Arithmetic low, Arithmetic high);
  void emit_double_shift(const Instruction& instruction, DoubleShift operation);
  void join(Value result, Register low, Register high);

  // emit_calls.cpp

  void emit_call(const Instruction& call);
  void emit_tail_call(const Instruction& call);
  void emit_service(const Instruction& service);
  void emit_allocation();
  void emit_class_initialization(const Instruction& initialize);
  /// Calls `visit(value, struct size, place)`.
  template <class Visit>
  ArgumentPlacer for_each_argument(const Instruction& call, const Visit& visit) const;
  uint32_t stack_size_of(const Instruction& call) const;
  void pass_stack_arguments(const Instruction& call, uint32_t size);
  void pass_struct(int32_t offset, Value from, uint32_t size);
  void pass_register_arguments(const Instruction& call);
  /// As if all at once. Empties `moves_`.
  void move_in_parallel();

  // emit_frame.cpp

  void lay_out_frame();
  void emit_prologue();
  void receive_parameters();
  void restore_saved_registers();
  void emit_return(const Instruction& exit);

  const Abi& abi_;
  const Convention& convention_ = abi_.convention;
  const Type word_ = abi_.word;
  const Access word_access_ = access_of(word_);
  Function& function_;
  const Allocation& allocation_;
  const Machine& machine_;
  Assembler as_;
  Code code_;
  std::span<Label> block_labels_;
  std::span<int32_t> slot_offsets_;  // From rbp.
  bool makes_calls_ = false;
  uint32_t largest_call_ = 0;  // In bytes of stack arguments.
  Vector<Stub> stubs_;
  Vector<Move> moves_;
};

inline Operand field_of(Register record, uint32_t offset) { return {record, static_cast<int32_t>(offset)}; }

/// Throws LimitExceeded for a frame, or a list of arguments, that no stack could hold.
int32_t within_stack(int64_t bytes);

}  // namespace cilfuzz::jit::x86
