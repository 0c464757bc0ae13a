// System.Type: what a class is, and what .NET calls it.
#include <fmt/core.h>

#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using cil::TypeKind;

// Both are as in Type.cs.
enum class Trait : int32_t {
  // clang-format off
  ValueType, Enum, Interface, Abstract, Sealed, Primitive, Array, Vector, Pointer, ByRef, Generic,
  GenericDefinition, GenericParameter, Open, ByRefLike,
  // clang-format on
};
enum class Naming : int32_t { Name, Namespace, FullName, Display, AssemblyQualified };

constexpr int32_t kMaxRank = 32;

bool is_generic_definition(const Class& type) { return type.generic_definition == &type; }

bool has_trait(Class& type, Trait trait) {
  switch (trait) {
    case Trait::ValueType: return type.is_value_type;
    case Trait::Enum: return type.is_enum;
    case Trait::Interface: return type.is_interface();
    case Trait::Abstract: return type.is_abstract();
    case Trait::Sealed: return type.is_sealed() && (type.definition != nullptr || type.is_array());
    case Trait::Primitive: return is_primitive(type);
    case Trait::Array: return type.is_array();
    case Trait::Vector: return type.is_vector();
    case Trait::Pointer: return type.kind == TypeKind::Pointer;
    case Trait::ByRef: return type.kind == TypeKind::ByRef;
    case Trait::Generic: return type.generic_definition != nullptr;
    case Trait::GenericDefinition: return is_generic_definition(type);
    case Trait::GenericParameter:
      return type.kind == TypeKind::TypeParameter || type.kind == TypeKind::MethodParameter;
    case Trait::Open: return type.is_open;
    case Trait::ByRefLike: return type.is_byref_like;
  }
  throw GuestFault("a type was asked for a trait that does not exist");
}

const Class& innermost_element(const Class& type) {
  return type.element != nullptr ? innermost_element(*type.element) : type;
}

/// All that follows the name of the innermost element type: "[][,]*".
std::string suffix_of(const Class& type) {
  if (type.element == nullptr) return "";
  const std::string inner = suffix_of(*type.element);
  if (!type.is_array()) return inner + (type.kind == TypeKind::ByRef ? "&" : "*");
  if (type.is_vector()) return inner + "[]";
  return inner + (type.rank == 1 ? "[*]" : "[" + std::string(type.rank - 1, ',') + "]");
}

/// The names of a type's definition and of those that enclose it, outermost first.
std::vector<std::string> nested_names(const Class& type) {
  if (type.definition == nullptr) throw Unsupported("the name of the type " + describe(type));
  std::vector<std::string> names;
  for (std::optional name = type.definition->name; name; name = type.image->module[*name].enclosing) {
    names.insert(names.begin(), type.image->module[*name].name);
  }
  return names;
}

std::string assembly_name(const Class& type) {
  const Image& image = *innermost_element(type).image;
  if (image.is_core) {
    return "System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e";
  }
  const cil::AssemblyName name =
      image.module.assembly ? image.module.assembly->identity : cil::AssemblyName{};
  return fmt::format("{}, Version={}.{}.{}.{}, Culture=neutral, PublicKeyToken=null", name.name,
                     name.version[0], name.version[1], name.version[2], name.version[3]);
}

std::string long_name(const Class& whole, Naming naming);

std::string argument_list(const Class& type, Naming naming) {
  if (type.type_arguments.empty() || (is_generic_definition(type) && naming == Naming::FullName)) return "";
  std::string list;
  for (size_t i = 0; i < type.type_arguments.size(); ++i) {
    const Class& argument = *type.type_arguments[i];
    list += i == 0 ? '[' : ',';
    if (is_generic_definition(type)) {
      list += type.definition->generic_parameters[i].name;
    } else if (naming == Naming::FullName) {
      list += "[" + long_name(argument, naming) + ", " + assembly_name(argument) + "]";
    } else {
      list += long_name(argument, naming);
    }
    check_text_size(list.size());
  }
  return list + "]";
}

std::string long_name(const Class& whole, Naming naming) {
  const Class& type = innermost_element(whole);
  std::string text;
  for (const std::string& name : nested_names(type)) text += (text.empty() ? "" : "+") + name;
  return text + argument_list(type, naming) + suffix_of(whole);
}

std::optional<std::string> name_as(const Class& type, Naming naming) {
  const Class& named = innermost_element(type);
  if (naming == Naming::Name) {
    const std::string name = nested_names(named).back();
    return name.substr(name.rfind('.') + 1) + suffix_of(type);
  }
  if (naming == Naming::Namespace) {
    const std::string name = nested_names(named).front();
    const size_t dot = name.rfind('.');
    return dot != std::string::npos ? std::optional(name.substr(0, dot)) : std::nullopt;
  }
  if (naming == Naming::AssemblyQualified) {
    const std::optional<std::string> name = name_as(type, Naming::FullName);
    return name ? std::optional(*name + ", " + assembly_name(type)) : std::nullopt;
  }
  if (naming == Naming::FullName && type.is_open && !is_generic_definition(named)) return std::nullopt;
  return long_name(type, naming);
}

StringObject name_of(Vm& vm, Class& type, Naming naming) {
  const std::optional<std::string> name = name_as(type, naming);
  return name ? make_string(vm, cil::to_utf16(*name)) : StringObject{};
}

/// The value of System.TypeCode.
int32_t code_of(Vm& vm, Class& type) {
  constexpr int32_t kObject = 1, kBoolean = 3, kDecimal = 15, kDateTime = 16, kString = 18;
  const TypeKind kind = without_enum(vm, type).kind;
  if (kind >= TypeKind::Bool && kind <= TypeKind::R8) {
    return kBoolean + static_cast<int32_t>(kind) - static_cast<int32_t>(TypeKind::Bool);
  }
  if (kind == TypeKind::String) return kString;
  if (type.definition == nullptr || !type.image->is_core) return kObject;
  const std::string& name = type.image->module[type.definition->name].name;
  return name == "System.Decimal" ? kDecimal : name == "System.DateTime" ? kDateTime : kObject;
}

int32_t rank_of(Class& type) {
  require(type.is_array(), ExceptionKind::Argument, "Must be an array type.");
  return type.is_vector() ? 1 : static_cast<int32_t>(type.rank);
}

TypeOf type_of(Vm& vm, Object object) { return {&vm.heap().class_of(object.address)}; }

TypeOf from_record(Vm& vm, NativeInt record) {
  return {record.address != kNull ? &vm.records().class_at(record.address) : nullptr};
}

TypeOf base_of(Vm& vm, Class& type) {
  if (type.is_array()) return {vm.metadata().core().array};
  return {type.is_interface() || type.definition == nullptr ? nullptr : type.parent};
}

TypeOf enclosing_of(Vm& vm, Class& type) {
  if (type.definition == nullptr) return {};
  const std::optional<cil::TypeNameId> name = type.image->module[type.definition->name].enclosing;
  const std::optional<size_t> index = name ? type.image->definition_of(*name) : std::nullopt;
  return {index ? &vm.metadata().defined_class(*type.image, *index) : nullptr};
}

TypeOf element_of(Class& type) { return {type.element}; }

TypeOf definition_of(Class& type) {
  require(type.generic_definition != nullptr, ExceptionKind::InvalidOperation,
          "This operation is only valid on generic types.");
  return {type.generic_definition};
}

Word<"System.Type[]"> arguments_of(Vm& vm, Class& type) {
  const std::vector<Class*>& arguments = innermost_element(type).type_arguments;
  Class& array_class = vm.metadata().vector_of(vm.metadata().core_class("System.Type"));
  const ArrayView array(vm, new_vector(vm, array_class, static_cast<int64_t>(arguments.size())));
  const Heap::Root root(vm.heap(), array.address);
  for (size_t i = 0; i < arguments.size(); ++i) vm.memory().write(array.at(i), vm.type_object(*arguments[i]));
  return {array.address};
}

/// Rank 0 asks for a vector.
TypeOf make_array(Vm& vm, Class& element, int32_t rank) {
  require(rank >= 0 && rank <= kMaxRank, ExceptionKind::TypeLoad, "The array type has too many dimensions.");
  return {rank == 0 ? &vm.metadata().vector_of(element) : &vm.metadata().array_of(element, rank)};
}

TypeOf make_pointer(Vm& vm, Class& element, bool is_managed) {
  require(element.kind != TypeKind::ByRef, ExceptionKind::TypeLoad, "Nothing can point at a byref.");
  return {is_managed ? &vm.metadata().byref_to(element) : &vm.metadata().pointer_to(element)};
}

TypeOf instantiate(Vm& vm, Class& definition, ArrayView records) {
  require(is_generic_definition(definition), ExceptionKind::InvalidOperation,
          "The type is not a generic type definition.");
  require(records.length == definition.type_arguments.size(), ExceptionKind::Argument,
          "The number of generic arguments is wrong.");
  std::vector<Class*> arguments;
  for (uint64_t i = 0; i < records.length; ++i) {
    arguments.push_back(&vm.records().class_at(records.read<GuestAddress>(i)));
  }
  try {
    return {&vm.metadata().initialize(vm.metadata().instantiate(definition, arguments))};
  } catch (const ManagedError& broken_constraint) {
    throw ManagedError(ExceptionKind::Argument, broken_constraint.what());
  }
}

TypeOf core_type_named(Vm& vm, std::u16string_view text) {
  const std::string name = cil::to_utf8(text);
  Image& core = vm.metadata().core_image();
  const std::optional<cil::TypeNameId> id = core.module.find(cil::TypeName{.name = name});
  const std::optional<size_t> index = id ? core.definition_of(*id) : std::nullopt;
  if (!index) throw Unsupported("System.Type::GetType of a name outside the core library: " + name);
  return {&vm.metadata().defined_class(core, *index)};
}

bool is_assignable_type(Vm& vm, Class& from, Class& to) {
  return &from == &to || is_assignable(vm.metadata(), from, to);
}

}  // namespace

void add_types(Table& table) {
  table.begin_class("System.Type");
  table.add<type_of>("Of");
  table.add<from_record>("FromRecord");
  table.add<core_type_named>("GetType");
  table.add<has_trait>("HasTrait");
  table.add<name_of>("NameOf");
  table.add<code_of>("CodeOf");
  table.add<rank_of>("RankOf");
  table.add<base_of>("BaseOf");
  table.add<enclosing_of>("EnclosingOf");
  table.add<element_of>("ElementOf");
  table.add<definition_of>("DefinitionOf");
  table.add<arguments_of>("ArgumentsOf");
  table.add<make_array>("MakeArray");
  table.add<make_pointer>("MakePointer");
  table.add<instantiate>("Instantiate");
  table.add<is_assignable_type>("IsAssignable");
}

}  // namespace cilfuzz::vm::icalls
