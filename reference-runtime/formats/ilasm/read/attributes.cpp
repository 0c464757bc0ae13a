#include "reference-runtime/formats/ilasm/read/attributes.hpp"

#include <fmt/core.h>

#include "reference-runtime/formats/ilasm/blob.hpp"
#include "reference-runtime/formats/ilasm/read/literals.hpp"
#include "reference-runtime/formats/ilasm/read/types.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::Bytes;
using cil::TypeKind;

/// From Bool to R8, TypeKind is in the order of the element types of II.23.1.16.
uint8_t tag_of(TypeKind scalar) { return static_cast<uint8_t>(index_of(scalar) + 1); }
TypeKind scalar_of(uint8_t tag) { return static_cast<TypeKind>(tag - 1); }

std::string display_name(const cil::Module& module, const std::string& assembly) {
  for (const cil::AssemblyName& reference : module.assembly_references) {
    if (reference.name != assembly) continue;
    const auto& version = reference.version;
    std::string name =
        fmt::format("{}, Version={}.{}.{}.{}, Culture={}", assembly, version[0], version[1], version[2],
                    version[3], reference.culture.empty() ? "neutral" : reference.culture);
    name += (reference.flags & kFullPublicKey) != 0 ? ", PublicKey=" : ", PublicKeyToken=";
    for (const uint8_t byte : reference.public_key) name += fmt::format("{:02x}", byte);
    return reference.public_key.empty() ? name + "null" : name;
  }
  return assembly;
}

/// A class name, or `class 'TEXT'`, as reflection spells it.
std::string read_reflection_name(Context& context) {
  Cursor& in = context.in;
  if (in.accept("class") && in.at(TokenKind::QuotedName)) return std::string(in.take().text);
  const cil::TypeName* part = &context.module[read_class_name(context)];
  std::string name = part->name;
  while (part->enclosing) {
    part = &context.module[*part->enclosing];
    name.insert(0, part->name + "+");
  }
  if (!part->assembly.empty()) name += ", " + display_name(context.module, part->assembly);
  in.spend(in.peek(), name.size() + context.module.assembly_references.size());
  return name;
}

uint8_t read_element_tag(Cursor& in) {
  if (in.accept("type")) return tag::kType;
  if (in.accept("object")) return tag::kBoxed;
  if (in.accept("string")) return tag::kString;
  const Token& start = in.peek();
  const std::optional<TypeKind> kind = accept_builtin(in);
  if (!kind || scalar_size(*kind) == 0) in.fail_expected(start, "the type of an attribute's argument");
  return tag_of(*kind);
}

enum class Tagged : uint8_t { No, Yes };
void read_argument(Context& context, Bytes& blob, Tagged tagged);

void read_element(Context& context, uint8_t element, Bytes& blob) {
  Cursor& in = context.in;
  if (element == tag::kBoxed) {
    read_argument(context, blob, Tagged::Yes);
  } else if (element != tag::kString && element != tag::kType) {
    append_little_endian(blob, read_scalar(in, scalar_of(element)), scalar_size(scalar_of(element)));
  } else if (in.accept("nullref")) {
    blob.push_back(tag::kNull);
  } else if (element == tag::kType) {
    append_counted(blob, read_reflection_name(context));
  } else {
    append_counted(blob, in.at(TokenKind::QuotedName) ? std::string(in.take().text) : in.read_string());
  }
}

/// `int32(1)` or `int32[2](1 2)`
void read_argument(Context& context, Bytes& blob, Tagged tagged) {
  Cursor& in = context.in;
  const Cursor::Nesting nesting(in);
  if (in.accept("bytearray")) return append(blob, in.read_bytes());
  const uint8_t element = read_element_tag(in);
  const bool is_vector = in.accept("[");
  if (tagged == Tagged::Yes) append(blob, is_vector ? Bytes{tag::kVector, element} : Bytes{element});
  int64_t count = 1;
  if (is_vector) {
    count = in.read_integer(32);  // A null array has -1.
    append_little_endian(blob, static_cast<uint64_t>(count), 4);
    in.expect("]");
  }
  in.expect("(");
  for (int64_t i = 0; i < count; ++i) read_element(context, element, blob);
  in.expect(")");
}

void read_declared_type(Context& context, Bytes& blob) {
  Bytes type;
  if (context.in.accept("enum")) {
    type.push_back(tag::kEnum);
    append_counted(type, read_reflection_name(context));
  } else {
    type.push_back(read_element_tag(context.in));
  }
  if (context.in.accept_phrase("[ ]")) blob.push_back(tag::kVector);
  append(blob, type);
}

struct NamedArguments {
  size_t count = 0;
  Bytes bytes;
};

/// Any number of `property int32 Name = int32(1)`, and the closing brace.
NamedArguments read_named_arguments(Context& context) {
  Cursor& in = context.in;
  NamedArguments named;
  for (; !in.accept("}"); ++named.count) {
    if (!in.at("field") && !in.at("property")) in.fail_expected("'field', 'property' or '}'");
    named.bytes.push_back(in.take().is("field") ? tag::kField : tag::kProperty);
    read_declared_type(context, named.bytes);
    append_counted(named.bytes, in.read_member_name());
    in.expect("=");
    read_argument(context, named.bytes, Tagged::No);
  }
  return named;
}

Bytes read_attribute_value(Context& context) {
  Cursor& in = context.in;
  Bytes blob;
  if (in.at(TokenKind::String)) {
    append(blob, in.read_string());
  } else if (in.accept("{")) {
    blob = {0x01, 0x00};
    while (!in.at("}") && !in.at("field") && !in.at("property")) read_argument(context, blob, Tagged::No);
    const NamedArguments named = read_named_arguments(context);
    append_little_endian(blob, named.count, 2);
    append(blob, named.bytes);
  } else {
    in.accept("bytearray");
    blob = in.read_bytes();
  }
  return blob;
}

/// II.21: apart from System.Type, a named type in an attribute's constructor is an enum.
void note_enums(Context& context, cil::MethodRefId constructor) {
  const cil::Module& module = context.module;
  for (const cil::TypeId parameter : module[module[constructor].signature].parameters) {
    const cil::Type& type = module[parameter];
    if (type.kind == TypeKind::Class && module[type.name].name != "System.Type")
      context.names.note_value_type(type.name);
  }
}

/// The binary form of II.22.11.
class PermissionSet {
 public:
  void add(const std::string& type, const NamedArguments& named) {
    Bytes arguments;
    append_compressed(arguments, named.count);
    append(arguments, named.bytes);
    append_counted(permissions_, type);
    append_counted(permissions_, arguments);
    ++count_;
  }

  Bytes blob() const {
    Bytes blob{'.'};
    append_compressed(blob, count_);
    append(blob, permissions_);
    return blob;
  }

 private:
  size_t count_ = 0;
  Bytes permissions_;
};

Bytes read_permission_set(Context& context) {
  Cursor& in = context.in;
  in.accept("=");
  if (in.at(TokenKind::String)) return to_bytes(read_string_units(in));
  if (!in.accept("{")) {
    in.accept("bytearray");
    return in.read_bytes();
  }
  PermissionSet set;
  in.read_list_until("}", [&] {
    const std::string type = read_reflection_name(context);
    in.expect("=");
    in.expect("{");
    set.add(type, read_named_arguments(context));
  });
  return set.blob();
}

/// `"Name" = VALUE` in a `.permission`, where the value's form gives its type.
void read_name_value_pair(Context& context, Bytes& blob) {
  Cursor& in = context.in;
  const std::string name = in.at(TokenKind::String) ? in.read_string() : in.read_dotted_name("a name");
  in.expect("=");
  blob.push_back(tag::kProperty);
  Bytes value;
  if (in.at("true") || in.at("false")) {
    blob.push_back(tag::kBool);
    read_element(context, tag::kBool, value);
  } else if (in.at(TokenKind::String) || in.at(TokenKind::Number)) {
    blob.push_back(in.at(TokenKind::String) ? tag::kString : tag::kInt32);
    read_element(context, blob.back(), value);
  } else if (in.at("int32")) {
    blob.push_back(tag::kInt32);
    read_argument(context, value, Tagged::No);
  } else {
    blob.push_back(tag::kEnum);
    append_counted(blob, read_reflection_name(context));
    in.expect("(");
    const uint8_t element = in.peek(1).is(":") ? read_element_tag(in) : tag::kInt32;
    in.accept(":");
    read_element(context, element, value);
    in.expect(")");
  }
  append_counted(blob, name);
  append(blob, value);
}

Bytes read_permission(Context& context) {
  Cursor& in = context.in;
  const std::string type = read_reflection_name(context);
  NamedArguments named;
  if (in.accept_phrase("= {")) {
    named = read_named_arguments(context);
  } else if (in.accept("(")) {
    in.read_list_until(")", [&] {
      read_name_value_pair(context, named.bytes);
      ++named.count;
    });
  }
  PermissionSet set;
  set.add(type, named);
  return set.blob();
}

/// `[N]`, counting from 1, or a name.
size_t read_generic_index(Cursor& in, size_t count, const GenericNames& names) {
  const Token& start = in.peek();
  size_t index = count;
  if (in.at("[")) {
    index = size_t{in.read_index()} - 1;
  } else if (const auto found = names.find(in.read_identifier("a generic parameter")); found != names.end()) {
    index = found->second;
  }
  if (index >= count) in.fail(start, "there is no such generic parameter");
  return index;
}

}  // namespace

bool accept_attribute(Context& context, cil::CustomAttributes& target) {
  Cursor& in = context.in;
  if (const auto* alias = context.accept_alias<cil::CustomAttribute>()) {
    in.spend(in.peek(), alias->value.size());
    target.push_back(*alias);
    return true;
  }
  if (!in.accept(".custom")) return false;
  // Disassemblers name an owner when it is a reference, and a Module keeps no attributes on those.
  const bool names_owner = in.accept("(");
  if (names_owner) {
    read_member_or_type(context);
    in.expect(")");
  }

  cil::CustomAttribute attribute{.constructor = read_method_ref(context, {.has_this = true})};
  note_enums(context, attribute.constructor);
  if (in.accept("=")) attribute.value = read_attribute_value(context);
  if (names_owner) {
    context.omissions.insert(Omission::MinorAttributes);
  } else {
    target.push_back(std::move(attribute));
  }
  return true;
}

bool skip_attribute(Context& context) {
  cil::CustomAttributes not_kept;
  if (!accept_attribute(context, not_kept)) return false;
  context.omissions.insert(Omission::MinorAttributes);
  return true;
}

bool accept_security(Context& context, std::vector<cil::SecurityDeclaration>& target) {
  Cursor& in = context.in;
  if (!in.at(".permission") && !in.at(".permissionset")) return false;
  const bool is_set = in.take().is(".permissionset");
  const Keyword* action = in.accept_keyword(kSecurityActions);
  if (action == nullptr && !in.at(TokenKind::Number)) in.fail_expected("a security action");
  target.push_back(
      {.action = static_cast<uint16_t>(action != nullptr ? action->value : in.read_unsigned(UINT16_MAX)),
       .permission_set = is_set ? read_permission_set(context) : read_permission(context)});
  return true;
}

bool accept_generic_attributes(Context& context, std::vector<cil::GenericParameter>& parameters,
                               const GenericNames& names) {
  Cursor& in = context.in;
  const bool on_constraint = in.accept_phrase(".param constraint");
  if (!on_constraint && !in.accept_phrase(".param type")) return false;
  cil::GenericParameter& parameter = parameters[read_generic_index(in, parameters.size(), names)];
  if (on_constraint) {
    in.expect(",");
    read_type_token(context);
    while (skip_attribute(context)) {
    }
  } else {
    read_attributes(context, parameter.attributes);
  }
  return true;
}

void read_attributes(Context& context, cil::CustomAttributes& target) {
  while (accept_attribute(context, target)) {
  }
}

}  // namespace cilfuzz::formats::ilasm
