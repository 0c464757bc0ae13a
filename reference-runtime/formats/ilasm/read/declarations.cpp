// Namespaces, classes and their members other than methods (ECMA-335 II.10, II.16 to II.18).
#include "reference-runtime/formats/ilasm/read/declarations.hpp"

#include <algorithm>
#include <utility>

#include "reference-runtime/formats/ilasm/read/attributes.hpp"
#include "reference-runtime/formats/ilasm/read/literals.hpp"
#include "reference-runtime/formats/ilasm/read/marshalling.hpp"
#include "reference-runtime/formats/ilasm/read/types.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

void read_class(Context& context);

void read_field(Context& context) {
  Cursor& in = context.in;
  cil::FieldDef field;
  if (in.at("[") && in.peek(1).kind == TokenKind::Number) field.offset = in.read_index();
  field.flags = in.read_flags(kFieldFlags);
  field.marshal = accept_marshal(in);
  field.flags = in.read_flags(kFieldFlags, field.flags);
  field.type = read_type(context);
  field.name = in.read_member_name();
  field.constant = accept_constant(in);
  if (in.accept("at")) {
    context.data_uses.push_back({context.type_index, context.type().fields.size(), &in.peek()});
    in.read_identifier("a data label");
  }
  if (!field.constant) field.constant = accept_constant(in);
  read_attributes(context, field.attributes);
  fix_up_field(field, context.is_global());
  context.type().fields.push_back(std::move(field));
}

/// In an accessor, monodis writes `!(null)` for any generic parameter. The signature then comes from the
/// method's definition, which monodis has written by then.
cil::MethodRefId read_accessor(Context& context) {
  cil::Module& module = context.module;
  const Token& start = context.in.peek();
  context.in_accessor = true;
  context.met_undeclared_parameter = false;
  const cil::MethodRefId written =
      read_method_ref(context, {.owner = module.class_type(context.type().name)});
  context.in_accessor = false;
  if (!context.met_undeclared_parameter) return written;

  cil::MethodRef accessor = module[written];
  const auto matches = [&](const cil::MethodDef& method) {
    return method.name == accessor.name &&
           module[method.signature].parameters.size() == module[accessor.signature].parameters.size();
  };
  const std::vector<cil::MethodDef>& methods = context.type().methods;
  context.in.spend(start, methods.size());
  const auto exact = [&](const cil::MethodDef& method) {
    return matches(method) && method.signature == accessor.signature;
  };
  if (std::any_of(methods.begin(), methods.end(), exact)) return written;
  if (std::count_if(methods.begin(), methods.end(), matches) != 1)
    context.in.fail(start, "cannot tell what !(null) stands for in", accessor.name);
  accessor.signature = std::find_if(methods.begin(), methods.end(), matches)->signature;
  return module.intern(std::move(accessor));
}

/// The block of a property or an event.
void read_accessors(Context& context, std::vector<cil::Accessor>& accessors,
                    cil::CustomAttributes& attributes) {
  Cursor& in = context.in;
  in.expect("{");
  while (!in.accept("}")) {
    if (const Keyword* kind = in.accept_keyword(kAccessors)) {
      accessors.push_back({static_cast<cil::AccessorKind>(kind->value), read_accessor(context)});
    } else if (!accept_attribute(context, attributes) && !accept_common_declaration(context)) {
      in.fail_expected("an accessor or '}'");
    }
  }
}

void read_property(Context& context) {
  Cursor& in = context.in;
  cil::PropertyDef property{.flags = in.read_flags(kAssociationFlags)};
  cil::Signature signature = read_calling_convention(in);
  signature.result = read_type(context);
  property.name = in.read_member_name();
  read_parameters(context, signature);
  property.signature = context.module.intern(std::move(signature));
  property.constant = accept_constant(in);
  read_accessors(context, property.accessors, property.attributes);
  context.type().properties.push_back(std::move(property));
}

void read_event(Context& context) {
  Cursor& in = context.in;
  cil::EventDef event{.flags = in.read_flags(kAssociationFlags)};
  if (!in.peek(1).is("{")) event.type = read_type_token(context);
  event.name = in.read_member_name();
  read_accessors(context, event.accessors, event.attributes);
  context.type().events.push_back(std::move(event));
}

cil::InterfaceImplementation* find_interface(Context& context, cil::TypeId interface) {
  cil::TypeDef& type = context.type();
  context.in.spend(context.in.peek(), type.interfaces.size());
  const auto found = std::find_if(type.interfaces.begin(), type.interfaces.end(),
                                  [&](const auto& candidate) { return candidate.type == interface; });
  return found == type.interfaces.end() ? nullptr : &*found;
}

void read_interface_attributes(Context& context) {
  context.in.expect("type");
  const Token& start = context.in.peek();
  cil::InterfaceImplementation* implementation = find_interface(context, read_type_token(context));
  if (implementation == nullptr) context.in.fail(start, "the class does not list this interface");
  read_attributes(context, implementation->attributes);
}

/// What both a class and a file can declare.
bool accept_member(Context& context) {
  Cursor& in = context.in;
  if (in.accept(".method")) {
    read_method(context);
  } else if (in.accept(".field")) {
    read_field(context);
  } else if (in.accept(".class")) {
    read_class(context);
  } else {
    return accept_common_declaration(context);
  }
  return true;
}

void read_class_item(Context& context) {
  Cursor& in = context.in;
  if (accept_member(context)) return;
  cil::TypeDef& type = context.type();
  if (in.accept(".property")) {
    read_property(context);
  } else if (in.accept(".event")) {
    read_event(context);
  } else if (in.accept(".override")) {
    read_class_override(context);
  } else if (in.accept(".pack")) {
    type.packing = in.read_unsigned(UINT16_MAX);
  } else if (in.accept(".size")) {
    type.size = in.read_unsigned();
  } else if (in.accept(".interfaceimpl")) {
    read_interface_attributes(context);
  } else if (!accept_attribute(context, type.attributes) && !accept_security(context, type.security) &&
             !accept_generic_attributes(context, type.generic_parameters, context.type_parameters)) {
    in.fail_expected("a member of a class or '}'");
  }
}

/// Reads the flags and the name, and makes that class the context's type. A class can be declared again to
/// add members to it, and then keeps its first flags.
void open_class(Context& context) {
  Cursor& in = context.in;
  uint32_t flags = in.read_flags(kTypeFlags);
  ClassWord word = ClassWord::None;
  while (in.at("value") || in.at("valuetype") || in.at("enum")) {
    word = std::max(word, in.take().is("enum") ? ClassWord::Enum : ClassWord::Value);
    flags = in.read_flags(kTypeFlags, flags);
  }
  cil::TypeName name{.name = in.read_dotted_name("the name of a class")};
  if (context.is_global()) {
    in.spend(in.peek(), context.name_space.size());
    name.name.insert(0, context.name_space);
  } else {
    name.enclosing = context.type().name;
  }
  const size_t known_types = context.module.types.size();
  context.type_index = context.names.define(context.module.intern(std::move(name)));
  if (context.type_index < known_types) return;
  context.type().flags = flags;
  context.class_words.resize(known_types);
  context.class_words.push_back(word);
}

void read_supertypes(Context& context) {
  Cursor& in = context.in;
  if (in.accept("extends")) context.type().base = read_type_token(context);
  if (!in.accept("implements")) return;
  do {
    const cil::TypeId interface = read_type_token(context);
    if (find_interface(context, interface) == nullptr)
      context.type().interfaces.push_back({.type = interface});
  } while (in.accept(","));
}

void read_class(Context& context) {
  Cursor& in = context.in;
  const Cursor::Nesting nesting(in);
  const size_t outer_type = context.type_index;
  GenericNames outer_parameters = std::exchange(context.type_parameters, {});
  open_class(context);
  auto parameters =
      read_header(context, [&] { return accept_generic_parameters(context, context.type_parameters); });
  if (context.type().generic_parameters.empty()) context.type().generic_parameters = std::move(parameters);
  read_supertypes(context);
  in.expect("{");
  while (!in.accept("}")) read_class_item(context);
  context.type_index = outer_type;
  context.type_parameters = std::move(outer_parameters);
}

void read_data_block(Context& context) {
  Cursor& in = context.in;
  // These choose a section of the image. With one thread, `tls` data behaves as any other.
  if (!in.accept("cil")) in.accept("tls");
  cil::DataBlock block;
  if (in.peek().is_name() && in.peek(1).is("=")) {
    const Token& label = in.take();
    const cil::DataId id{static_cast<uint32_t>(context.module.data.size())};
    if (!context.data_labels.emplace(label.text, id).second)
      in.fail(label, "duplicate data label", label.text);
    block.label = label.text;
    in.take();
  }
  block.bytes = read_data(in);
  context.module.data.push_back(std::move(block));
}

void resolve_data_uses(Context& context) {
  for (const DataUse& use : context.data_uses) {
    const auto found = context.data_labels.find(use.label->text);
    if (found == context.data_labels.end())
      context.in.fail(*use.label, "undefined data label", use.label->text);
    context.module.types[use.type].fields[use.field].data = found->second;
  }
}

Alias read_aliased(Context& context) {
  cil::CustomAttributes attributes;
  if (accept_attribute(context, attributes) && !attributes.empty()) return attributes.front();
  // A token would lose the word `valuetype`.
  if (context.in.at("valuetype") || context.in.at("value")) return read_type(context);
  return read_member_or_type(context);
}

void read_typedef(Context& context) {
  Alias meaning = read_aliased(context);
  context.in.expect("as");
  context.aliases.insert_or_assign(context.in.read_dotted_name("a name"), std::move(meaning));
}

/// `.line 1,2 : 3,4 'file'` and `.language 'guid', ...` say where the text was compiled from.
void skip_source_position(Cursor& in) {
  const bool is_line = !in.take().is(".language");
  if (is_line) {
    do {
      in.read_integer(32);
    } while (in.accept(",") || in.accept(":"));
  }
  while ((in.at(TokenKind::QuotedName) && !in.peek(1).is(":")) || in.at(TokenKind::String)) {
    in.take();
    if (!in.accept(",")) break;
  }
}

void read_file_item(Context& context);

void read_namespace(Context& context) {
  Cursor& in = context.in;
  const Cursor::Nesting nesting(in);
  const size_t outer_length = context.name_space.size();
  const std::string name = in.read_dotted_name("the name of a namespace");
  if (!name.empty()) context.name_space += name + ".";
  in.expect("{");
  while (!in.accept("}")) read_file_item(context);
  context.name_space.resize(outer_length);
}

void read_file_item(Context& context) {
  if (context.in.accept(".namespace")) {
    read_namespace(context);
  } else if (!accept_manifest_declaration(context) && !accept_member(context) &&
             !accept_attribute(context, context.module.attributes)) {
    context.in.fail_expected("a declaration such as .assembly, .class or .method");
  }
}

}  // namespace

bool accept_common_declaration(Context& context) {
  Cursor& in = context.in;
  if (in.accept(".data")) {
    read_data_block(context);
  } else if (in.accept(".typedef")) {
    read_typedef(context);
  } else if (in.at(".line") || in.at("#line") || in.at(".language")) {
    skip_source_position(in);
    context.omissions.insert(Omission::DebugInformation);
  } else {
    return in.accept(";");
  }
  return true;
}

void read_declarations(Context& context) {
  do {
    read_file_item(context);
  } while (!context.in.at(TokenKind::End));
  resolve_data_uses(context);
}

}  // namespace cilfuzz::formats::ilasm
