// A method's body as a tree of statements. It is built with labels and `goto`, and then made readable.
#pragma once

#include <span>

#include "fuzzers/csharp/code/expression.hpp"

namespace cilfuzz::csharp {

struct Variable {
  enum class Role : uint8_t {
    Given,      ///< An argument, or a caught exception.
    Local,      ///< Of the IL, which starts as zero.
    Temporary,  ///< Holds a value of the stack. It is assigned once.
    Join,       ///< Holds a value of the stack where paths join.
  };

  Role role = Role::Temporary;
  std::string name;
  TypePtr type = nullptr;
  bool is_exposed = false;  ///< Its address is taken.
  bool is_assigned = false;
};

struct Statement;
using Statements = std::vector<Statement>;

struct Block {
  std::string heading;  ///< "catch (Exception e0)", "case 1:"
  Statements statements;
};

struct Statement {
  enum class Kind : uint8_t {
    Plain,
    Assignment,
    Declaration,  ///< An assignment that also declares its variable.
    Label,
    Goto,
    If,  ///< Its second block, if any, is the `else`.
    While,
    DoWhile,
    Switch,
    Try,
    Function,
  };

  Kind kind = Kind::Plain;
  /// The value or condition. Of a Try, only the variables that its filters name.
  Expression expression;
  uint32_t number = 0;  ///< The label, or the variable that is assigned.
  std::vector<Block> blocks;
};

/// Counts the jumps to a label, at any depth.
size_t jumps_to(uint32_t label, std::span<const Statement> statements);
/// Whether control enters `part` of a body only at its beginning.
bool has_one_entry(std::span<const Statement> part, const Statements& body);
bool mentions(std::span<const Statement> statements, uint32_t variable);

/// Turns the jumps that make an `if` or a loop into those.
void structure(Statements& body);
/// Declares each variable where it is first assigned, or else at the top.
void declare_variables(Context& context, Statements& body, std::span<const Variable> variables);

using Lines = std::vector<std::string>;

Lines lines_of(Context& context, const Statements& statements, std::span<const Variable> variables);
/// Appends the heading, and the lines indented within braces.
void append_block(Lines& lines, std::string heading, const Lines& inner);

}  // namespace cilfuzz::csharp
