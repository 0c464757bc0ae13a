// Changes classes and the way their methods are called, so that every class still loads.
#include <algorithm>

#include "fuzzers/mutator/importer.hpp"
#include "fuzzers/mutator/mutations.hpp"
#include "reference-runtime/cil/checks/type_system.hpp"

namespace cilfuzz::mutator {
namespace {

using cil::MethodDef;
using cil::TypeDef;
using cil::method_flags::kFinal;
using cil::method_flags::kNewSlot;

/// Its base classes that the program defines, nearest first. It stops at a generic one, whose members have
/// other signatures here.
std::vector<const TypeDef*> ancestors_of(const cil::Module& program, const TypeDef& type) {
  std::vector<const TypeDef*> found;
  for (const TypeDef* at = &type; at->base && found.size() < cil::kMaxInheritanceDepth;) {
    const std::optional<uint32_t> base = editing::definition_of(program, *at->base);
    if (!base || !program.types[*base].generic_parameters.empty()) break;
    found.push_back(at = &program.types[*base]);
  }
  return found;
}

/// One whose base class is in the program.
TypeDef* any_derived_class(Subject& subject) {
  cil::Module& program = subject.program;
  const TypeDef* found = subject.random.find(
      program.types, [&](const TypeDef& type) { return !ancestors_of(program, type).empty(); });
  return found != nullptr ? program.find_type(found->name) : nullptr;
}

const TypeDef& any_ancestor(Subject& subject, const TypeDef& derived) {
  return *subject.random.pick(ancestors_of(subject.program, derived));
}

const MethodDef* twin_in(const TypeDef& type, const MethodDef& method) {
  const auto found = std::find_if(type.methods.begin(), type.methods.end(), [&](const MethodDef& other) {
    return other.name == method.name && other.signature == method.signature;
  });
  return found != type.methods.end() ? &*found : nullptr;
}

/// Whether a method like this could take the slot of the nearest one above it, or could leave that slot
/// alone.
bool can_override(const cil::Module& program, const TypeDef& type, const MethodDef& method) {
  for (const TypeDef* ancestor : ancestors_of(program, type)) {
    const MethodDef* twin = twin_in(*ancestor, method);
    if (twin != nullptr) return twin->is_virtual() && !twin->is_abstract() && (twin->flags & kFinal) == 0;
  }
  return false;
}

/// Calls the method that it overrides, and changes a numeric result.
cil::MethodBody forwarding_body(cil::Module& program, const TypeDef& base, const MethodDef& method) {
  const cil::Signature& signature = program[method.signature];
  cil::MethodBody body{.max_stack = static_cast<uint16_t>(signature.parameters.size() + 2)};
  for (uint32_t i = 0; i <= signature.parameters.size(); ++i) body.code.push_back(Variable{true, i}.load());
  cil::MethodRef overridden{program.class_type(base.name), method.name, method.signature};
  for (uint32_t i = 0; i < signature.generic_arity; ++i)
    overridden.type_arguments.push_back(program.method_parameter(i));
  body.code.emplace_back(Opcode::Call, program.intern(std::move(overridden)));
  if (const std::optional<Kind> kind = editing::numeric_kind(signature.result))
    body.code.emplace_back(is_float(*kind) ? Opcode::Neg : Opcode::Not);
  body.code.emplace_back(Opcode::Ret);
  return body;
}

}  // namespace

/// Between a class and its base. Constructors go on calling the old base's, which is valid though not
/// verifiable.
bool insert_class(Subject& subject) {
  cil::Module& program = subject.program;
  TypeDef* derived = any_derived_class(subject);
  if (derived == nullptr) return false;
  TypeDef inserted{.name = program.intern(cil::TypeName{.name = unused_type_name(program, "Between")}),
                   .flags = cil::type_flags::kPublic | cil::type_flags::kAbstract |
                            (derived->flags & cil::type_flags::kLayoutMask),
                   .base = derived->base};
  derived->base = program.class_type(inserted.name);
  program.types.push_back(std::move(inserted));
  return true;
}

bool add_override(Subject& subject) {
  cil::Module& program = subject.program;
  TypeDef* derived = any_derived_class(subject);
  if (derived == nullptr) return false;
  const TypeDef& base = any_ancestor(subject, *derived);
  const MethodDef* model = subject.random.find(base.methods, [&](const MethodDef& method) {
    return method.is_virtual() && method.body && twin_in(*derived, method) == nullptr &&
           can_override(program, *derived, method);
  });
  if (model == nullptr) return false;
  MethodDef method = *model;
  method.flags &= ~(kFinal | (subject.random.percent(70) ? kNewSlot : 0));
  method.body = forwarding_body(program, base, *model);
  derived->methods.push_back(std::move(method));
  return true;
}

/// An override takes a new slot, or the reverse.
bool change_slot(Subject& subject) {
  TypeDef* derived = any_derived_class(subject);
  if (derived == nullptr) return false;
  const MethodDef* found = subject.random.find(derived->methods, [&](const MethodDef& method) {
    return method.is_virtual() && !method.is_abstract() && can_override(subject.program, *derived, method);
  });
  if (found != nullptr)
    derived->methods[static_cast<size_t>(found - derived->methods.data())].flags ^= kNewSlot;
  return found != nullptr;
}

/// Listing an inherited interface again lets the class's own methods implement it (ECMA-335 II.12.2).
bool relist_interface(Subject& subject) {
  TypeDef* derived = any_derived_class(subject);
  if (derived == nullptr) return false;
  const TypeDef& base = any_ancestor(subject, *derived);
  // The base's `!0` is not the derived class's, and a type argument could make two listed interfaces one.
  if (!base.generic_parameters.empty() || !derived->generic_parameters.empty()) return false;
  const auto* inherited =
      subject.random.find(base.interfaces, [&](const cil::InterfaceImplementation& listed) {
        return std::none_of(derived->interfaces.begin(), derived->interfaces.end(),
                            [&](const auto& own) { return own.type == listed.type; });
      });
  if (inherited != nullptr) derived->interfaces.push_back(*inherited);
  return inherited != nullptr;
}

/// Moves the fields that are there, and changes how a struct is copied and passed.
bool add_field(Subject& subject) {
  Random& random = subject.random;
  TypeDef& type = subject.program.types[random.below(subject.program.types.size())];
  const std::string name = "pad" + std::to_string(type.fields.size());
  const auto is_plain = [&](const cil::FieldDef& field) {
    return !field.offset && !field.data && field.name != "value__" && field.name != name;
  };
  const auto is_in_instance = [](const cil::FieldDef& field) { return !field.is_static(); };
  if (!std::all_of(type.fields.begin(), type.fields.end(), is_plain) ||
      std::none_of(type.fields.begin(), type.fields.end(), is_in_instance))
    return false;
  const TypeKind kind =
      random.pick({TypeKind::U1, TypeKind::I2, TypeKind::I4, TypeKind::I8, TypeKind::R4, TypeKind::R8});
  type.fields.insert(type.fields.begin() + random.below(type.fields.size() + 1),
                     cil::FieldDef{.name = name, .type = cil::builtin(kind), .flags = cil::access::kPublic});
  return true;
}

bool change_inlining(Subject& subject) {
  using cil::impl_flags::kAggressiveInlining;
  using cil::impl_flags::kNoInlining;
  const editing::MethodIndex index = subject.random.pick(editing::methods_with_code(subject.program));
  uint32_t& flags = method_at(subject.program, index).implementation;
  flags = (flags & ~(kAggressiveInlining | kNoInlining)) |
          ((flags & kAggressiveInlining) != 0 ? kNoInlining : kAggressiveInlining);
  return true;
}

}  // namespace cilfuzz::mutator
