// Finds what refers to a method or a field, and changes a definition and those references together.
#pragma once

#include "fuzzers/reducer/session.hpp"

namespace cilfuzz::reducer {

/// The definitions that a reference means, if the program has them. They may be inherited.
std::optional<MethodIndex> resolve(const Module& program, cil::MethodRefId method);
const cil::FieldDef* resolve(const Module& program, cil::FieldRefId field);

/// The methods whose signatures must change together: one, or if it is virtual, all that have its name and
/// its signature.
std::vector<MethodIndex> family_of(const Module& program, MethodIndex method);

/// One for each family, except that of the entry point.
std::vector<std::vector<MethodIndex>> all_families(const Module& program);

struct Use {
  MethodIndex method;
  uint32_t at = 0;
};

/// The instructions that suit. Those of one method come last first, so that editing each leaves the rest
/// where they are.
std::vector<Use> find_uses(const Module& program, const std::function<bool(const Instruction&)>& suits);
/// Those that name any of the methods.
std::vector<Use> uses_of(const Module& program, std::span<const MethodIndex> family);

inline auto& instruction_at(auto& program, Use use) {
  return method_at(program, use.method).body->code[use.at];
}

/// No code changes but the operands that name the methods.
void change_signature(Module& program, std::span<const MethodIndex> family,
                      const std::function<void(cil::Signature&)>& change);

/// As a signature names it. It must not be generic.
cil::TypeId own_type(Module& program, const TypeDef& type);
cil::TypeId type_of_this(Module& program, cil::TypeId owner);

/// Whether it has, or its class has, type parameters.
bool is_generic(const Module& program, MethodIndex method);

/// Also removes the `.override` entries and accessors that name them.
void remove_methods(Module& program, std::span<const MethodIndex> methods);

}  // namespace cilfuzz::reducer
