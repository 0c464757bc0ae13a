#include "fuzzers/editing/roles.hpp"

#include <array>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::editing {
namespace {

using cil::Opcode;
using cil::TypeKind;

/// A reduction makes the constants that it does not need 0 or 1.
constexpr Opcode kDividend = Opcode::LdcI47;

std::string without_namespace(std::string_view name) {
  name = name.substr(0, name.find('`'));
  return std::string(name.substr(name.rfind('.') + 1));
}

/// "Sse2.X64"
std::string short_name_of(const cil::Module& program, cil::TypeNameId id) {
  const cil::TypeName& name = program[id];
  return (name.enclosing ? short_name_of(program, *name.enclosing) + "." : "") + without_namespace(name.name);
}

/// Empty for an array, whose methods are the runtime's.
std::string short_name_of(const cil::Module& program, cil::TypeId id) {
  const cil::Type& type = program[id];
  if (is_builtin(type.kind)) return without_namespace(cil::builtin_class_name(type.kind));
  if (type.kind == TypeKind::GenericInstance) return short_name_of(program, type.element);
  return type.kind == TypeKind::Class || type.kind == TypeKind::ValueType ? short_name_of(program, type.name)
                                                                          : "";
}

}  // namespace

std::string library_operation(const cil::Module& program, const cil::Instruction& instruction) {
  constexpr std::array<std::string_view, 5> kScenery{"", "Console", "GC", "Object", "Type"};
  if (instruction.opcode() != Opcode::Call) return {};
  const cil::MethodRef& method = program[instruction.method()];
  if (method.name == ".ctor" || method.name == "DoubleToInt64Bits" || definition_of(program, method.owner))
    return {};
  const std::string owner = short_name_of(program, method.owner);
  return contains(kScenery, owner) ? "" : owner + "." + method.name;
}

Code hidden_throw(cil::FieldRefId zero) { return {kDividend, {Opcode::Ldsfld, zero}, Opcode::Div}; }

bool ends_hidden_throw(const Code& code, size_t at) {
  return at >= 2 && at < code.size() && code[at].opcode() == Opcode::Div &&
         code[at - 1].opcode() == Opcode::Ldsfld && code[at - 2].opcode() == kDividend;
}

}  // namespace cilfuzz::editing
