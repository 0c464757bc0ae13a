// Turns a few lines of ILAsm into a program, and marks into something short to compare.
#pragma once

#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "oracles/interpreter/interpreter.hpp"

namespace cilfuzz::interpreter {

/// `code` as the body of Main, after `declarations` and those that snippet.cpp lists. Throws if it is
/// invalid.
cil::Module program_running(std::string_view code, std::string_view declarations = {});

/// The names of their rules, separated by spaces.
std::string names_of(const std::vector<Mark>& marks);

/// One row of a table of tests.
struct Snippet {
  std::string_view name;
  std::string_view rules;  ///< As names_of() gives them. Empty if the program earns no mark.
  std::string_view code;
  std::string_view output = {};  ///< With a space after each value.
  std::string_view declarations = {};
  vm::Target target = vm::kX86_64;
};

std::ostream& operator<<(std::ostream& out, const Snippet& row);
std::string name_of_row(const testing::TestParamInfo<Snippet>& row);

/// The rules of this standing that no row is about.
std::vector<std::string_view> untested_rules(Standing standing, std::span<const Snippet> rows);

}  // namespace cilfuzz::interpreter
