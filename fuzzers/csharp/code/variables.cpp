// Where variables are declared. C# wants each assigned before it is read, where IL zeroes them all on entry.
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/csharp/code/statements.hpp"

namespace cilfuzz::csharp {
namespace {

using Kind = Statement::Kind;

/// Succeeds if one assignment comes before every other mention, on every path.
bool declare_at_assignment(Statements& list, uint32_t variable, const Statements& body) {
  std::span<Statement> part = list;
  while (!mentions(part.first(1), variable)) part = part.subspan(1);
  while (!mentions(part.last(1), variable)) part = part.first(part.size() - 1);
  Statement& first = part.front();
  if (first.expression.variables.contains(variable)) return false;
  if (first.kind == Kind::Assignment) {
    if (!has_one_entry(part, body)) return false;
    first.kind = Kind::Declaration;
    return true;
  }
  const auto has_it = [&](const Block& block) { return mentions(block.statements, variable); };
  if (part.size() > 1 || std::count_if(first.blocks.begin(), first.blocks.end(), has_it) > 1) return false;
  return declare_at_assignment(std::find_if(first.blocks.begin(), first.blocks.end(), has_it)->statements,
                               variable, body);
}

std::string zero_of(Context& context, TypePtr type) {
  if (type->kind == TypeKind::Bool) return "false";
  if (type->kind == TypeKind::Char) return "'\\0'";
  if (type->kind <= TypeKind::U) return "0";
  return type->is_reference() ? "null" : fmt::format("default({})", context.name_of(type));
}

std::string declaration_at_top(Context& context, const Variable& variable) {
  std::string declaration = context.declared_as(variable.type) + " " + variable.name;
  if (variable.type->kind == TypeKind::ByRef)
    return fmt::format("{} = ref *({}*)null", declaration, context.name_of(variable.type->element()));
  if (variable.role != Variable::Role::Local) return declaration;
  const TypeKind kind = variable.type->kind;
  const bool can_be_type_argument =
      kind != TypeKind::Pointer && kind != TypeKind::FunctionPointer && kind != TypeKind::TypedRef;
  if (context.spelling.skips_zeroing && can_be_type_argument)
    return fmt::format("{}.SkipInit(out {})", context.unsafe_class(), declaration);
  return declaration + " = " + zero_of(context, variable.type);
}

}  // namespace

void declare_variables(Context& context, Statements& body, std::span<const Variable> variables) {
  Statements top;
  for (uint32_t number = 0; number < variables.size(); ++number) {
    const Variable& variable = variables[number];
    if (variable.role == Variable::Role::Given || !mentions(body, number)) continue;
    if (declare_at_assignment(body, number, body)) continue;
    // In an unsafe context, C# only warns of a `ref` that may outlive its target.
    context.traits.is_unsafe |= variable.type->kind == TypeKind::ByRef;
    top.push_back({.expression = {.text = declaration_at_top(context, variable)}});
  }
  body.insert(body.begin(), top.begin(), top.end());
}

}  // namespace cilfuzz::csharp
