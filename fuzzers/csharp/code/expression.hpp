// A C# expression as text, with what must be known to put it inside another or to move it past a statement.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fuzzers/csharp/context.hpp"

namespace cilfuzz::csharp {

/// Sign is `-x`, `*x` and `&x`, which a cast before them would turn into binary operators. Bitwise operators
/// and shifts share one level, so that they get parentheses wherever they meet.
enum class Precedence : uint8_t {
  Lowest,
  Bitwise,
  Relational,
  Additive,
  Multiplicative,
  Sign,
  Cast,
  Primary
};

/// The context that the text needs. `checked(...)` and `unchecked(...)` are written where it changes.
enum class Overflow : uint8_t { Either, Wraps, Throws };

struct Expression {
  /// Its type in C#. For a managed pointer, the text is the variable that it points to.
  TypePtr type = nullptr;
  std::string text;
  Precedence precedence = Precedence::Primary;
  Overflow overflow = Overflow::Either;

  std::set<uint32_t> variables;  ///< Those that it names.
  bool is_pure = true;           ///< It neither throws nor touches memory, so only its variables matter.
  bool is_stable = false;        ///< It is pure, costs nothing, and no statement changes it.
  bool is_constant = false;      ///< A C# compiler would fold an operation on it.
  bool is_call = false;          ///< It can stand as a statement.
  bool is_fixed = false;         ///< A variable that the collector never moves, to which `&` applies.

  std::optional<int64_t> integer;              ///< Of a constant. An int32 is sign-extended.
  std::shared_ptr<const Expression> opposite;  ///< Of a comparison.

  std::shared_ptr<const Expression> uncast;  ///< Of an unchecked cast between integers, its operand.
  std::shared_ptr<const Expression> test;    ///< Of an `as`, the `is` that says whether it is not null.
  /// Of `x + y`, the statement `x += y`, and the `x` of that.
  struct Update {
    std::string target;
    std::string text;
  };
  std::optional<Update> update;

  bool is_null() const { return is_constant && type->kind == TypeKind::Object; }
  bool is_place() const { return type->kind == TypeKind::ByRef; }
};

/// It gets parentheses if it binds less tightly than `least`.
struct Operand {
  Expression value;
  Precedence least = Precedence::Lowest;
};

inline Operand primary(Expression value) { return {std::move(value), Precedence::Primary}; }

/// Puts the operands in place of each `$` in the text of `form`. They must stand in the order of evaluation.
Expression compose(Expression form, const std::vector<Operand>& operands);
/// "$, $, $"
std::string placeholders(size_t count);
Expression impure(Expression value);
Expression negation(const Expression& condition);
/// Its text in an unchecked context, such as a statement.
std::string text_of(const Expression& value);

Expression constant(TypePtr type, std::string text);
/// `type` is an integer type or an enum, to which the value is truncated; or bool, for 0 or 1.
Expression integer_literal(Context& context, TypePtr type, int64_t value);
Expression float_literal(TypePtr type, double value);
Expression string_literal(TypePtr type, std::u16string_view value);

/// What the stack holds after a value is stored as an integer type, and loaded again.
int64_t truncated(TypeKind kind, int64_t value);

}  // namespace cilfuzz::csharp
