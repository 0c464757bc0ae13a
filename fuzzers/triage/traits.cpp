#include "fuzzers/triage/traits.hpp"

#include <algorithm>
#include <array>

#include "fuzzers/editing/edits.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

bool reimplements(const cil::Module& program, const cil::TypeDef& type) {
  const auto is_listed_again = [&](const cil::InterfaceImplementation& inherited) {
    return std::any_of(type.interfaces.begin(), type.interfaces.end(),
                       [&](const auto& own) { return own.type == inherited.type; });
  };
  for (const cil::TypeDef* ancestor = &type; ancestor->base;) {
    const std::optional index = editing::definition_of(program, *ancestor->base);
    if (!index) break;
    ancestor = &program.types[*index];
    if (find_first(ancestor->interfaces, is_listed_again) != nullptr) return true;
  }
  return false;
}

/// The runtime writes the methods of both.
std::optional<Trait> trait_of_callee(const cil::Module& program, const editing::Code& code, size_t at) {
  using enum cil::Operation;
  if (code[at].holds() != cil::Instruction::Holds::Method) return std::nullopt;
  if (program[program[code[at].method()].owner].kind == cil::TypeKind::Array)
    return Trait::MultidimensionalArray;
  const bool follows_pointer = at > 0 && contains(std::array{Ldftn, Ldvirtftn}, code[at - 1].operation());
  return code[at].operation() == Newobj && follows_pointer ? std::optional(Trait::Delegate) : std::nullopt;
}

std::optional<Trait> exception_trait_of(const verdict::Observation& expected,
                                        const verdict::Observation& actual) {
  using enum verdict::Outcome;
  const std::pair endings{expected.outcome, actual.outcome};
  if (endings == std::pair(UnhandledException, Exited)) return Trait::LostException;
  if (endings == std::pair(Exited, UnhandledException)) return Trait::NeedlessException;
  const bool is_one_cut_short =
      expected.output.starts_with(actual.output) != actual.output.starts_with(expected.output);
  if (endings == std::pair(UnhandledException, UnhandledException) &&
      expected.exception == actual.exception && is_one_cut_short)
    return Trait::MisplacedException;
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Trait trait) {
  constexpr std::array kNames{"explicit-override",      "reimplementation", "delegate",
                              "multidimensional-array", "lost-exception",   "needless-exception",
                              "misplaced-exception"};
  return kNames.at(cil::index_of(trait));
}

Traits traits_of(const cil::Module& repro, const compare::Comparison& failure) {
  const auto some_type = [&](const auto& has_it) { return find_first(repro.types, has_it) != nullptr; };
  Traits traits;
  if (some_type([](const cil::TypeDef& type) { return !type.overrides.empty(); }))
    traits.push_back(Trait::ExplicitOverride);
  if (some_type([&](const cil::TypeDef& type) { return reimplements(repro, type); }))
    traits.push_back(Trait::Reimplementation);
  for (const editing::MethodIndex index : editing::methods_with_code(repro)) {
    const editing::Code& code = method_at(repro, index).body->code;
    for (size_t at = 0; at < code.size(); ++at) {
      if (const auto trait = trait_of_callee(repro, code, at)) add_once(traits, *trait);
    }
  }
  if (const auto trait = exception_trait_of(failure.reference.expected, failure.verdicts.front().actual))
    traits.push_back(*trait);
  std::sort(traits.begin(), traits.end());
  return traits;
}

bool disagree(const Traits& first, const Traits& second) {
  const auto only_one_has = [&](Trait trait) { return contains(first, trait) != contains(second, trait); };
  constexpr std::array kOfExceptions{Trait::LostException, Trait::NeedlessException,
                                     Trait::MisplacedException};
  constexpr std::array kOfTheProgram{Trait::ExplicitOverride, Trait::Reimplementation, Trait::Delegate,
                                     Trait::MultidimensionalArray};
  return std::any_of(kOfTheProgram.begin(), kOfTheProgram.end(), only_one_has) ||
         std::count_if(kOfExceptions.begin(), kOfExceptions.end(), only_one_has) > 1;
}

}  // namespace cilfuzz::triage
