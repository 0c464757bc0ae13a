#include "jit/ir/function.hpp"

#include <algorithm>

namespace cilfuzz::jit {
namespace {

constexpr size_t kExpectedValues = 256;

size_t hash_of(Type type, uint32_t slot, int64_t bits) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  const uint64_t key = static_cast<uint64_t>(bits) + (uint64_t{slot} << 16);
  return ((key ^ (key >> 32)) * kGoldenRatio >> 40) + static_cast<size_t>(type);
}

}  // namespace

Function::Function(Arena& memory, vm::Method& method, Type word_type)
    : arena(memory),
      word(word_type),
      bodies(1, Body{&method}, &memory),
      parameters(&memory),
      slots(&memory),
      regions(&memory),
      values_(memory.vector<ValueInfo>(kExpectedValues)),
      interned_(memory.array<Value>(kExpectedValues / 2)),
      reverse_postorder_(&memory),
      loops_(&memory) {
  values_.push_back({.kind = ValueKind::Constant});  // Value::None
}

Value Function::intern(ValueKind kind, Type type, uint32_t slot, int64_t bits) {
  for (size_t at = hash_of(type, slot, bits);; ++at) {
    Value& entry = interned_[at & (interned_.size() - 1)];
    if (entry == Value::None) {
      const Value added = entry = add_value(kind, type);
      values_.back().slot = slot;
      values_.back().bits = bits;
      if (++interned_count_ > interned_.size() / 2) grow_interned();
      return added;
    }
    const ValueInfo& other = (*this)[entry];
    if (other.bits == bits && other.type == type && other.kind == kind && other.slot == slot) return entry;
  }
}

void Function::grow_interned() {
  for (const Value value : std::exchange(interned_, arena.array<Value>(4 * interned_.size()))) {
    if (value == Value::None) continue;
    const ValueInfo& info = (*this)[value];
    size_t at = hash_of(info.type, info.slot, info.bits);
    while (interned_[at & (interned_.size() - 1)] != Value::None) ++at;
    interned_[at & (interned_.size() - 1)] = value;
  }
}

Value Function::constant(Type type, int64_t bits) {
  if (type == Type::I32) bits = static_cast<int32_t>(bits);
  if (type == Type::F32) bits = static_cast<uint32_t>(bits);
  return intern(ValueKind::Constant, type, 0, bits);
}

Value Function::real(Type type, double value) {
  return constant(type, type == Type::F32 ? std::bit_cast<uint32_t>(static_cast<float>(value))
                                          : std::bit_cast<int64_t>(value));
}

Value Function::slot_address(uint32_t slot, int64_t offset) {
  return intern(ValueKind::SlotAddress, word, slot, offset);
}

Value Function::add_slot(Slot slot) {
  slots.push_back(slot);
  return slot_address(static_cast<uint32_t>(slots.size() - 1));
}

/// Only a phi can use a value that comes later in reverse postorder.
void Function::finish_replacements() {
  if (!std::exchange(has_replacements_, false)) return;
  for (Block& block : blocks()) {
    for (Instruction* phi = block.first; phi->op == Op::Phi; phi = phi->next) resolve_operands(*phi);
  }
}

Block& Function::new_block(RegionId region) {
  Block& block = arena.make<Block>(arena);
  block.id = block_count_++;
  block.region = region;
  return block;
}

void Function::place(Block& block, Block* after) {
  block.previous = after != nullptr ? after : last_block_;
  block.next = block.previous != nullptr ? block.previous->next : nullptr;
  (block.previous != nullptr ? block.previous->next : first_block_) = &block;
  (block.next != nullptr ? block.next->previous : last_block_) = &block;
}

void Function::unplace(Block& block) {
  (block.previous != nullptr ? block.previous->next : first_block_) = block.next;
  (block.next != nullptr ? block.next->previous : last_block_) = block.previous;
}

void Function::add_edge(Block& from, Block& to) {
  from.successors.push_back(&to);
  to.predecessors.push_back(&from);
  is_flow_stale_ = true;
}

void Function::remove_edge(Block& from, size_t successor) {
  Block& to = *from.successors[successor];
  from.successors.erase(from.successors.begin() + static_cast<ptrdiff_t>(successor));
  const auto edge = std::find(to.predecessors.rbegin(), to.predecessors.rend(), &from).base() - 1;
  const ptrdiff_t operand = edge - to.predecessors.begin();
  to.predecessors.erase(edge);
  for (Instruction* phi = to.first; phi != nullptr && phi->op == Op::Phi; phi = phi->next) {
    std::copy(phi->operands.begin() + operand + 1, phi->operands.end(), phi->operands.begin() + operand);
    phi->operands = phi->operands.first(to.predecessors.size());
  }
  is_flow_stale_ = true;
}

void Function::redirect_edge(Block& from, size_t successor, Block& to) {
  Vector<Block*>& old = std::exchange(from.successors[successor], &to)->predecessors;
  old.erase(std::find(old.begin(), old.end(), &from));
  to.predecessors.push_back(&from);
  is_flow_stale_ = true;
}

void Function::move_successors(Block& from, Block& to) {
  to.successors.swap(from.successors);
  for (Block* successor : to.successors) {
    std::replace(successor->predecessors.begin(), successor->predecessors.end(), &from, &to);
  }
  is_flow_stale_ = true;
}

Block& Function::split_after(Instruction& instruction) {
  Block& head = *instruction.block;
  Block& tail = new_block(head.region);
  place(tail, &head);
  tail.first = std::exchange(instruction.next, nullptr);
  tail.last = std::exchange(head.last, &instruction);
  tail.first->previous = nullptr;
  for (Instruction& moved : tail) moved.block = &tail;
  move_successors(head, tail);
  return tail;
}

void Function::keep_only_successor(Block& block, size_t successor) {
  for (size_t other = block.successors.size(); other-- > 0;) {
    if (other != successor) remove_edge(block, other);
  }
  block.terminator().become(Op::Jump, {});
}

}  // namespace cilfuzz::jit
