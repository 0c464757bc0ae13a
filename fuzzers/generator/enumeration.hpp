// `foreach` as a C# compiler writes it, over a list or through IEnumerable<T>. A JIT that learns the
// collection's class keeps the enumerator in registers.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Whether the runtime has the types, and the method can have such a loop here.
bool can_enumerate(const Method& m);
/// IEnumerable<T>, for the elements of `array`.
const Type& sequence_type(Intrinsics& intrinsics, TypeTable& types, const cil::Module& module,
                          const Type& array);
/// The type of an array, often one that a class of the program is a sequence over.
const Type& any_array_to_enumerate(Random& random, const Scope& scope);

/// Pushes nothing. The variable holds an array, a list or a sequence of the program's own.
VariableId any_sequence(Method& m, const Type& array);
/// Adds to the trace what a sequence knows of its latest enumerator.
void observe_sequence(Method& m, VariableId sequence, const Type& array);

/// One loop over each, through the interface.
void enumerate_sequences(Method& m, std::span<const VariableId> sequences, const Type& array);
/// One or two loops over new lists, with the struct that is their enumerator.
void enumerate_lists(Method& m, const Type& element);

}  // namespace cilfuzz::generator
