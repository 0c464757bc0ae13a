// Generic types and methods.
//
// A generic type has one type parameter and a generic method one more. Their bodies come from the ordinary
// grammar: inside a GenericScope, `T`, `T[]`, `T&` and `G<T>` are types like any other, and earlier generic
// methods can be called over them. The rest of the program sees instances, made by substitution.
#pragma once

#include <array>

#include "fuzzers/generator/world.hpp"

namespace cilfuzz::generator {

/// What `!0` and `!!0` stand for. Null leaves one as it is.
struct Binding {
  const Type* of_class = nullptr;
  const Type* of_method = nullptr;
};

/// Makes `!0`, and `!!0` with each constraint that it may have.
void declare_type_parameters(World& world);
Type& declare_generic_type(World& world, Category category, const char* prefix, uint32_t flags,
                           std::optional<cil::TypeId> base, uint32_t variance = 0);
/// Gives the method that was last defined in `owner` its type parameter.
void declare_method_parameter(World& world, const Type& owner, const Type& parameter);

const Type& instance_of(World& world, const Type& generic, const Type& argument);
/// Brings the instances of `generic` up to date, after it has gained members.
void refresh_instances(World& world, const Type& generic);
Signature substitute(World& world, Signature signature, const Binding& binding);
Callable instantiate(World& world, const Callable& callable, const Binding& binding);

/// The forms in which code that is not generic calls a method: itself, or a few instances of it.
std::vector<Callable> closed_forms(World& world, const Callable& callable);
/// Lets later code call the method. Returns closed_forms().
std::vector<Callable> publish(World& world, const Callable& callable);

/// Adds to the world, until the end of the scope, what can be made from some type parameters.
class [[nodiscard]] GenericScope {
 public:
  GenericScope(World& world, const Binding& parameters);
  GenericScope(const GenericScope&) = delete;
  GenericScope& operator=(const GenericScope&) = delete;
  ~GenericScope();

 private:
  static constexpr std::array kTypeLists{&World::structs, &World::parameters, &World::values,
                                         &World::classes, &World::arrays,     &World::references,
                                         &World::pointers};

  void add_types(const Type& parameter);
  void add_methods(const Type& parameter);

  World& world_;
  std::array<size_t, kTypeLists.size()> type_counts_{};
  size_t field_count_;
  size_t static_count_;
  size_t callable_count_;
};

/// Lets code use a class or a struct and its fields.
void offer_type(World& world, const Type& type);
void offer_fields(World& world, const Type& type);

}  // namespace cilfuzz::generator
