// Adds instructions at one point of a function. It optimises nothing.
#pragma once

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

class Builder {
 public:
  explicit Builder(Function& built) : function(built) {}
  /// Inserts before an instruction, and takes its position.
  Builder(Function& built, Instruction& before)
      : function(built), position(before.position), block_(before.block), before_(&before) {}

  Function& function;
  const Type word = function.word;
  Position position;

  /// Null after a terminator.
  Block* block() const { return block_; }
  void append_to(Block& block);
  /// Not placed yet, and in the region of the last block appended to.
  Block& new_block() { return function.new_block(last_block()->region); }
  /// Places a block after the last one appended to, and appends to it.
  void start(Block& block);

  /// Has a result unless `result` is Void.
  Instruction& add(Op op, Type type, Type result, std::initializer_list<Value> operands);

  Value int32(int64_t value) { return function.int32(value); }
  Value int64(int64_t value) { return function.int64(value); }
  Value native_int(int64_t value) { return function.native_int(value); }
  Value address(vm::GuestAddress value) { return function.address(value); }
  /// Of the same type as `like`.
  Value constant_like(Value like, int64_t bits) { return function.constant(function.type_of(like), bits); }

  void assign(Value target, Value value);
  Value copy(Value value) { return unary(Op::Move, value); }
  Value unary(Op op, Value a) { return convert(op, function.type_of(a), a); }
  Value binary(Op op, Value a, Value b);
  Value binary(Op op, Value a, int64_t b);
  Value convert(Op op, Type to, Value a);
  Value extend(Type to, Access from, Value a);
  /// Of an I32 to a word. On a 32-bit target it is one already.
  Value zero_extend(Value a) { return word == Type::I32 ? a : extend(word, Access::U32, a); }
  Value compare(Condition condition, Value a, Value b);
  Value select(Condition condition, Value a, Value b, Value if_true, Value if_false);
  /// A frame address stays one.
  Value offset_address(Value base, int64_t offset);

  void check(Condition condition, Value a, Value b, Service thrower);
  Value load(Access access, Value base, int64_t offset = 0);
  Value load_invariant(Access access, Value base, int64_t offset);
  void store(Access access, Value base, int64_t offset, Value value);
  Value load_word(Value base, int64_t offset = 0) { return load(access_of(word), base, offset); }
  Value load_invariant_word(Value base, int64_t offset) {
    return load_invariant(access_of(word), base, offset);
  }
  void store_word(Value base, int64_t offset, Value value) { store(access_of(word), base, offset, value); }
  void copy_block(Value to, Value from, uint32_t size);
  void zero_block(Value to, uint32_t size);
  Instruction& service(Service service, Type result, std::initializer_list<Value> operands);

  // Terminators.
  Instruction& terminate(Op op, std::initializer_list<Value> operands,
                         std::span<Block* const> successors = {});
  void jump(Block& target);
  Instruction& branch(Condition condition, Value a, Value b, Block& if_true, Block& if_false);
  /// Goes on in a new block if the condition does not hold.
  Instruction& branch_away(Condition condition, Value a, Value b, Block& target);
  /// For a service that does not return.
  void leave_by(Service service, std::initializer_list<Value> operands);

 private:
  Block* last_block() const { return block_ != nullptr ? block_ : finished_; }

  Block* block_ = nullptr;
  Instruction* before_ = nullptr;
  Block* finished_ = nullptr;
};

}  // namespace cilfuzz::jit
