// Methods that return one expression of their arguments. Nothing else in them can hide a wrong value, and an
// operation that may throw meets every input, with no earlier one to throw first.
#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/definer.hpp"
#include "fuzzers/generator/intrinsic_calls.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

constexpr uint32_t kSizeForSteps = 40;

Signature choose_numbers(Context& context) {
  Random& random = context.random;
  const Scope& scope = context.scope;
  const bool is_of_floats = !scope.float_kinds.empty() && random.percent(25);
  const Type& result =
      context.types.number(type_of(random.pick(is_of_floats ? scope.float_kinds : scope.integer_kinds)));
  Signature signature{.parameters = {&result}, .result = &result};
  for (int count = random.between(1, 2); count > 0; --count)
    signature.parameters.push_back(random.percent(60) ? &result : random.pick(scope.numbers));
  return signature;
}

void expression_kernel_body(Method& m, bool may_throw) {
  const Type& result = *m.signature.result;
  m.depth = m.max_depth = m.random.pick({1, 1, 2});
  m.hazards = may_throw ? m.random.pick({1, 1, 2}) : 0;
  m.eager = may_throw;
  allow_liberties(m, 0);
  // Most of the library's functions are of floats, which have few operators of their own.
  const bool calls_library = m.sometimes(Feature::Maths, is_float(result.kind) ? 60 : 10) &&
                             m.tries([&] { return call_giving(m, {.lane = result.number}); });
  if (!calls_library) value(m, result.kind);
  m.code.ret();
}

}  // namespace

void Definer::define_expression_kernels(uint32_t room) {
  const uint32_t size = room * random_.pick({0U, 5U, 15U, 40U}) / 100;
  for (const uint32_t end = generated() + size; generated() < end;) {
    const Signature signature = choose_numbers(context_);
    Method m(context_, observer_, full_, signature, kSizeForSteps);
    expression_kernel_body(m, context_.sometimes(Feature::EscapingExceptions, 60));
    const std::string name = context_.builder.new_name("X");
    entries_.push_back({name, finish(m, holder_, name, 0, cil::impl_flags::kNoInlining)});
  }
}

}  // namespace cilfuzz::generator
