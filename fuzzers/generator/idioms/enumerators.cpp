// `foreach` as a statement. ../enumeration.cpp has the collections and the loops.
#include "fuzzers/generator/enumeration.hpp"
#include "fuzzers/generator/grammar.hpp"

namespace cilfuzz::generator {
namespace {

bool for_each(Method& m) {
  if (!can_enumerate(m)) return false;
  const Type& array = any_array_to_enumerate(m.random, m.scope);
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  if (m.random.percent(25)) {
    enumerate_lists(m, *array.element);
    return true;
  }
  std::vector<VariableId> sequences;
  for (int count = m.random.between(1, 2); count > 0; --count) sequences.push_back(any_sequence(m, array));
  enumerate_sequences(m, sequences, array);
  for (const VariableId sequence : sequences) observe_sequence(m, sequence, array);
  return true;
}

constexpr Idiom kIdioms[] = {{for_each, Feature::Enumerators, 8, kNests}};

}  // namespace

IdiomTable enumerator_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
