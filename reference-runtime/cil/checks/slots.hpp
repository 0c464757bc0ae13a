// What verification knows of one value on the stack (ECMA-335 III.1.8.1.2), and how two such values merge.
#pragma once

#include <optional>
#include <string>

#include "reference-runtime/cil/checks/assignability.hpp"

namespace cilfuzz::cil {

struct Slot {
  enum class Form : uint8_t {
    Unknown,  ///< Of a missing type, or the outcome of a fault that is already reported. It fits everywhere.
    Null,
    Plain,  ///< `type` is an intermediate type.
    Boxed,  ///< `type` is a value type or a generic parameter.
  };

  Form form = Form::Unknown;
  TypePtr type = nullptr;
  bool is_this = false;      ///< It came straight from argument 0 of an instance method.
  bool is_readonly = false;  ///< A controlled-mutability managed pointer.
  bool is_permanent =
      false;  ///< A managed pointer into the heap or a static field, which outlives the frame.

  bool is_unknown() const { return form == Form::Unknown; }
  bool is(TypeKind kind) const { return form == Form::Plain && type->kind == kind; }
  bool is_object() const {
    return form == Form::Null || form == Form::Boxed || (form == Form::Plain && type->is_reference());
  }

  bool operator==(const Slot&) const = default;
};

std::string describe(const Slot& slot);

class SlotRules {
 public:
  SlotRules(TypeSystem& types, Assignability& relations) : types_(types), relations_(relations) {}

  /// A value that was loaded from a location of that type.
  Slot value_of(TypePtr type);
  Slot value_of(TypeKind kind) { return value_of(types_.builtin(kind)); }
  /// An object of that type: boxed, unless it is a reference type.
  Slot object_of(TypePtr type);

  /// verifier-assignable-to (III.1.8.1.2.3).
  bool is_assignable(const Slot& value, TypePtr target);
  /// III.1.8.1.3
  std::optional<Slot> merge(const Slot& left, const Slot& right);

 private:
  bool is_method_assignable(TypePtr method, TypePtr target);
  std::optional<Slot> merge_types(const Slot& left, const Slot& right);

  TypeSystem& types_;
  Assignability& relations_;
};

}  // namespace cilfuzz::cil
