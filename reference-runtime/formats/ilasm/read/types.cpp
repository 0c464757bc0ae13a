#include "reference-runtime/formats/ilasm/read/types.hpp"

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/ilasm/blob.hpp"
#include "reference-runtime/formats/ilasm/read/limits.hpp"
#include "reference-runtime/formats/ilasm/read/literals.hpp"
#include "reference-runtime/formats/ilasm/read/marshalling.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::TypeId;
using cil::TypeKind;

/// In `method int32 *(bool)`, the star does not make the result a pointer.
enum class StarBeforeParenthesis : uint8_t { IsPointer, EndsType };

TypeId read_type(Context& context, StarBeforeParenthesis star);

bool is_named(const cil::Type& type) {
  return type.kind == TypeKind::Class || type.kind == TypeKind::ValueType;
}

/// Types are interned after their parts, so one pass over the new ones counts the parts of each.
TypeId check_size(Context& context, TypeId id) {
  std::vector<uint32_t>& parts = context.type_parts;
  while (parts.size() <= index_of(id)) {
    const cil::Type& type = context.module[TypeId{static_cast<uint32_t>(parts.size())}];
    size_t count = 1;
    // The members that a kind does not use hold the first id.
    const auto add = [&](TypeId part) { count += part == TypeId{} ? 0 : parts[index_of(part)]; };
    if (type.kind == TypeKind::FunctionPointer) {
      add(context.module[type.signature].result);
      for (const TypeId parameter : context.module[type.signature].parameters) add(parameter);
    }
    add(type.element);
    add(type.modifier);
    for (const TypeId argument : type.arguments) add(argument);
    if (count > kMaxTypeParts) context.in.fail_limit(context.in.peek(), kMaxTypeParts, "parts in one type");
    parts.push_back(static_cast<uint32_t>(count));
  }
  return id;
}

/// `[assembly]`, `[.module NAME]` or `[*]`. Gives the assembly's name, which for this module is empty.
std::string read_resolution_scope(Context& context) {
  Cursor& in = context.in;
  const Token& start = in.take();
  std::string assembly;
  if (in.accept(".module")) {
    if (in.read_dotted_name("the name of a module") != context.module.name) {
      in.fail_unsupported(start, "a reference into another module of the same assembly");
    }
  } else if (!in.accept("*")) {
    assembly = context.names.assembly_called(in.read_dotted_name("the name of an assembly"));
  }
  in.expect("]");
  return assembly;
}

/// `.this`, `.base` or `.nester`
cil::TypeNameId read_relative_name(Context& context) {
  const Token& word = context.in.take();
  const cil::TypeDef& type = context.type();
  std::optional<cil::TypeNameId> name;
  if (word.is(".this") && !context.is_global()) name = type.name;
  if (word.is(".nester")) name = context.module[type.name].enclosing;
  if (word.is(".base") && type.base) {
    const cil::Type& base = context.module[*type.base];
    const cil::Type& named = base.kind == TypeKind::GenericInstance ? context.module[base.element] : base;
    if (is_named(named)) name = named.name;
  }
  if (!name) context.in.fail(word, "there is no class here for", word.text);
  return *name;
}

std::vector<TypeId> read_type_arguments(Context& context) {
  std::vector<TypeId> arguments;
  context.in.expect("<");
  if (context.in.at(">")) context.in.fail_expected("a type");
  context.in.read_list_until(">", [&] { arguments.push_back(read_type(context)); });
  return arguments;
}

/// II.23.2.16: a signature must not name these two by a token.
TypeId class_or_short_form(cil::Module& module, cil::TypeNameId id) {
  const cil::TypeName& name = module[id];
  if (!name.enclosing && cil::is_core_assembly(name.assembly)) {
    if (name.name == "System.String") return builtin(TypeKind::String);
    if (name.name == "System.Object") return builtin(TypeKind::Object);
  }
  return module.class_type(id);
}

uint32_t read_generic_number(Context& context, const GenericNames& names) {
  if (context.in.at(TokenKind::Number)) return context.in.read_unsigned(UINT16_MAX);
  if (context.in_accessor && context.in.accept_phrase("( null )")) {
    context.met_undeclared_parameter = true;
    return 0;
  }
  const Token& place = context.in.peek();
  const auto found = names.find(context.in.read_identifier("a generic parameter"));
  if (found != names.end()) return found->second;
  if (!context.in_first_look_at_header) context.in.fail(place, "undefined generic parameter", place.text);
  context.met_undeclared_parameter = true;
  return 0;
}

TypeId read_function_pointer(Context& context) {
  cil::Signature signature = read_calling_convention(context.in);
  signature.result = read_type(context, StarBeforeParenthesis::EndsType);
  context.in.expect("*");
  read_parameters(context, signature);
  return context.module.function_pointer(context.module.intern(std::move(signature)));
}

/// A type without its suffixes.
std::optional<TypeId> accept_type_head(Context& context) {
  Cursor& in = context.in;
  cil::Module& module = context.module;
  if (in.accept("class")) return class_or_short_form(module, read_class_name(context));
  if (in.accept("valuetype") || (in.at("value") && in.accept_phrase("value class"))) {
    const cil::TypeNameId name = read_class_name(context);
    context.names.note_value_type(name);
    return module.value_type(name);
  }
  if (const std::optional<TypeKind> kind = accept_builtin(in)) return builtin(*kind);
  if (in.accept("!")) {
    return in.accept("!") ? module.method_parameter(read_generic_number(context, context.method_parameters))
                          : module.type_parameter(read_generic_number(context, context.type_parameters));
  }
  if (in.accept("method")) return read_function_pointer(context);
  if (const auto* alias = context.accept_alias<TypeId>()) return *alias;
  return std::nullopt;
}

/// One of ``, `...`, `SIZE`, `LOW...` and `LOW...HIGH` (II.14.2).
void read_dimension(Cursor& in, cil::ArrayShape& shape) {
  const auto set = [&](auto& list, auto value) {
    list.resize(shape.rank);
    list.back() = value;
  };
  ++shape.rank;
  if (in.accept("...") || !in.at(TokenKind::Number)) return;
  if (!in.peek(1).is("...")) {
    set(shape.sizes, in.read_unsigned(kMaxCompressed));
    set(shape.lower_bounds, 0);
    return;
  }
  const Token& start = in.peek();
  const int64_t low = in.read_integer(32);
  in.expect("...");
  set(shape.lower_bounds, static_cast<int32_t>(low));
  if (!in.at(TokenKind::Number)) return;
  const int64_t size = in.read_integer(32) - low + 1;
  if (size < 0 || size > kMaxCompressed) in.fail(start, "these bounds give no valid size");
  set(shape.sizes, static_cast<uint32_t>(size));
}

TypeId read_array(Context& context, TypeId element) {
  Cursor& in = context.in;
  in.expect("[");
  if (in.accept("]")) return context.module.vector_of(element);
  cil::ArrayShape shape;
  in.read_list_until("]", [&] { read_dimension(in, shape); });
  return context.module.array_of(element, std::move(shape));
}

/// After a type, a bracket can also open the `[assembly]` of a member's owner.
bool at_array_bounds(const Cursor& in) {
  const Token& next = in.peek(1);
  return in.at("[") && !next.is_name() && !next.is(".module") && !next.is("*");
}

std::optional<TypeId> accept_suffix(Context& context, TypeId type, StarBeforeParenthesis star) {
  Cursor& in = context.in;
  cil::Module& module = context.module;
  if (at_array_bounds(in)) return read_array(context, type);
  if (in.at("<") && is_named(module[type])) return module.instance_of(type, read_type_arguments(context));
  if (in.accept("&")) return module.byref_to(type);
  if (in.at("*") && star == StarBeforeParenthesis::EndsType && in.peek(1).is("(")) return std::nullopt;
  if (in.accept("*")) return module.pointer_to(type);
  if (in.accept("pinned")) return module.pinned(type);
  if (!in.at("modreq") && !in.at("modopt")) return std::nullopt;
  const TypeKind kind = in.take().is("modreq") ? TypeKind::RequiredModifier : TypeKind::OptionalModifier;
  in.expect("(");
  const TypeId modifier = read_type_token(context);
  in.expect(")");
  return module.modified(type, kind, modifier);
}

TypeId read_suffixes(Context& context, TypeId type, StarBeforeParenthesis star) {
  while (const std::optional<TypeId> longer = accept_suffix(context, check_size(context, type), star)) {
    type = *longer;
  }
  return type;
}

TypeId read_type(Context& context, StarBeforeParenthesis star) {
  const Cursor::Nesting nesting(context.in);
  std::optional<TypeId> head = accept_type_head(context);
  if (!head && context.in.at("[")) head = context.names.infer_type(read_class_name(context));
  if (!head) context.in.fail_expected("a type");
  return read_suffixes(context, *head, star);
}

/// `Owner::`, if it is there.
std::optional<TypeId> accept_owner(Context& context) {
  Cursor& in = context.in;
  const Token& start = in.peek();
  if (in.at(".ctor") || in.at(".cctor")) return std::nullopt;
  if (in.at("[")) {
    const bool this_module = read_resolution_scope(context).empty();
    if (in.accept("::")) {
      if (!this_module) in.fail_unsupported(start, "a global member of another assembly");
      return cil::Module::global_type();
    }
  } else if (start.is_name() && !accept_type_head(context)) {
    in.read_dotted_name("a name");
    const bool is_owner = in.at("::") || in.at("/");
    in.rewind_to(start);
    if (!is_owner) return std::nullopt;
  }
  in.rewind_to(start);
  const TypeId owner = read_type_token(context);
  in.expect("::");
  return owner;
}

/// After `ldtoken`, the word `method` starts either a reference or the type of a function pointer.
bool at_function_pointer(Context& context) {
  const Token& start = context.in.take();
  read_calling_convention(context.in);
  read_type(context, StarBeforeParenthesis::EndsType);
  const bool found = context.in.at("*");
  context.in.rewind_to(start);
  return found;
}

}  // namespace

cil::TypeNameId read_class_name(Context& context) {
  Cursor& in = context.in;
  const Token& start = in.peek();
  if (in.at(".this") || in.at(".base") || in.at(".nester")) return read_relative_name(context);
  if (const auto* alias = context.accept_alias<TypeId>()) {
    if (!is_named(context.module[*alias])) in.fail_expected(start, "the name of a class");
    return context.module[*alias].name;
  }
  cil::TypeName outermost;
  if (in.at("[")) outermost.assembly = read_resolution_scope(context);
  outermost.name = in.read_dotted_name("the name of a type");
  cil::TypeNameId name = context.names.refer_to(std::move(outermost), start);
  for (size_t depth = 1; in.accept("/"); ++depth) {
    if (depth > kMaxNesting) in.fail_limit(start, kMaxNesting, "levels of nesting");
    name = context.names.refer_to(
        {.name = in.read_dotted_name("the name of a nested type"), .enclosing = name}, start);
  }
  return name;
}

TypeId read_type(Context& context) { return read_type(context, StarBeforeParenthesis::IsPointer); }

TypeId read_type_token(Context& context) {
  const Cursor::Nesting nesting(context.in);
  cil::Module& module = context.module;
  std::optional<TypeId> head = accept_type_head(context);
  if (!head) {
    const cil::TypeNameId name = read_class_name(context);
    const bool has_suffix =
        at_array_bounds(context.in) || context.in.at("<") || context.in.at("*") || context.in.at("&");
    if (!has_suffix) return module.class_type(name);
    head = context.names.infer_type(name);
  }
  const TypeId type = read_suffixes(context, *head, StarBeforeParenthesis::IsPointer);
  return module[type].kind == TypeKind::ValueType ? module.class_type(module[type].name) : type;
}

cil::Signature read_calling_convention(Cursor& in) {
  cil::Signature signature;
  while (in.at("instance") || in.at("explicit")) {
    (in.take().is("instance") ? signature.has_this : signature.explicit_this) = true;
  }
  if (const Keyword* convention = in.accept_keyword(kCallingConventions)) {
    signature.convention = static_cast<cil::CallingConvention>(convention->value);
  }
  return signature;
}

uint32_t read_parameter_flags(Cursor& in) {
  uint32_t flags = 0;
  while (in.at("[")) {
    const Keyword* keyword = in.accept_keyword(kParameterFlags);
    if (keyword == nullptr && in.peek(1).kind != TokenKind::Number) break;
    // Microsoft's ilasm reads `[N]` as the flags N + 1.
    flags |= keyword != nullptr ? keyword->value : in.read_index(UINT16_MAX) + 1;
  }
  return flags;
}

void read_parameters(Context& context, cil::Signature& signature,
                     std::vector<cil::ParameterDef>* definitions) {
  Cursor& in = context.in;
  in.expect("(");
  in.read_list_until(")", [&] {
    if (in.accept("...")) {
      signature.sentinel = static_cast<uint32_t>(signature.parameters.size());
      if (in.at(",") || in.at(")")) return;
    }
    const uint32_t flags = read_parameter_flags(in);
    signature.parameters.push_back(read_type(context));
    cil::Bytes marshal = accept_marshal(in);
    std::string name = in.peek().is_name() ? in.read_dotted_name("a name") : "";
    if (definitions == nullptr) return;
    definitions->push_back({.name = std::move(name), .flags = flags, .marshal = std::move(marshal)});
  });
  // II.23.2.2: a sentinel is written only if an argument follows it.
  if (signature.sentinel == signature.parameters.size()) signature.sentinel.reset();
}

cil::SignatureId read_call_site(Context& context) {
  cil::Signature signature = read_calling_convention(context.in);
  signature.result = read_type(context);
  read_parameters(context, signature);
  return context.module.intern(std::move(signature));
}

std::vector<cil::GenericParameter> accept_generic_parameters(Context& context, GenericNames& names) {
  Cursor& in = context.in;
  std::vector<cil::GenericParameter> parameters;
  if (!in.accept("<")) return parameters;
  GenericNames declared;
  in.read_list_until(">", [&] {
    cil::GenericParameter parameter{.flags = in.read_flags(kGenericFlags)};
    if (in.accept("(")) {
      in.read_list_until(")", [&] { parameter.constraints.push_back(read_type_token(context)); });
    }
    parameter.flags = in.read_flags(kGenericFlags, parameter.flags);
    declared.emplace(in.peek().text, static_cast<uint32_t>(parameters.size()));
    parameter.name = in.read_dotted_name("the name of a generic parameter");
    parameters.push_back(std::move(parameter));
  });
  names = std::move(declared);
  return parameters;
}

cil::MethodRefId read_method_ref(Context& context, MethodRefDefaults defaults) {
  if (const auto* alias = context.accept_alias<cil::MethodRefId>()) return *alias;
  Cursor& in = context.in;
  cil::Signature signature = read_calling_convention(in);
  signature.has_this |= defaults.has_this;
  signature.result = read_type(context);
  cil::MethodRef method{.owner = accept_owner(context).value_or(defaults.owner),
                        .name = in.read_member_name()};
  if (in.at("<") && in.peek(1).is("[") && in.peek(2).kind == TokenKind::Number) {
    in.take();
    signature.generic_arity = in.read_index(UINT16_MAX);
    in.expect(">");
  } else if (in.at("<")) {
    method.type_arguments = read_type_arguments(context);
    signature.generic_arity = static_cast<uint32_t>(method.type_arguments.size());
  }
  read_parameters(context, signature);
  method.signature = context.module.intern(std::move(signature));
  return context.module.intern(std::move(method));
}

cil::FieldRefId read_field_ref(Context& context) {
  if (const auto* alias = context.accept_alias<cil::FieldRefId>()) return *alias;
  cil::FieldRef field{.type = read_type(context)};
  field.owner = accept_owner(context).value_or(cil::Module::global_type());
  field.name = context.in.read_member_name();
  return context.module.intern(std::move(field));
}

Alias read_member_or_type(Context& context) {
  Cursor& in = context.in;
  if (const auto* alias = context.accept_alias<cil::MethodRefId>()) return *alias;
  if (const auto* alias = context.accept_alias<cil::FieldRefId>()) return *alias;
  if (in.accept("field")) return read_field_ref(context);
  if (!in.at("method")) return read_type_token(context);
  const Token& start = in.take();
  if (const auto* alias = context.accept_alias<cil::MethodRefId>()) return *alias;
  in.rewind_to(start);
  if (at_function_pointer(context)) return read_type_token(context);
  in.take();
  return read_method_ref(context);
}

}  // namespace cilfuzz::formats::ilasm
