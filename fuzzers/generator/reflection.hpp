// Pushing System.Type objects. There is one for each type, so they can be compared as references.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// `typeof(type)`
void type_object(Method& m, const Type& type);
/// Stack: object -> its type.
void type_of_instance(Method& m);
/// The type that the typed reference in a variable points to.
void type_of_referent(Method& m, VariableId reference);
const Type& typed_reference(TypeTable& types);

}  // namespace cilfuzz::generator
