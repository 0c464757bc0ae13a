#include "fuzzers/mutator/site.hpp"

#include <algorithm>

#include "fuzzers/editing/labels.hpp"
#include "fuzzers/generator/generator.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::mutator {
namespace {

editing::CodeMap prepared(cil::Module& program, editing::MethodIndex index) {
  editing::separate_labels(*method_at(program, index).body);
  return {program, index};
}

}  // namespace

editing::MethodIndex any_method(const cil::Module& program, Random& random,
                                std::span<const std::string> live) {
  constexpr size_t kSubjectWeight = 64;
  editing::MethodIndex chosen;
  size_t total = 0;
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    const std::string& owner = program[program.types[index.type].name].name;
    const cil::MethodDef& method = method_at(program, index);
    const bool is_subject = owner != generator::kDriverClass && owner != generator::kObserverClass &&
                            (method.implementation & cil::impl_flags::kNoOptimization) == 0 &&
                            (live.empty() || contains(live, method.name));
    const size_t weight = method.body->code.size() * (is_subject ? kSubjectWeight : 1);
    total += weight;
    if (random.below(total) < weight) chosen = index;
  }
  return chosen;
}

Site::Site(cil::Module& owner, Random& source, editing::MethodIndex which)
    : program(owner), random(source), index(which), map(prepared(owner, which)) {}

std::optional<uint32_t> Site::find(const std::function<bool(uint32_t)>& suits) const {
  const uint32_t start = random.below(map.size());
  for (uint32_t step = 0; step < map.size(); ++step) {
    if (const uint32_t at = (start + step) % map.size(); suits(at)) return at;
  }
  return std::nullopt;
}

std::optional<uint32_t> Site::find_instruction(const std::function<bool(uint32_t)>& suits) const {
  return find([&](uint32_t at) { return !body().code[at].is_label() && map.is_reachable(at) && suits(at); });
}

std::optional<uint32_t> Site::find_number() const {
  return find(
      [&](uint32_t gap) { return map.is_open(gap) && map.depth(gap) > 0 && is_number(kind_before(gap)); });
}

std::optional<Fragment> Site::find_fragment(bool is_expression, const Suits& suits) const {
  const uint32_t longest = random.pick({8U, 20U, 50U, 120U});
  std::vector<Fragment> found;
  find([&](uint32_t gap) {
    found = is_expression ? map.expressions_at(gap, longest) : map.statements_at(gap, longest);
    std::erase_if(found, [&](const Fragment& fragment) { return !suits(fragment); });
    return !found.empty();
  });
  return found.empty() ? std::nullopt : std::optional(random.pick(found));
}

std::optional<Fragment> Site::find_statement(const Suits& suits) const { return find_fragment(false, suits); }

std::optional<Fragment> Site::find_expression(const Suits& suits) const {
  return find_fragment(
      true, [&](const Fragment& found) { return is_number(kind_before(found.end)) && suits(found); });
}

std::optional<Variable> Site::find_variable(const std::function<bool(cil::TypeId)>& suits) const {
  const cil::Signature& signature = program[method().signature];
  std::vector<Variable> variables;
  for (uint32_t i = 0; i < signature.parameters.size(); ++i)
    variables.push_back({true, signature.has_this && !signature.explicit_this ? i + 1 : i});
  for (uint32_t i = 0; i < body().locals.size(); ++i) variables.push_back({false, i});
  const Variable* found =
      random.find(variables, [&](Variable variable) { return suits(*type_of(program, method(), variable)); });
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

Code Site::constant(Kind kind) const {
  if (is_float(kind)) {
    const double value =
        random.coin() ? generator::boundary_float(random, kind) : generator::ordinary_float(random);
    return {kind == Kind::Float32 ? Instruction::load_float32(static_cast<float>(value))
                                  : Instruction::load_float64(value)};
  }
  const int64_t value = generator::interesting_integer(random, generator::Widths().width_of(kind));
  if (kind == Kind::Int32) return {Instruction::shortest(Opcode::LdcI4, static_cast<int32_t>(value))};
  Code code{{Opcode::LdcI8, value}};
  append(code, conversion(Kind::Int64, kind));
  return code;
}

Code Site::operand(Kind kind) const {
  // A native int may hold an address, which would make the result indeterminate.
  const std::optional<Variable> variable = find_variable([&](cil::TypeId type) {
    const std::optional<Kind> own = editing::numeric_kind(type);
    return own && own != Kind::NativeInt && (is_float(kind) || is_integer(*own));
  });
  if (!variable || random.percent(30)) return constant(kind);
  Code code{variable->load()};
  append(code, conversion(*editing::numeric_kind(*type_of(program, method(), *variable)), kind));
  return code;
}

void Site::reserve_stack(uint32_t depth) const {
  body().max_stack = static_cast<uint16_t>(std::clamp<uint32_t>(map.max_depth() + depth, 8, UINT16_MAX));
}

}  // namespace cilfuzz::mutator
