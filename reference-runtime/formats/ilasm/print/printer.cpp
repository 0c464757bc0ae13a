// A module's declarations. Whatever is the default for every assembler is left out, to keep a repro short.

#include <map>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/ilasm/print/blobs.hpp"
#include "reference-runtime/formats/ilasm/print/code.hpp"
#include "reference-runtime/formats/ilasm/print/references.hpp"
#include "reference-runtime/formats/ilasm/print/spelling.hpp"

namespace cilfuzz::formats {
namespace ilasm {
namespace {

/// Blocks keep their own labels where those are there and distinct.
std::vector<std::string> choose_data_labels(const std::vector<cil::DataBlock>& blocks) {
  std::vector<std::string> labels;
  std::unordered_set<std::string> taken{""};
  for (const cil::DataBlock& block : blocks) {
    std::string label = block.label;
    while (!taken.insert(label).second)
      label = fmt::format("{}_{}", label.empty() ? "D" : label, labels.size());
    labels.push_back(spell_identifier(label));
  }
  return labels;
}

class ModulePrinter {
 public:
  explicit ModulePrinter(References& references)
      : references_(references), nested_(module_.type_name_count()) {
    for (const cil::TypeDef& type : module_.types) {
      if (const auto outer = module_[type.name].enclosing) nested_[index_of(*outer)].push_back(&type);
    }
  }

  std::string print() && {
    print_manifest();
    for (const cil::TypeDef& type : module_.types) {
      if (&type == &module_.types.front()) {
        print_members(type);
      } else if (!module_[type.name].enclosing) {
        print_class(type);
      }
    }
    if (classes_printed_ + 1 != module_.types.size())
      throw BadInput("a type is nested in one that is not defined");
    print_data();
    std::string text = std::move(out_).take();
    return text.empty() ? ".module\n" : text;
  }

 private:
  void print_attributes(const cil::CustomAttributes& attributes) {
    for (const cil::CustomAttribute& attribute : attributes) {
      const std::string value = attribute.value.empty() ? "" : " = " + spell_bytes(attribute.value);
      out_.add(".custom " + references_.spell_method(attribute.constructor) + value);
    }
  }

  void print_security(const std::vector<cil::SecurityDeclaration>& declarations) {
    for (const cil::SecurityDeclaration& declaration : declarations) {
      out_.add(spell_security(module_, declaration));
    }
  }

  void print_generic_attributes(const std::vector<cil::GenericParameter>& parameters) {
    for (size_t i = 0; i < parameters.size(); ++i) {
      if (parameters[i].attributes.empty()) continue;
      out_.add(fmt::format(".param type [{}]", i + 1));
      print_attributes(parameters[i].attributes);
    }
  }

  void open_assembly(std::string_view directive, const cil::AssemblyName& assembly, bool has_full_key) {
    out_.open(fmt::format("{} {}{}", directive, spell_flags(kAssemblyFlags, assembly.flags & ~kFullPublicKey),
                          spell_name(assembly.name)));
    print_attributes(assembly.attributes);
    const auto& version = assembly.version;
    if (version != decltype(assembly.version){})
      out_.add(fmt::format(".ver {}:{}:{}:{}", version[0], version[1], version[2], version[3]));
    if (!assembly.public_key.empty())
      out_.add((has_full_key ? ".publickey = " : ".publickeytoken = ") + spell_bytes(assembly.public_key));
    if (!assembly.culture.empty()) out_.add(".locale " + spell_string(assembly.culture));
  }

  void print_manifest() {
    for (const std::string& name : module_.module_references) out_.add(".module extern " + spell_name(name));
    for (const cil::AssemblyName& reference : module_.assembly_references) {
      open_assembly(".assembly extern", reference, (reference.flags & kFullPublicKey) != 0);
      if (!reference.hash.empty()) out_.add(".hash = " + spell_bytes(reference.hash));
      out_.close();
    }
    if (const std::optional<cil::AssemblyDef>& assembly = module_.assembly) {
      open_assembly(".assembly", assembly->identity, true);
      if (assembly->hash_algorithm != cil::AssemblyDef().hash_algorithm)
        out_.add(fmt::format(".hash algorithm 0x{:X}", assembly->hash_algorithm));
      print_security(assembly->security);
      out_.close();
    }
    for (const cil::ExportedType& type : module_.exported_types) print_exported_type(type);
    for (const cil::Resource& resource : module_.resources) {
      out_.open(".mresource " + spell_flags(kResourceFlags, resource.flags) + spell_name(resource.name));
      out_.add("bytearray " + spell_bytes(resource.content));
      out_.close();
    }
    if (!module_.name.empty()) out_.add(".module " + spell_name(module_.name));
    print_attributes(module_.attributes);
  }

  std::string spell_without_assembly(cil::TypeNameId id) const {
    const cil::TypeName& name = module_[id];
    return (name.enclosing ? spell_without_assembly(*name.enclosing) + "/" : "") + spell_name(name.name);
  }

  void print_exported_type(const cil::ExportedType& type) {
    const cil::TypeName& name = module_[type.name];
    out_.open(".class extern " + spell_flags(kExportedTypeFlags, type.flags) + spell_name(name.name));
    if (name.enclosing) out_.add(".class extern " + spell_without_assembly(*name.enclosing));
    if (!name.assembly.empty()) out_.add(".assembly extern " + spell_name(name.assembly));
    out_.close();
  }

  void print_data() {
    if (!module_.data.empty()) out_.separate();
    for (size_t i = 0; i < module_.data.size(); ++i) {
      out_.add(fmt::format(".data {} = bytearray {}", data_labels_[i], spell_bytes(module_.data[i].bytes)));
    }
  }

  std::string spell_class_header(const cil::TypeDef& type) const {
    std::string header = ".class " + spell_flags(kTypeFlags, type.flags & ~cil::type_flags::kHasSecurity) +
                         spell_name(module_[type.name].name) +
                         references_.spell_generic_parameters(type.generic_parameters);
    if (type.base) header += " extends " + references_.spell_token(*type.base);
    if (type.interfaces.empty()) return header;
    return header + "\nimplements " + spell_list(type.interfaces, [&](const auto& entry) {
             return references_.spell_token(entry.type);
           });
  }

  void print_class(const cil::TypeDef& type) {
    ++classes_printed_;
    out_.separate();
    out_.open(spell_class_header(type));
    print_attributes(type.attributes);
    print_security(type.security);
    print_generic_attributes(type.generic_parameters);
    for (const cil::InterfaceImplementation& entry : type.interfaces) {
      if (!entry.attributes.empty()) out_.add(".interfaceimpl type " + references_.spell_token(entry.type));
      print_attributes(entry.attributes);
    }
    if (type.packing != 0) out_.add(fmt::format(".pack {}", type.packing));
    if (type.size != 0) out_.add(fmt::format(".size {}", type.size));
    print_members(type);
    for (const cil::TypeDef* nested : nested_[index_of(type.name)]) print_class(*nested);
    out_.close();
  }

  /// The name and signature of the method that `reference` names, if that is one of `type`'s own.
  using MethodKey = std::pair<std::string_view, cil::SignatureId>;
  std::optional<MethodKey> own_method(const cil::TypeDef& type, cil::MethodRefId reference) const {
    const cil::MethodRef& method = module_[reference];
    const cil::Type& owner = module_[method.owner];
    const bool is_named = owner.kind == cil::TypeKind::Class || owner.kind == cil::TypeKind::ValueType;
    if (!is_named || owner.name != type.name || !method.type_arguments.empty()) return std::nullopt;
    return MethodKey{method.name, method.signature};
  }

  void print_members(const cil::TypeDef& type) {
    for (const cil::FieldDef& field : type.fields) print_field(field);

    // An override is shown inside the method that implements it, where there is one.
    std::map<MethodKey, std::vector<cil::MethodRefId>> overridden;
    std::vector<cil::MethodOverride> other_overrides;
    for (const cil::MethodDef& method : type.methods) overridden.try_emplace({method.name, method.signature});
    for (const cil::MethodOverride& entry : type.overrides) {
      const std::optional<MethodKey> body = own_method(type, entry.body);
      if (body && overridden.contains(*body)) {
        overridden[*body].push_back(entry.declaration);
      } else {
        other_overrides.push_back(entry);
      }
    }
    const std::optional<MethodKey> entry_point =
        module_.entry_point ? own_method(type, *module_.entry_point) : std::nullopt;
    for (const cil::MethodDef& method : type.methods) {
      const MethodKey key{method.name, method.signature};
      print_method(method, key == entry_point, std::exchange(overridden[key], {}));
    }
    for (const cil::MethodOverride& entry : other_overrides) {
      out_.add(fmt::format(".override method {}\nwith method {}", references_.spell_method(entry.declaration),
                           references_.spell_method(entry.body)));
    }
    for (const cil::PropertyDef& property : type.properties) print_property(property);
    for (const cil::EventDef& event : type.events) print_event(event);
  }

  void print_field(const cil::FieldDef& field) {
    out_.add(fmt::format(".field {}{}{}{} {}{}{}", field.offset ? fmt::format("[{}] ", *field.offset) : "",
                         spell_flags(kFieldFlags, field.flags), spell_marshal(field.marshal),
                         references_.spell_type(field.type), spell_identifier(field.name),
                         field.data ? " at " + data_labels_.at(index_of(*field.data)) : "",
                         spell_constant(field.constant)));
    print_attributes(field.attributes);
  }

  static std::string spell_pinvoke(const cil::MethodDef& method) {
    if (!method.pinvoke) return (method.flags & cil::method_flags::kPInvoke) != 0 ? "pinvokeimpl() " : "";
    const cil::PInvoke& pinvoke = *method.pinvoke;
    std::string text = "pinvokeimpl(" + spell_string(pinvoke.library) + " ";
    if (!pinvoke.entry_point.empty() && pinvoke.entry_point != method.name)
      text += "as " + spell_string(pinvoke.entry_point) + " ";
    text += spell_flags(kPInvokeFlags, pinvoke.flags);
    text.back() = ')';
    return text + " ";
  }

  std::string spell_method_header(const cil::MethodDef& method) const {
    constexpr uint32_t kImplied = cil::method_flags::kPInvoke | cil::method_flags::kHasSecurity;
    const cil::Signature& signature = module_[method.signature];
    std::string header = fmt::format(
        ".method {}{}{}{}{} {}{}{}{} {}", spell_flags(kMethodFlags, method.flags & ~kImplied),
        spell_pinvoke(method), spell_calling_convention(signature),
        spell_flags(kParameterFlags, method.result.flags), references_.spell_type(signature.result),
        spell_marshal(method.result.marshal), spell_method_name(method.name),
        references_.spell_generic_parameters(method.generic_parameters),
        references_.spell_parameters(signature, method.parameters),
        spell_flags(kImplementationFlags, method.implementation));
    header.pop_back();
    return header;
  }

  void print_parameter(size_t number, const cil::ParameterDef& parameter) {
    if (!parameter.constant && parameter.attributes.empty()) return;
    out_.add(fmt::format(".param [{}]{}", number, spell_constant(parameter.constant)));
    print_attributes(parameter.attributes);
  }

  void print_method(const cil::MethodDef& method, bool is_entry_point,
                    const std::vector<cil::MethodRefId>& overridden) {
    out_.separate();
    out_.open(spell_method_header(method));
    if (is_entry_point) out_.add(".entrypoint");
    print_attributes(method.attributes);
    print_security(method.security);
    print_generic_attributes(method.generic_parameters);
    print_parameter(0, method.result);
    for (size_t i = 0; i < method.parameters.size(); ++i) print_parameter(i + 1, method.parameters[i]);
    for (const cil::MethodRefId declaration : overridden)
      out_.add(".override method " + references_.spell_method(declaration));
    if (method.body) print_code(references_, method, *method.body, out_);
    out_.close();
  }

  void print_association(const std::string& header, const cil::CustomAttributes& attributes,
                         const std::vector<cil::Accessor>& accessors) {
    out_.separate();
    out_.open(header);
    print_attributes(attributes);
    for (const cil::Accessor& accessor : accessors) {
      out_.add(fmt::format("{} {}", phrase_for(kAccessors, static_cast<uint32_t>(accessor.kind)),
                           references_.spell_method(accessor.method)));
    }
    out_.close();
  }

  void print_property(const cil::PropertyDef& property) {
    const cil::Signature& signature = module_[property.signature];
    print_association(fmt::format(".property {}{}{} {}{}{}", spell_flags(kAssociationFlags, property.flags),
                                  spell_calling_convention(signature),
                                  references_.spell_type(signature.result), spell_name(property.name),
                                  references_.spell_parameters(signature), spell_constant(property.constant)),
                      property.attributes, property.accessors);
  }

  void print_event(const cil::EventDef& event) {
    print_association(
        fmt::format(".event {}{}{}", spell_flags(kAssociationFlags, event.flags),
                    event.type ? references_.spell_token(*event.type) + " " : "", spell_name(event.name)),
        event.attributes, event.accessors);
  }

  References& references_;
  const cil::Module& module_ = references_.module();
  const std::vector<std::string> data_labels_ = choose_data_labels(module_.data);
  std::vector<std::vector<const cil::TypeDef*>> nested_;  // By the outer type's name.
  size_t classes_printed_ = 0;
  Lines out_;
};

}  // namespace
}  // namespace ilasm

std::string print_ilasm(const cil::Module& module) {
  ilasm::References references(module);
  std::string text = ilasm::ModulePrinter(references).print();
  return references.left_a_value_type_bare() ? ilasm::ModulePrinter(references).print() : text;
}

}  // namespace cilfuzz::formats
