// The fields and methods of one class, struct or interface, as C#. All are public.
#pragma once

#include "fuzzers/csharp/code/statements.hpp"

namespace cilfuzz::csharp {

/// Each member apart, and the fields together.
std::vector<Lines> print_members(Context& context, const cil::TypeDef& type);

/// "ref int a0, long a1"
std::string parameter_list(Context& context, std::span<const TypePtr> parameters);
/// " where TA : class", for each of `parameters` from `first` on. `kind` says whose they are.
std::string constraints(Context& context, std::span<const cil::GenericParameter> parameters, TypeKind kind,
                        uint32_t first = 0);

}  // namespace cilfuzz::csharp
