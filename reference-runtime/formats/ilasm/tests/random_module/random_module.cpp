#include "reference-runtime/formats/ilasm/tests/random_module/random_module.hpp"

#include "reference-runtime/formats/ilasm/tests/random_module/random_parts.hpp"

namespace cilfuzz::formats::testing {
namespace {

namespace field_flags = cil::field_flags;
namespace generic_flags = cil::generic_flags;
namespace impl_flags = cil::impl_flags;
namespace method_flags = cil::method_flags;
namespace type_flags = cil::type_flags;

/// Declares all types, then all members, and then writes the bodies, so that any can refer to any other.
class ModuleBuilder {
 public:
  ModuleBuilder(uint64_t seed, unsigned size) : random_(module_, seed), size_(size) {}

  cil::Module build() && {
    add_manifest();
    for (size_t left = random_.below(size_ + 1); left != 0; --left) add_type();
    for (cil::TypeDef& type : module_.types) add_members(type);
    for (cil::TypeDef& type : module_.types) add_bodies(type);
    return std::move(module_);
  }

 private:
  cil::AssemblyName assembly_name() {
    cil::AssemblyName assembly{.name = random_.name(), .attributes = random_.attributes()};
    for (uint16_t& part : assembly.version) part = static_cast<uint16_t>(random_.below(3) * 1000);
    if (random_.one_in(3)) assembly.culture = "fr-FR";
    return assembly;
  }

  void add_manifest() {
    module_.name = random_.name() + ".dll";
    module_.attributes = random_.attributes();
    module_.assembly = cil::AssemblyDef{.identity = assembly_name(),
                                        .hash_algorithm = random_.pick({0x8004U, 0x8003U}),
                                        .security = random_.security()};
    cil::AssemblyName other = assembly_name();
    other.public_key = random_.bytes(8 * size_t{random_.below(2)});
    other.hash = random_.bytes(20 * size_t{random_.below(2)});
    module_.assembly_references = {cil::mscorlib_reference(), other};
    module_.module_references = {kNativeLibrary};
    random_.named_types.push_back(
        module_.class_type(module_.intern(cil::TypeName{.assembly = other.name, .name = random_.name()})));
    if (random_.one_in(4)) {
      constexpr uint32_t kForwarder = 0x200000;
      const cil::TypeNameId outer =
          module_.intern(cil::TypeName{.assembly = other.name, .name = random_.name()});
      module_.exported_types.push_back({outer, kForwarder});
      if (random_.one_in(2))
        module_.exported_types.push_back(
            {module_.intern(cil::TypeName{.name = "Inner", .enclosing = outer}), 0});
    }
    if (random_.one_in(8))
      module_.resources.push_back({random_.name(), 1 + random_.below(2), random_.bytes(5)});
  }

  std::vector<cil::GenericParameter> generic_parameters(uint32_t count) {
    std::vector<cil::GenericParameter> parameters(count);
    for (cil::GenericParameter& parameter : parameters) {
      parameter = {.name = random_.name(),
                   .flags = random_.some_of({generic_flags::kReferenceType, generic_flags::kValueType,
                                             generic_flags::kDefaultConstructor}),
                   .constraints = random_.several(2, [&] { return random_.pick(random_.named_types); }),
                   .attributes = random_.attributes()};
    }
    return parameters;
  }

  uint32_t arity() { return random_.one_in(4) ? 1 + random_.below(2) : 0; }

  void add_type() {
    cil::TypeName name{.name = random_.name()};
    cil::TypeDef type{.flags = random_.some_of({type_flags::kPublic, type_flags::kAbstract,
                                                type_flags::kSealed, type_flags::kSerializable,
                                                type_flags::kSpecialName, type_flags::kBeforeFieldInit})};
    type.flags |=
        random_.pick({type_flags::kAutoLayout, type_flags::kSequentialLayout, type_flags::kExplicitLayout});
    type.flags |= random_.pick({type_flags::kAnsi, type_flags::kUnicode, type_flags::kAutoChar});
    if (module_.types.size() > 1 && random_.one_in(3)) {
      name.enclosing = module_.types[1 + random_.below(module_.types.size() - 1)].name;
      type.flags =
          (type.flags & ~type_flags::kVisibilityMask) | (type_flags::kNestedPublic + random_.below(6));
    }
    type.name = module_.intern(std::move(name));
    type.generic_parameters = generic_parameters(arity());
    const bool is_value_type = random_.one_in(3);
    if (is_value_type) {
      type.flags |= type_flags::kSealed;
      type.base = random_.core_class("System.ValueType");
    } else if (random_.one_in(4)) {
      type.flags |= type_flags::kInterface | type_flags::kAbstract;
      for (cil::GenericParameter& parameter : type.generic_parameters) parameter.flags |= random_.below(3);
    } else {
      type.base = random_.core_class(random_.pick({"System.Object", "System.Exception"}));
    }
    if (type.generic_parameters.empty()) {
      random_.named_types.push_back(is_value_type ? module_.value_type(type.name)
                                                  : module_.class_type(type.name));
    }
    describe_type(type);
    module_.types.push_back(std::move(type));
  }

  void describe_type(cil::TypeDef& type) {
    for (const char* interface : {"System.IDisposable", "System.ICloneable"}) {
      if (random_.one_in(3)) type.interfaces.push_back({random_.core_class(interface), random_.attributes()});
    }
    if ((type.flags & type_flags::kLayoutMask) != type_flags::kAutoLayout) {
      type.packing = random_.pick({0U, 1U, 8U});
      type.size = random_.pick({0U, 24U});
    }
    type.attributes = random_.attributes();
    type.security = random_.security();
    if (!type.security.empty()) type.flags |= type_flags::kHasSecurity;
  }

  bool is_global(const cil::TypeDef& type) const { return &type == &module_.types.front(); }

  cil::FieldDef field(const cil::TypeDef& owner) {
    cil::FieldDef field{.name = random_.name(),
                        .type = random_.type(),
                        .flags = random_.below(7),
                        .marshal = random_.marshal(),
                        .attributes = random_.attributes()};
    field.flags |= random_.some_of({field_flags::kStatic, field_flags::kInitOnly, field_flags::kNotSerialized,
                                    field_flags::kSpecialName});
    if (is_global(owner)) field.flags |= field_flags::kStatic;
    if (!field.is_static() && (owner.flags & type_flags::kExplicitLayout) != 0)
      field.offset = random_.below(64);
    if (random_.one_in(2)) {
      field.constant = random_.constant();
      if (field.is_static()) field.flags |= field_flags::kLiteral;
    } else if (field.is_static()) {
      field.type = builtin(cil::TypeKind::I8);
      field.data = cil::DataId{static_cast<uint32_t>(module_.data.size())};
      module_.data.push_back({random_.one_in(2) ? random_.name() : "", random_.bytes(8)});
    }
    return field;
  }

  cil::ParameterDef parameter(std::string name) {
    cil::ParameterDef parameter{
        .name = std::move(name), .marshal = random_.marshal(), .attributes = random_.attributes()};
    if (parameter.name.empty()) return parameter;
    parameter.flags = random_.some_of(
        {cil::parameter_flags::kIn, cil::parameter_flags::kOut, cil::parameter_flags::kOptional});
    if (random_.one_in(6)) parameter.constant = random_.constant();
    return parameter;
  }

  void choose_implementation(cil::MethodDef& method) {
    method.implementation = random_.some_of({impl_flags::kNoInlining, impl_flags::kSynchronized,
                                             impl_flags::kNoOptimization, impl_flags::kAggressiveInlining});
    if (!random_.one_in(4)) {
      method.body.emplace();
    } else if (random_.one_in(2)) {
      method.implementation |= random_.pick({impl_flags::kRuntime, impl_flags::kInternalCall});
    } else if (method.is_static()) {
      method.flags |= method_flags::kPInvoke;
      method.implementation |= impl_flags::kPreserveSig;
      method.pinvoke = cil::PInvoke{kNativeLibrary, random_.one_in(2) ? method.name : "entry",
                                    random_.pick({0x100U, 0x241U, 0x1324U})};
    } else {
      method.flags |= method_flags::kAbstract | method_flags::kVirtual;
    }
  }

  cil::MethodDef method(const cil::TypeDef& owner) {
    random_.method_arity = arity();
    cil::Signature signature = random_.signature();
    signature.has_this &= !is_global(owner);
    signature.generic_arity = random_.method_arity;
    cil::MethodDef method{.name = random_.name(),
                          .flags = random_.below(7),
                          .result = parameter(""),
                          .generic_parameters = generic_parameters(signature.generic_arity),
                          .security = random_.security(),
                          .attributes = random_.attributes()};
    method.flags |= random_.some_of({method_flags::kHideBySig, method_flags::kSpecialName});
    method.flags |= signature.has_this ? random_.some_of({method_flags::kVirtual, method_flags::kFinal,
                                                          method_flags::kNewSlot, method_flags::kStrict})
                                       : method_flags::kStatic;
    if (!method.security.empty()) method.flags |= method_flags::kHasSecurity;
    method.parameters = random_.several(signature.parameters.size(),
                                        [&] { return parameter(random_.one_in(5) ? "" : random_.name()); });
    method.signature = module_.intern(std::move(signature));
    choose_implementation(method);
    random_.method_arity = 0;
    return method;
  }

  cil::MethodRefId reference_to(const cil::TypeDef& owner, const cil::MethodDef& method) {
    return module_.intern(cil::MethodRef{
        .owner = module_.class_type(owner.name), .name = method.name, .signature = method.signature});
  }

  void add_members(cil::TypeDef& type) {
    random_.type_arity = static_cast<uint32_t>(type.generic_parameters.size());
    type.fields = random_.several(size_, [&] { return field(type); });
    type.methods = random_.several(size_, [&] { return method(type); });
    for (const cil::MethodDef& method : type.methods) {
      if (method.is_abstract()) type.flags |= type_flags::kAbstract;
      if (!is_global(type) && method.generic_parameters.empty()) add_uses_of(type, method);
    }
    if (!type.generic_parameters.empty()) return;
    for (const cil::FieldDef& field : type.fields) {
      random_.fields.push_back(
          module_.intern(cil::FieldRef{module_.class_type(type.name), field.name, field.type}));
    }
    for (const cil::MethodDef& method : type.methods) {
      random_.methods.push_back(reference_to(type, method));
      if (method.is_static() && method.body && random_.one_in(2))
        module_.entry_point = random_.methods.back();
    }
  }

  void add_uses_of(cil::TypeDef& type, const cil::MethodDef& method) {
    using enum cil::AccessorKind;
    const cil::MethodRefId reference = reference_to(type, method);
    if (method.is_virtual()) {
      const cil::MethodRef declaration{.owner = random_.core_class("System.ICloneable"),
                                       .name = random_.name(),
                                       .signature = method.signature};
      type.overrides.push_back({module_.intern(declaration), reference});
    }
    const uint32_t flags = random_.some_of({cil::association_flags::kSpecialName});
    if (random_.one_in(4)) {
      type.properties.push_back(
          {.name = random_.name(),
           .signature = method.signature,
           .flags = flags,
           .constant = random_.one_in(4) ? std::optional(random_.constant()) : std::nullopt,
           .accessors = {{random_.pick({Get, Set, Other}), reference}},
           .attributes = random_.attributes()});
    } else if (random_.one_in(4)) {
      type.events.push_back({.name = random_.name(),
                             .type = random_.core_class("System.EventHandler"),
                             .flags = flags,
                             .accessors = {{random_.pick({Add, Remove, Fire, Other}), reference}},
                             .attributes = random_.attributes()});
    }
  }

  void add_bodies(cil::TypeDef& type) {
    random_.type_arity = static_cast<uint32_t>(type.generic_parameters.size());
    for (cil::MethodDef& method : type.methods) {
      random_.method_arity = static_cast<uint32_t>(method.generic_parameters.size());
      if (method.body) method.body = random_.body(method, 1 + random_.below(20 * size_t{size_}));
    }
  }

  static constexpr const char* kNativeLibrary = "libnative.so";

  cil::Module module_;
  RandomParts random_;
  unsigned size_;
};

}  // namespace

cil::Module random_module(uint64_t seed, unsigned size) { return ModuleBuilder(seed, size).build(); }

}  // namespace cilfuzz::formats::testing
