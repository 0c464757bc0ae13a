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

}  // namespace

std::string_view name_of(Trait trait) {
  constexpr std::array kNames{"explicit-override", "reimplementation", "lost-exception",
                              "needless-exception"};
  return kNames.at(cil::index_of(trait));
}

Traits traits_of(const cil::Module& repro, const compare::Comparison& failure) {
  using verdict::Outcome;
  const auto some_type = [&](const auto& has_it) { return find_first(repro.types, has_it) != nullptr; };
  const std::pair endings{failure.reference.expected.outcome, failure.verdicts.front().actual.outcome};
  Traits traits;
  if (some_type([](const cil::TypeDef& type) { return !type.overrides.empty(); }))
    traits.push_back(Trait::ExplicitOverride);
  if (some_type([&](const cil::TypeDef& type) { return reimplements(repro, type); }))
    traits.push_back(Trait::Reimplementation);
  if (endings == std::pair(Outcome::UnhandledException, Outcome::Exited))
    traits.push_back(Trait::LostException);
  if (endings == std::pair(Outcome::Exited, Outcome::UnhandledException))
    traits.push_back(Trait::NeedlessException);
  return traits;
}

bool disagree(const Traits& first, const Traits& second) {
  const auto only_one_has = [&](Trait trait) { return contains(first, trait) != contains(second, trait); };
  return only_one_has(Trait::ExplicitOverride) || only_one_has(Trait::Reimplementation) ||
         (only_one_has(Trait::LostException) && only_one_has(Trait::NeedlessException));
}

}  // namespace cilfuzz::triage
