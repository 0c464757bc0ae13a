// Choosing a method's parameters and result.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// For a method of `owner`. `signature` already has its receiver and its type parameter, if it is to have
/// them.
Signature choose_signature(Context& context, const Type& owner, Signature signature, int usual_parameters);

}  // namespace cilfuzz::generator
