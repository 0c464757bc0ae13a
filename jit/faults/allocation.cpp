// Faults in where values live, and in the peephole pass that relies on that.
#include "jit/faults/sites.hpp"

namespace cilfuzz::jit::faults {
namespace {

void spill_slot_shared(Compilation& compilation) {
  constexpr size_t kSlotsWithoutFault = 5;
  Vector<uint32_t> slots(&compilation.function.arena);
  for (Location& location : compilation.allocation.locations) {
    if (location.kind != Location::Kind::Slot) continue;
    const size_t number =
        static_cast<size_t>(std::find(slots.begin(), slots.end(), location.slot) - slots.begin());
    if (number == slots.size()) slots.push_back(location.slot);
    if (number == kSlotsWithoutFault) location.slot = slots[number - 1];
  }
}

/// An I32 must have the upper half of its register clear.
void truncation_dropped(Compilation& compilation) {
  const Allocation& allocation = compilation.allocation;
  compilation.function.rewrite([&](Instruction& it) {
    const bool truncates = it.op == Op::Extend && it.type == Type::I64 && it.access == Access::I32 &&
                           compilation.function.type_of(it.result) == Type::I32;
    if (truncates && allocation[it.result].is_register() && allocation[it.result] == allocation[it.a()])
      remove(it);
  });
}

void negative_zero_cleared(Function& function, Instruction& move) {
  if (is_float(move.type) && move.a() == function.real(move.type, -0.0)) move.form = Form::Clear;
}

}  // namespace

std::span<const Fault> allocation() {
  static constexpr std::array kFaults{
      Fault{"spill-slot-shared", Stage::LinearScan, After, spill_slot_shared},
      Fault{"truncation-dropped", Stage::LatePeephole, After, truncation_dropped}.only_on(X86_64),
      Fault{"negative-zero-cleared", Stage::LatePeephole, After, at<negative_zero_cleared, Op::Move>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
