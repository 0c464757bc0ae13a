// The rules of valid CIL that need no types and hold for unreachable code too: operands, labels and prefixes.
// Here and in regions.hpp a broken rule is thrown as a CodeFault, which type_stacks() turns into its result.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/stack_typing.hpp"

namespace cilfuzz::cil {

struct Rule {
  std::string_view name;
  std::string_view section;  ///< Of ECMA-335.
};

struct Fault {
  Rule rule;
  std::string message;
  std::optional<uint32_t> at;  ///< An index in MethodBody::code, for a fault in code.
};

struct CodeFault : std::exception {
  explicit CodeFault(InvalidCode broken) : fault(std::move(broken)) {}
  const char* what() const noexcept override { return fault.message.c_str(); }

  InvalidCode fault;
};

[[noreturn]] void fail_rule(uint32_t at, Rule rule, std::string_view message);

/// The index of the first instruction at or after `at` that is not a label mark, or the size of the code.
uint32_t skip_marks(const MethodBody& body, uint32_t at);

/// The prefix of that kind on the instruction at `at`, or null.
const Instruction* find_prefix(const MethodBody& body, uint32_t at, Operation prefix);

/// Where each label points. Consecutive marks are one place, named by the index of the first.
class CodeShape {
 public:
  CodeShape(const MethodBody& body, size_t argument_count);

  /// `user` is the instruction to blame if the label is not placed, or parts a prefix from its instruction.
  uint32_t place_of(Label label, uint32_t user) const;

 private:
  static constexpr uint32_t kUnplaced = UINT32_MAX;

  void place_labels();
  void check_operand(uint32_t at) const;
  void check_prefix(uint32_t at, uint32_t next) const;

  const MethodBody& body_;
  size_t argument_count_;
  std::vector<uint32_t> places_;
};

}  // namespace cilfuzz::cil
