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
  constexpr std::array kNames{"explicit-override", "reimplementation", "lost-exception", "needless-exception",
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
  if (const auto trait = exception_trait_of(failure.reference.expected, failure.verdicts.front().actual))
    traits.push_back(*trait);
  return traits;
}

bool disagree(const Traits& first, const Traits& second) {
  const auto only_one_has = [&](Trait trait) { return contains(first, trait) != contains(second, trait); };
  constexpr std::array kOfExceptions{Trait::LostException, Trait::NeedlessException,
                                     Trait::MisplacedException};
  return only_one_has(Trait::ExplicitOverride) || only_one_has(Trait::Reimplementation) ||
         std::count_if(kOfExceptions.begin(), kOfExceptions.end(), only_one_has) > 1;
}

}  // namespace cilfuzz::triage
