#include "oracles/interpreter/checking/liberties.hpp"

#include <algorithm>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::interpreter {
namespace {

using cil::TypeKind;
namespace type_flags = cil::type_flags;

/// The runtime checks who may use a member, and leaves it to the verifier who may use a type.
std::optional<std::string> find_hidden_class(const cil::Module& program, const cil::Module& core_library,
                                             const vm::RunOptions& options) {
  std::vector libraries{&core_library};
  for (const cil::AssemblyName& reference : program.assembly_references) {
    const bool is_own = options.find_assembly && !cil::is_core_assembly(reference.name);
    if (const cil::Module* library = is_own ? options.find_assembly(reference.name) : nullptr)
      libraries.push_back(library);
  }
  const auto is_restricted = [](const cil::TypeDef& type) {
    return (type.flags & type_flags::kVisibilityMask) > type_flags::kNestedPublic;
  };
  if (libraries.size() == 1 && std::ranges::none_of(program.types, is_restricted)) return std::nullopt;
  for (const cil::Diagnostic& found : cil::verify(program, libraries)) {
    if (found.rule == "access") return found.message;
  }
  return std::nullopt;
}

bool is_reference(const cil::Module& program, const cil::FieldDef& field) {
  const cil::Type& type = program[field.type];
  constexpr std::array kReferences{TypeKind::Object, TypeKind::String, TypeKind::Class, TypeKind::Vector,
                                   TypeKind::Array};
  return contains(kReferences, type.kind);
}

/// The type of a field that would be laid out before all others, or none if the order is fixed.
std::optional<TypeKind> type_that_comes_first(const cil::Module& program, const cil::TypeDef& type) {
  if (!type.base || cil::describe(program, *type.base) != "System.ValueType") return std::nullopt;
  size_t fields = 0;
  bool has_reference = false;
  for (const cil::FieldDef& field : type.fields) {
    fields += field.is_static() ? 0 : 1;
    has_reference |= !field.is_static() && is_reference(program, field);
  }
  const uint32_t layout = type.flags & type_flags::kLayoutMask;
  if (fields < 2 || layout == type_flags::kExplicitLayout) return std::nullopt;
  if (has_reference) return TypeKind::Object;
  return layout == type_flags::kAutoLayout ? std::optional(TypeKind::I8) : std::nullopt;
}

}  // namespace

std::optional<std::string> find_unloadable_class(Machine& machine, const cil::Module& program,
                                                 const vm::RunOptions& options) {
  vm::Image& image = machine.vm().load(program, options);
  vm::MetadataCache& metadata = machine.vm().metadata();
  for (size_t index = 0; index < program.types.size(); ++index) {
    const auto failure = vm::failure_of([&] { metadata.initialize(metadata.defined_class(image, index)); });
    if (failure && failure->kind == vm::Failure::Kind::Managed) return failure->message;
  }
  return find_hidden_class(program, metadata.core().exception->image->module, options);
}

void try_other_initializers(Machine& machine, Journal& journal) {
  vm::Vm& vm = machine.vm();
  const auto throws = [&](vm::Class& type) {
    try {
      return machine.invoke(vm.class_initializer(), std::array{raw(vm.records().of(type))}) != vm::kNull;
    } catch (const Unsupported&) {
      return false;
    } catch (const std::exception&) {
      return true;  // It faulted, or never ended.
    }
  };
  for (const auto& [type, place] : std::vector(machine.initializer_watch().never_run())) {
    if (!journal.has(Rule::BeforeFieldInit) && throws(*type))
      journal.add(Rule::BeforeFieldInit, place, "that of " + describe(*type));
  }
}

std::optional<cil::Module> with_fields_moved(const cil::Module& program) {
  std::optional<cil::Module> moved;
  for (size_t index = 0; index < program.types.size(); ++index) {
    const std::optional<TypeKind> first = type_that_comes_first(program, program.types[index]);
    if (!first) continue;
    if (!moved) moved = program;
    std::vector<cil::FieldDef>& fields = moved->types[index].fields;
    fields.insert(fields.begin(), {.name = "<first>", .type = cil::builtin(*first)});
  }
  return moved;
}

}  // namespace cilfuzz::interpreter
