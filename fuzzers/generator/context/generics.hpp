// Type parameters, and the instances that are made by putting types in their place.
//
// A generic type has one type parameter and a generic method one more.
#pragma once

#include <vector>

#include "fuzzers/generator/context/type_table.hpp"

namespace cilfuzz::generator {

/// What `!0` and `!!0` stand for. Null leaves one as it is.
struct Binding {
  const Type* of_class = nullptr;
  const Type* of_method = nullptr;
};

class Generics {
 public:
  Generics(cil::Module& module, TypeTable& types) : module_(module), types_(types) {}

  /// Makes `!0`, and `!!0` both without a constraint and with each of these.
  void declare_parameters(const std::vector<Type*>& constraints);

  const Type& instance_of(const Type& generic, const Type& argument);
  /// Brings the instances of `generic` up to date, after it has gained members.
  void refresh_instances(const Type& generic);
  Signature substitute(Signature signature, const Binding& binding);
  Callable instantiate(const Callable& callable, const Binding& binding);

  const Type* class_parameter = nullptr;
  std::vector<const Type*> method_parameters;
  std::vector<const Type*> type_arguments;  ///< Those that code which is not generic uses.
  std::vector<Callable> templates;          ///< Generic methods, and the methods of generic types.

 private:
  const Type& substitute(const Type& type, const Binding& binding);
  std::vector<Field> inflate(const Type& instance, std::vector<Field> fields);
  void inflate(Type& instance);

  cil::Module& module_;
  TypeTable& types_;
  std::vector<Type*> instances_;
};

}  // namespace cilfuzz::generator
