#include "oracles/verdict/omissions.hpp"

#include <fnmatch.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::verdict {
namespace {

using cil::Opcode;

/// C# has the block operations only for the initialiser of a `stackalloc`, and the long forms of the last six
/// only beyond 255 variables.
constexpr std::array kOpcodesNotInCSharp{Opcode::Break,     Opcode::Jmp,     Opcode::Ckfinite, Opcode::Cpobj,
                                         Opcode::Cpblk,     Opcode::Initblk, Opcode::No,       Opcode::Tail,
                                         Opcode::Unaligned, Opcode::Ldarg,   Opcode::Ldarga,   Opcode::Starg,
                                         Opcode::Ldloc,     Opcode::Ldloca,  Opcode::Stloc};

bool fits(const std::string& pattern, const std::string& name) {
  return fnmatch(pattern.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
}

}  // namespace

std::string member_named_by(const cil::Module& program, const cil::Instruction& instruction) {
  if (instruction.holds() != cil::Instruction::Holds::Method) return {};
  const cil::MethodRef& method = program[instruction.method()];
  const cil::Type* owner = &program[method.owner];
  if (owner->kind == cil::TypeKind::GenericInstance) owner = &program[owner->element];
  if (is_builtin(owner->kind)) return std::string(builtin_class_name(owner->kind)) + "::" + method.name;
  if (owner->kind != cil::TypeKind::Class && owner->kind != cil::TypeKind::ValueType) return {};
  cil::TypeNameId outermost = owner->name;
  while (program[outermost].enclosing) outermost = *program[outermost].enclosing;
  return program[outermost].assembly.empty() ? "" : describe(program, owner->name) + "::" + method.name;
}

bool fits_member(const std::string& pattern, const std::string& member) {
  return fits(pattern, member) || fits("*." + pattern, member);
}

Omissions::Omissions(std::string_view list) {
  for (const std::string_view name : split(list, ',')) add(std::string(trimmed(name)));
}

void Omissions::add(const std::string& name) {
  if (name.find("::") != std::string::npos) {
    add_once(members_, name);
  } else if (name == kNotCSharp) {
    keeps_to_csharp_ = true;
    for (const Opcode opcode : kOpcodesNotInCSharp) opcodes_.set(index_of(opcode));
  } else if (name.find('*') != std::string::npos) {
    for (size_t i = 0; i < cil::kOpcodeCount; ++i) {
      if (fits(name, std::string(cil::kOpcodeTable[i].mnemonic))) opcodes_.set(i);
    }
  } else if (const std::optional<Opcode> opcode = cil::opcode_named(name)) {
    opcodes_.set(index_of(*opcode));
  }
}

bool Omissions::has_member_of(const cil::Module& program, const cil::Instruction& instruction) const {
  const std::string member = members_.empty() ? "" : member_named_by(program, instruction);
  const auto fits_it = [&](const std::string& pattern) { return fits_member(pattern, member); };
  return !member.empty() && find_first(members_, fits_it) != nullptr;
}

std::set<std::string> Omissions::found_in(const cil::Module& program) const {
  std::set<std::string> found;
  if (empty()) return found;
  for (const cil::TypeDef& type : program.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      for (const Opcode opcode : cil::lay_out(*method.body).opcodes) {
        if (has(opcode)) found.emplace(info(opcode).mnemonic);
      }
      for (const cil::Instruction& instruction : method.body->code) {
        if (has_member_of(program, instruction)) found.insert(member_named_by(program, instruction));
      }
    }
  }
  return found;
}

std::vector<std::string> Omissions::names() const {
  std::vector<std::string> names;
  if (keeps_to_csharp_) names.emplace_back(kNotCSharp);
  for (size_t i = 0; i < cil::kOpcodeCount; ++i) {
    if (opcodes_[i] && !(keeps_to_csharp_ && contains(kOpcodesNotInCSharp, static_cast<Opcode>(i))))
      names.emplace_back(cil::kOpcodeTable[i].mnemonic);
  }
  names.insert(names.end(), members_.begin(), members_.end());
  return names;
}

}  // namespace cilfuzz::verdict
