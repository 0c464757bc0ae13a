#include "oracles/verdict/method_entry.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::verdict {
namespace {

using cil::Opcode;
using cil::TypeKind;

cil::TypeId owner_for(cil::Module& module, const cil::TypeDef& type) {
  return &type == &module.types.front() ? cil::Module::global_type() : module.class_type(type.name);
}

/// With or without its namespace, as `run` takes it for any engine.
bool is_named(const cil::Module& module, const cil::TypeDef& type, const cil::MethodDef& method,
              std::string_view name) {
  const std::string full = describe(module, type.name) + "::" + method.name;
  return full == name || full.ends_with(fmt::format(".{}", name)) ||
         (&type == &module.types.front() && method.name == name);
}

}  // namespace

cil::Module entering_at(cil::Module program, std::string_view name) {
  for (cil::TypeDef& type : program.types) {
    for (const cil::MethodDef& method : type.methods) {
      const cil::Signature signature = program[method.signature];
      if (!is_named(program, type, method, name) || !method.is_static() || !signature.parameters.empty() ||
          signature.generic_arity > 0 || !type.generic_parameters.empty())
        continue;
      std::vector<cil::Instruction> code{
          {Opcode::Call,
           program.intern(cil::MethodRef{owner_for(program, type), method.name, method.signature})}};
      if (signature.result != cil::builtin(TypeKind::Void))
        code.insert(code.end(),
                    {{Opcode::Box, signature.result}, {Opcode::Call, write_line(program, TypeKind::Object)}});
      // In the same type, it may call a private method.
      add_entry_point(program, type, "<cilfuzz>Main", std::move(code));
      return program;
    }
  }
  throw BadInput(fmt::format("there is no static method {} without parameters and type arguments", name));
}

void add_entry_point(cil::Module& module, cil::TypeDef& holder, const std::string& name,
                     std::vector<cil::Instruction> code) {
  code.emplace_back(Opcode::Ret);
  const cil::SignatureId signature = module.intern(cil::Signature{cil::builtin(TypeKind::Void)});
  holder.methods.push_back({.name = name,
                            .signature = signature,
                            .flags = cil::access::kPublic | cil::method_flags::kStatic,
                            // Or it would inline what it calls, which nothing does to an entry point.
                            .implementation = cil::impl_flags::kNoOptimization,
                            .body = cil::MethodBody{std::move(code)}});
  module.entry_point = module.intern(cil::MethodRef{owner_for(module, holder), name, signature});
}

void refer_to(cil::Module& module, const cil::AssemblyName& assembly) {
  const auto is_it = [&](const cil::AssemblyName& other) { return other.name == assembly.name; };
  if (std::any_of(module.assembly_references.begin(), module.assembly_references.end(), is_it)) return;
  module.assembly_references.push_back(assembly);
  module.assembly_references.back().attributes.clear();
}

cil::TypeId mscorlib_class(cil::Module& module, std::string name) {
  const cil::AssemblyName core = cil::mscorlib_reference();
  refer_to(module, core);
  return module.class_type(module.intern(cil::TypeName{core.name, std::move(name)}));
}

cil::MethodRefId write_line(cil::Module& module, TypeKind parameter) {
  const cil::SignatureId signature =
      module.intern(cil::Signature{cil::builtin(TypeKind::Void), {cil::builtin(parameter)}});
  return module.intern(cil::MethodRef{mscorlib_class(module, "System.Console"), "WriteLine", signature});
}

}  // namespace cilfuzz::verdict
