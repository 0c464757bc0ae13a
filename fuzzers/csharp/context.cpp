#include "fuzzers/csharp/context.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::csharp {
namespace {

constexpr std::string_view kKeywords =
    " abstract as base bool break byte case catch char checked class const continue decimal default delegate "
    "do"
    " double else enum event explicit extern false finally fixed float for foreach goto if implicit in int"
    " interface internal is lock long namespace new null object operator out override params private "
    "protected"
    " public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw"
    " true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while ";

constexpr std::array<std::string_view, index_of(TypeKind::TypedRef)> kBuiltins{
    "void", "bool",  "char",  "sbyte",  "byte", "short", "ushort", "int",   "uint",
    "long", "ulong", "float", "double", "nint", "nuint", "string", "object"};

std::string_view without_arity(std::string_view name) { return name.substr(0, name.find('`')); }
std::string_view last_part(std::string_view name) { return name.substr(name.rfind('.') + 1); }

/// TA, TB and so on, since the reducer names classes T1, T2.
std::string generic_parameter(char initial, uint32_t number) {
  return fmt::format("{}{}{}", initial, static_cast<char>('A' + number % 26), std::string(number / 26, '_'));
}

}  // namespace

void refuse(const std::string& reason) { throw Unsupported(reason); }

std::string identifier(std::string_view name) {
  std::string text(name);
  std::replace_if(
      text.begin(), text.end(), [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  if (text.empty() || std::isdigit(text.front()) != 0) return "_" + text;
  return kKeywords.find(" " + text + " ") == std::string_view::npos ? text : "@" + text;
}

Context::Context(const cil::Module& program, Spelling chosen)
    : module(program),
      spelling(chosen),
      libraries_{&corlib::core_library()},
      types(program, libraries_),
      members(types) {
  if (module.entry_point) entry_point_ = members.find(*module.entry_point).member;
  for (const cil::TypeDef& type : module.types) own_names_.insert(simple_name(type));
}

bool Context::is_delegate(TypePtr type) {
  const TypePtr base = types.base_of(type);
  return base != nullptr && types.is_core_type(base, "System.MulticastDelegate");
}

bool Context::has_attribute(const cil::CustomAttributes& attributes, std::string_view full_name) const {
  return find_attribute(module, attributes, full_name) != nullptr;
}

size_t Context::count_named(const std::string& name) const {
  const auto has_name = [&](const auto& member) { return member.name == name; };
  size_t count = 0;
  for (const cil::TypeDef& type : module.types) {
    count += std::count_if(type.fields.begin(), type.fields.end(), has_name) +
             std::count_if(type.methods.begin(), type.methods.end(), has_name);
  }
  return count;
}

void Context::depart(std::string reason) {
  if (std::find(departures.begin(), departures.end(), reason) == departures.end())
    departures.push_back(std::move(reason));
}

std::string Context::name_of(TypePtr type) {
  switch (type->kind) {
    case TypeKind::TypedRef: return imported("System.TypedReference");
    case TypeKind::Class:
    case TypeKind::ValueType:
      if (type->definition)
        return name_of_class(*type->definition.module, type->definition.type->name, type->parts);
      return name_of_missing(type);
    case TypeKind::Pointer: traits.is_unsafe = true; return name_of(type->element()) + "*";
    case TypeKind::ByRef: refuse("C# has no pointer to a managed pointer");
    case TypeKind::Vector:
    case TypeKind::Array: return name_of_array(type);
    case TypeKind::TypeParameter: return generic_parameter('T', type->number);
    case TypeKind::MethodParameter: return generic_parameter('U', type->number);
    case TypeKind::FunctionPointer: {
      if (type->number == index_of(cil::CallingConvention::VarArg))
        refuse("C# has no pointer to a vararg method");
      traits.is_unsafe = true;
      std::vector<std::string> parts;
      for (const TypePtr part : type->parts) parts.push_back(declared_as(part));
      std::rotate(parts.begin(), parts.begin() + 1, parts.end());
      return fmt::format("delegate*{}<{}>",
                         type->number == 0               ? ""
                         : type->number == kSwiftPointer ? " unmanaged[Swift]"
                                                         : " unmanaged",
                         join(parts));
    }
    default: return std::string(kBuiltins.at(index_of(type->kind)));
  }
}

/// It goes by "Namespace.Name", or "Namespace.Outer/Inner".
std::string Context::name_of_missing(TypePtr type) {
  const std::vector<std::string_view> names = split(type->missing_name, '/');
  if (names.size() > 1 && !type->parts.empty())
    refuse(fmt::format("cilfuzz does not know the class {}", type->missing_name));
  std::string text = imported(without_arity(names.front()));
  for (const std::string_view inner : std::span(names).subspan(1)) text += "." + identifier(inner);
  return text + type_arguments(type->parts);
}

/// C# lists the ranks from the outermost array inwards.
std::string Context::name_of_array(TypePtr type) {
  std::string ranks;
  for (; type->is_array(); type = type->element()) {
    if (type->kind == TypeKind::Array && type->number == 1)
      refuse("C# has no array of rank 1 but the vector");
    ranks += fmt::format("[{}]", std::string(type->kind == TypeKind::Array ? type->number - 1 : 0, ','));
  }
  return name_of(type) + ranks;
}

/// A nested type repeats the generic parameters of the one around it, which C# leaves out.
std::string Context::name_of_class(const cil::Module& scope, cil::TypeNameId name,
                                   std::span<const TypePtr> arguments) {
  const cil::TypeName& parts = scope[name];
  const cil::TypeDef& type = *types.find(scope, name).type;
  if (parts.enclosing) {
    const size_t outer = types.find(scope, *parts.enclosing).type->generic_parameters.size();
    if (arguments.size() < outer)
      refuse("C# gives a nested class the generic parameters of the one around it");
    return fmt::format("{}.{}{}", name_of_class(scope, *parts.enclosing, arguments.first(outer)),
                       identifier(without_arity(parts.name)), type_arguments(arguments.subspan(outer)));
  }
  if (&scope != &module) return imported(without_arity(parts.name)) + type_arguments(arguments);
  const std::string space = namespace_of(type);
  return (space.empty() ? "" : space + ".") + simple_name(type) + type_arguments(arguments);
}

std::string Context::type_arguments(std::span<const TypePtr> arguments) {
  std::vector<std::string> names;
  for (const TypePtr argument : arguments) names.push_back(name_of(argument));
  return names.empty() ? "" : fmt::format("<{}>", join(names));
}

std::string Context::declared_as(TypePtr type) {
  return type->kind == TypeKind::ByRef ? "ref " + name_of(type->element()) : name_of(type);
}

std::string Context::simple_name(const cil::TypeDef& type) const {
  const cil::TypeName& name = module[type.name];
  if (name.name == cil::kGlobalTypeName) return "Globals";
  return identifier(without_arity(name.enclosing ? name.name : last_part(name.name)));
}

std::string Context::namespace_of(const cil::TypeDef& type) const {
  std::vector<std::string> parts;
  std::string_view name = module[type.name].name;
  for (size_t dot = 0; (dot = name.find('.')) != std::string_view::npos; name.remove_prefix(dot + 1))
    parts.push_back(identifier(name.substr(0, dot)));
  return join(parts, ".");
}

std::string Context::member_name(TypePtr owner, std::string_view name) const {
  const std::string text = identifier(name);
  return is_own(owner) && text == simple_name(*owner->definition.type) ? text + "_" : text;
}

/// C# knows the entry point by its name.
std::string Context::method_name(TypePtr owner, const cil::MethodDef& method) const {
  if (is_entry_point(method)) return "Main";
  return method.name == "Main" ? "Main_" : member_name(owner, method.name);
}

std::string Context::imported(std::string_view full_name) {
  const std::string name(last_part(full_name));
  if (name == full_name || own_names_.contains(name)) return fmt::format("global::{}", full_name);
  namespaces.emplace(full_name.substr(0, full_name.rfind('.')));
  return identifier(name);
}

}  // namespace cilfuzz::csharp
