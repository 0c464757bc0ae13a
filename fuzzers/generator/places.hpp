// Places that hold a value: variables, static and instance fields, array elements and what pointers point to.
//
// Using one takes two steps. Opening it pushes the operands that locate it (an object; an array and an index;
// a pointer). Then exactly one of load(), address() or, after a value has been pushed, store() consumes them.
#pragma once

#include <optional>

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

struct Place {
  enum class Where : uint8_t { Variable, Static, Field, Element, Cell, Pointee };

  Where where = Where::Variable;
  const Type* type = nullptr;
  bool nullable = false;
  VariableId variable{};
  cil::FieldRefId field{};
  const GridShape* grid = nullptr;  ///< Of a Cell, which is an element of a grid.
};

/// What kind of place an idiom is looking for.
class Want {
 public:
  static Want numbers() { return Want(Match::Number); }
  /// Numbers that convert() can turn into `kind` without going between integer and float.
  static Want numbers_like(Kind kind) { return Want(is_float(kind) ? Match::Float : Match::Integer); }
  /// Values and references.
  static Want composites() { return Want(Match::Composite); }
  static Want pointers() { return Want(Match::Pointer); }
  static Want exactly(const Type& type) { return Want(Match::Exact, &type); }
  static Want instance_of(const Type& type) {
    return Want(type.is_reference() ? Match::Instance : Match::Exact, &type);
  }

  Want never_null() const { return with(&Want::never_null_); }
  Want nullable() const { return with(&Want::nullable_); }
  Want writable() const { return with(&Want::writable_); }

  bool is_for_store() const { return writable_; }
  bool accepts(const Type& type, bool nullable, bool writable = true) const;

 private:
  enum class Match : uint8_t { Number, Integer, Float, Composite, Pointer, Exact, Instance };

  explicit Want(Match match, const Type* type = nullptr) : type_(type), match_(match) {}
  Want with(bool Want::*condition) const {
    Want stricter = *this;
    stricter.*condition = true;
    return stricter;
  }

  const Type* type_;
  Match match_;
  bool never_null_ = false;
  bool nullable_ = false;
  bool writable_ = false;
};

/// Each of these emits nothing if it finds no place.
using Opener = std::optional<Place> (*)(Method&, const Want&);
std::optional<Place> open_variable(Method& m, const Want& want);
std::optional<Place> open_static(Method& m, const Want& want);
std::optional<Place> open_lazy_static(Method& m, const Want& want);
std::optional<Place> open_field(Method& m, const Want& want);
std::optional<Place> open_element(Method& m, const Want& want);
std::optional<Place> open_cell(Method& m, const Want& want);
std::optional<Place> open_pointee(Method& m, const Want& want);
/// Any of the above.
std::optional<Place> open_place(Method& m, const Want& want);

/// Of an array or a grid.
Place element_of(const Type& array);
Place field_of(const Field& field);
Place pointee(const Type& type);

void load(Method& m, const Place& place);
void address(Method& m, const Place& place);
void store(Method& m, const Place& place);

/// Pushes a managed pointer through which any value of the type, null included, may be stored.
void address_of(Method& m, const Type& type);
/// Stores a new value in an open place. A number is often combined with the old one, so that neither is lost.
void update(Method& m, const Place& place);
/// Updates an open place, or consumes its value.
void read_or_update(Method& m, const Place& place);
/// Takes a `type` off the stack, and puts it where it will be seen.
void consume(Method& m, const Type& type, bool nullable = false);
/// The plainest statement: updates a numeric variable.
void assign_number(Method& m);

}  // namespace cilfuzz::generator
