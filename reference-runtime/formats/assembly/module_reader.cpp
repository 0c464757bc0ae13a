// Builds a Module from the tables of an assembly.
//
// Tables are flat and point at their owners, while a Module is a tree. So reading has two phases. The first
// builds the tree, giving every list its final size, and notes where the definition of each row has gone.
// The second walks the tables that only add something to a row (a constant, a layout, an attribute, a body).
#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/assembly/body_reader.hpp"
#include "reference-runtime/formats/assembly/data_reader.hpp"
#include "reference-runtime/formats/assembly/encodings.hpp"
#include "reference-runtime/formats/assembly/manifest_reader.hpp"
#include "reference-runtime/formats/conversion.hpp"

namespace cilfuzz::formats {
namespace {

/// Where in the module the definition of each row of one table is.
template <Table kTable, class Definition>
class Placed {
 public:
  explicit Placed(const MetadataReader& metadata) : rows_(metadata.count(kTable) + 1) {}

  Definition& place(uint32_t row, Definition& definition) { return *(rows_[row] = &definition); }
  Definition& operator[](uint32_t row) const {
    if (row < rows_.size() && rows_[row] != nullptr) return *rows_[row];
    throw BadInput(
        fmt::format("row {} of the {} table is missing, or has no owner", row, schema(kTable).name));
  }

 private:
  std::vector<Definition*> rows_;
};

/// Compiler-controlled members may share a name and a signature (II.22.26), but a symbolic reference must
/// tell them apart. Those that clash get ILAsm's suffix for the purpose: $PST and the token.
template <class Definition, class Id>
void rename_clashing(std::vector<Definition>& members, Id Definition::*signature, Token first) {
  const auto is_controlled = [](const Definition& member) {
    return (member.flags & cil::access::kMask) == cil::access::kCompilerControlled;
  };
  if (std::none_of(members.begin(), members.end(), is_controlled)) return;
  std::set<std::pair<std::string, Id>> taken;
  for (const Definition& member : members) {
    if (!is_controlled(member)) taken.emplace(member.name, member.*signature);
  }
  for (size_t i = 0; i < members.size(); ++i) {
    if (is_controlled(members[i]) && !taken.emplace(members[i].name, members[i].*signature).second) {
      members[i].name += fmt::format("$PST{:08X}", first + i);
    }
  }
}

// II.22.9
cil::Constant checked_constant(uint32_t element, std::string_view value) {
  const cil::TypeKind kind = kind_of_element(element).value_or(cil::TypeKind::Void);
  const size_t size = kind == cil::TypeKind::Class ? sizeof(uint32_t) : number_size(kind);
  if (kind == cil::TypeKind::String ? value.size() % 2 != 0 : size == 0 || size != value.size()) {
    throw BadInput(fmt::format("a constant of element type {:#04x} has {} bytes", element, value.size()));
  }
  return {kind, to_bytes(value)};
}

class ModuleReader {
 public:
  ModuleReader(std::string_view content, cil::Module& module) : module_(module), file_(content) {}

  Omissions read() {
    read_manifest(file_, metadata_, references_, module_);
    read_types();
    read_interfaces();
    read_generic_parameters();
    read_properties();
    read_events();

    read_each<Table::GenericParamConstraint>(&ModuleReader::add_constraint);
    read_each<Table::ClassLayout>(&ModuleReader::add_class_layout);
    read_each<Table::FieldLayout>(&ModuleReader::add_field_layout);
    read_each<Table::Constant>(&ModuleReader::add_constant);
    read_each<Table::FieldMarshal>(&ModuleReader::add_marshal);
    read_each<Table::MethodSemantics>(&ModuleReader::add_accessor);
    read_each<Table::MethodImpl>(&ModuleReader::add_override);
    read_each<Table::ImplMap>(&ModuleReader::add_pinvoke);
    read_each<Table::DeclSecurity>(&ModuleReader::add_security);
    read_each<Table::CustomAttribute>(&ModuleReader::add_attribute);
    read_mapped_fields();
    read_bodies();
    read_entry_point();
    put_enclosing_types_first();
    return omissions_;
  }

 private:
  // The tree

  void read_types() {
    module_.types.resize(std::max(metadata_.count(Table::TypeDef), 1U));
    std::vector<bool> is_defined;
    for (uint32_t row = 1; row <= metadata_.count(Table::TypeDef); ++row) {
      const auto [flags, name, name_space, base, fields, methods] = metadata_.row<Table::TypeDef>(row);
      cil::TypeDef& type = types_.place(row, module_.types[row - 1]);
      type.name = references_.type_name(make_token(Table::TypeDef, row));
      is_defined.resize(module_.type_name_count());
      if (is_defined[cil::index_of(type.name)]) {
        throw BadInput(fmt::format("the type {} is defined twice", describe(module_, type.name)));
      }
      is_defined[cil::index_of(type.name)] = true;
      type.flags = flags;
      if (row_of(base) != 0) type.base = references_.type(base);
      read_fields(row, type.fields);
      read_methods(row, type.methods);
    }
  }

  void read_fields(uint32_t owner, std::vector<cil::FieldDef>& fields) {
    using namespace implied_flags;
    const RowRange rows = metadata_.list(Table::TypeDef, owner, Table::Field);
    fields.reserve(rows.size());
    for (uint32_t row = rows.first; row < rows.end; ++row) {
      const auto [flags, name, signature] = metadata_.row<Table::Field>(row);
      cil::FieldDef& field = fields_.place(row, fields.emplace_back());
      field.name = metadata_.string(name);
      field.type = references_.field_signature(signature);
      field.flags = flags & ~(kFieldHasRva | kFieldHasMarshal | kFieldHasDefault);
      references_.define(row, owner, field);
    }
    rename_clashing(fields, &cil::FieldDef::type, make_token(Table::Field, rows.first));
  }

  void read_methods(uint32_t owner, std::vector<cil::MethodDef>& methods) {
    const RowRange rows = metadata_.list(Table::TypeDef, owner, Table::MethodDef);
    methods.reserve(rows.size());
    for (uint32_t row = rows.first; row < rows.end; ++row) {
      const auto [rva, implementation, flags, name, signature, parameters] =
          metadata_.row<Table::MethodDef>(row);
      cil::MethodDef& method = methods_.place(row, methods.emplace_back());
      method.name = metadata_.string(name);
      method.signature = references_.method_signature(signature);
      method.flags = flags;
      method.implementation = implementation;
      read_parameters(row, method);
      references_.define(row, owner, method);
    }
    rename_clashing(methods, &cil::MethodDef::signature, make_token(Table::MethodDef, rows.first));
  }

  void read_parameters(uint32_t owner, cil::MethodDef& method) {
    using namespace implied_flags;
    const RowRange rows = metadata_.list(Table::MethodDef, owner, Table::Param);
    uint32_t count = 0;
    for (uint32_t row = rows.first; row < rows.end; ++row) {
      const auto [flags, sequence, name] = metadata_.row<Table::Param>(row);
      count = std::max(count, sequence);
    }
    if (count > module_[method.signature].parameters.size()) {
      throw BadInput(fmt::format("the method {} describes a parameter {} that it lacks", method.name, count));
    }
    metadata_.charge(count * sizeof(Row<Table::Param>));
    method.parameters.resize(count);
    for (uint32_t row = rows.first; row < rows.end; ++row) {
      const auto [flags, sequence, name] = metadata_.row<Table::Param>(row);
      cil::ParameterDef& parameter =
          parameters_.place(row, sequence == 0 ? method.result : method.parameters[sequence - 1]);
      parameter.name = metadata_.string(name);
      parameter.flags = flags & ~(kParameterHasDefault | kParameterHasMarshal);
    }
  }

  void read_interfaces() {
    std::vector<std::pair<cil::TypeDef*, size_t>> positions;
    for (uint32_t row = 1; row <= metadata_.count(Table::InterfaceImpl); ++row) {
      const auto [owner, interface] = metadata_.row<Table::InterfaceImpl>(row);
      cil::TypeDef& type = types_[owner];
      positions.emplace_back(&type, type.interfaces.size());
      type.interfaces.push_back({.type = references_.type(interface)});
    }
    for (uint32_t i = 0; i < positions.size(); ++i) {
      interfaces_.place(i + 1, positions[i].first->interfaces[positions[i].second]);
    }
  }

  void read_generic_parameters() {
    const auto list_of = [&](Token owner) -> std::vector<cil::GenericParameter>& {
      return table_of(owner) == Table::TypeDef ? types_[row_of(owner)].generic_parameters
                                               : methods_[row_of(owner)].generic_parameters;
    };
    for (uint32_t row = 1; row <= metadata_.count(Table::GenericParam); ++row) {
      const auto [number, flags, owner, name] = metadata_.row<Table::GenericParam>(row);
      list_of(owner).emplace_back();
    }
    for (uint32_t row = 1; row <= metadata_.count(Table::GenericParam); ++row) {
      const auto [number, flags, owner, name] = metadata_.row<Table::GenericParam>(row);
      std::vector<cil::GenericParameter>& list = list_of(owner);
      if (number >= list.size() || !list[number].name.empty()) {
        throw BadInput(fmt::format("the generic parameters of {} are misnumbered", token_name(owner)));
      }
      generic_parameters_.place(row, list[number]) = {.name = std::string(metadata_.string(name)),
                                                      .flags = flags};
    }
  }

  /// Calls `read_member` for each row that an EventMap or a PropertyMap gives to a type.
  template <Table kMap, Table kMembers, class Definition, class Read>
  void read_map(std::vector<Definition> cil::TypeDef::*list, Read read_member) {
    for (uint32_t row = 1; row <= metadata_.count(kMap); ++row) {
      std::vector<Definition>& members = types_[metadata_.row<kMap>(row)[0]].*list;
      if (!members.empty()) throw BadInput(fmt::format("a type is in the {} table twice", schema(kMap).name));
      const RowRange rows = metadata_.list(kMap, row, kMembers);
      members.resize(rows.size());
      for (uint32_t i = 0; i < rows.size(); ++i) read_member(rows.first + i, members[i]);
    }
  }

  void read_properties() {
    read_map<Table::PropertyMap, Table::Property>(
        &cil::TypeDef::properties, [&](uint32_t row, cil::PropertyDef& property) {
          const auto [flags, name, signature] = metadata_.row<Table::Property>(row);
          properties_.place(row, property) = {.name = std::string(metadata_.string(name)),
                                              .signature = references_.property_signature(signature),
                                              .flags = flags & ~implied_flags::kPropertyHasDefault};
        });
  }

  void read_events() {
    read_map<Table::EventMap, Table::Event>(&cil::TypeDef::events, [&](uint32_t row, cil::EventDef& event) {
      const auto [flags, name, type] = metadata_.row<Table::Event>(row);
      events_.place(row, event) = {.name = std::string(metadata_.string(name)), .flags = flags};
      if (row_of(type) != 0) event.type = references_.type(type);
    });
  }

  // What other tables add to it

  template <Table kTable>
  void read_each(void (ModuleReader::*add)(const Row<kTable>&)) {
    for (uint32_t row = 1; row <= metadata_.count(kTable); ++row) (this->*add)(metadata_.row<kTable>(row));
  }

  void add_constraint(const Row<Table::GenericParamConstraint>& row) {
    const auto [owner, constraint] = row;
    generic_parameters_[owner].constraints.push_back(references_.type(constraint));
  }

  void add_class_layout(const Row<Table::ClassLayout>& row) {
    const auto [packing, size, owner] = row;
    types_[owner].packing = packing;
    types_[owner].size = size;
  }

  void add_field_layout(const Row<Table::FieldLayout>& row) {
    const auto [offset, field] = row;
    fields_[field].offset = offset;
  }

  void add_constant(const Row<Table::Constant>& row) {
    const auto [element, owner, value] = row;
    std::optional<cil::Constant>& constant = table_of(owner) == Table::Field ? fields_[row_of(owner)].constant
                                             : table_of(owner) == Table::Param
                                                 ? parameters_[row_of(owner)].constant
                                                 : properties_[row_of(owner)].constant;
    constant = checked_constant(element & 0xFF, metadata_.blob(value));
  }

  void add_marshal(const Row<Table::FieldMarshal>& row) {
    const auto [owner, descriptor] = row;
    (table_of(owner) == Table::Field ? fields_[row_of(owner)].marshal : parameters_[row_of(owner)].marshal) =
        to_bytes(metadata_.blob(descriptor));
  }

  void add_accessor(const Row<Table::MethodSemantics>& row) {
    const auto [kind, method, owner] = row;
    if (!std::has_single_bit(kind) || kind > static_cast<uint32_t>(cil::AccessorKind::Fire)) {
      throw BadInput(fmt::format("an accessor has the unknown kind {:#x}", kind));
    }
    const Token token = make_token(Table::MethodDef, metadata_.checked(Table::MethodDef, method));
    (table_of(owner) == Table::Event ? events_[row_of(owner)].accessors
                                     : properties_[row_of(owner)].accessors)
        .push_back({static_cast<cil::AccessorKind>(kind), references_.method(token)});
  }

  void add_override(const Row<Table::MethodImpl>& row) {
    const auto [owner, body, declaration] = row;
    types_[owner].overrides.push_back({references_.method(declaration), references_.method(body)});
  }

  void add_pinvoke(const Row<Table::ImplMap>& row) {
    const auto [flags, member, name, library] = row;
    if (table_of(member) == Table::Field) throw Unsupported("a field that is imported from a native library");
    methods_[row_of(member)].pinvoke =
        cil::PInvoke{.library = std::string(metadata_.string(metadata_.row<Table::ModuleRef>(library)[0])),
                     .entry_point = std::string(metadata_.string(name)),
                     .flags = flags};
  }

  void add_security(const Row<Table::DeclSecurity>& row) {
    const auto [action, owner, permissions] = row;
    auto& declarations = table_of(owner) == Table::TypeDef     ? types_[row_of(owner)].security
                         : table_of(owner) == Table::MethodDef ? methods_[row_of(owner)].security
                                                               : assembly_at(row_of(owner)).security;
    declarations.push_back({static_cast<uint16_t>(action), to_bytes(metadata_.blob(permissions))});
  }

  void add_attribute(const Row<Table::CustomAttribute>& row) {
    const auto [owner, constructor, value] = row;
    if (cil::CustomAttributes* attributes = attributes_of(owner)) {
      attributes->push_back({references_.method(constructor), to_bytes(metadata_.blob(value))});
    } else {
      omissions_.insert(Omission::MinorAttributes);
    }
  }

  /// Null for the rows that the model keeps no attributes for: references, and generic constraints. No
  /// runtime reads those.
  cil::CustomAttributes* attributes_of(Token owner) {
    const uint32_t row = metadata_.checked(table_of(owner), row_of(owner));
    switch (table_of(owner)) {
      case Table::Module: return &module_.attributes;
      case Table::Assembly: return &assembly_at(row).identity.attributes;
      case Table::AssemblyRef: return &module_.assembly_references[row - 1].attributes;
      case Table::TypeDef: return &types_[row].attributes;
      case Table::InterfaceImpl: return &interfaces_[row].attributes;
      case Table::GenericParam: return &generic_parameters_[row].attributes;
      case Table::Field: return &fields_[row].attributes;
      case Table::MethodDef: return &methods_[row].attributes;
      case Table::Param: return &parameters_[row].attributes;
      case Table::Property: return &properties_[row].attributes;
      case Table::Event: return &events_[row].attributes;
      default: return nullptr;
    }
  }

  cil::AssemblyDef& assembly_at(uint32_t row) {
    metadata_.checked(Table::Assembly, row);
    return *module_.assembly;
  }

  void read_mapped_fields() {
    std::vector<MappedField> mapped;
    for (uint32_t row = 1; row <= metadata_.count(Table::FieldRva); ++row) {
      const auto [rva, field] = metadata_.row<Table::FieldRva>(row);
      mapped.push_back({rva, &fields_[field]});
    }
    read_data(file_, metadata_, std::move(mapped), module_);
  }

  void read_bodies() {
    BodyReader bodies(file_, metadata_, references_);
    for (uint32_t row = 1; row <= metadata_.count(Table::MethodDef); ++row) {
      const uint32_t rva = metadata_.row<Table::MethodDef>(row)[0];
      if (rva == 0) continue;
      cil::MethodDef& method = methods_[row];
      const auto name = [&] {
        return describe(module_, references_.method(make_token(Table::MethodDef, row)));
      };
      if ((method.implementation & cil::impl_flags::kCodeTypeMask) == cil::impl_flags::kNative) {
        throw Unsupported("the native code of " + name());
      }
      try {
        method.body = bodies.read(rva);
      } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}: {}", name(), error.what()));
      }
    }
  }

  void read_entry_point() {
    const Token token = file_.entry_point();
    if (row_of(token) == 0) return;
    if (table_of(token) != Table::MethodDef) {
      throw BadInput(fmt::format("the entry point {} is not a method of the module", token_name(token)));
    }
    module_.entry_point = references_.method(token);
  }

  /// II.22.32 asks for this order, but runtimes do not. It moves definitions, so it comes last.
  void put_enclosing_types_first() {
    std::vector<bool> is_placed(module_.type_name_count());
    std::vector<cil::TypeDef> waiting = std::exchange(module_.types, {});
    module_.types.reserve(waiting.size());
    while (!waiting.empty()) {
      std::vector<cil::TypeDef> later;
      for (cil::TypeDef& type : waiting) {
        const std::optional<cil::TypeNameId> enclosing = module_[type.name].enclosing;
        const bool is_ready = !enclosing || is_placed[cil::index_of(*enclosing)];
        is_placed[cil::index_of(type.name)] = is_ready;
        (is_ready ? module_.types : later).push_back(std::move(type));
      }
      waiting = std::move(later);
    }
  }

  cil::Module& module_;
  PeReader file_;
  Omissions omissions_ = file_.omissions();
  MetadataReader metadata_{file_};
  ReferenceReader references_{metadata_, module_};
  Placed<Table::TypeDef, cil::TypeDef> types_{metadata_};
  Placed<Table::InterfaceImpl, cil::InterfaceImplementation> interfaces_{metadata_};
  Placed<Table::GenericParam, cil::GenericParameter> generic_parameters_{metadata_};
  Placed<Table::Field, cil::FieldDef> fields_{metadata_};
  Placed<Table::MethodDef, cil::MethodDef> methods_{metadata_};
  Placed<Table::Param, cil::ParameterDef> parameters_{metadata_};
  Placed<Table::Property, cil::PropertyDef> properties_{metadata_};
  Placed<Table::Event, cil::EventDef> events_{metadata_};
};

/// Names come from the file, and a corrupt one could break the message over several lines.
template <class Error>
[[noreturn]] void fail_in(std::string_view file_name, const Error& error) {
  std::string cause = error.what();
  std::replace_if(
      cause.begin(), cause.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  throw Error(fmt::format("{}: {}", file_name, cause));
}

}  // namespace

bool looks_like_assembly(std::string_view content) { return content.starts_with(pe::kDosSignature); }

cil::Module read_assembly(std::string_view content, std::string_view file_name) {
  return convert_assembly(content, file_name).module;
}

Conversion convert_assembly(std::string_view content, std::string_view file_name) {
  Conversion conversion;
  try {
    conversion.omissions = ModuleReader(content, conversion.module).read();
  } catch (const BadInput& error) {
    fail_in(file_name, error);
  } catch (const Unsupported& error) {
    fail_in(file_name, error);
  } catch (const LimitExceeded& error) {
    fail_in(file_name, error);
  }
  return conversion;
}

}  // namespace cilfuzz::formats
