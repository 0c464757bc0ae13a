// Defining and using generic types and methods.
//
// Their bodies come from the ordinary grammar: inside a GenericScope, `T`, `T[]`, `T&` and `G<T>` are types
// like any other, and earlier generic methods can be called over them. The rest of the program sees
// instances.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

Type& declare_generic_type(Context& context, Category category, const char* prefix, uint32_t flags,
                           std::optional<cil::TypeId> base, uint32_t variance = 0);
/// Gives the method that was last defined in `owner` its type parameter.
void declare_method_parameter(Builder& builder, const Type& owner, const Type& parameter);

/// The forms in which code that is not generic calls a method: itself, or a few instances of it.
std::vector<Callable> closed_forms(Context& context, const Callable& callable);
/// Lets later code call the method. Returns closed_forms().
std::vector<Callable> publish(Context& context, const Callable& callable);

/// Brings into scope, while it lasts, what can be made from some type parameters.
class [[nodiscard]] GenericScope {
 public:
  GenericScope(Context& context, const Binding& parameters);

 private:
  void add_types(const Type& parameter);
  void add_methods(const Type& parameter);

  Context& context_;
  Scope& scope_ = context_.scope;
  NestedScope nested_{scope_};
};

}  // namespace cilfuzz::generator
