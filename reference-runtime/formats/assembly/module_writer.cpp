// Writes a Module's definitions as the rows of an assembly.
//
// The tokens of all types, fields and methods follow from their order, so one pass over the module can write
// every row and every body, adding references as it meets them. Only generic parameters wait until the end:
// their table is sorted by owner, and other rows point into it.
#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/assembly/body_writer.hpp"
#include "reference-runtime/formats/assembly/encodings.hpp"
#include "reference-runtime/formats/assembly/pe_writer.hpp"

namespace cilfuzz::formats {
namespace {

constexpr uint32_t flag_if(bool condition, uint32_t flag) { return condition ? flag : 0; }

/// Runtimes insist that an assembly has a name, and that a program is an assembly.
std::string_view assembly_name(const cil::Module& module) {
  if (module.assembly && !module.assembly->identity.name.empty()) return module.assembly->identity.name;
  const std::string_view stem = std::string_view(module.name).substr(0, module.name.rfind('.'));
  return stem.empty() ? "program" : stem;
}

class ModuleWriter {
 public:
  explicit ModuleWriter(const cil::Module& module) : module_(module) {}

  std::string write() {
    lay_out_data();
    write_manifest();
    for (const cil::TypeDef& type : module_.types) write_type(type);
    write_generic_parameters();
    const Token entry_point =
        module_.entry_point ? members_.definition(*module_.entry_point, "the entry point") : 0;
    return write_pe({.data = data_.view(),
                     .code = bodies_.code(),
                     .resources = resources_.view(),
                     .metadata = metadata_.finish(bodies_.code()),
                     .entry_point = entry_point});
  }

 private:
  struct GenericOwner {
    Token token;
    const std::vector<cil::GenericParameter>* parameters;
  };

  // The manifest

  void lay_out_data() {
    for (const cil::DataBlock& block : module_.data) {
      data_rvas_.push_back(kDataRva + data_.size());
      data_.append(to_view(block.bytes));
    }
    // Even an empty block needs an address inside the section.
    if (!module_.data.empty() && module_.data.back().bytes.empty()) data_.u8(0);
  }

  void write_manifest() {
    const std::string name = !module_.name.empty() ? module_.name
                                                   : fmt::format("{}.{}", assembly_name(module_),
                                                                 module_.entry_point ? "exe" : "dll");
    write_attributes(
        metadata_.add<Table::Module>({0, metadata_.string(name), MetadataWriter::kModuleGuid, 0, 0}),
        module_.attributes);
    if (module_.assembly || module_.entry_point)
      write_assembly_row(module_.assembly.value_or(cil::AssemblyDef{}));
    Token reference = make_token(Table::AssemblyRef, 1);
    for (const cil::AssemblyName& assembly : module_.assembly_references) {
      write_attributes(reference++, assembly.attributes);
    }
    for (const std::string& library : module_.module_references) module_ref(library);
    write_exported_types();
    for (const cil::Resource& resource : module_.resources) write_resource(resource);
  }

  void write_assembly_row(const cil::AssemblyDef& assembly) {
    const cil::AssemblyName& name = assembly.identity;
    const auto [major, minor, build, revision] = name.version;
    const Token token = metadata_.add<Table::Assembly>(
        {assembly.hash_algorithm, major, minor, build, revision, name.flags, metadata_.blob(name.public_key),
         metadata_.string(assembly_name(module_)), metadata_.string(name.culture)});
    write_security(token, assembly.security);
    write_attributes(token, name.attributes);
  }

  Token module_ref(std::string_view name) {
    return module_refs_.find_or_add<Table::ModuleRef>(metadata_, {metadata_.string(name)});
  }

  void write_exported_types() {
    if (module_.exported_types.empty()) return;
    std::vector<Token> tokens(module_.type_name_count());
    Token next = make_token(Table::ExportedType, 1);
    for (const cil::ExportedType& type : module_.exported_types) tokens[cil::index_of(type.name)] = next++;
    for (const cil::ExportedType& type : module_.exported_types) {
      const cil::TypeName& parts = module_[type.name];
      const Token scope = parts.enclosing          ? tokens[cil::index_of(*parts.enclosing)]
                          : parts.assembly.empty() ? 0
                                                   : types_.assembly(parts.assembly);
      if (scope == 0) {
        throw BadInput(fmt::format("the exported type {} is in no assembly", describe(module_, type.name)));
      }
      const auto [name, name_space] = types_.name_columns(parts.name);
      metadata_.add<Table::ExportedType>({type.flags, 0, name, name_space, scope});
    }
  }

  void write_resource(const cil::Resource& resource) {
    resources_.align(8);
    metadata_.add<Table::ManifestResource>(
        {resources_.size(), resource.flags, metadata_.string(resource.name), 0});
    resources_.integer(resource.content.size(), 4);
    resources_.append(to_view(resource.content));
  }

  // Types and members

  void write_type(const cil::TypeDef& type) {
    const auto [name, name_space] = types_.name_columns(module_[type.name].name);
    const Token token = metadata_.add<Table::TypeDef>(
        {type.flags | flag_if(!type.security.empty(), cil::type_flags::kHasSecurity), name, name_space,
         type.base ? types_.token(*type.base) : 0, metadata_.next_row(Table::Field),
         metadata_.next_row(Table::MethodDef)});
    const uint32_t row = row_of(token);
    write_nesting(row, type.name);
    if (type.packing != 0 || type.size != 0)
      metadata_.add<Table::ClassLayout>({type.packing, type.size, row});
    for (const cil::InterfaceImplementation& interface : type.interfaces) {
      write_attributes(metadata_.add<Table::InterfaceImpl>({row, types_.token(interface.type)}),
                       interface.attributes);
    }
    for (const cil::FieldDef& field : type.fields) write_field(field);
    for (const cil::MethodDef& method : type.methods) write_method(type, method);
    for (const cil::MethodOverride& entry : type.overrides) {
      metadata_.add<Table::MethodImpl>({row, plain_method(entry.body), plain_method(entry.declaration)});
    }
    if (!type.properties.empty())
      metadata_.add<Table::PropertyMap>({row, metadata_.next_row(Table::Property)});
    for (const cil::PropertyDef& property : type.properties) write_property(property);
    if (!type.events.empty()) metadata_.add<Table::EventMap>({row, metadata_.next_row(Table::Event)});
    for (const cil::EventDef& event : type.events) write_event(event);
    if (!type.generic_parameters.empty()) generic_owners_.push_back({token, &type.generic_parameters});
    write_security(token, type.security);
    write_attributes(token, type.attributes);
  }

  void write_nesting(uint32_t row, cil::TypeNameId name) {
    if (!module_[name].enclosing) return;
    const Token enclosing = types_.token(*module_[name].enclosing);
    if (table_of(enclosing) != Table::TypeDef) {
      throw BadInput(
          fmt::format("the type {} is nested in one of another assembly", describe(module_, name)));
    }
    metadata_.add<Table::NestedClass>({row, row_of(enclosing)});
  }

  void write_field(const cil::FieldDef& field) {
    using namespace implied_flags;
    const uint32_t flags = field.flags | flag_if(field.data.has_value(), kFieldHasRva) |
                           flag_if(!field.marshal.empty(), kFieldHasMarshal) |
                           flag_if(field.constant.has_value(), kFieldHasDefault);
    const Token token = metadata_.add<Table::Field>(
        {flags, metadata_.string(field.name), types_.field_signature(field.type)});
    if (field.offset) metadata_.add<Table::FieldLayout>({*field.offset, row_of(token)});
    if (field.data) {
      if (cil::index_of(*field.data) >= data_rvas_.size()) {
        throw BadInput(fmt::format("the data of the field {} is not defined", field.name));
      }
      metadata_.add<Table::FieldRva>({data_rvas_[cil::index_of(*field.data)], row_of(token)});
    }
    write_constant(token, field.constant);
    write_marshal(token, field.marshal);
    write_attributes(token, field.attributes);
  }

  void write_method(const cil::TypeDef& owner, const cil::MethodDef& method) {
    const uint32_t flags = method.flags | flag_if(method.pinvoke.has_value(), cil::method_flags::kPInvoke) |
                           flag_if(!method.security.empty(), cil::method_flags::kHasSecurity);
    const Token token = metadata_.add<Table::MethodDef>(
        {method.body ? write_body(owner, method) : 0, method.implementation, flags,
         metadata_.string(method.name), types_.method_signature(method.signature),
         metadata_.next_row(Table::Param)});
    write_parameter(0, method.result);
    const size_t described = std::min(method.parameters.size(), module_[method.signature].parameters.size());
    for (uint32_t i = 0; i < described; ++i) write_parameter(i + 1, method.parameters[i]);
    if (method.pinvoke) {
      const cil::PInvoke& import = *method.pinvoke;
      metadata_.add<Table::ImplMap>(
          {import.flags, token,
           metadata_.string(import.entry_point.empty() ? method.name : import.entry_point),
           row_of(module_ref(import.library))});
    }
    if (!method.generic_parameters.empty()) generic_owners_.push_back({token, &method.generic_parameters});
    write_security(token, method.security);
    write_attributes(token, method.attributes);
  }

  /// Returns the body's address.
  uint32_t write_body(const cil::TypeDef& owner, const cil::MethodDef& method) {
    try {
      return code_rva(data_.size()) + bodies_.write(*method.body);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}::{}: {}", describe(module_, owner.name), method.name, error.what()));
    }
  }

  void write_parameter(uint32_t sequence, const cil::ParameterDef& parameter) {
    using namespace implied_flags;
    const uint32_t flags = parameter.flags | flag_if(parameter.constant.has_value(), kParameterHasDefault) |
                           flag_if(!parameter.marshal.empty(), kParameterHasMarshal);
    if (flags == 0 && parameter.name.empty() && parameter.attributes.empty()) return;
    const Token token = metadata_.add<Table::Param>({flags, sequence, metadata_.string(parameter.name)});
    write_constant(token, parameter.constant);
    write_marshal(token, parameter.marshal);
    write_attributes(token, parameter.attributes);
  }

  void write_property(const cil::PropertyDef& property) {
    const Token token = metadata_.add<Table::Property>(
        {property.flags | flag_if(property.constant.has_value(), implied_flags::kPropertyHasDefault),
         metadata_.string(property.name), types_.property_signature(property.signature)});
    write_constant(token, property.constant);
    write_accessors(token, property.accessors);
    write_attributes(token, property.attributes);
  }

  void write_event(const cil::EventDef& event) {
    const Token token = metadata_.add<Table::Event>(
        {event.flags, metadata_.string(event.name), event.type ? types_.token(*event.type) : 0});
    write_accessors(token, event.accessors);
    write_attributes(token, event.attributes);
  }

  void write_generic_parameters() {
    const auto key = [](const GenericOwner& owner) {
      return encode_index(CodedIndex::TypeOrMethodDef, owner.token);
    };
    std::sort(generic_owners_.begin(), generic_owners_.end(),
              [&](const GenericOwner& a, const GenericOwner& b) { return key(a) < key(b); });
    for (const GenericOwner& owner : generic_owners_) {
      uint32_t number = 0;
      for (const cil::GenericParameter& parameter : *owner.parameters) {
        const Token token = metadata_.add<Table::GenericParam>(
            {number++, parameter.flags, owner.token, metadata_.string(parameter.name)});
        for (const cil::TypeId constraint : parameter.constraints) {
          metadata_.add<Table::GenericParamConstraint>({row_of(token), types_.token(constraint)});
        }
        write_attributes(token, parameter.attributes);
      }
    }
  }

  // What several kinds of row can have

  /// A MethodDef or a MemberRef, for the columns that cannot hold an instantiation.
  Token plain_method(cil::MethodRefId method) {
    if (!module_[method].type_arguments.empty()) {
      throw BadInput(
          fmt::format("an override or an attribute names the instantiation {}", describe(module_, method)));
    }
    return members_.token(method);
  }

  void write_accessors(Token owner, const std::vector<cil::Accessor>& accessors) {
    for (const cil::Accessor& accessor : accessors) {
      metadata_.add<Table::MethodSemantics>({static_cast<uint32_t>(accessor.kind),
                                             row_of(members_.definition(accessor.method, "the accessor")),
                                             owner});
    }
  }

  void write_constant(Token owner, const std::optional<cil::Constant>& constant) {
    if (!constant) return;
    constexpr std::string_view kNull{"\0\0\0\0", 4};
    const std::string_view value = constant->kind == cil::TypeKind::Class ? kNull : to_view(constant->value);
    metadata_.add<Table::Constant>({element_type(constant->kind), owner, metadata_.blob(value)});
  }

  void write_marshal(Token owner, const cil::Bytes& descriptor) {
    if (!descriptor.empty()) metadata_.add<Table::FieldMarshal>({owner, metadata_.blob(descriptor)});
  }

  void write_security(Token owner, const std::vector<cil::SecurityDeclaration>& declarations) {
    for (const cil::SecurityDeclaration& declaration : declarations) {
      metadata_.add<Table::DeclSecurity>(
          {declaration.action, owner, metadata_.blob(declaration.permission_set)});
    }
  }

  void write_attributes(Token owner, const cil::CustomAttributes& attributes) {
    for (const cil::CustomAttribute& attribute : attributes) {
      metadata_.add<Table::CustomAttribute>(
          {owner, plain_method(attribute.constructor), metadata_.blob(attribute.value)});
    }
  }

  const cil::Module& module_;
  MetadataWriter metadata_;
  TypeWriter types_{module_, metadata_};
  MemberWriter members_{module_, metadata_, types_};
  BodyWriter bodies_{module_, metadata_, types_, members_};
  RowIndex module_refs_;
  ByteWriter data_;
  ByteWriter resources_;
  std::vector<uint32_t> data_rvas_;
  std::vector<GenericOwner> generic_owners_;
};

}  // namespace

std::string write_assembly(const cil::Module& module) { return ModuleWriter(module).write(); }

}  // namespace cilfuzz::formats
