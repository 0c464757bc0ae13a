// Turns a few lines of ILAsm into a module, and a module's diagnostics into something short to compare.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/verifier.hpp"

namespace cilfuzz::cil::testing {

/// One row of a table of tests.
struct Case {
  std::string_view expected;  ///< As summarize() gives it. Empty if nothing is wrong.
  std::string_view source;
};

std::ostream& operator<<(std::ostream& out, const Case& row);

/// A core library with just the classes that the snippets use.
Libraries small_core_library();

/// `declarations`, after some classes for them to use. snippets.cpp lists those.
Module module_with(std::string_view declarations);
/// `code` as the body of `static void Test::Run()`, with a local of each kind, which snippets.cpp names.
Module module_running(std::string_view code);

/// "rule" or "rule@mnemonic" for each diagnostic, separated by spaces.
std::string summarize(const std::vector<Diagnostic>& diagnostics);

}  // namespace cilfuzz::cil::testing
