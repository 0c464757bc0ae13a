#include <algorithm>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/ilasm/tests/random_module/random_module.hpp"

namespace cilfuzz::formats::testing {
namespace {

using cil::TypeKind;

/// A type in a place where metadata does not record `valuetype`.
struct Token {
  cil::TypeId type;
};

class FactLister {
 public:
  explicit FactLister(const cil::Module& module) : module_(module) {}

  std::string list() const {
    std::string text =
        fact("module", module_.name, module_.module_references, module_.attributes, module_.entry_point);
    if (const auto& assembly = module_.assembly)
      text += fact("assembly", assembly->identity, assembly->hash_algorithm, assembly->security);
    for (const cil::AssemblyName& reference : module_.assembly_references)
      text += fact("reference", reference);
    for (const cil::ExportedType& type : module_.exported_types)
      text += fact("exported", type.name, type.flags);
    for (const cil::Resource& resource : module_.resources)
      text += fact("resource", resource.name, resource.flags, resource.content);
    return text + sorted(module_.types);
  }

 private:
  template <class... Parts>
  std::string group(const Parts&... parts) const {
    std::string text;
    ((text += ' ', text += show(parts)), ...);
    return "(" + text.substr(1) + ")";
  }

  template <class... Parts>
  std::string fact(const char* subject, const Parts&... parts) const {
    return subject + group(parts...) + "\n";
  }

  template <class Value>
  std::string sorted(const std::vector<Value>& values) const {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const Value& value : values) texts.push_back(show(value));
    std::sort(texts.begin(), texts.end());
    return show(texts);
  }

  template <class Value>
  std::string show(const std::vector<Value>& values) const {
    std::string text = "[";
    for (const Value& value : values) text += show(value) + ",";
    return text + "]";
  }

  template <class Value>
  std::string show(const std::optional<Value>& value) const {
    return value ? show(*value) : "none";
  }

  template <class Number, class = std::enable_if_t<std::is_integral_v<Number> || std::is_enum_v<Number>>>
  static std::string show(Number number) {
    return std::to_string(static_cast<int64_t>(number));
  }

  static std::string show(const std::string& text) { return text; }

  std::string show(cil::TypeNameId id) const {
    return group(module_[id].assembly, module_[id].enclosing, module_[id].name);
  }

  std::string show(Token token) const {
    const cil::Type& type = module_[token.type];
    return type.kind == TypeKind::Class || type.kind == TypeKind::ValueType ? show(type.name)
                                                                            : show(token.type);
  }

  std::string show(cil::TypeId id) const {
    const cil::Type& type = module_[id];
    if (is_builtin(type.kind)) return std::string(cil::builtin_keyword(type.kind));
    switch (type.kind) {
      case TypeKind::Class:
      case TypeKind::ValueType: return group(type.kind, type.name);
      case TypeKind::FunctionPointer: return group(type.kind, type.signature);
      case TypeKind::Array:
        return group(type.kind, type.element, type.shape.rank, type.shape.sizes, type.shape.lower_bounds);
      default: return group(type.kind, type.element, Token{type.modifier}, type.number, type.arguments);
    }
  }

  std::string show(cil::SignatureId id) const {
    const cil::Signature& signature = module_[id];
    return group(signature.result, signature.parameters, signature.has_this, signature.explicit_this,
                 signature.convention, signature.generic_arity, signature.sentinel);
  }

  std::string show(cil::MethodRefId id) const {
    const cil::MethodRef& method = module_[id];
    return group(Token{method.owner}, method.name, method.signature, method.type_arguments);
  }

  std::string show(cil::FieldRefId id) const {
    return group(Token{module_[id].owner}, module_[id].name, module_[id].type);
  }
  std::string show(cil::DataId id) const { return show(module_.data.at(index_of(id)).bytes); }
  std::string show(const cil::Constant& constant) const { return group(constant.kind, constant.value); }
  std::string show(const cil::CustomAttribute& attribute) const {
    return group(attribute.constructor, attribute.value);
  }
  std::string show(const cil::SecurityDeclaration& entry) const {
    return group(entry.action, entry.permission_set);
  }
  std::string show(const cil::PInvoke& pinvoke) const {
    return group(pinvoke.library, pinvoke.entry_point, pinvoke.flags);
  }
  std::string show(const cil::Accessor& accessor) const { return group(accessor.kind, accessor.method); }
  std::string show(const cil::Local& local) const { return show(local.type); }
  std::string show(const cil::MethodOverride& entry) const {
    return fact("override", entry.declaration, entry.body);
  }
  std::string show(const cil::InterfaceImplementation& entry) const {
    return fact("interface", Token{entry.type}, entry.attributes);
  }

  std::string show(const cil::AssemblyName& assembly) const {
    const auto& version = assembly.version;
    return group(assembly.name, version[0], version[1], version[2], version[3], assembly.culture,
                 assembly.public_key, assembly.flags, assembly.hash, assembly.attributes);
  }

  std::string show(const cil::GenericParameter& parameter) const {
    std::string constraints;
    for (const cil::TypeId constraint : parameter.constraints) constraints += show(Token{constraint});
    return fact("generic", parameter.name, parameter.flags, constraints, parameter.attributes);
  }

  std::string show(const cil::ParameterDef& parameter) const {
    return fact("parameter", parameter.name, parameter.flags, parameter.constant, parameter.marshal,
                parameter.attributes);
  }

  std::string show(const cil::FieldDef& field) const {
    return fact("field", field.name, field.type, field.flags, field.offset, field.constant, field.data,
                field.marshal, field.attributes);
  }

  std::string show(const cil::PropertyDef& property) const {
    return fact("property", property.name, property.signature, property.flags, property.constant,
                sorted(property.accessors), property.attributes);
  }

  std::string show(const cil::EventDef& event) const {
    return fact("event", event.name, Token{event.type.value_or(cil::TypeId{})}, event.flags,
                sorted(event.accessors), event.attributes);
  }

  std::string show(const cil::MethodDef& method) const {
    std::vector<cil::ParameterDef> parameters = method.parameters;
    parameters.resize(module_[method.signature].parameters.size());
    return fact("method", method.name, method.signature, method.flags, method.implementation, method.pinvoke,
                method.security, method.attributes) +
           group(method.result, parameters, method.generic_parameters, method.body);
  }

  std::string show(const cil::TypeDef& type) const {
    return fact("type", type.name, type.flags, Token{type.base.value_or(cil::TypeId{})}, type.packing,
                type.size, type.security, type.attributes) +
           group(type.generic_parameters, type.interfaces, type.fields, type.methods, sorted(type.overrides),
                 type.properties, type.events);
  }

  /// A body, with the IL offset of each label.
  struct Code {
    const cil::MethodBody& body;
    cil::CodeLayout layout = cil::lay_out(body);
    cil::LabelPositions positions{body};

    uint32_t operator[](cil::Label label) const { return layout.offsets.at(positions[label]); }
  };

  std::string operand(const Code& code, const cil::Instruction& instruction) const {
    using Holds = cil::Instruction::Holds;
    switch (instruction.holds()) {
      case Holds::Label: return show(code[instruction.label()]);
      case Holds::Switch: {
        std::vector<uint32_t> targets;
        for (const cil::Label label : code.body.targets(instruction.switch_table()))
          targets.push_back(code[label]);
        return show(targets);
      }
      case Holds::String:
        return show(std::vector(module_[instruction.string()].begin(), module_[instruction.string()].end()));
      case Holds::Type: return show(Token{instruction.type()});
      case Holds::Method: return show(instruction.method());
      case Holds::Field: return show(instruction.field());
      case Holds::Signature: return show(instruction.signature());
      default: return show(instruction.bits());
    }
  }

  /// The order of two clauses matters only if some instruction is guarded by both.
  std::string clauses(const Code& code) const {
    std::vector<std::string> facts;
    for (const cil::ExceptionClause& clause : code.body.clauses) {
      const auto overlaps = [&](const cil::ExceptionClause& other) {
        return code[other.try_begin] < code[clause.try_end] && code[clause.try_begin] < code[other.try_end];
      };
      facts.push_back(fact(
          "clause", clause.kind, code[clause.try_begin], code[clause.try_end], code[clause.handler_begin],
          code[clause.handler_end], clause.kind == cil::ClauseKind::Filter ? code[clause.filter_begin] : 0,
          Token{clause.catch_type}, std::count_if(code.body.clauses.data(), &clause, overlaps)));
    }
    return sorted(facts);
  }

  std::string show(const cil::MethodBody& body) const {
    const Code code{body};
    std::string text;
    bool has_storage = !body.locals.empty();
    for (size_t i = 0; i < body.code.size(); ++i) {
      if (body.code[i].is_label()) continue;
      has_storage = has_storage || body.code[i].opcode() == cil::Opcode::Localloc;
      text.append(info(code.layout.opcodes[i]).mnemonic) += " " + operand(code, body.code[i]) + "\n";
    }
    return fact("body", body.max_stack, body.init_locals && has_storage, body.locals) + text + clauses(code);
  }

  const cil::Module& module_;
};

}  // namespace

std::string list_facts(const cil::Module& module) { return FactLister(module).list(); }

}  // namespace cilfuzz::formats::testing
