#include "jit/ir/builder.hpp"

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit {
namespace {

int32_t displacement(int64_t offset) {
  if (!fits_int32(offset)) throw LimitExceeded("a field lies more than 2 GB into its object");
  return static_cast<int32_t>(offset);
}

}  // namespace

void Builder::append_to(Block& block) {
  block_ = &block;
  before_ = nullptr;
}

void Builder::start(Block& block) {
  function.place(block, last_block());
  append_to(block);
}

Instruction& Builder::add(Op op, Type type, Type result, std::initializer_list<Value> operands) {
  ensure(block_ != nullptr, "an instruction goes in a block that has not ended");
  auto& instruction = function.arena.make<Instruction>();
  instruction.become(op, operands);
  instruction.type = type;
  instruction.position = position;
  if (result != Type::Void) {
    instruction.result = function.temporary(result);
    function[instruction.result].definition = &instruction;
  }
  block_->insert(instruction, before_);
  return instruction;
}

void Builder::assign(Value target, Value value) {
  Instruction& move = add(Op::Move, function.type_of(target), Type::Void, {value});
  move.result = target;
  if (function[target].kind == ValueKind::Temporary) function[target].definition = &move;
}

Value Builder::binary(Op op, Value a, Value b) {
  const Type type = function.type_of(a);
  return add(op, type, type, {a, b}).result;
}

Value Builder::binary(Op op, Value a, int64_t b) {
  const bool is_shift = op >= Op::Shl && op <= Op::Rotate;
  return binary(op, a, is_shift ? int32(b) : constant_like(a, b));
}

Value Builder::convert(Op op, Type to, Value a) { return add(op, function.type_of(a), to, {a}).result; }

Value Builder::extend(Type to, Access from, Value a) {
  Instruction& instruction = add(Op::Extend, function.type_of(a), to, {a});
  instruction.access = from;
  return instruction.result;
}

Value Builder::compare(Condition condition, Value a, Value b) {
  Instruction& instruction = add(Op::Compare, function.type_of(a), Type::I32, {a, b});
  instruction.condition = condition;
  return instruction.result;
}

Value Builder::select(Condition condition, Value a, Value b, Value if_true, Value if_false) {
  Instruction& instruction =
      add(Op::Select, function.type_of(a), function.type_of(if_true), {a, b, if_true, if_false});
  instruction.condition = condition;
  return instruction.result;
}

Value Builder::offset_address(Value base, int64_t offset) {
  if (offset == 0) return base;
  if (!function.is_slot_address(base)) return binary(Op::Add, base, offset);
  return function.slot_address(function[base].slot, displacement(function.bits(base) + offset));
}

void Builder::check(Condition condition, Value a, Value b, Service thrower) {
  Instruction& instruction = add(Op::Check, function.type_of(a), Type::Void, {a, b});
  instruction.condition = condition;
  instruction.service = thrower;
}

Value Builder::load(Access access, Value base, int64_t offset) {
  Instruction& instruction = add(Op::Load, type_of(access), type_of(access), {base});
  instruction.access = access;
  instruction.offset = displacement(offset);
  return instruction.result;
}

Value Builder::load_invariant(Access access, Value base, int64_t offset) {
  const Value loaded = load(access, base, offset);
  function[loaded].definition->is_invariant = true;
  return loaded;
}

void Builder::store(Access access, Value base, int64_t offset, Value value) {
  Instruction& instruction = add(Op::Store, type_of(access), Type::Void, {base, value});
  instruction.access = access;
  instruction.offset = displacement(offset);
}

void Builder::copy_block(Value to, Value from, uint32_t size) {
  add(Op::Copy, word, Type::Void, {to, from}).size = size;
}

void Builder::zero_block(Value to, uint32_t size) { add(Op::Zero, word, Type::Void, {to}).size = size; }

Instruction& Builder::service(Service service, Type result, std::initializer_list<Value> operands) {
  Instruction& instruction = add(Op::Service, Type::Void, result, operands);
  instruction.service = service;
  return instruction;
}

Instruction& Builder::terminate(Op op, std::initializer_list<Value> operands,
                                std::span<Block* const> successors) {
  const Type type = operands.size() != 0 ? function.type_of(*operands.begin()) : Type::Void;
  Instruction& instruction = add(op, type, Type::Void, operands);
  block_->successors.reserve(successors.size());
  for (Block* successor : successors) function.add_edge(*block_, *successor);
  finished_ = std::exchange(block_, nullptr);
  return instruction;
}

void Builder::jump(Block& target) { terminate(Op::Jump, {}, std::array{&target}); }

Instruction& Builder::branch(Condition condition, Value a, Value b, Block& if_true, Block& if_false) {
  Instruction& instruction = terminate(Op::Branch, {a, b}, std::array{&if_true, &if_false});
  instruction.condition = condition;
  return instruction;
}

Instruction& Builder::branch_away(Condition condition, Value a, Value b, Block& target) {
  Block& next = new_block();
  Instruction& instruction = branch(condition, a, b, target, next);
  start(next);
  return instruction;
}

void Builder::leave_by(Service service, std::initializer_list<Value> operands) {
  this->service(service, Type::Void, operands);
  terminate(Op::Unreachable, {});
}

}  // namespace cilfuzz::jit
