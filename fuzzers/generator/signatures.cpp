#include "fuzzers/generator/signatures.hpp"

#include "fuzzers/generator/generics.hpp"
#include "fuzzers/generator/types/declarations.hpp"

namespace cilfuzz::generator {
namespace {

void insert_anywhere(Random& random, Signature& signature, const Type& parameter) {
  std::vector<const Type*>& parameters = signature.parameters;
  parameters.insert(parameters.begin() + random.below(parameters.size() + 1), &parameter);
}

void add_parameters(World& world, Signature& signature, int usual_count) {
  Random& random = world.random;
  const bool many = world.sometimes(Feature::ManyArguments, 25);
  const bool fills_float_registers = many && !world.float_kinds.empty() && random.percent(30);
  for (int count = many ? random.between(7, 15) : random.between(0, usual_count); count > 0; --count) {
    if (fills_float_registers && random.percent(80)) {
      signature.parameters.push_back(&world.number(type_of(random.pick(world.float_kinds))));
    } else if (!world.pointers.empty() && random.percent(12)) {
      signature.parameters.push_back(random.pick(world.pointers));
    } else {
      signature.parameters.push_back(&any_value_type(world));
    }
  }
  // So that the method's values depend on its input.
  insert_anywhere(random, signature, world.number(type_of(random.pick(world.integer_kinds))));
}

/// Lets values of the type into the method and out of it, as far as its variance allows (ECMA-335 II.9.7).
void mention(Random& random, Signature& signature, const Type& parameter, uint32_t variance) {
  if (variance != cil::generic_flags::kCovariant) insert_anywhere(random, signature, parameter);
  if (variance == cil::generic_flags::kCovariant || (variance == 0 && random.percent(40)))
    signature.result = &parameter;
}

/// Methods of one signature can be the targets of one `jmp`, `calli` or delegate.
const Callable* find_twin(World& world, const Signature& signature) {
  const bool has_use =
      world.has(Feature::Jmp) || world.has(Feature::IndirectCalls) || world.has(Feature::Delegates);
  if (!has_use || signature.type_parameter != nullptr || !world.random.percent(30)) return nullptr;
  return world.random.find(world.callables, [&](const Callable& c) {
    return c.signature.receiver == signature.receiver && !c.signature.is_inflated && !c.signature.is_vararg;
  });
}

}  // namespace

Signature choose_signature(World& world, const Type& owner, Signature signature, int usual_parameters) {
  if (const Callable* twin = owner.is_open ? nullptr : find_twin(world, signature)) return twin->signature;
  {
    const GenericScope scope(world,
                             {owner.variance == 0 ? owner.argument : nullptr, signature.type_parameter});
    if (world.random.percent(88)) signature.result = &any_value_type(world);
    add_parameters(world, signature, usual_parameters);
  }
  if (signature.type_parameter != nullptr) mention(world.random, signature, *signature.type_parameter, 0);
  if (owner.is_open) mention(world.random, signature, *owner.argument, owner.variance);
  return signature;
}

}  // namespace cilfuzz::generator
