// One method that is about to be changed, and ways to pick places in it and to make simple code for it.
#pragma once

#include <functional>
#include <optional>

#include "fuzzers/editing/edits.hpp"
#include "fuzzers/generator/numbers.hpp"
#include "fuzzers/mutator/mutator.hpp"

namespace cilfuzz::mutator {

using cil::Instruction;
using cil::Label;
using cil::Opcode;
using cil::Operation;
using cil::TypeKind;
using editing::append;
using editing::Code;
using editing::conversion;
using editing::Fragment;
using editing::is_number;
using editing::Variable;
using generator::is_float;
using generator::is_integer;
using generator::Kind;

/// A method in proportion to its size. Seldom chosen are those that are not optimised, a generated program's
/// driver and observation code, and those that `live` does not name.
editing::MethodIndex any_method(const cil::Module& program, Random& random,
                                std::span<const std::string> live = {});

/// A mutation makes one Site, and one edit: after that, `map` is out of date.
class Site {
 public:
  using Suits = std::function<bool(const Fragment&)>;

  /// Separates the method's labels, which changes nothing that it does.
  Site(cil::Module& owner, Random& source, editing::MethodIndex which);
  explicit Site(Subject& subject)
      : Site(subject.program, subject.random, any_method(subject.program, subject.random, subject.live)) {}

  cil::MethodDef& method() const { return editing::method_at(program, index); }
  cil::MethodBody& body() const { return *method().body; }

  /// The first position that suits, searching round from a random one.
  std::optional<uint32_t> find(const std::function<bool(uint32_t)>& suits) const;
  std::optional<uint32_t> find_instruction(const std::function<bool(uint32_t)>& suits) const;
  /// A gap with a number on top of the stack.
  std::optional<uint32_t> find_number() const;
  std::optional<Fragment> find_statement(const Suits& suits) const;
  /// One that leaves a number.
  std::optional<Fragment> find_expression(const Suits& suits) const;
  Kind kind_before(uint32_t gap) const { return map.peek(gap).kind; }

  /// An argument or a local whose type suits.
  std::optional<Variable> find_variable(const std::function<bool(cil::TypeId)>& suits) const;
  Code constant(Kind kind) const;
  /// A variable, converted if need be, or a constant.
  Code operand(Kind kind) const;

  /// Makes room on the stack for new code that needs this much.
  void reserve_stack(uint32_t depth) const;

  cil::Module& program;
  Random& random;
  const editing::MethodIndex index;
  const editing::CodeMap map;

 private:
  std::optional<Fragment> find_fragment(bool is_expression, const Suits& suits) const;
};

}  // namespace cilfuzz::mutator
