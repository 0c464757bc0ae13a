// Declarations about the assembly, the module and the image (ECMA-335 II.6).
#include <algorithm>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/formats/assembly/pe_format.hpp"
#include "reference-runtime/formats/ilasm/blob.hpp"
#include "reference-runtime/formats/ilasm/read/attributes.hpp"
#include "reference-runtime/formats/ilasm/read/declarations.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

cil::Bytes read_assigned_bytes(Cursor& in) {
  in.expect("=");
  return in.read_bytes();
}

/// Disassemblers leave a name such as `my-test.exe` unquoted.
std::string read_file_name(Cursor& in) {
  if (!in.peek().is_name() && !in.at(TokenKind::Number)) in.fail_expected("a name");
  std::string name(in.take().text);
  while (in.peek().touches_previous && !in.at("{") && !in.at("}") && !in.at(TokenKind::End))
    name += in.take().text;
  return name;
}

void read_version(Cursor& in, cil::AssemblyName& assembly) {
  for (size_t i = 0; i < assembly.version.size(); ++i) {
    if (i != 0) in.expect(":");
    assembly.version[i] = in.accept("*") ? 0 : static_cast<uint16_t>(in.read_unsigned(UINT16_MAX));
  }
}

std::string read_culture(Cursor& in) {
  if (!in.accept("=")) return in.at(TokenKind::QuotedName) ? std::string(in.take().text) : in.read_string();
  std::u16string culture = to_units(in.read_bytes());
  culture.resize(std::min(culture.size(), culture.find(u'\0')));
  return cil::to_utf8(culture);
}

/// What an assembly and a reference to one can both declare.
bool accept_identity_item(Context& context, cil::AssemblyName& assembly) {
  Cursor& in = context.in;
  if (in.accept(".ver")) {
    read_version(in, assembly);
  } else if (in.accept(".publickey") || in.accept(".originator")) {
    assembly.public_key = read_assigned_bytes(in);
    assembly.flags |= kFullPublicKey;
  } else if (in.accept(".locale") || in.accept(".culture")) {
    assembly.culture = read_culture(in);
  } else {
    return accept_attribute(context, assembly.attributes) || accept_common_declaration(context);
  }
  return true;
}

cil::AssemblyName read_assembly_header(Cursor& in) {
  const Token& start = in.peek();
  cil::AssemblyName assembly{.flags = in.read_flags(kAssemblyFlags)};
  if (in.at("{")) {  // What looked like a flag, as in `.assembly library {}`, is the name.
    in.rewind_to(start);
    assembly.flags = 0;
  }
  assembly.name = read_file_name(in);
  return assembly;
}

void read_assembly(Context& context) {
  Cursor& in = context.in;
  const Token& start = in.peek();
  cil::AssemblyDef assembly{.identity = read_assembly_header(in)};
  std::optional<cil::AssemblyDef>& earlier = context.module.assembly;
  if (earlier && earlier->identity.name != assembly.identity.name) in.fail(start, "a second .assembly");
  if (earlier) assembly = std::move(*earlier);
  in.expect("{");
  while (!in.accept("}")) {
    if (in.accept_phrase(".hash algorithm")) {
      assembly.hash_algorithm = in.read_unsigned();
    } else if (!accept_identity_item(context, assembly.identity) &&
               !accept_security(context, assembly.security)) {
      in.fail_expected("a directive of an assembly or '}'");
    }
  }
  context.module.assembly = std::move(assembly);
}

void read_assembly_reference(Context& context) {
  Cursor& in = context.in;
  cil::AssemblyName reference = read_assembly_header(in);
  if (in.accept("as")) context.names.add_alias(in.read_dotted_name("an alias"), reference.name);
  in.expect("{");
  while (!in.accept("}")) {
    if (in.accept(".publickeytoken")) {
      reference.public_key = read_assigned_bytes(in);
      reference.flags &= ~kFullPublicKey;
    } else if (in.accept(".hash")) {
      reference.hash = read_assigned_bytes(in);
    } else if (in.accept("auto")) {
      if (reference.name == "mscorlib") reference = cil::mscorlib_reference();
    } else if (!accept_identity_item(context, reference)) {
      in.fail_expected("a directive of an assembly reference or '}'");
    }
  }
  if (context.declared_assemblies.insert(reference.name).second) {
    context.module.assembly_references.push_back(std::move(reference));
  }
}

/// `.class extern Outer/Inner` in an exported type names one that is already exported.
cil::TypeNameId read_exported_outer(Context& context) {
  Cursor& in = context.in;
  std::optional<cil::TypeNameId> outer;
  do {
    const Token& start = in.peek();
    const std::string name = in.read_dotted_name("the name of a type");
    const auto& exported = context.module.exported_types;
    in.spend(start, exported.size());
    const auto found = std::find_if(exported.rbegin(), exported.rend(), [&](const cil::ExportedType& type) {
      return context.module[type.name].name == name &&
             (!outer || context.module[type.name].enclosing == outer);
    });
    if (found == exported.rend()) in.fail(start, "undefined exported type", name);
    outer = found->name;
  } while (in.accept("/"));
  return *outer;
}

void read_exported_type(Context& context) {
  Cursor& in = context.in;
  const uint32_t flags = in.read_flags(kExportedTypeFlags);
  cil::TypeName name{.name = context.name_space + in.read_dotted_name("the name of a type")};
  in.expect("{");
  while (!in.accept("}")) {
    if (in.accept_phrase(".assembly extern")) {
      name.assembly = context.names.assembly_called(in.read_dotted_name("the name of an assembly"));
    } else if (in.accept_phrase(".class extern")) {
      name.enclosing = read_exported_outer(context);
    } else if (in.accept(".class")) {
      in.read_unsigned();  // A hint at the type's token.
    } else if (in.at(".file")) {
      in.fail_unsupported(in.peek(), "a type in another module of the same assembly");
    } else if (!skip_attribute(context)) {
      in.fail_expected("a directive of an exported type or '}'");
    }
  }
  in.spend(in.peek(), name.name.size());
  context.module.exported_types.push_back({context.module.intern(std::move(name)), flags});
}

cil::Bytes read_resource_file(Context& context, const Token& at, const std::string& name) {
  std::string content;
  try {
    content = context.resources(name);
  } catch (const BadInput& error) {
    context.in.fail(at, std::string("this resource needs its file: ") + error.what());
  }
  context.in.spend(at, content.size());
  return {content.begin(), content.end()};
}

/// II.6.2.2 leaves the content in a file beside the text. We also take it as a `bytearray` between the
/// braces.
void read_resource(Context& context) {
  Cursor& in = context.in;
  cil::Resource resource{.flags = in.read_flags(kResourceFlags)};
  const Token& start = in.peek();
  resource.name = read_file_name(in);
  const std::string file = in.accept("as") ? read_file_name(in) : resource.name;
  std::optional<cil::Bytes> content;
  in.expect("{");
  while (!in.accept("}")) {
    if (in.at(".file") || in.at(".assembly")) in.fail_unsupported(in.peek(), "a resource in another file");
    if (!content && in.accept("bytearray")) {
      content = in.read_bytes();
    } else if (!skip_attribute(context)) {
      in.fail_expected("a directive of a resource or '}'");
    }
  }
  resource.content = content ? std::move(*content) : read_resource_file(context, start, file);
  context.module.resources.push_back(std::move(resource));
}

/// Only a use of the other file would matter, and that is refused where it stands.
void skip_file(Cursor& in) {
  in.accept("nometadata");
  read_file_name(in);
  if (in.accept(".hash")) read_assigned_bytes(in);
  if (in.at(".entrypoint")) in.fail_unsupported(in.peek(), "an entry point in another file");
}

/// These shape the PE file, and not the program.
bool accept_image_option(Context& context) {
  Cursor& in = context.in;
  const auto note_unless = [&](bool is_usual) {
    if (!is_usual) context.omissions.insert(Omission::ImageOptions);
  };
  if (in.accept(".subsystem")) {
    note_unless(in.read_integer(64) == pe::kConsoleSubsystem);
  } else if (in.accept(".stackreserve")) {
    note_unless(in.read_integer(64) == pe::kStackReserve);
  } else if (in.accept(".corflags")) {
    note_unless((in.read_integer(64) & pe::k32BitsRequired) == 0);
  } else if (in.accept(".imagebase") || in.accept_phrase(".file alignment")) {
    in.read_integer(64);
  } else {
    return in.accept(".mscorlib");
  }
  return true;
}

}  // namespace

bool accept_manifest_declaration(Context& context) {
  Cursor& in = context.in;
  if (accept_image_option(context)) return true;
  if (in.accept_phrase(".assembly extern")) {
    read_assembly_reference(context);
  } else if (in.accept(".assembly")) {
    read_assembly(context);
  } else if (in.accept_phrase(".module extern")) {
    context.module.module_references.push_back(read_file_name(in));
  } else if (in.accept(".module")) {
    if (in.peek().is_name() || in.at(TokenKind::Number)) context.module.name = read_file_name(in);
  } else if (in.accept_phrase(".class extern")) {
    read_exported_type(context);
  } else if (in.accept(".mresource")) {
    read_resource(context);
  } else if (in.accept(".file")) {
    skip_file(in);
  } else if (in.at(".vtfixup") || in.at(".vtable")) {
    in.fail_unsupported(in.peek(), in.peek().text);
  } else {
    return false;
  }
  return true;
}

}  // namespace cilfuzz::formats::ilasm
