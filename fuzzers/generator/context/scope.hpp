// The types, fields and methods that the code being generated may use.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "fuzzers/generator/context/type_table.hpp"
#include "fuzzers/generator/features.hpp"
#include "fuzzers/generator/random.hpp"

namespace cilfuzz::generator {

struct Overlay {
  const Type* integer;
  const Type* parts;  ///< A struct of smaller or equal integers, with exactly the size of `integer`.
};

/// A struct that holds elements, or points to one.
struct Block {
  const Type* type;
  const Type* element;
  int length;
  cil::FieldRefId field{};  ///< The static field that is mapped to constant data, or the ref field.
};

/// A class of the program that implements IEnumerable<T>.
struct Sequence {
  const Type* array;  ///< What its constructor takes, and it then enumerates.
  const Type* type;
  cil::MethodRefId constructor;
  /// If it keeps its latest enumerator: a method that returns the int32 position of that.
  std::optional<cil::MethodRefId> progress;
};

/// An entry that stands in a list several times is chosen that much more often.
struct Scope {
  /// Starts with the numbers that the features allow.
  Scope(const TypeTable& types, const FeatureSet& features);

  /// Adds a class or a struct.
  void add_type(const Type& type);
  void add_fields_of(const Type& type);

  /// A type for a variable, parameter or result: mostly a number, and never a pointer.
  const Type& any_value_type(Random& random) const;
  /// Not a bool, since boxing one that is neither 0 nor 1 is open.
  const Type& any_boxable_number(Random& random) const;
  const Type& any_sized_integer(Random& random) const;

  /// A few integers that both the program's constants and its inputs are drawn near, so that they meet. One
  /// is a length of arrays.
  std::vector<int64_t> landmarks;
  std::vector<Kind> integer_kinds;
  std::vector<Kind> float_kinds;
  std::vector<const Type*> numbers;
  std::vector<const Type*> structs;
  std::vector<const Type*> nullables;
  std::vector<const Type*> data;
  std::vector<const Type*> parameters;
  std::vector<const Type*> values;  ///< All of the four above.
  std::vector<const Type*> classes;
  std::vector<const Type*> interfaces;  ///< Some concrete class implements each.
  std::vector<const Type*> arrays;
  std::vector<const Type*> grids;
  std::vector<const Type*> references;  ///< Every reference type that a variable may have.
  std::vector<const Type*> pointers;
  std::vector<Overlay> overlays;
  /// Structs of equal integers, two of which may share some of their bytes.
  std::vector<const Type*> overlapping;
  std::vector<Block> inline_arrays;
  std::vector<Block> constant_data;
  std::vector<Block> ref_holders;
  std::vector<Sequence> sequences;

  std::vector<Field> fields;
  /// Numbers come first. Each value type, concrete class, array and grid has one that is never null.
  std::vector<Field> statics;
  /// Numbers that are not reset or hashed: those of generic classes, and of classes with a static
  /// constructor.
  std::vector<Field> lazy_statics;
  /// Of any type, and never null. Only their static constructor stores to them.
  std::vector<Field> readonly_statics;
  std::vector<Callable> callables;
};

/// What is made from a type parameter, and added to a scope while this lasts, is taken out again at its end.
class [[nodiscard]] NestedScope {
 public:
  explicit NestedScope(Scope& scope);
  NestedScope(const NestedScope&) = delete;
  NestedScope& operator=(const NestedScope&) = delete;
  ~NestedScope();

  size_t outer_struct_count() const { return type_counts_[0]; }

 private:
  static constexpr std::array kTypeLists{&Scope::structs, &Scope::parameters, &Scope::values,
                                         &Scope::classes, &Scope::arrays,     &Scope::references,
                                         &Scope::pointers};

  Scope& scope_;
  std::array<size_t, kTypeLists.size()> type_counts_{};
  size_t field_count_ = scope_.fields.size();
  size_t static_count_ = scope_.lazy_statics.size();
  size_t callable_count_ = scope_.callables.size();
};

}  // namespace cilfuzz::generator
