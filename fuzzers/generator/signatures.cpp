#include "fuzzers/generator/signatures.hpp"

#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/pointer_results.hpp"

namespace cilfuzz::generator {
namespace {

void insert_anywhere(Random& random, Signature& signature, const Type& parameter) {
  std::vector<const Type*>& parameters = signature.parameters;
  parameters.insert(parameters.begin() + random.below(parameters.size() + 1), &parameter);
}

void add_parameters(Context& context, Signature& signature, int usual_count) {
  Random& random = context.random;
  const bool many = context.sometimes(Feature::ManyArguments, 25);
  const bool fills_float_registers = many && !context.scope.float_kinds.empty() && random.percent(30);
  for (int count = many ? random.between(7, 15) : random.between(0, usual_count); count > 0; --count) {
    if (fills_float_registers && random.percent(80)) {
      signature.parameters.push_back(&context.types.number(type_of(random.pick(context.scope.float_kinds))));
    } else if (!context.scope.pointers.empty() && random.percent(12)) {
      signature.parameters.push_back(random.pick(context.scope.pointers));
    } else {
      signature.parameters.push_back(&context.scope.any_value_type(context.random));
    }
  }
  // So that the method's values depend on its input.
  insert_anywhere(random, signature, context.types.number(type_of(random.pick(context.scope.integer_kinds))));
}

/// Lets values of the type into the method and out of it, as far as its variance allows (ECMA-335 II.9.7).
void mention(Random& random, Signature& signature, const Type& parameter, uint32_t variance) {
  if (variance != cil::generic_flags::kCovariant) insert_anywhere(random, signature, parameter);
  if (variance == cil::generic_flags::kCovariant || (variance == 0 && random.percent(40)))
    signature.result = &parameter;
}

/// Methods of one signature can be the targets of one `jmp`, `calli` or delegate.
const Callable* find_twin(Context& context, const Signature& signature) {
  const bool has_use =
      context.has(Feature::Jmp) || context.has(Feature::IndirectCalls) || context.has(Feature::Delegates);
  if (!has_use || signature.type_parameter != nullptr || !context.random.percent(30)) return nullptr;
  return context.random.find(context.scope.callables, [&](const Callable& c) {
    return c.signature.receiver == signature.receiver && !c.signature.is_inflated && !c.signature.is_vararg;
  });
}

}  // namespace

Signature choose_signature(Context& context, const Type& owner, Signature signature, int usual_parameters) {
  if (const Callable* twin = owner.is_open ? nullptr : find_twin(context, signature)) return twin->signature;
  {
    const GenericScope scope(context,
                             {owner.variance == 0 ? owner.argument : nullptr, signature.type_parameter});
    if (context.random.percent(88)) signature.result = &context.scope.any_value_type(context.random);
    add_parameters(context, signature, usual_parameters);
    // The driver reads through the result with `ldobj`.
    if (!context.omitted.has(Opcode::Ldobj) &&
        context.sometimes(Feature::PointerResults, owner.category == Category::Interface ? 35 : 15))
      give_pointer_result(context, signature);
  }
  if (signature.type_parameter != nullptr) mention(context.random, signature, *signature.type_parameter, 0);
  if (owner.is_open) mention(context.random, signature, *owner.argument, owner.variance);
  return signature;
}

}  // namespace cilfuzz::generator
