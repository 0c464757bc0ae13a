// Faults in moving and removing loads, and the checks that guard them.
#include "jit/faults/sites.hpp"
#include "jit/opt/facts.hpp"

namespace cilfuzz::jit::faults {
namespace {

bool is_same_place(const Instruction& left, const Instruction& right) {
  return (left.op == Op::Load || left.op == Op::Store) && left.a() == right.a() &&
         left.offset == right.offset && left.access == right.access;
}

/// Gives a load what was last loaded or stored there, overlooking the writes that `is_harmless` accepts.
template <class Predicate>
void forward(Function& function, Instruction& load, const Predicate& is_harmless) {
  const Instruction* last = earlier(load, [&](const Instruction& it) {
    return is_same_place(it, load) || (it.has(traits::kWrites) && !is_harmless(it));
  });
  if (last != nullptr && is_same_place(*last, load))
    function.replace(load, last->op == Op::Load ? last->result : last->b());
}

void static_kept_across_call(Function& function, Instruction& load) {
  if (function.is_constant(load.a()) && size_of(load.access) >= 4)
    forward(function, load, [](const Instruction& write) { return write.op == Op::Call; });
}

void pointers_never_alias(Function& function, Instruction& load) {
  if (!function.is_register(load.a()) || size_of(load.access) < 4) return;
  forward(function, load,
          [&](const Instruction& write) { return write.op == Op::Store && write.a() != load.a(); });
}

void forwarded_store_untruncated(Function& function, Instruction& load) {
  if (function.is_register(load.a()) && size_of(load.access) < 4)
    forward(function, load, [](const Instruction&) { return false; });
}

void hoist(Function& function, Instruction& instruction) {
  const Loop& loop = *instruction.block->loop;
  for (const Value operand : instruction.operands) {
    const Instruction* definition = function[operand].definition;
    if (definition != nullptr && loop.contains(*definition->block)) return;
  }
  remove(instruction);
  loop.header->dominator->insert(instruction, loop.header->dominator->last);
}

void check_hoisted_over_store(Function& function, Instruction& check) {
  if (!is_in_loop(check) || !is_in_try(check) ||
      check.block->loop->header->dominator->region != check.block->region)
    return;
  const Instruction* effect = earlier(check, [](const Instruction& it) { return it.has(traits::kWrites); });
  if (effect != nullptr && effect->op == Op::Store) hoist(function, check);
}

void static_hoisted_over_call(Function& function, Instruction& load) {
  if (!is_in_loop(load) || !function.is_constant(load.a())) return;
  const auto changes_it = [&](const Instruction& it) {
    return it.op == Op::Store && is_same_place(it, load) && load.block->loop->contains(*it.block);
  };
  if (!any_instruction(function, changes_it)) hoist(function, load);
}

void one_input_not_null(Function& function, Instruction& check) {
  const Instruction* phi = function.defined_by(check.a(), Op::Phi);
  const auto is_new = [&](Value input) {
    const Instruction* source = function[input].definition;
    return source != nullptr && (source->is(Service::NewObject) || source->is(Service::NewVector));
  };
  if (phi != nullptr && std::any_of(phi->operands.begin(), phi->operands.end(), is_new)) remove(check);
}

void signed_remainder_in_range(Function& function, Instruction& check) {
  const Instruction* index = function.defined_by(check.a(), Op::Rem);
  if (check.service == Service::ThrowIndexOutOfRange && index != nullptr) remove(check);
}

void length_in_range(Function& /*function*/, Instruction& check) {
  if (check.service == Service::ThrowIndexOutOfRange && check.a() == check.b()) remove(check);
}

void negative_index_in_range(Function& /*function*/, Instruction& check) {
  const std::optional<Fact> entry = Fact::on_entry_to(*check.block);
  const std::optional<Fact> guard = entry ? entry->about(check.a()) : std::nullopt;
  if (check.service == Service::ThrowIndexOutOfRange && guard && guard->condition == Condition::Lt)
    remove(check);
}

/// An address has no scale above 8.
void scale_of_sixteen(Function& function, Instruction& shift) {
  const bool scales_index = shift.next->op == Op::Add && shift.next->position == shift.position;
  if (scales_index && function.is_constant(shift.b(), 4)) shift.operands[1] = function.int32(3);
}

}  // namespace

std::span<const Fault> memory() {
  static constexpr std::array kFaults{
      Fault{"static-kept-across-call", Stage::Loads, Before, at<static_kept_across_call, Op::Load>},
      Fault{"pointers-never-alias", Stage::Loads, Before, at<pointers_never_alias, Op::Load>},
      Fault{"forwarded-store-untruncated", Stage::Loads, Before, at<forwarded_store_untruncated, Op::Load>},
      Fault{"check-hoisted-over-store", Stage::Hoist, After,
            at<check_hoisted_over_store, Op::Check, Op::CheckNull>},
      Fault{"static-hoisted-over-call", Stage::Hoist, After, at<static_hoisted_over_call, Op::Load>},
      Fault{"one-input-not-null", Stage::NullChecks, After, at<one_input_not_null, Op::CheckNull>},
      Fault{"signed-remainder-in-range", Stage::BoundsChecks, After,
            at<signed_remainder_in_range, Op::Check>},
      Fault{"length-in-range", Stage::BoundsChecks, After, at<length_in_range, Op::Check>},
      Fault{"negative-index-in-range", Stage::BoundsChecks, After, at<negative_index_in_range, Op::Check>},
      Fault{"scale-of-sixteen", Stage::Addressing, Before, at<scale_of_sixteen, Op::Shl>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
