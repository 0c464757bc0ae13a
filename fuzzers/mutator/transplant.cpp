#include "fuzzers/mutator/transplant.hpp"

#include <algorithm>
#include <map>

#include "fuzzers/editing/cutting.hpp"
#include "fuzzers/mutator/importer.hpp"

namespace cilfuzz::mutator {
namespace {

using editing::Cutting;

/// Of the methods that a fragment brings with it.
constexpr size_t kMostImported = 250;
constexpr int kAttempts = 4;

std::optional<Fragment> find_for(const Site& source, const Site& site, uint32_t gap,
                                 std::optional<Kind> kind) {
  const auto fits = [&](const Fragment& found) {
    return !found.is_anchored && (!found.needs_empty_stack || site.map.depth(gap) == 0) &&
           !(found.has_try && site.map.is_in_filter(gap)) &&
           !(found.has_localloc && site.map.is_in_handler(gap)) && (!kind || found.size() > 2);
  };
  return kind ? source.find_expression(fits) : source.find_statement(fits);
}

/// The type of each variable that a cutting uses. None if it reads one that it did not set and that the site
/// could not fill, since a null there would only throw.
std::optional<std::map<Variable, cil::TypeId>> variables_of(const Cutting& cutting, const Site& source) {
  std::map<Variable, cil::TypeId> types;
  for (const Instruction& instruction : cutting.code) {
    const std::optional<Variable> variable = Variable::used_by(instruction);
    if (!variable || types.contains(*variable)) continue;
    const std::optional<cil::TypeId> type = type_of(source.program, source.method(), *variable);
    if (!type) return std::nullopt;
    const bool can_start_as_zero =
        editing::numeric_kind(*type) || source.program[*type].kind == TypeKind::ValueType;
    if (!can_start_as_zero && !editing::is_store(instruction)) return std::nullopt;
    types[*variable] = *type;
  }
  return types;
}

/// Has the cutting use variables of the site, so that values flow between the old code and the new. Two never
/// become one, since either may count the trips of a loop. Returns the code that sets the rest.
Code rebind(Cutting& cutting, const std::map<Variable, cil::TypeId>& types, const Site& site) {
  Code prologue;
  std::map<Variable, Variable> bound;
  for (const auto& entry : types) {
    const cil::TypeId type = entry.second;
    const std::optional<Kind> kind = editing::numeric_kind(type);
    std::optional<Variable> own;
    if (kind && kind != Kind::NativeInt && site.random.percent(70))
      own = site.find_variable([&](cil::TypeId other) { return other == type; });
    if (!own ||
        std::any_of(bound.begin(), bound.end(), [&](const auto& other) { return other.second == own; })) {
      if (kind) append(prologue, site.operand(*kind));
      own = editing::add_local(site.body(), type);
      if (kind) prologue.push_back(own->store());
    }
    bound[entry.first] = *own;
  }
  for (Instruction& instruction : cutting.code) {
    if (const std::optional<Variable> variable = Variable::used_by(instruction))
      instruction = bound.at(*variable).like(instruction);
  }
  return prologue;
}

std::optional<Code> import_from(const Site& source, const Fragment& fragment, const Site& site) {
  Cutting cutting(source.body(), fragment);
  std::optional<std::map<Variable, cil::TypeId>> variables = variables_of(cutting, source);
  if (!variables) return std::nullopt;

  Importer importer(source.program, site.program);
  for (Instruction& instruction : cutting.code) instruction = importer(instruction);
  for (cil::ExceptionClause& clause : cutting.clauses) clause.catch_type = importer(clause.catch_type);
  for (auto& entry : *variables) entry.second = importer(entry.second);
  if (!importer.finish(kMostImported)) return std::nullopt;

  Code code = rebind(cutting, *variables, site);
  append(code, std::move(cutting).plant(site.body()));
  return code;
}

bool is_generic(const Site& site) {
  return !site.method().generic_parameters.empty() ||
         !site.program.types[site.index.type].generic_parameters.empty();
}

}  // namespace

cil::Module fresh_program(Random& random, generator::Options allowed, std::initializer_list<uint32_t> sizes) {
  allowed.seed = random.bits();
  allowed.size = random.pick(sizes);
  return generator::generate(allowed).module;
}

Code duplicate(const Site& site, const Fragment& fragment) {
  return Cutting(site.body(), fragment).plant(site.body());
}

std::optional<Code> transplant(const Site& site, uint32_t gap, std::optional<Kind> kind,
                               const cil::Module* donor) {
  std::optional<cil::Module> copy = donor != nullptr ? std::optional(*donor) : std::nullopt;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const Site source = copy ? Site(*copy, site.random, any_method(*copy, site.random)) : site;
    const std::optional<Fragment> fragment = find_for(source, site, gap, kind);
    if (!fragment || (copy && is_generic(source))) continue;
    std::optional<Code> code = copy ? import_from(source, *fragment, site) : duplicate(site, *fragment);
    if (!code) continue;
    if (kind) append(*code, conversion(source.kind_before(fragment->end), *kind));
    site.reserve_stack(source.map.max_depth() + 2);
    return code;
  }
  return std::nullopt;
}

std::optional<Code> any_code(const Site& site, const generator::Options& allowed, uint32_t gap,
                             std::optional<Kind> kind) {
  if (site.random.percent(40)) return transplant(site, gap, kind, nullptr);
  const cil::Module donor = fresh_program(site.random, allowed, {100, 200, 400});
  return transplant(site, gap, kind, &donor);
}

}  // namespace cilfuzz::mutator
