// The columns of each table, stated once for the reader and the writer. A change here is a new format
// version.
//
// A number, an id or a string takes one cell. An optional number or id takes two: whether it is there, and
// its value. A list, or an optional row, takes one cell for its length, and its items are the next rows of
// their own table.
#pragma once

#include <type_traits>

#include "reference-runtime/formats/metadata/container.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"

namespace cilfuzz::formats::metadata {

template <class T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

/// A module's pools, in the order of their ids.
struct Pools {
  std::vector<cil::TypeName> names;
  std::vector<cil::Type> types;
  std::vector<cil::Signature> signatures;
  std::vector<cil::MethodRef> methods;
  std::vector<cil::FieldRef> fields;
};

struct Usage {
  enum class Token : uint8_t { None, Type, Method, Field };

  uint16_t encoding = 0;
  Token token = Token::None;
  uint32_t id = 0;
};

struct Body {
  std::vector<Usage> usages;
};

// Each `io` has row(table, cell...), and transfer(x) for the two kinds that are not stored as they stand.

void columns(auto& io, Scalar auto& number) { io.row(Table::Numbers, number); }
void columns(auto& io, GlobalMetadata& it) {
  io.row(Table::Root, it.modules, it.symbols, it.literals, it.methods);
}

void columns(auto& io, NamedModule& it) { io.transfer(it); }
void columns(auto& io, NamedModule& named, Pools& pools) {
  cil::Module& it = named.module;
  io.row(Table::Modules, named.name, it.name, pools.names, pools.types, pools.signatures, pools.methods,
         pools.fields, it.assembly, it.types, it.data, it.exported_types, it.entry_point);
}

void columns(auto& io, cil::AssemblyDef& assembly) {
  cil::AssemblyName& it = assembly.identity;
  io.row(Table::Assemblies, it.name, it.version[0], it.version[1], it.version[2], it.version[3],
         it.attributes);
}

// References.

void columns(auto& io, cil::TypeName& it) { io.row(Table::TypeNames, it.assembly, it.name, it.enclosing); }
void columns(auto& io, cil::Type& it) {
  // Not as an id: most types leave it at 0, and a module need have no signature.
  auto signature = static_cast<uint32_t>(it.signature);
  io.row(Table::Types, it.kind, it.name, it.element, it.modifier, it.number, signature, it.arguments,
         it.shape.rank, it.shape.sizes, it.shape.lower_bounds);
  it.signature = cil::SignatureId{signature};
}
void columns(auto& io, cil::Signature& it) {
  io.row(Table::Signatures, it.result, it.parameters, it.has_this, it.explicit_this, it.convention,
         it.generic_arity, it.sentinel);
}
void columns(auto& io, cil::MethodRef& it) {
  io.row(Table::MethodRefs, it.owner, it.name, it.signature, it.type_arguments);
}
void columns(auto& io, cil::FieldRef& it) { io.row(Table::FieldRefs, it.owner, it.name, it.type); }

// Definitions.

void columns(auto& io, cil::TypeDef& it) {
  io.row(Table::TypeDefs, it.name, it.flags, it.base, it.packing, it.size, it.interfaces,
         it.generic_parameters, it.fields, it.methods, it.overrides, it.properties, it.events, it.attributes);
}
void columns(auto& io, cil::InterfaceImplementation& it) { io.row(Table::Interfaces, it.type); }
void columns(auto& io, cil::GenericParameter& it) {
  io.row(Table::GenericParameters, it.name, it.flags, it.constraints);
}
void columns(auto& io, cil::FieldDef& it) {
  io.row(Table::Fields, it.name, it.type, it.flags, it.offset, it.constant, it.data, it.attributes);
}
void columns(auto& io, cil::MethodDef& it) {
  io.row(Table::Methods, it.name, it.signature, it.flags, it.implementation, it.generic_parameters, it.body,
         it.pinvoke, it.attributes);
}
void columns(auto& io, cil::MethodBody& it) { io.transfer(it); }
void columns(auto& io, Body& it) { io.row(Table::Bodies, it.usages); }
void columns(auto& io, Usage& it) { io.row(Table::Usages, it.encoding, it.token, it.id); }
void columns(auto& io, cil::PInvoke& it) { io.row(Table::Imports, it.library, it.entry_point, it.flags); }
void columns(auto& io, cil::MethodOverride& it) { io.row(Table::Overrides, it.declaration, it.body); }
void columns(auto& io, cil::PropertyDef& it) {
  io.row(Table::Properties, it.name, it.signature, it.flags, it.accessors);
}
void columns(auto& io, cil::EventDef& it) { io.row(Table::Events, it.name, it.type, it.flags, it.accessors); }
void columns(auto& io, cil::Accessor& it) { io.row(Table::Accessors, it.kind, it.method); }
void columns(auto& io, cil::Constant& it) { io.row(Table::Constants, it.kind, it.value); }
void columns(auto& io, cil::CustomAttribute& it) { io.row(Table::Attributes, it.constructor, it.value); }
void columns(auto& io, cil::DataBlock& it) { io.row(Table::Data, it.bytes); }
void columns(auto& io, cil::ExportedType& it) { io.row(Table::ExportedTypes, it.name, it.flags); }

// What the C++ refers to.

void columns(auto& io, Symbol& it) { io.row(Table::Symbols, it.kind, it.number, it.parts); }
void columns(auto& io, std::u16string& it) { io.row(Table::Literals, it); }
void columns(auto& io, TranslatedMethod& it) { io.row(Table::Functions, it.method, it.context, it.failure); }
void columns(auto& io, ContextDefinition& it) { io.row(Table::Contexts, it.kind, it.usage); }
void columns(auto& io, TranslatedMethod::Failure& it) {
  io.row(Table::Failures, it.kind, it.exception, it.message);
}

}  // namespace cilfuzz::formats::metadata
