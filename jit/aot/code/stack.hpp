// The evaluation stack, as C++ expressions that no statement has used yet.
//
// C++ evaluates a call's arguments in any order, and IL in one. So at most one value on the stack has an
// effect, and it is moved into a temporary before another gets one, and before any statement.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <vector>

#include "jit/aot/declarations.hpp"

namespace cilfuzz::aot {

using cil::StackKind;

struct Value {
  /// In rising order.
  enum class Grade : uint8_t {
    Fixed,     ///< It depends only on constants and temporaries.
    Variable,  ///< It reads a variable that only `stloc` or `starg` can change.
    Effect,    ///< It may throw, or it reads or writes memory.
  };
  enum class Form : uint8_t { Name, Call, Operator };

  /// Its C++ type is exactly that of `type`, so that templates deduce it.
  std::string text;
  cil::StackValue type;
  Grade grade = Grade::Fixed;
  Form form = Form::Call;

  StackKind kind() const { return type.kind; }
  /// As the operand of an operator.
  std::string operand() const { return form == Form::Operator ? "(" + text + ")" : text; }
};

/// An expression that adds no effect to those of its operands.
Value derived(std::string text, cil::StackValue type, std::initializer_list<Value> operands,
              Value::Form form = Value::Form::Call);
/// "FUNCTION(value)"
Value applied(const Value& value, std::string_view function, cil::StackValue type);
/// With static_cast, since C++ would take `T(x)` for a type or a declaration wherever it could.
Value cast(const Value& value, std::string_view to, cil::StackValue type);
Value with_effect(std::string text, cil::StackValue type);

class Stack {
 public:
  explicit Stack(Declarations& names) : names_(names) {}

  size_t size() const { return values_.size(); }
  /// `depth` 0 is the top.
  Value& peek(size_t depth = 0) { return values_[size() - 1 - depth]; }
  void push(Value value);
  Value pop();
  void duplicate();
  /// Keeps only the effect, if a value has one.
  void discard(size_t count);

  /// Puts a call with an effect, such as a check, around one value. `more` is its other arguments.
  void wrap(size_t depth, std::string_view function, std::string_view more = {});
  /// Performs the effect that is pending, if there is one.
  void settle();
  /// Before a variable changes.
  void detach_from_variables();
  /// Evaluates an expression here and now.
  Value hold(const Value& value);

  void emit(std::string_view statement);
  Lines& lines() { return lines_; }

  // Where paths join, each value is in a variable that is named for its depth and type.

  /// The assignments that pass the stack on. The stack must be settled.
  std::vector<std::string> moves_to(const std::vector<cil::StackValue>& types);
  void start_with(const std::vector<cil::StackValue>& types);

  /// Between instructions. With nothing on the stack, every temporary is free again.
  void release_temporaries();
  /// Of the temporaries and the variables for joins.
  Lines declarations() const;

 private:
  Value joining(size_t depth, cil::StackValue type);
  void settle_all_but(const Value* kept);
  Value store_in_temporary(const Value& value);

  Declarations& names_;
  std::vector<Value> values_;
  Lines lines_;

  struct Variables {
    std::vector<std::string> temporaries;
    size_t in_use = 0;
    std::map<size_t, std::string> joins;
  };
  std::map<std::string, Variables> variables_;  // By C++ type.
  size_t temporary_count_ = 0;
  size_t join_count_ = 0;
};

}  // namespace cilfuzz::aot
