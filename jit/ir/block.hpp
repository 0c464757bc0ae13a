// A basic block: a list of instructions that ends in a terminator, and its place in the flow graph.
#pragma once

#include <cstdint>

#include "jit/ir/arena.hpp"
#include "jit/ir/instruction.hpp"

namespace cilfuzz::jit {

/// Walks a linked list. The current node may be unlinked, and what is added just after it is not visited.
template <class Node>
class ListIterator {
 public:
  explicit ListIterator(Node* node) : node_(node), next_(node != nullptr ? node->next : nullptr) {}

  Node& operator*() const { return *node_; }
  ListIterator& operator++() { return *this = ListIterator(next_); }
  bool operator==(const ListIterator& other) const { return node_ == other.node_; }

 private:
  Node* node_;
  Node* next_;
};

template <class Node>
struct ListRange {
  Node* first;

  ListIterator<Node> begin() const { return ListIterator(first); }
  ListIterator<Node> end() const { return ListIterator<Node>(nullptr); }
};

/// An index in Function::regions, which is also the number of an exception clause.
using RegionId = uint32_t;
inline constexpr RegionId kNoRegion = UINT32_MAX;

/// A natural loop.
struct Loop {
  Block* header = nullptr;
  Loop* parent = nullptr;
  uint32_t depth = 0;

  bool contains(const Block& block) const;
};

struct Block {
  explicit Block(Arena& arena) : successors(&arena), predecessors(&arena) {}

  uint32_t id = 0;
  RegionId region = kNoRegion;  ///< The innermost clause that protects it.
  /// The unwinder enters it. Its one predecessor ends in Try, and stands for every place that can throw.
  bool is_landing = false;
  Instruction* first = nullptr;
  Instruction* last = nullptr;
  Vector<Block*> successors;
  Vector<Block*> predecessors;  ///< One for each edge, in the order of the operands of its phis.
  Block* previous = nullptr;    ///< In the order of the emitted code.
  Block* next = nullptr;

  // Kept up to date by Function::flow().
  uint32_t order = 0;  ///< In reverse postorder.
  Block* dominator = nullptr;
  uint32_t subtree_begin = 0;  ///< Its place in a preorder of the dominator tree.
  uint32_t subtree_size = 0;
  Loop* loop = nullptr;  ///< The innermost.

  ListIterator<Instruction> begin() const { return ListIterator(first); }
  ListIterator<Instruction> end() const { return ListIterator<Instruction>(nullptr); }

  Instruction& terminator() const { return *last; }
  bool has_phis() const { return first->op == Op::Phi; }
  bool dominates(const Block& other) const { return other.subtree_begin - subtree_begin < subtree_size; }
  uint32_t loop_depth() const { return loop != nullptr ? loop->depth : 0; }
  /// The one block that really jumps here, or null.
  Block* only_predecessor() const {
    return predecessors.size() == 1 && !is_landing ? predecessors.front() : nullptr;
  }

  /// Appends if `before` is null.
  void insert(Instruction& instruction, Instruction* before) {
    instruction.block = this;
    instruction.next = before;
    instruction.previous = before != nullptr ? before->previous : last;
    (instruction.previous != nullptr ? instruction.previous->next : first) = &instruction;
    (before != nullptr ? before->previous : last) = &instruction;
  }

  void remove(Instruction& instruction) {
    (instruction.previous != nullptr ? instruction.previous->next : first) = instruction.next;
    (instruction.next != nullptr ? instruction.next->previous : last) = instruction.previous;
  }
};

inline void remove(Instruction& instruction) { instruction.block->remove(instruction); }

inline bool Loop::contains(const Block& block) const {
  const Loop* inner = block.loop;
  while (inner != nullptr && inner->depth > depth) inner = inner->parent;
  return inner == this;
}

}  // namespace cilfuzz::jit
