#include "jit/tiers/read_only_statics.hpp"

#include "reference-runtime/vm/metadata/image.hpp"

namespace cilfuzz::jit {
namespace {

using cil::Operation;
using Names = std::unordered_set<std::string_view>;

constexpr std::string_view kStaticConstructor = ".cctor";

/// Whether a reference in a type's own code means that type, and not another instance of it.
bool is_itself(const cil::Module& module, const cil::TypeDef& type, cil::TypeId reference) {
  const cil::Type& named = module[reference];
  for (uint32_t number = 0; number < named.arguments.size(); ++number) {
    const cil::Type& argument = module[named.arguments[number]];
    if (argument.kind != cil::TypeKind::TypeParameter || argument.number != number) return false;
  }
  return (named.kind == cil::TypeKind::GenericInstance ? module[named.element] : named).name == type.name;
}

/// Those that may change after their class is initialised.
Names written_fields(const cil::Module& module) {
  Names written;
  Names initialized;
  bool calls_constructor = false;
  for (const cil::TypeDef& type : module.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      for (const cil::Instruction& instruction : method.body->code) {
        if (instruction.holds() == cil::Instruction::Holds::Method)
          calls_constructor |= module[instruction.method()].name == kStaticConstructor;
        if (instruction.holds() != cil::Instruction::Holds::Field) continue;
        const Operation operation = instruction.operation();
        if (operation == Operation::Ldsfld || operation == Operation::Ldfld) continue;
        const cil::FieldRef& field = module[instruction.field()];
        const bool initializes = operation == Operation::Stsfld && method.name == kStaticConstructor &&
                                 is_itself(module, type, field.owner);
        (initializes ? initialized : written).insert(field.name);
      }
    }
  }
  if (calls_constructor) written.merge(initialized);
  return written;
}

}  // namespace

bool ReadOnlyStatics::contains(vm::MetadataCache& metadata, const vm::Field& field) {
  const vm::Image& program = metadata.program_image();
  const bool is_init_only = (field.definition->flags & cil::field_flags::kInitOnly) != 0;
  if (!is_init_only || field.is_mapped_on_data() || field.owner->image != &program) return false;
  if (!written_) written_ = written_fields(program.module);
  return !written_->contains(field.name());
}

}  // namespace cilfuzz::jit
