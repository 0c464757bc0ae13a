#include "reference-runtime/vm/metadata/vector_size.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::vm {
namespace {

/// No class of the core library holds a Vector<T> unless a type argument brings it in.
bool mentions_variable_vector(const Class* type) {
  return is_variable_vector(*type) || (type->element != nullptr && mentions_variable_vector(type->element)) ||
         std::any_of(type->type_arguments.begin(), type->type_arguments.end(), mentions_variable_vector);
}

void forget_layout(Class& type) {
  type.stage = std::min(type.stage, Stage::Members);
  type.reference_offsets.clear();
  type.overrides.clear();
  type.vtable.clear();
  type.interface_offsets.clear();
  type.static_reference_offsets.clear();
  type.nested_types.clear();
}

}  // namespace

bool is_variable_vector(const Class& type) {
  return type.generic_definition != nullptr && type.image->is_core &&
         type.image->module[type.definition->name].name == kVariableVector;
}

void set_vector_size(MetadataCache& metadata, uint32_t size) {
  if (size != 16 && size != 32 && size != 64)
    throw BadInput(fmt::format("Vector<T> can have 16, 32 or 64 bytes, and not {}", size));
  metadata.core_class(kVariableVector).size = size;
}

// A resolved body counts on the classes that it names being complete.
void forget_vector_size(std::span<const std::unique_ptr<Class>> classes,
                        std::span<const std::unique_ptr<Method>> methods) {
  for (const std::unique_ptr<Class>& type : classes) {
    if (!type->is_open && mentions_variable_vector(type.get())) forget_layout(*type);
    for (Method& method : type->methods) method.body = nullptr;
  }
  for (const std::unique_ptr<Method>& method : methods) method->body = nullptr;
}

}  // namespace cilfuzz::vm
