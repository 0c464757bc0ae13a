// Walks the IL of one method, or of one filter in it, and writes C++ statements. The files beside this one
// each translate a family of instructions.
#pragma once

#include "jit/aot/code/body.hpp"
#include "jit/aot/code/stack.hpp"

namespace cilfuzz::aot {

using cil::Operation;

class Writer {
 public:
  /// `filter` is the clause whose filter is to be written, or kNoClause for the method itself.
  Writer(Declarations& declarations, const Body& method_body, int filter);

  /// The statements, after the variables that they need.
  Lines write();

  Declarations& names;
  vm::MetadataCache& metadata;
  const Body& body;
  const int own_filter;
  Stack stack;

  // The current instruction.

  uint32_t at() const { return at_; }
  const cil::Instruction& instruction() const { return body.il.code[at_]; }
  Operation operation() const { return instruction().operation(); }
  const vm::Operand& operand() const { return body.resolved.operands[at_]; }
  /// The operand of such a prefix, or null if there is none.
  const vm::Operand* prefix(Operation which) const;
  /// The type that the mnemonic, or else the operand, names.
  vm::Class& named_type() const;

  /// The record of what an operand stands for. In shared code this takes a statement, so it must be asked for
  /// before anything is popped.
  template <class Member>
  std::string record_of(const vm::Operand& named, Member& member) {
    return named.context_slot != vm::Operand::kNoSlot ? from_context(named) : names.record(member);
  }
  std::string from_context(const vm::Operand& named);

  /// Pushes an expression whose C++ type is that of a variable of this type.
  void push_from_variable(Value value, vm::Class& type);

  // Control flow.

  /// The statements that pass the stack to a place, and go there. The stack must be settled.
  std::vector<std::string> jump_to(uint32_t place);
  /// Emits the last statement of a path.
  void end_with(std::string_view statement);
  /// Whether this function, as against a filter in it or around it, has any clause.
  bool has_clauses() const;

 private:
  void enter_place();
  void write_instruction();
  void write_failure(const vm::Failure& failure);

  uint32_t at_ = 0;
  bool is_open_ = true;  // Control can reach the next statement.
};

// One function for each family of instructions, and what the families need of each other.

void write_basic(Writer& writer);
void write_arithmetic(Writer& writer);
void write_conversion(Writer& writer);
void write_branch(Writer& writer);
void write_call(Writer& writer);
void write_memory(Writer& writer);
void write_field(Writer& writer);
void write_array(Writer& writer);
void write_object_model(Writer& writer);
void write_exception(Writer& writer);

void push_variable(Writer& writer, const Variable& variable);
/// Pops the two operands of a comparison or a branch, and gives a C++ bool.
Value pop_condition(Writer& writer);

/// The statement that tells the runtime which clauses protect the code at a place.
std::string enter_region(const Body& body, uint32_t at);
/// The statements of a function with clauses, inside all that lets an exception find and enter its handlers.
Lines with_handlers(Writer& writer, const Lines& statements);

}  // namespace cilfuzz::aot
