#include "fuzzers/generator/world.hpp"

#include <utility>

namespace cilfuzz::generator {
namespace {

cil::TypeNameId core_name(cil::Module& module, std::string_view name) {
  return module.intern(cil::TypeName{.assembly = "mscorlib", .name = "System." + std::string(name)});
}

struct NumberRow {
  TypeKind type;
  Feature feature;
  int weight;
};

constexpr NumberRow kNumbers[] = {
    {TypeKind::I4, Feature::Always, 5},       {TypeKind::U4, Feature::Always, 2},
    {TypeKind::I8, Feature::Int64, 4},        {TypeKind::U8, Feature::Int64, 1},
    {TypeKind::I, Feature::NativeInt, 2},     {TypeKind::U, Feature::NativeInt, 1},
    {TypeKind::R4, Feature::Float32, 3},      {TypeKind::R8, Feature::Float64, 3},
    {TypeKind::I1, Feature::SmallTypes, 1},   {TypeKind::U1, Feature::SmallTypes, 1},
    {TypeKind::I2, Feature::SmallTypes, 1},   {TypeKind::U2, Feature::SmallTypes, 1},
    {TypeKind::Bool, Feature::SmallTypes, 1}, {TypeKind::Char, Feature::SmallTypes, 1},
};

}  // namespace

World::World(Random& source, const FeatureSet& mix) : random(source), features(mix) {
  program.features = mix;
  module.name = "generated.exe";
  module.assembly = cil::AssemblyDef{.identity = {.name = "generated"}};
  module.assembly_references.push_back(cil::mscorlib_reference());
  object_ = &types_.emplace_back(Type{.category = Category::Object, .id = cil::builtin(TypeKind::Object)});
  add_numbers();
}

void World::add_numbers() {
  for (const NumberRow& row : kNumbers) {
    const Kind kind = kind_of(row.type);
    const Type& type =
        types_.emplace_back(Type{.id = cil::builtin(row.type), .kind = kind, .number = row.type});
    numbers_by_type_[cil::index_of(row.type)] = &type;
    if (!has(row.feature)) continue;
    numbers.insert(numbers.end(), static_cast<size_t>(row.weight), &type);
    if (type_of(kind) == row.type) (is_float(kind) ? float_kinds : integer_kinds).push_back(kind);
  }
}

const Type& World::derived_type(Category category, const Type& element) {
  for (const Type* type : derived_) {
    if (type->element == &element && type->category == category) return *type;
  }
  const bool is_pointer = category == Category::Pointer;
  return *derived_.emplace_back(
      &add_type({.category = category,
                 .id = is_pointer ? module.byref_to(element.id) : module.vector_of(element.id),
                 .kind = is_pointer ? Kind::ByRef : Kind::Object,
                 .element = &element,
                 .is_open = element.is_open}));
}

const Type& World::pointer_to(const Type& element) { return derived_type(Category::Pointer, element); }

const Type& World::array_of(const Type& element) { return derived_type(Category::Array, element); }

const Type& World::opaque(cil::TypeId id) {
  for (const Type* type : derived_) {
    if (type->id == id && type->category == Category::Opaque) return *type;
  }
  return *derived_.emplace_back(&add_type({.category = Category::Opaque, .id = id, .kind = Kind::Unknown}));
}

cil::TypeId World::core_type(std::string_view name) { return module.class_type(core_name(module, name)); }

cil::TypeId World::core_struct(std::string_view name) { return module.value_type(core_name(module, name)); }

Type& World::declare_type(Category category, const std::string& name, uint32_t flags,
                          std::optional<cil::TypeId> base) {
  const cil::TypeNameId type_name = module.intern(cil::TypeName{.name = name});
  module.types.push_back({.name = type_name, .flags = flags | cil::type_flags::kPublic, .base = base});
  const bool is_struct = category == Category::Struct;
  return types_.emplace_back(
      Type{.category = category,
           .id = is_struct ? module.value_type(type_name) : module.class_type(type_name),
           .kind = is_struct ? Kind::Value : Kind::Object,
           .definition = static_cast<uint32_t>(module.types.size() - 1),
           .is_abstract = (flags & cil::type_flags::kAbstract) != 0});
}

const Type& World::declare_holder(const std::string& name, uint32_t flags) {
  return declare_type(Category::Class, name, flags | cil::type_flags::kAbstract | cil::type_flags::kSealed,
                      core_type("Object"));
}

Field World::declare_field(const Type& owner, const std::string& name, const Type& type, uint32_t flags) {
  const cil::FieldDef& field = module.types[owner.definition].fields.emplace_back(
      cil::FieldDef{.name = name, .type = type.id, .flags = flags | cil::access::kPublic});
  return {.owner = field.is_static() ? nullptr : &owner,
          .type = &type,
          .id = module.intern(cil::FieldRef{owner.id, name, type.id})};
}

cil::MethodRefId World::method_ref(cil::TypeId owner, std::string name, cil::Signature signature) {
  return module.intern(cil::MethodRef{owner, std::move(name), module.intern(std::move(signature))});
}

cil::MethodRefId World::object_constructor() {
  return method_ref(core_type("Object"), ".ctor", to_cil({.receiver = object_}));
}

cil::MethodRefId World::define_method(const Type& owner, std::string name, cil::Signature signature,
                                      uint32_t flags, uint32_t implementation, Emitter* code) {
  flags |= cil::access::kPublic | cil::method_flags::kHideBySig;
  if (!signature.has_this) flags |= cil::method_flags::kStatic;
  if (name.starts_with('.'))
    flags |= cil::method_flags::kSpecialName | cil::method_flags::kRuntimeSpecialName;
  const cil::MethodRefId id = method_ref(owner.id, name, std::move(signature));

  std::vector<cil::MethodDef>& methods = module.types[owner.definition].methods;
  cil::MethodDef& method = methods.emplace_back();
  method.name = std::move(name);
  method.signature = module[id].signature;
  method.flags = flags;
  method.implementation = implementation;
  if (code == nullptr) return id;

  EmittedBody emitted = code->finish();
  method.body = std::move(emitted.body);
  program.subject_instructions += emitted.subject_instructions;
  for (const CodeRange& range : emitted.subject) {
    program.subject.push_back(
        {owner.definition, static_cast<uint32_t>(methods.size() - 1), range.begin, range.end});
  }
  return id;
}

void World::call(Emitter& code, cil::MethodRefId method, Opcode opcode) const {
  const cil::Signature& signature = module[module[method].signature];
  const bool creates = opcode == Opcode::Newobj;
  code.emit({opcode, method},
            static_cast<int>(signature.parameters.size()) + (signature.has_this && !creates ? 1 : 0),
            creates || signature.result != cil::builtin(TypeKind::Void) ? 1 : 0);
}

}  // namespace cilfuzz::generator
