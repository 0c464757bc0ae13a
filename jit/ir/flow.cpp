// What Function::flow() knows of the flow graph: an order, dominators and natural loops.
#include <algorithm>

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {
namespace {

constexpr uint32_t kUnvisited = UINT32_MAX;

Block* common_dominator(Block* left, Block* right) {
  while (left != right) {
    while (left->order > right->order) left = left->dominator;
    while (right->order > left->order) right = right->dominator;
  }
  return left;
}

Loop* outermost(Loop* loop) {
  while (loop->parent != nullptr) loop = loop->parent;
  return loop;
}

}  // namespace

void Function::analyze_flow() {
  order_blocks();
  remove_unreachable_blocks();
  find_dominators();
  find_loops();
  is_flow_stale_ = false;
}

void Function::order_blocks() {
  struct Visit {
    Block* block;
    size_t successors_left;
  };
  for (Block& block : blocks()) {
    block.order = kUnvisited;
    block.dominator = nullptr;
    block.subtree_size = 1;
    block.loop = nullptr;
  }
  reverse_postorder_.clear();
  reverse_postorder_.reserve(block_count_);
  Vector<Visit> path = arena.vector<Visit>(block_count_);
  const auto enter = [&](Block& block) {
    block.order = 0;
    path.push_back({&block, block.successors.size()});
  };
  enter(entry());
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.successors_left == 0) {
      reverse_postorder_.push_back(visit.block);
      path.pop_back();
    } else if (Block* next = visit.block->successors[--visit.successors_left]; next->order == kUnvisited) {
      enter(*next);
    }
  }
  std::reverse(reverse_postorder_.begin(), reverse_postorder_.end());
  for (uint32_t order = 0; order < reverse_postorder_.size(); ++order)
    reverse_postorder_[order]->order = order;
}

void Function::remove_unreachable_blocks() {
  for (Block& block : blocks()) {
    if (block.order != kUnvisited) continue;
    while (!block.successors.empty()) remove_edge(block, block.successors.size() - 1);
    unplace(block);
  }
  for (Region& region : regions) {
    if (region.landing != nullptr && region.landing->order == kUnvisited) region = {region.outer};
  }
}

/// Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".
void Function::find_dominators() {
  const auto others = std::span(reverse_postorder_).subspan(1);
  entry().dominator = &entry();
  for (bool repeat = true; repeat;) {
    bool changed = false;
    bool has_cycle = false;
    for (Block* block : others) {
      Block* found = nullptr;
      for (Block* predecessor : block->predecessors) {
        has_cycle |= predecessor->order >= block->order;
        if (predecessor->dominator == nullptr) continue;
        found = found != nullptr ? common_dominator(found, predecessor) : predecessor;
      }
      changed |= std::exchange(block->dominator, found) != found;
    }
    repeat = changed && has_cycle;
  }
  entry().dominator = nullptr;

  for (auto block = others.rbegin(); block != others.rend(); ++block) {
    (*block)->dominator->subtree_size += (*block)->subtree_size;
  }
  const std::span<uint32_t> taken = arena.array<uint32_t>(reverse_postorder_.size(), 1);
  entry().subtree_begin = 0;
  for (Block* block : others) {
    uint32_t& used = taken[block->dominator->order];
    block->subtree_begin = block->dominator->subtree_begin + used;
    used += block->subtree_size;
  }
}

/// Walks back from each back edge. An inner loop is found first, and is then stepped over whole.
void Function::find_loops() {
  loops_.clear();
  Vector<Block*> pending(&arena);
  for (auto at = reverse_postorder_.rbegin(); at != reverse_postorder_.rend(); ++at) {
    Block& header = **at;
    for (Block* predecessor : header.predecessors) {
      if (header.dominates(*predecessor)) pending.push_back(predecessor);
    }
    if (pending.empty()) continue;
    Loop* loop = header.loop = loops_.emplace_back(&arena.make<Loop>());
    loop->header = &header;
    while (!pending.empty()) {
      Block* block = pending.back();
      pending.pop_back();
      if (block->loop == nullptr) {
        block->loop = loop;
      } else if (Loop* inner = outermost(block->loop); inner != loop) {
        inner->parent = loop;
        block = inner->header;
      } else {
        continue;
      }
      pending.insert(pending.end(), block->predecessors.begin(), block->predecessors.end());
    }
  }
  for (auto loop = loops_.rbegin(); loop != loops_.rend(); ++loop) {
    (*loop)->depth = (*loop)->parent != nullptr ? (*loop)->parent->depth + 1 : 1;
  }
}

}  // namespace cilfuzz::jit
