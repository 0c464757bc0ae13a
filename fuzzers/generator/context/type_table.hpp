// Owns the types. There is one Type for each, so their addresses can be compared.
#pragma once

#include <array>
#include <deque>
#include <utility>
#include <vector>

#include "fuzzers/generator/type.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::generator {

class TypeTable {
 public:
  explicit TypeTable(cil::Module& module);
  TypeTable(const TypeTable&) = delete;
  TypeTable& operator=(const TypeTable&) = delete;

  const Type& number(TypeKind type) const { return *numbers_[cil::index_of(type)]; }
  const Type& object() const { return types_.front(); }
  const Type& pointer_to(const Type& element) { return derived(Category::Pointer, element); }
  const Type& array_of(const Type& element) { return derived(Category::Array, element); }
  const Type& opaque(cil::TypeId id);
  /// For a type that the caller knows to be new.
  Type& add(Type type) { return types_.emplace_back(std::move(type)); }

 private:
  const Type& derived(Category category, const Type& element);

  cil::Module& module_;
  std::deque<Type> types_;
  std::vector<const Type*> derived_;
  std::array<const Type*, cil::index_of(TypeKind::U) + 1> numbers_{};
};

}  // namespace cilfuzz::generator
