// Adds definitions to a program, and notes which of their code is the subject.
#pragma once

#include <optional>
#include <string>

#include "fuzzers/generator/context/library.hpp"
#include "fuzzers/generator/context/type_table.hpp"
#include "fuzzers/generator/emitter.hpp"

namespace cilfuzz::generator {

class Builder {
 public:
  Builder(Program& program, TypeTable& types, Library& library);

  /// `prefix` and a number that no other name has.
  std::string new_name(const char* prefix) { return prefix + std::to_string(names_++); }

  /// Adds a definition to the module, and a type that stands for it.
  Type& declare_type(Category category, const std::string& name, uint32_t flags,
                     std::optional<cil::TypeId> base);
  /// A class that only holds static members.
  const Type& declare_holder(const std::string& name, uint32_t flags = 0);
  cil::TypeDef& definition_of(const Type& type) { return module_.types[type.definition]; }
  Field declare_field(const Type& owner, const std::string& name, const Type& type, uint32_t flags);

  /// The method need not be defined yet.
  cil::MethodRefId method_ref(const Type& owner, std::string name, cil::Signature signature);
  /// Makes the method public. One that is abstract, or that the runtime provides, has no `code`.
  cil::MethodRefId define_method(const Type& owner, std::string name, cil::Signature signature,
                                 uint32_t flags, uint32_t implementation, Emitter* code);

 private:
  Program& program_;
  cil::Module& module_ = program_.module;
  TypeTable& types_;
  Library& library_;
  uint32_t names_ = 0;
};

}  // namespace cilfuzz::generator
