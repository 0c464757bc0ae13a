// Small methods of one or two statements. An optimisation that reasons from the entry of a method stops at
// its first branch, which comes early in a large one. And here an idiom meets the optimiser with little in
// the way.
#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/definer.hpp"
#include "fuzzers/generator/focus.hpp"
#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

/// The steps of a method follow from its size, and a loop or a collection needs more than a kernel would get.
constexpr uint32_t kSizeForSteps = 110;

VariableId declare_local(Method& m) {
  const Type* result = m.signature.returns_pointer() ? nullptr : m.signature.result;
  const Type& type = result != nullptr && m.random.percent(40) ? *result : m.scope.any_value_type(m.random);
  return m.add_local({.type = &type, .nullable = type.is_reference()});
}

void initialise(Method& m, VariableId id) {
  if (m.random.percent(25)) {
    const Scoped simple(m.depth, 0);
    value_for(m, *m[id].type, Transfer::Store);
    m.store(id);
  } else if (m.has(Feature::UnzeroedLocals) || m.random.coin()) {
    store_zero(m, id);
  }
}

void emit_statements(Method& m, VariableId favourite) {
  const Scoped favoured(m.favourite,
                        m.sometimes(Feature::Aliasing, 50) ? std::optional(favourite) : std::nullopt);
  for (int count = m.random.pick({1, 1, 2}); count > 0; --count) {
    const Scoped room(m.block_end, m.code.size() + m.random.pick({8U, 12U, 24U}));
    m.eager = m.hazards > 0 && m.random.percent(70);
    m.random.percent(m.eager ? 60 : 70) ? nesting_statement(m) : statement(m);
    m.eager = false;
  }
}

void observe_changes(Method& m) {
  std::vector<VariableId> changed;
  for (const VariableId id : m.visible) {
    const Variable& variable = m[id];
    if (!variable.writable || !variable.unread || variable.type->category == Category::Pointer) continue;
    // To observe a reference is to let its object escape.
    if (!variable.type->is_reference() || m.random.coin()) changed.push_back(id);
  }
  observe(m, changed);
}

void statement_kernel_body(Method& m, bool may_throw) {
  m.max_depth = m.random.pick({1, 1, 1, 2});
  m.nesting = m.random.pick({1, 1, 2});
  allow_liberties(m, 0);
  for (const VariableId argument : m.visible) m[argument].unread = false;
  const bool stores_twice = m.sometimes(Feature::Aliasing, 30);
  VariableId last{};
  for (int count = m.random.pick({1, 1, 2, 3}); count > 0; --count) {
    last = declare_local(m);
    if (count > 1 || !stores_twice) m.insists([&] { initialise(m, last); });
    m.visible.push_back(last);
  }
  m.hazards = may_throw ? m.random.pick({1, 1, 2}) : 0;
  if (stores_twice) {
    const Scoped room(m.block_end, m.code.size() + 12);
    m.insists([&] { store_twice(m, last); });
  } else {
    emit_statements(m, last);
  }

  observe_changes(m);
  m.nesting = 0;
  m.depth = m.random.between(0, 1);
  if (m.signature.result != nullptr) value_for(m, *m.signature.result, Transfer::Return);
  m.code.ret();
}

}  // namespace

void Definer::define_statement_kernels(uint32_t room) {
  const uint32_t size = room * random_.pick({5U, 15U, 25U, 50U}) / 100;
  for (const uint32_t end = generated() + size; generated() < end;) {
    const Plan plan = plan_plain("T", 15, 2);
    Callable callable;
    {
      const GenericScope scope(context_, {plan.owner->argument, plan.signature.type_parameter});
      Method m(context_, observer_, full_, plan.signature, kSizeForSteps);
      statement_kernel_body(m, context_.sometimes(Feature::EscapingExceptions, 50));
      callable = finish(m, *plan.owner, plan.name, 0, cil::impl_flags::kNoInlining);
    }
    if (const Type* parameter = plan.signature.type_parameter)
      declare_method_parameter(context_.builder, *plan.owner, *parameter);
    for (const Callable& form : closed_forms(context_, callable)) add_entry(form);
  }
}

}  // namespace cilfuzz::generator
