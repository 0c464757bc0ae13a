// What one program has declared so far, and the module that holds it.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "fuzzers/generator/emitter.hpp"
#include "fuzzers/generator/type.hpp"

namespace cilfuzz::generator {

class World {
 public:
  World(Random& source, const FeatureSet& mix);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  bool has(Feature feature) const { return features.has(feature); }
  /// For a variation that is allowed only with `feature`.
  bool sometimes(Feature feature, uint32_t percent) { return has(feature) && random.percent(percent); }

  // There is one Type for each type, so their addresses can be compared.
  const Type& number(TypeKind type) const { return *numbers_by_type_[cil::index_of(type)]; }
  const Type& object() const { return *object_; }
  const Type& pointer_to(const Type& element);
  const Type& array_of(const Type& element);
  const Type& opaque(cil::TypeId id);
  /// For a type that the caller knows to be new.
  Type& add_type(Type type) { return types_.emplace_back(std::move(type)); }

  cil::TypeId core_type(std::string_view name);
  cil::TypeId core_struct(std::string_view name);
  /// Adds a definition to the module, and a type that stands for it.
  Type& declare_type(Category category, const std::string& name, uint32_t flags,
                     std::optional<cil::TypeId> base);
  cil::TypeDef& definition_of(const Type& type) { return module.types[type.definition]; }
  /// A class that only holds static members.
  const Type& declare_holder(const std::string& name, uint32_t flags = 0);
  Field declare_field(const Type& owner, const std::string& name, const Type& type, uint32_t flags);
  /// `prefix` and a number that no other name has.
  std::string new_name(const char* prefix) { return prefix + std::to_string(names_++); }

  cil::MethodRefId method_ref(cil::TypeId owner, std::string name, cil::Signature signature);
  cil::MethodRefId object_constructor();
  /// Makes the method public. One that is abstract, or that the runtime provides, has no `code`.
  cil::MethodRefId define_method(const Type& owner, std::string name, cil::Signature signature,
                                 uint32_t flags, uint32_t implementation, Emitter* code);
  /// Emits a call, with the stack effect of the method's signature.
  void call(Emitter& code, cil::MethodRefId method, Opcode opcode = Opcode::Call) const;

  Random& random;
  const FeatureSet features;
  Program program;
  cil::Module& module = program.module;

  // What code may use. A GenericScope lengthens these lists while it lasts.
  std::vector<Kind> integer_kinds;
  std::vector<Kind> float_kinds;
  std::vector<const Type*> numbers;
  std::vector<const Type*> structs;
  std::vector<const Type*> nullables;
  std::vector<const Type*> parameters;
  std::vector<const Type*> values;  ///< All of the three above.
  std::vector<const Type*> classes;
  std::vector<const Type*> interfaces;  ///< Some concrete class implements each.
  std::vector<const Type*> arrays;
  std::vector<const Type*> grids;
  std::vector<const Type*> references;  ///< Every reference type that a variable may have.
  std::vector<const Type*> pointers;
  struct Overlay {
    const Type* integer;
    const Type* parts;  ///< A struct of smaller or equal integers, with exactly the size of `integer`.
  };
  std::vector<Overlay> overlays;
  std::vector<Field> fields;
  /// Numbers come first. Each value type, concrete class, array and grid has one that is never null.
  std::vector<Field> statics;
  /// Numbers that are not reset or hashed: those of generic classes, and of classes with a static
  /// constructor.
  std::vector<Field> lazy_statics;
  std::optional<Field> doomed_static;  ///< Its class's static constructor throws.
  std::vector<Callable> callables;
  std::vector<Catchable> catchables;  ///< A class comes before its base.
  Exceptions allowed_exceptions = 0;

  // Definitions, generic or not.
  std::vector<Type*> hosts;  ///< Structs and then classes. Each follows its base and the structs it holds.
  std::vector<Type*> contracts;  ///< Interfaces.

  // See generics.hpp.
  const Type* class_parameter = nullptr;
  std::vector<const Type*> method_parameters;
  std::vector<const Type*> type_arguments;
  std::vector<Type*> instances;
  std::vector<Callable> templates;

 private:
  void add_numbers();
  const Type& derived_type(Category category, const Type& element);

  std::deque<Type> types_;
  std::vector<const Type*> derived_;
  std::array<const Type*, cil::index_of(TypeKind::U) + 1> numbers_by_type_{};
  const Type* object_ = nullptr;
  uint32_t names_ = 0;
};

}  // namespace cilfuzz::generator
