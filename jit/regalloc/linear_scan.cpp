// Linear scan over intervals with holes. Each interval, in order of its start, takes a register that is free
// for all its ranges. If there is none, whichever is cheaper goes to the frame: it, or all that stand in its
// way in one register.
#include <algorithm>

#include "jit/regalloc/allocation.hpp"
#include "jit/regalloc/intervals.hpp"

namespace cilfuzz::jit {
namespace {

RegisterSet first_of(std::span<const Register> registers, size_t limit) {
  RegisterSet set = 0;
  for (const Register reg : registers.first(std::min(limit, registers.size()))) set |= bit(reg);
  return set;
}

Register lowest(RegisterSet set) { return static_cast<Register>(std::countr_zero(set)); }

class LinearScan {
 public:
  LinearScan(Function& function, const Convention& convention, size_t limit)
      : function_(function),
        convention_(convention),
        integers_(first_of(convention.integer_registers, limit)),
        floats_(first_of(convention.float_registers, limit)),
        active_(function.arena.vector<Interval*>(convention.register_names.size())) {}

  Allocation run() {
    const std::span<Interval*> intervals = build_intervals(function_, convention_);
    // Each start, with the number of its value below it.
    Vector<uint64_t> starts = function_.arena.vector<uint64_t>(intervals.size());
    for (size_t value = 0; value < intervals.size(); ++value) {
      if (intervals[value] != nullptr && intervals[value]->ranges != nullptr)
        starts.push_back(uint64_t{intervals[value]->ranges->begin} << 32 | value);
    }
    std::sort(starts.begin(), starts.end());
    for (const uint64_t start : starts) allocate(*intervals[static_cast<uint32_t>(start)]);

    Allocation allocation{.locations = function_.arena.array<Location>(intervals.size()),
                          .convention = &convention_};
    for (size_t value = 0; value < intervals.size(); ++value) {
      if (intervals[value] == nullptr) continue;
      const Location& location = allocation.locations[value] = intervals[value]->leader().location;
      if (location.is_register()) allocation.used |= bit(location.reg);
    }
    return allocation;
  }

 private:
  void allocate(Interval& current) {
    RegisterSet allowed = current.is_float ? floats_ : integers_;
    if (current.crosses_call) allowed &= convention_.callee_saved;
    if (current.reaches_handler || allowed == 0) return spill(current);

    const RegisterSet free = allowed & ~advance_to(current);
    const std::optional<Register> reg = free != 0 ? choose(current, free) : evict_for(current, allowed);
    if (!reg) return spill(current);
    current.location = Location::in(*reg);
    taken_ |= bit(*reg);
    active_.push_back(&current);
  }

  /// Drops the ranges that are over, and returns the registers that something holds during `current`.
  RegisterSet advance_to(const Interval& current) {
    RegisterSet busy = 0;
    std::erase_if(active_, [&](Interval* other) {
      while (other->ranges != nullptr && other->ranges->end <= current.ranges->begin)
        other->ranges = other->ranges->next;
      if (overlap(other->ranges, current.ranges)) busy |= bit(other->location.reg);
      return other->ranges == nullptr;
    });
    return busy;
  }

  /// A callee-saved register costs a save and a restore, the first time that it is used.
  Register choose(const Interval& current, RegisterSet free) const {
    const RegisterSet costless = free & (taken_ | ~convention_.callee_saved);
    if (current.preferred_register && (costless & bit(*current.preferred_register)) != 0) {
      return *current.preferred_register;
    }
    if (current.preferred_neighbor != nullptr) {
      const Location& neighbor = current.preferred_neighbor->leader().location;
      if (neighbor.is_register() && (free & bit(neighbor.reg)) != 0) return neighbor.reg;
    }
    const RegisterSet caller_saved = free & ~convention_.callee_saved;
    return lowest(caller_saved != 0 ? caller_saved : costless != 0 ? costless : free);
  }

  std::optional<Register> evict_for(const Interval& current, RegisterSet allowed) {
    std::array<float, kRegisterLimit> costs{};
    for (const Interval* other : active_) {
      if (overlap(other->ranges, current.ranges))
        costs[static_cast<size_t>(other->location.reg)] += other->spill_cost;
    }
    std::optional<Register> cheapest;
    float least = current.spill_cost;
    for (; allowed != 0; allowed &= allowed - 1) {
      if (const float cost = costs[static_cast<size_t>(lowest(allowed))]; cost < least) {
        least = cost;
        cheapest = lowest(allowed);
      }
    }
    std::erase_if(active_, [&](Interval* other) {
      const bool is_evicted = other->location.reg == cheapest && overlap(other->ranges, current.ranges);
      if (is_evicted) spill(*other);
      return is_evicted;
    });
    return cheapest;
  }

  void spill(Interval& interval) { interval.location = Location::in_new_slot(function_); }

  Function& function_;
  const Convention& convention_;
  RegisterSet integers_;
  RegisterSet floats_;
  RegisterSet taken_ = 0;
  Vector<Interval*> active_;  // Those that hold a register and are not over, though they may be in a hole.
};

}  // namespace

Allocation allocate_registers(Function& function, const Convention& convention, size_t register_limit) {
  return LinearScan(function, convention, register_limit).run();
}

Allocation allocate_slots(Function& function) {
  const Allocation allocation{function.arena.array<Location>(function.value_count())};
  const auto place = [&](Value value) {
    if (function.is_register(value) && allocation[value].kind == Location::Kind::Nowhere) {
      allocation[value] = Location::in_new_slot(function);
    }
  };
  for (const Block* block : function.flow()) {
    for (const Instruction& instruction : *block) {
      place(instruction.result);
      for (const Value operand : instruction.operands) place(operand);
    }
  }
  return allocation;
}

}  // namespace cilfuzz::jit
