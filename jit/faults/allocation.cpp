// Faults in where values live, and in the peephole pass that relies on that.
#include "jit/faults/sites.hpp"
#include "jit/ir/liveness.hpp"

namespace cilfuzz::jit::faults {
namespace {

using x64::Register;

/// Calls keep r11, and not r10.
void scratch_register_kept(Compilation& compilation) {
  for (Location& location : compilation.allocation.locations) {
    if (location == Location::in(Register::R11)) {
      location.reg = Register::R10;
    } else if (location == Location::in(Register::R10)) {
      location.reg = Register::R11;
      compilation.allocation.used |= x64::bit(Register::R11);
    }
  }
}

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

/// The unwinder brings back only the frame, and a callee may have used the register.
void handler_value_in_register(Compilation& compilation) {
  Function& function = compilation.function;
  if ((compilation.allocation.used & x64::bit(Register::Xmm1)) != 0) return;
  const Liveness liveness(function, Liveness::Of::AllRegisters);
  std::optional<Location> chosen;
  for (const Block* block : function.flow()) {
    if (!block->is_landing) continue;
    liveness.for_each_live_in(*block, [&](Value value) {
      if (is_float(function.type_of(value))) chosen = compilation.allocation[value];
    });
  }
  const std::span<Location> all = compilation.allocation.locations;
  if (chosen) std::replace(all.begin(), all.end(), *chosen, Location::in(Register::Xmm1));
}

void sse_register_unsaved(Compilation& compilation) {
  compilation.allocation.used &= ~x64::bit(Register::Xmm10);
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
      Fault{"scratch-register-kept", Stage::LinearScan, After, scratch_register_kept},
      Fault{"spill-slot-shared", Stage::LinearScan, After, spill_slot_shared},
      Fault{"handler-value-in-register", Stage::LinearScan, After, handler_value_in_register},
      Fault{"sse-register-unsaved", Stage::LinearScan, After, sse_register_unsaved},
      Fault{"truncation-dropped", Stage::LatePeephole, After, truncation_dropped},
      Fault{"negative-zero-cleared", Stage::LatePeephole, After, at<negative_zero_cleared, Op::Move>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
