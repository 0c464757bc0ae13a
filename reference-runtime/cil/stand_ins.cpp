#include "reference-runtime/cil/stand_ins.hpp"

#include <algorithm>
#include <unordered_map>

#include "reference-runtime/cil/checks/metadata.hpp"
#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/checks/module_checker.hpp"
#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::cil {
namespace {

/// A stand-in is known by the name of its one local, which lasts in ILAsm text and changes no run.
constexpr std::string_view kMark = "<invalid method>";

std::string exception_for(const Diagnostic& fault) {
  if (fault.rule == kUndefinedType.name) return "System.TypeLoadException";
  if (fault.rule == kUndefinedMethod.name) return "System.MissingMethodException";
  if (fault.rule == kUndefinedField.name || fault.rule == kLiteralField.name)
    return "System.MissingFieldException";
  if (fault.rule == kGenericParameter.name || fault.rule == kGenericArity.name)
    return "System.BadImageFormatException";
  return "System.InvalidProgramException";
}

/// mscorlib, since no other core assembly has all of those classes on every runtime.
std::string reference_mscorlib(Module& module) {
  const AssemblyName mscorlib = mscorlib_reference();
  std::vector<AssemblyName>& references = module.assembly_references;
  const auto is_it = [&](const AssemblyName& reference) { return reference.name == mscorlib.name; };
  if (std::none_of(references.begin(), references.end(), is_it)) references.push_back(mscorlib);
  return mscorlib.name;
}

/// The class in which a member was looked for in vain.
std::optional<TypeId> class_searched(const Module& module, const MethodBody& body, const Diagnostic& fault) {
  if (fault.rule != kUndefinedMethod.name && fault.rule != kUndefinedField.name) return std::nullopt;
  const std::vector<uint32_t> offsets = lay_out(body).offsets;
  const auto at = std::find(offsets.begin(), offsets.end(), fault.offset) - offsets.begin();
  const Instruction& named = body.code.at(skip_marks(body, static_cast<uint32_t>(at)));
  return fault.rule == kUndefinedMethod.name ? module[named.method()].owner : module[named.field()].owner;
}

MethodBody stand_in(Module& module, const MethodBody& invalid, const Diagnostic& fault) {
  const TypeName exception{.assembly = reference_mscorlib(module), .name = exception_for(fault)};
  const Signature takes_message{
      .result = builtin(TypeKind::Void), .parameters = {builtin(TypeKind::String)}, .has_this = true};
  const MethodRef constructor{.owner = module.class_type(module.intern(exception)),
                              .name = ".ctor",
                              .signature = module.intern(takes_message)};
  MethodBody body{.code = {{Opcode::Ldstr, module.intern(to_utf16(fault.to_string()))},
                           {Opcode::Newobj, module.intern(constructor)}},
                  .locals = {{builtin(TypeKind::Bool), std::string(kMark)}}};
  // If that class cannot be loaded, a runtime says so first.
  if (const std::optional<TypeId> owner = class_searched(module, invalid, fault))
    body.code.insert(body.code.end(), {{Opcode::Ldtoken, *owner}, Opcode::Pop});
  body.code.emplace_back(Opcode::Throw);
  return body;
}

const MethodDef* entry_point_of(const Module& module, Libraries libraries) {
  TypeSystem types(module, libraries);
  return module.entry_point ? Members(types).find(*module.entry_point).member : nullptr;
}

}  // namespace

std::optional<Diagnostic> replace_invalid_bodies(Module& module, Libraries libraries, Start start) {
  const std::vector<Breach> breaches = check_module(module, libraries, Severity::Invalid);
  if (breaches.empty()) return std::nullopt;
  const MethodDef* first = start == Start::EntryPoint ? entry_point_of(module, libraries) : nullptr;
  std::unordered_map<const MethodDef*, const Diagnostic*> faults;
  for (const Breach& breach : breaches) {
    if (breach.fails_one_class) continue;
    if (breach.body_of == nullptr || breach.body_of == first) return breach.diagnostic;
    faults.emplace(breach.body_of, &breach.diagnostic);
  }
  for (TypeDef& type : module.types) {
    for (MethodDef& method : type.methods) {
      if (const auto found = faults.find(&method); found != faults.end())
        method.body = stand_in(module, method.body.value(), *found->second);
    }
  }
  return std::nullopt;
}

std::optional<std::string> fault_behind(const Module& module, const MethodBody& body) {
  if (body.locals.size() != 1 || body.locals.front().name != kMark || body.code.empty() ||
      body.code.front().opcode() != Opcode::Ldstr) {
    return std::nullopt;
  }
  return to_utf8(module[body.code.front().string()]);
}

}  // namespace cilfuzz::cil
