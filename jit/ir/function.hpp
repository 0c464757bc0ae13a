// The IR of one method: linear instructions over virtual registers, in linked basic blocks.
//
// A Temporary is assigned once, by an instruction that dominates its uses. A Variable may be assigned any
// number of times. The importer makes both; between the `ssa` and `leave-ssa` stages there are no variables.
// Constants and frame addresses are operands in their own right, and equal ones are the same Value.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "jit/ir/block.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::jit {

enum class ValueKind : uint8_t { Temporary, Variable, Constant, SlotAddress };

struct ValueInfo {
  ValueKind kind = ValueKind::Temporary;
  Type type = Type::Void;
  uint32_t slot = 0;
  /// A constant, with an I32 sign-extended and a float as its bits; or the offset in a slot.
  int64_t bits = 0;
  Instruction* definition = nullptr;  ///< Of a temporary that is not a parameter.
  Value replacement = Value::None;
};

/// A piece of the frame: a struct, or a variable that has to be in memory.
struct Slot {
  uint32_t size = 0;
  vm::Class* type = nullptr;  ///< Null for raw bytes.
  /// A filter or the collector may look at it at any time, so it stays in memory and counts as escaped.
  bool is_exposed = false;
  bool is_parameter = false;
};

struct Parameter {
  Value value = Value::None;  ///< For a struct, the address of its slot.
  uint32_t struct_size = 0;
};

/// The try block of one exception clause.
struct Region {
  RegionId outer = kNoRegion;  ///< The next clause to try.
  Block* landing = nullptr;
  Block* filter_landing = nullptr;
};

/// The method's own IL, and then that of each call that was inlined.
struct Body {
  vm::Method* method = nullptr;
  Position call;
  uint32_t depth = 0;
};

class Function {
 public:
  Function(Arena& memory, vm::Method& method, Type word_type);
  Function(const Function&) = delete;
  Function& operator=(const Function&) = delete;

  Arena& arena;
  const Type word;  ///< Of a native int, a pointer and a reference.
  Vector<Body> bodies;
  /// A method that returns a struct has the address for it as a last parameter.
  Vector<Parameter> parameters;
  Value method_record = Value::None;  ///< The hidden argument, in shared code.
  Vector<Slot> slots;
  Vector<Region> regions;
  /// Frame addresses that the unwinder reads, or None: of the method record, and of the stack pointer after
  /// `localloc`.
  Value saved_method_record = Value::None;
  Value saved_stack_pointer = Value::None;

  vm::Method& method() const { return *bodies.front().method; }

  // Values.

  Value temporary(Type type) { return add_value(ValueKind::Temporary, type); }
  Value variable(Type type) { return add_value(ValueKind::Variable, type); }
  Value constant(Type type, int64_t bits);
  Value int32(int64_t value) { return constant(Type::I32, value); }
  Value int64(int64_t value) { return constant(Type::I64, value); }
  Value native_int(int64_t value) { return constant(word, value); }
  Value address(vm::GuestAddress value) { return native_int(static_cast<int64_t>(raw(value))); }
  /// Rounded to the type.
  Value real(Type type, double value);
  Value slot_address(uint32_t slot, int64_t offset = 0);
  /// Returns the new slot's address.
  Value add_slot(Slot slot);

  uint32_t value_count() const { return static_cast<uint32_t>(values_.size()); }
  ValueInfo& operator[](Value value) { return values_[index_of(value)]; }
  const ValueInfo& operator[](Value value) const { return values_[index_of(value)]; }

  Type type_of(Value value) const { return (*this)[value].type; }
  int64_t bits(Value value) const { return (*this)[value].bits; }
  bool is_register(Value value) const { return (*this)[value].kind <= ValueKind::Variable; }
  bool is_constant(Value value) const { return (*this)[value].kind == ValueKind::Constant; }
  bool is_constant(Value value, int64_t wanted) const { return is_constant(value) && bits(value) == wanted; }
  bool is_slot_address(Value value) const { return (*this)[value].kind == ValueKind::SlotAddress; }
  /// The instruction that defines a temporary, if it is this operation.
  Instruction* defined_by(Value value, Op op) const {
    Instruction* definition = (*this)[value].definition;
    return definition != nullptr && definition->op == op ? definition : nullptr;
  }

  /// Removes an instruction, whose result is `with` from now on. Only for use inside rewrite().
  void replace(Instruction& instruction, Value with) {
    (*this)[instruction.result].replacement = with;
    has_replacements_ = true;
    remove(instruction);
  }
  Value resolve(Value value) const {
    while ((*this)[value].replacement != Value::None) value = (*this)[value].replacement;
    return value;
  }

  /// Visits each block and then its instructions, in reverse postorder, with every earlier replace() applied.
  template <class EnterBlock, class Visit>
  void rewrite(const EnterBlock& enter, const Visit& visit) {
    for (Block* block : flow()) {
      enter(*block);
      for (Instruction& instruction : *block) {
        if (has_replacements_) resolve_operands(instruction);
        visit(instruction);
      }
    }
    finish_replacements();
  }
  template <class Visit>
  void rewrite(const Visit& visit) {
    rewrite([](Block&) {}, visit);
  }

  // Blocks.

  Block& entry() const { return *first_block_; }
  ListRange<Block> blocks() const { return {first_block_}; }
  Block& last_block() const { return *last_block_; }
  /// More than any block's id.
  uint32_t block_count() const { return block_count_; }

  /// The block has no place in the layout yet.
  Block& new_block(RegionId region);
  /// Puts it at the end if `after` is null.
  void place(Block& block, Block* after);
  void unplace(Block& block);

  /// The target must have no phis.
  void add_edge(Block& from, Block& to);
  /// Also drops that edge's operand from the target's phis.
  void remove_edge(Block& from, size_t successor);
  /// Neither target may have phis.
  void redirect_edge(Block& from, size_t successor, Block& to);
  /// Gives all the successors of one block to another, which has none.
  void move_successors(Block& from, Block& to);
  /// Moves all that follows an instruction into a new block, and leaves the old one without a terminator.
  Block& split_after(Instruction& instruction);
  /// Replaces a block's terminator with a jump to one of its successors.
  void keep_only_successor(Block& block, size_t successor);

  /// The blocks in reverse postorder. If an edge has changed, this first removes unreachable blocks, and
  /// finds dominators and loops.
  std::span<Block* const> flow() {
    if (is_flow_stale_) analyze_flow();
    return reverse_postorder_;
  }
  /// Inner loops come first.
  std::span<Loop* const> loops() {
    flow();
    return loops_;
  }

 private:
  Value add_value(ValueKind kind, Type type) {
    ValueInfo& added = values_.emplace_back();
    added.kind = kind;
    added.type = type;
    return Value{value_count() - 1};
  }
  Value intern(ValueKind kind, Type type, uint32_t slot, int64_t bits);
  void grow_interned();
  void resolve_operands(Instruction& instruction) const {
    instruction.for_each_operand([&](Value& operand) { operand = resolve(operand); });
  }
  void finish_replacements();

  // In flow.cpp.
  void analyze_flow();
  void order_blocks();
  void remove_unreachable_blocks();
  void find_dominators();
  void find_loops();

  Vector<ValueInfo> values_;
  std::span<Value> interned_;  // A hash table, with open addressing.
  uint32_t interned_count_ = 0;
  bool has_replacements_ = false;

  Block* first_block_ = nullptr;
  Block* last_block_ = nullptr;
  uint32_t block_count_ = 0;
  bool is_flow_stale_ = true;
  Vector<Block*> reverse_postorder_;
  Vector<Loop*> loops_;
};

inline double real_of(Type type, int64_t bits) {
  return type == Type::F32 ? std::bit_cast<float>(static_cast<uint32_t>(bits)) : std::bit_cast<double>(bits);
}

constexpr bool fits_int32(int64_t value) { return value == static_cast<int32_t>(value); }

}  // namespace cilfuzz::jit
