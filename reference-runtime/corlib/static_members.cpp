#include "reference-runtime/corlib/static_members.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "reference-runtime/cil/ids.hpp"

namespace cilfuzz::corlib {
namespace {

/// By the name of a class of statics, that of its interface.
using Interfaces = std::vector<std::optional<cil::TypeNameId>>;

Interfaces find_interfaces(const cil::Module& module) {
  constexpr std::string_view kNamespace = ".Statics";
  Interfaces interfaces(module.type_name_count());
  for (const cil::TypeDef& type : module.types) {
    const std::string& name = module[type.name].name;
    if (const size_t at = name.find(kNamespace); at != std::string::npos) {
      interfaces[cil::index_of(type.name)] =
          module.find({.name = std::string(name).erase(at, kNamespace.size())}).value();
    }
  }
  return interfaces;
}

void move_methods(cil::TypeDef& statics, cil::TypeDef& interface) {
  for (cil::MethodDef& method : statics.methods) {
    method.flags |= cil::method_flags::kVirtual | (method.body ? 0 : cil::method_flags::kAbstract);
    interface.methods.push_back(std::move(method));
  }
}

/// For each reference to a member of a class of statics, the one to the interface's.
std::vector<std::optional<cil::MethodRefId>> redirections(cil::Module& module, const Interfaces& interfaces) {
  std::vector<std::optional<cil::MethodRefId>> targets(module.method_ref_count());
  for (uint32_t index = 0; index < targets.size(); ++index) {
    const cil::Type& owner = module[module[cil::MethodRefId{index}].owner];
    if (owner.kind != cil::TypeKind::GenericInstance) continue;
    const std::optional<cil::TypeNameId> interface = interfaces[cil::index_of(module[owner.element].name)];
    if (!interface) continue;
    std::vector<cil::TypeId> arguments = owner.arguments;
    cil::MethodRef target = module[cil::MethodRefId{index}];
    target.owner = module.instance_of(module.class_type(*interface), std::move(arguments));
    targets[index] = module.intern(std::move(target));
  }
  return targets;
}

void constrain_calls(const cil::Module& module, cil::MethodBody& body,
                     const std::vector<std::optional<cil::MethodRefId>>& targets) {
  for (auto call = body.code.begin(); call != body.code.end(); ++call) {
    if (call->opcode() != cil::Opcode::Call) continue;
    if (const std::optional<cil::MethodRefId> target = targets[cil::index_of(call->method())]) {
      *call = {cil::Opcode::Constrained, module[module[*target].owner].arguments.front()};
      call = body.code.insert(call + 1, {cil::Opcode::Call, *target});
    }
  }
}

}  // namespace

void declare_static_virtuals(cil::Module& module) {
  const Interfaces interfaces = find_interfaces(module);
  const auto interface_of = [&](const cil::TypeDef& type) { return interfaces[cil::index_of(type.name)]; };
  for (cil::TypeDef& type : module.types) {
    if (const auto interface = interface_of(type)) move_methods(type, *module.find_type(*interface));
  }
  std::erase_if(module.types, [&](const cil::TypeDef& type) { return interface_of(type).has_value(); });

  const auto targets = redirections(module, interfaces);
  for (cil::TypeDef& type : module.types) {
    for (cil::MethodDef& method : type.methods) {
      const bool is_generic = !type.generic_parameters.empty() || !method.generic_parameters.empty();
      if (is_generic && method.body) constrain_calls(module, *method.body, targets);
    }
  }
}

void drop_overload_suffixes(cil::Module& module) {
  for (cil::TypeDef& type : module.types) {
    for (cil::MethodDef& method : type.methods) {
      if (method.name.starts_with("op_")) method.name = method.name.substr(0, method.name.find("__"));
    }
  }
}

}  // namespace cilfuzz::corlib
