// Faults in what the passes conclude from the flow graph: phis, branches, try blocks and unused results.
#include "jit/faults/sites.hpp"
#include "jit/opt/facts.hpp"

namespace cilfuzz::jit::faults {
namespace {

void third_input_ignored(Function& function, Instruction& phi) {
  if (phi.operands.size() >= 3 && phi.a() == phi.b() && function[phi.a()].definition == nullptr)
    function.replace(phi, phi.a());
}

/// The phis of a block take their values all at once.
void phis_in_sequence(Function& function, Instruction& phi) {
  for (size_t edge = 0; edge < phi.operands.size(); ++edge) {
    const Instruction* source = function.defined_by(phi.operands[edge], Op::Phi);
    if (source != nullptr && source == phi.previous) phi.operands[edge] = source->operands[edge];
  }
}

void float_test_negated(Function& function, Instruction& branch) {
  const Instruction* test = function.defined_by(branch.a(), Op::Compare);
  if (test == nullptr || !is_float(test->type) || branch.condition != Condition::Eq ||
      !function.is_constant(branch.b(), 0))
    return;
  branch.condition = negate(test->condition, Type::I32);
  branch.type = test->type;
  branch.set_operands({test->a(), test->b()});
}

void signed_guard_trusted(Function& /*function*/, Instruction& branch) {
  const std::optional<Fact> guard = Fact::on_entry_to(*branch.block);
  if (guard && !is_float(branch.type) && guard->a == branch.a() && guard->b == branch.b() &&
      guard->condition < Condition::LtUn) {
    branch.condition = without_un(branch.condition);
  }
}

/// As if a jump had been threaded through a block that was thought to have no effect.
void threading_drops_check(Function& /*function*/, Instruction& check) {
  const std::optional<Fact> guard = Fact::on_entry_to(*check.block);
  const Instruction& exit = check.block->terminator();
  if (check.service == Service::ThrowDivideByZero && guard && exit.op == Op::Branch && guard->about(exit.a()))
    remove(check);
}

void overflow_handler_dropped(Function& function, Instruction& entry) {
  const auto throws_otherwise = [&](const Instruction& it) {
    return &it != &entry && it.block->region == static_cast<RegionId>(entry.offset) &&
           (it.op == Op::Try || (it.has(traits::kThrows) && !is_checked_arithmetic(it)));
  };
  if (!any_instruction(function, throws_otherwise)) function.keep_only_successor(*entry.block, 0);
}

bool is_unused(const Function& function, const Instruction& definition) {
  return !any_instruction(function, [&](const Instruction& it) {
    return std::find(it.operands.begin(), it.operands.end(), definition.result) != it.operands.end();
  });
}

void unused_product_dropped(Function& function, Instruction& product) {
  if (is_unused(function, product)) remove(product);
}

void unused_length_unchecked(Function& function, Instruction& check) {
  const Instruction& load = *check.next;
  if (load.op != Op::Load || !load.is_invariant || load.a() != check.a()) return;
  const bool is_converted = load.next->op == Op::Extend && load.next->a() == load.result;
  if (is_unused(function, is_converted ? *load.next : load)) remove(check);
}

/// A handler can see the first store, if something throws before the second.
void store_before_throw_dropped(Function& function, Instruction& store) {
  if (!function.is_slot_address(store.a()) || !is_in_try(store)) return;
  Instruction* last = earlier(store, [&](const Instruction& it) {
    return it.has(traits::kEndsBlock | traits::kCalls) ||
           (it.has(traits::kReads | traits::kWrites) && !it.operands.empty() && it.a() == store.a());
  });
  if (last != nullptr && last->op == Op::Store && last->offset == store.offset &&
      last->access == store.access)
    remove(*last);
}

void table_bias_dropped(Function& function, Instruction& selection) {
  const Instruction* biased = function.defined_by(selection.a(), Op::Lea);
  if (selection.form == Form::Table && biased != nullptr && biased->operands.size() == 1 &&
      biased->offset < 0)
    selection.operands[0] = biased->a();
}

}  // namespace

std::span<const Fault> flow() {
  static constexpr std::array kFaults{
      Fault{"third-input-ignored", Stage::Copies, After, at<third_input_ignored, Op::Phi>},
      Fault{"phis-in-sequence", Stage::LeaveSsa, Before, at<phis_in_sequence, Op::Phi>},
      Fault{"float-test-negated", Stage::Fuse, Before, at<float_test_negated, Op::Branch>},
      Fault{"signed-guard-trusted", Stage::Branches, Before, at<signed_guard_trusted, Op::Branch>},
      Fault{"threading-drops-check", Stage::Branches, Before, at<threading_drops_check, Op::Check>},
      Fault{"overflow-handler-dropped", Stage::Branches, Before, at<overflow_handler_dropped, Op::Try>},
      Fault{"unused-product-dropped", Stage::DeadCode, After,
            at<unused_product_dropped, Op::MulOvf, Op::MulOvfUn>},
      Fault{"unused-length-unchecked", Stage::DeadCode, Before, at<unused_length_unchecked, Op::CheckNull>},
      Fault{"store-before-throw-dropped", Stage::DeadCode, After, at<store_before_throw_dropped, Op::Store>},
      Fault{"table-bias-dropped", Stage::JumpTables, After, at<table_bias_dropped, Op::Switch>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
