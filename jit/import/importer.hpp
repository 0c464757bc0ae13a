// Walks one body's IL in order, and keeps the evaluation stack as IR values. The files beside this one each
// import a family of instructions.
#pragma once

#include "jit/import/import.hpp"
#include "jit/import/shape.hpp"
#include "jit/ir/builder.hpp"
#include "reference-runtime/cil/opcodes.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {

using cil::Operation;

/// One entry of the evaluation stack. A struct is the address of a slot that holds it, and nothing changes
/// that slot while it is on the stack.
struct Item {
  Value value = Value::None;
  StackKind kind = StackKind::Int32;
  vm::Class* type = nullptr;  ///< Of a struct.
};

/// An argument or a local.
struct Variable {
  Shape shape;
  Value value = Value::None;  ///< A register, an argument that never changes, or the address of its slot.
  bool is_in_slot = false;
};

/// Where an inlined body gets its arguments, and where it leaves its result.
struct InlineSite {
  std::span<const Value> arguments;
  Value result = Value::None;
  Block* continuation = nullptr;
};

class Importer : public Builder {
 public:
  Importer(const Environment& environment, Function& built, uint32_t body_number, const InlineSite* site);

  /// Appends to the current block.
  void run();

  vm::Vm& vm;
  vm::MetadataCache& metadata;
  const vm::Layout& layout;
  Literals& literals;
  vm::Method& method;
  const vm::Signature& signature;
  const vm::ResolvedBody& body;
  const cil::MethodBody& il;
  const InlineSite* const inline_site;  ///< Null for the function's own body.

  std::span<Variable> arguments;
  std::span<Variable> locals;
  Value result_address = Value::None;  ///< If the method returns a struct.

  // The current instruction.

  uint32_t at() const { return position.at; }
  const cil::Instruction& instruction() const { return il.code[at()]; }
  Operation operation() const { return instruction().operation(); }
  const vm::Operand& operand() const { return body.operands[at()]; }
  /// The operand of such a prefix, or null if there is none.
  const vm::Operand* prefix(Operation which) const;
  /// The type that the mnemonic, or else the operand, names.
  Shape named_shape() const;
  Shape shape_of(vm::Class& type) const { return Shape::of(type, word); }
  Type type_of(StackKind kind) const { return jit::type_of(kind, word); }

  // The evaluation stack.

  Vector<Item> stack;

  void push(Item item) { stack.push_back(item); }
  void push(Value value, StackKind kind) { stack.push_back({value, kind}); }
  Item pop();
  /// With the implicit conversions of III.1.6.
  Value as(const Item& item, StackKind kind);
  Value pop_as(StackKind kind) { return as(pop(), kind); }
  /// A size or a count, which is unsigned.
  Value pop_size();
  /// A slot for a struct that is about to be pushed.
  Value stack_slot(vm::Class& type);

  // Memory. None of these checks for null.

  void push_from(Shape shape, Value base, int64_t offset = 0);
  void store_to(Shape shape, Value base, int64_t offset, const Item& item);
  /// What a variable of this shape holds once the item is stored in it.
  Value narrowed(const Item& item, Shape shape);
  /// Returns the object or the address.
  Value checked_for_null(const Item& item);

  // Records.

  /// The record that the generic context holds for an operand.
  Value from_context(const vm::Operand& named);
  /// The record of what an operand stands for: a constant, except in shared code.
  template <class Member>
  Value record_of(const vm::Operand& named, Member& member) {
    return named.context_slot != vm::Operand::kNoSlot ? from_context(named)
                                                      : address(vm.records().of(member));
  }
  /// The class record of a method's owner, given the method's.
  Value owner_of(vm::Method& member, Value method_record);
  /// Runs the static constructor if it is due.
  void initialize_class(vm::Class& type, Value record);

  // Control flow.

  uint32_t place_of(cil::Label label) const { return label_places_[cil::index_of(label)]; }
  /// Hands the evaluation stack over to the code at a place, and returns its block.
  Block& flow_to(uint32_t place);
  /// Ends the block.
  void fail(vm::Failure failure);

  /// What the handlers of one exception clause need.
  struct Clause {
    uint32_t try_begin = 0;
    uint32_t try_end = 0;
    uint32_t handler_begin = 0;
    uint32_t handler_end = 0;
    uint32_t filter_begin = 0;  ///< Where the handler begins, if there is no filter.
    Value exception = Value::None;
    /// Of a finally or fault block: a number in `continuations`, or else where the exception is going.
    Value selector = Value::None;
    Block* exit = nullptr;
    Vector<Block*>* continuations = nullptr;

    bool protects(uint32_t at) const { return try_begin <= at && at < try_end; }
    bool handles(uint32_t at) const { return handler_begin <= at && at < handler_end; }
    bool filters(uint32_t at) const { return filter_begin <= at && at < handler_begin; }
  };
  std::span<Clause> clauses;
  /// The first clause, from `first` on, that protects an instruction.
  RegionId region_at(uint32_t instruction, RegionId first = 0) const;

 private:
  /// Where a branch can go. Consecutive label marks are one place.
  struct Place {
    Block* block = nullptr;
    std::span<Item> stack;
    bool is_target = false;
    bool is_loop_header = false;
  };

  void find_places();
  Place& prepared(uint32_t place);
  void enter_place();
  void import_instruction();

  std::span<uint32_t> label_places_;
  std::span<Place> places_;  // By index in the code.
  RegionId outer_region_ = kNoRegion;

  struct ReusedSlot {
    const vm::Class* type;
    size_t depth;
    Value address;
  };
  Vector<ReusedSlot> reused_slots_;
};

// One function for each family of instructions, and what the families need of each other.

void import_basic(Importer& importer);
void import_arithmetic(Importer& importer);
void import_conversion(Importer& importer);
void import_branch(Importer& importer);
void import_call(Importer& importer);
void import_memory(Importer& importer);
void import_field(Importer& importer);
void import_array(Importer& importer);
void import_object_model(Importer& importer);
void import_exception(Importer& importer);

/// `incoming` has a value for each parameter.
void declare_variables(Importer& importer, std::span<const Value> incoming);
void push_variable(Importer& importer, const Variable& variable);

/// The operands of arithmetic or of a comparison, brought to one type.
struct OperandPair {
  Value left;
  Value right;
  StackKind kind;
};
OperandPair pop_pair(Importer& importer, bool zero_extends = false);

/// Returns null, or a new object with the value at an address.
Value box_from(Importer& importer, vm::Class& type, Value record, Value address);
Value new_object(Importer& importer, vm::Class& type, Value record);

void declare_clauses(Importer& importer);
/// For each try block that begins at the current place.
void enter_try_blocks(Importer& importer);
/// Once every `leave` is known.
void finish_finally_blocks(Importer& importer);

}  // namespace cilfuzz::jit
