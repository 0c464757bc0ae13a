#include "jit/regalloc/intervals.hpp"

#include <algorithm>

#include "jit/ir/liveness.hpp"

namespace cilfuzz::jit {
namespace {

/// How often a block is thought to run.
float frequency(const Block& block) {
  constexpr uint32_t kDeepest = 6;
  return static_cast<float>(1U << 3 * std::min(block.loop_depth(), kDeepest));
}

Range* merged(Range* left, Range* right) {
  Range head;
  Range* tail = &head;
  while (left != nullptr && right != nullptr) {
    Range*& earlier = left->begin < right->begin ? left : right;
    tail = tail->next = std::exchange(earlier, earlier->next);
  }
  tail->next = left != nullptr ? left : right;
  return head.next;
}

/// Walks backwards, so that each new range goes at the front of its list. Positions count down from a number
/// that no method reaches, which saves numbering the instructions first.
class IntervalBuilder {
 public:
  IntervalBuilder(Function& function, const Convention& convention)
      : function_(function),
        convention_(convention),
        liveness_(function, Liveness::Of::AllRegisters),
        intervals_(function.arena.array<Interval*>(function.value_count())),
        moves_(function.arena.vector<const Instruction*>(32)) {}

  std::span<Interval*> build() {
    for (const Block* block = &function_.last_block(); block != nullptr; block = block->previous) add(*block);
    prefer_parameter_registers();
    coalesce();
    return intervals_;
  }

 private:
  /// The begin of a range whose start has yet to be met.
  static constexpr uint32_t kOpen = 0;

  Interval& interval(Value value) {
    Interval*& found = intervals_[index_of(value)];
    if (found == nullptr) {
      found = &function_.arena.make<Interval>();
      found->is_float = is_float(function_.type_of(value));
    }
    return *found;
  }

  void open(Interval& live, uint32_t end) {
    if (live.ranges != nullptr && (live.ranges->begin == kOpen || live.ranges->begin == end)) {
      live.ranges->begin = kOpen;
    } else {
      live.ranges = &function_.arena.make<Range>(Range{kOpen, end, live.ranges});
    }
  }

  void close(Interval& live, uint32_t begin) const {
    live.ranges->begin = begin;
    live.crosses_call |= next_call_ + 1 < live.ranges->end;
  }

  void add(const Block& block) {
    liveness_.for_each_live_out(block, [&](Value value) { open(interval(value), position_); });
    const float weight = frequency(block);
    for (const Instruction* instruction = block.last; instruction != nullptr;
         instruction = instruction->previous) {
      position_ -= 2;
      add(*instruction, weight);
    }
    liveness_.for_each_live_in(block, [&](Value value) {
      close(interval(value), position_);
      interval(value).reaches_handler |= block.is_landing;
    });
  }

  void add(const Instruction& instruction, float weight) {
    if (instruction.result != Value::None) {
      Interval& result = interval(instruction.result);
      open(result, position_ + 2);
      close(result, position_ + 1);
      result.spill_cost += weight;
      if (instruction.op == Op::Call) {
        if (result.is_float) result.preferred_register = convention_.float_result;
      } else if (!instruction.operands.empty() && function_.is_register(instruction.a())) {
        result.preferred_neighbor = &interval(instruction.a());
        if (instruction.op == Op::Move) moves_.push_back(&instruction);
      }
    }
    if (instruction.has(traits::kCalls)) next_call_ = position_;
    for (const Value operand : instruction.operands) {
      if (!function_.is_register(operand)) continue;
      open(interval(operand), position_ + 1);
      interval(operand).spill_cost += weight;
    }
    if (instruction.is_call()) prefer_argument_registers(instruction);
  }

  void prefer(Value value, ArgumentPlacer::Place place) {
    if (place.reg && intervals_[index_of(value)] != nullptr) interval(value).preferred_register = place.reg;
  }

  void prefer_argument_registers(const Instruction& call) {
    ArgumentPlacer placer(convention_);
    for (size_t at = 1; at < call.operands.size(); ++at) {
      prefer(call.operands[at], placer.next(function_.type_of(call.operands[at]), call.struct_sizes[at]));
    }
  }

  void prefer_parameter_registers() {
    ArgumentPlacer placer(convention_);
    for (const Parameter& parameter : function_.parameters) {
      prefer(parameter.value, placer.next(function_.type_of(parameter.value), parameter.struct_size));
    }
  }

  /// The hottest moves get the first chance.
  void coalesce() {
    if (!function_.loops().empty()) {
      std::stable_sort(moves_.begin(), moves_.end(), [](const Instruction* left, const Instruction* right) {
        return left->block->loop_depth() > right->block->loop_depth();
      });
    }
    for (const Instruction* move : moves_) {
      Interval& kept = interval(move->result).leader();
      Interval& other = interval(move->a()).leader();
      // A handler may read its value at any point of the try block, whatever the ranges say.
      if (kept.reaches_handler || other.reaches_handler || overlap(kept.ranges, other.ranges)) continue;
      if (other.ranges->begin < kept.ranges->begin) kept.preferred_neighbor = other.preferred_neighbor;
      if (other.preferred_register) kept.preferred_register = other.preferred_register;
      kept.ranges = merged(kept.ranges, std::exchange(other.ranges, nullptr));
      kept.spill_cost += other.spill_cost - 2 * frequency(*move->block);
      kept.crosses_call |= other.crosses_call;
      other.merged_into = &kept;
    }
  }

  Function& function_;
  const Convention& convention_;
  Liveness liveness_;
  std::span<Interval*> intervals_;
  Vector<const Instruction*> moves_;
  uint32_t position_ = 1U << 31;
  uint32_t next_call_ = position_;
};

}  // namespace

std::span<Interval*> build_intervals(Function& function, const Convention& convention) {
  return IntervalBuilder(function, convention).build();
}

}  // namespace cilfuzz::jit
