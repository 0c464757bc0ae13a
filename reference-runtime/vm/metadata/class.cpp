#include "reference-runtime/vm/metadata/class.hpp"

#include <algorithm>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/metadata/image.hpp"

namespace cilfuzz::vm {
namespace {

using cil::StackKind;
using cil::TypeKind;

/// A type that is expanding without end can have a name of exponential length.
constexpr size_t kLongestName = 400;

void append(std::string& text, const Class& type);

void append_arguments(std::string& text, std::span<Class* const> arguments) {
  if (arguments.empty()) return;
  text += '<';
  for (const Class* argument : arguments) {
    if (text.size() > kLongestName) break;
    if (text.back() != '<') text += ", ";
    append(text, *argument);
  }
  text += text.size() > kLongestName ? "" : ">";
}

std::string suffix_of(const Class& type) {
  switch (type.kind) {
    case TypeKind::Pointer: return "*";
    case TypeKind::ByRef: return "&";
    case TypeKind::Vector: return "[]";
    default: return type.rank == 1 ? "[...]" : "[" + std::string(type.rank - 1, ',') + "]";
  }
}

void append(std::string& text, const Class& type) {
  if (cil::is_builtin(type.kind)) {
    text += cil::builtin_keyword(type.kind);
  } else if (type.definition != nullptr) {
    text += cil::describe(type.image->module, type.definition->name);
    append_arguments(text, type.type_arguments);
  } else if (type.element != nullptr) {
    append(text, *type.element);
    if (text.size() <= kLongestName) text += suffix_of(type);
  } else if (type.kind == TypeKind::TypeParameter || type.kind == TypeKind::MethodParameter) {
    text += (type.kind == TypeKind::TypeParameter ? "!" : "!!") + std::to_string(type.rank);
  } else {
    text += type.kind == TypeKind::FunctionPointer ? "method*" : type.missing_name;
  }
}

std::string with_ellipsis(std::string text) {
  if (text.size() > kLongestName) text += "...";
  return text;
}

std::string_view role_of(Wrapper wrapper) {
  switch (wrapper) {
    case Wrapper::Unboxing: return " (unboxing)";
    case Wrapper::VarargCall:
    case Wrapper::VarargCallvirt: return " (vararg call)";
    case Wrapper::Ambiguous: return " (ambiguous)";
    default: return "";
  }
}

}  // namespace

Storage storage_of(TypeKind builtin) {
  switch (builtin) {
    case TypeKind::Void: return Storage::Void;
    case TypeKind::I1: return Storage::I1;
    case TypeKind::Bool:
    case TypeKind::U1: return Storage::U1;
    case TypeKind::I2: return Storage::I2;
    case TypeKind::Char:
    case TypeKind::U2: return Storage::U2;
    case TypeKind::I4: return Storage::I4;
    case TypeKind::U4: return Storage::U4;
    case TypeKind::I8:
    case TypeKind::U8: return Storage::I8;
    case TypeKind::I: return Storage::I;
    case TypeKind::U: return Storage::U;
    case TypeKind::R4: return Storage::R4;
    case TypeKind::R8: return Storage::R8;
    case TypeKind::String:
    case TypeKind::Object: return Storage::Reference;
    case TypeKind::TypedRef: return Storage::Struct;
    default: fail_invariant("only a built-in type has its storage by name");
  }
}

bool Signature::matches(const Signature& other) const {
  const auto mine = parameters_after_this();
  const auto theirs = other.parameters_after_this();
  return result == other.result && has_this == other.has_this && is_vararg == other.is_vararg &&
         std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end());
}

uint32_t Class::variance(size_t argument) const {
  return definition->generic_parameters[argument].flags & cil::generic_flags::kVarianceMask;
}

bool Class::has_variants() const {
  for (size_t i = 0; i < type_arguments.size(); ++i) {
    if (variance(i) != 0 && type_arguments[i]->is_reference()) return true;
  }
  return false;
}

Method* Class::find_method(std::string_view name) {
  const auto found =
      std::find_if(methods.begin(), methods.end(), [&](Method& one) { return one.name == name; });
  return found == methods.end() ? nullptr : &*found;
}

Field* Class::find_field(std::string_view name) {
  const auto found =
      std::find_if(fields.begin(), fields.end(), [&](Field& one) { return one.name() == name; });
  return found == fields.end() ? nullptr : &*found;
}

cil::StackValue stack_value(const Class& type) {
  switch (type.storage) {
    case Storage::I1:
    case Storage::U1:
    case Storage::I2:
    case Storage::U2:
    case Storage::I4:
    case Storage::U4: return {StackKind::Int32};
    case Storage::I8: return {StackKind::Int64};
    case Storage::I:
    case Storage::U: return {StackKind::NativeInt};
    case Storage::R4: return {StackKind::Float32};
    case Storage::R8: return {StackKind::Float64};
    case Storage::Reference: return {StackKind::Object};
    case Storage::ByRef: return {StackKind::ByRef};
    case Storage::Struct: return {StackKind::Value, type.number};
    case Storage::Void: break;
  }
  fail_invariant("void is never on the stack");
}

std::string describe(const Class& type) {
  std::string text;
  append(text, type);
  return with_ellipsis(std::move(text));
}

std::string describe(const Method& method) {
  std::string name(method.name);
  append_arguments(name, method.type_arguments);
  return describe(*method.owner) + "::" + with_ellipsis(std::move(name)) +
         std::string(role_of(method.wrapper));
}

std::string describe(const Field& field) { return describe(*field.owner) + "::" + field.definition->name; }

}  // namespace cilfuzz::vm
