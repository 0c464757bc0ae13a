#include "reference-runtime/cil/verifier.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/checks/module_checker.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::cil {
namespace {

std::vector<Diagnostic> diagnose(const Module& module, Libraries libraries, Severity mildest) {
  std::vector<Diagnostic> diagnostics;
  for (Breach& breach : check_module(module, libraries, mildest))
    diagnostics.push_back(std::move(breach.diagnostic));
  return diagnostics;
}

}  // namespace

std::string Diagnostic::to_string() const {
  std::string place = where;
  if (offset) place += " " + offset_name(*offset);
  if (!instruction.empty()) place += " (" + instruction + ")";
  return fmt::format("{}: {} [{}, ECMA-335 {}]", place, message, rule, section);
}

std::vector<Diagnostic> validate(const Module& module, Libraries libraries) {
  return diagnose(module, libraries, Severity::Invalid);
}

std::vector<Diagnostic> verify(const Module& module, Libraries libraries) {
  return diagnose(module, libraries, Severity::Unverifiable);
}

}  // namespace cilfuzz::cil
