// The stack knows six kinds of value, and C# knows every type. These give a value the type that its next use
// needs, without changing what IL would make of it.
#pragma once

#include "fuzzers/csharp/code/expression.hpp"
#include "reference-runtime/cil/checks/assignability.hpp"

namespace cilfuzz::csharp {

/// What is done with a value that IL converts by itself (III.1.6).
enum class Use : uint8_t { Pass, Store, Return, Box };

class Conversions {
 public:
  Conversions(Context& context, const cil::TypeDef& owner, const cil::MethodDef& method)
      : context_(context), types_(context.types), relations_(context.types, owner, method) {}

  cil::StackKind kind_of(const Expression& value) { return types_.stack_value(value.type).kind; }
  /// The signed or the unsigned type of a kind of number.
  TypePtr number_type(cil::StackKind kind, bool is_unsigned = false);
  /// In bytes, for an integer type or an enum. Otherwise 0.
  uint32_t integer_size(TypePtr type);
  /// Whether C# converts between the two reference types by itself.
  bool is_subtype(TypePtr from, TypePtr to);
  /// A type for both, where paths join with this kind on the stack.
  TypePtr common_type(TypePtr left, TypePtr right, cil::StackKind kind);

  Expression cast(const Expression& value, TypePtr type, Overflow overflow = Overflow::Either);
  /// Of exactly this type, as an overloaded method needs it.
  Expression exactly(const Expression& value, TypePtr type);
  Expression exactly(const Expression& value, TypeKind kind) { return exactly(value, types_.builtin(kind)); }
  /// Of this type, or of one that C# converts to it with no instruction.
  Expression fitted(const Expression& value, TypePtr type);
  /// As fitted(), for an assignment or an argument, where C# also converts an `int` constant that fits.
  Expression assigned(const Expression& value, TypePtr type);
  /// An object in which C# finds that member of `owner`, and no other of its name.
  Expression holder_of(const Expression& value, TypePtr owner, const std::string& member);
  /// Takes note if the IL leaves a conversion to the runtime, since C# will spell it out.
  void note_conversion(const Expression& value, TypePtr type, Use use);

  /// What `brtrue` tests.
  Expression truth(const Expression& value);
  /// The variable of that type at an address of any kind.
  Expression place_at(const Expression& address, TypePtr type);
  Expression pointer_to(const Expression& place);

 private:
  Expression to_number(const Expression& value, TypePtr type);
  Expression from_bool(const Expression& value);
  Expression to_bool(const Expression& value);
  bool always_fits(const Expression& value, TypeKind kind);

  Context& context_;
  cil::TypeSystem& types_;
  cil::Assignability relations_;
};

}  // namespace cilfuzz::csharp
