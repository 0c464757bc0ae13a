// Small changes to a method's code, and questions that editors ask about a module.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "fuzzers/editing/code_map.hpp"

namespace cilfuzz::editing {

using Code = std::vector<cil::Instruction>;

inline void append(Code& code, const Code& more) { code.insert(code.end(), more.begin(), more.end()); }

inline bool is_number(cil::StackKind kind) { return kind <= cil::StackKind::Float64; }

/// Between two kinds of number: unchecked, and nothing if they are the same.
Code conversion(cil::StackKind from, cil::StackKind to);

/// A clause goes when its try block does. An empty span is a gap, at which the code is inserted.
void replace(cil::MethodBody& body, Span span, std::span<const cil::Instruction> code);

inline void insert(cil::MethodBody& body, uint32_t gap, std::span<const cil::Instruction> code) {
  replace(body, {gap, gap}, code);
}

/// An argument, where `this` is the first, or a local.
struct Variable {
  bool is_argument = false;
  uint32_t number = 0;

  /// The one that an instruction loads, stores or takes the address of, if any.
  static std::optional<Variable> used_by(const cil::Instruction& instruction);

  cil::Instruction load() const { return access(cil::Opcode::Ldarg, cil::Opcode::Ldloc); }
  cil::Instruction store() const { return access(cil::Opcode::Starg, cil::Opcode::Stloc); }
  cil::Instruction address() const { return access(cil::Opcode::Ldarga, cil::Opcode::Ldloca); }
  /// What `model` does to its own variable, done to this one.
  cil::Instruction like(const cil::Instruction& model) const;

  auto operator<=>(const Variable&) const = default;

 private:
  cil::Instruction access(cil::Opcode for_argument, cil::Opcode for_local) const {
    return cil::Instruction::shortest(is_argument ? for_argument : for_local, static_cast<int32_t>(number));
  }
};

bool is_store(const cil::Instruction& instruction);
bool is_address(const cil::Instruction& instruction);

/// A new local, which starts as zero.
Variable add_local(cil::MethodBody& body, cil::TypeId type);

/// None for `this`, whose type the module may not have a name for.
std::optional<cil::TypeId> type_of(const cil::Module& module, const cil::MethodDef& method,
                                   Variable variable);

/// What a built-in numeric type is on the stack. None for any other type.
std::optional<cil::StackKind> numeric_kind(cil::TypeId type);

/// The index in Module::types of a type's definition, or of its generic type's. None if it is defined
/// elsewhere.
std::optional<uint32_t> definition_of(const cil::Module& module, cil::TypeId type);

/// A class of the core library, such as "System.Object", in the assembly by which the module knows that
/// library.
cil::TypeId core_class(cil::Module& module, std::string_view name);

}  // namespace cilfuzz::editing
