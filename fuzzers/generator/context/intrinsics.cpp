#include "fuzzers/generator/context/intrinsics.hpp"

#include <algorithm>

#include "fuzzers/generator/context/library.hpp"

namespace cilfuzz::generator {
namespace {

/// In the order of library::Area.
constexpr Feature kAreas[] = {Feature::Maths, Feature::WideNumbers, Feature::Vectors, Feature::NumericVectors,
                              Feature::HardwareIntrinsics};

Feature feature_of(TypeKind number) {
  switch (kind_of(number)) {
    case Kind::Int64: return Feature::Int64;
    case Kind::NativeInt: return Feature::NativeInt;
    case Kind::Float32: return Feature::Float32;
    case Kind::Float64: return Feature::Float64;
    default: return Feature::Always;
  }
}

Feature feature_of(const Datum& datum) {
  if (datum.form == library::Form::Pointer) return Feature::PointerIntrinsics;
  if (datum.form == library::Form::FloatRoundingMode) return Feature::EmbeddedRounding;
  if (datum.form == library::Form::FloatComparisonMode) return Feature::ComparisonModes;
  return datum.form == library::Form::Number ? Feature::Always : kAreas[cil::index_of(info(datum.form).area)];
}

Feature feature_of(std::string_view method, const Datum& result) {
  if (method == "ConvertToInteger" && library::size_of(result.lane) < 4) return Feature::NarrowSaturation;
  if (method == "MaskLoad" || method == "MaskStore" || method == "ExpandLoad" || method == "CompressStore")
    return Feature::MaskedAccesses;
  const bool is_extremum = method.starts_with("Min") || method.starts_with("Max") || method == "Clamp";
  return is_extremum && result.has_floats() ? Feature::FloatExtrema : Feature::Always;
}

}  // namespace

Intrinsics::Intrinsics(const library::Catalog* catalog, Program& program, TypeTable& types)
    : catalog_(catalog), program_(program), types_(types) {
  if (catalog == nullptr) return;
  importer_.emplace(catalog->module(), program.module);
  for (size_t area = 0; area < std::size(kAreas); ++area)
    areas_ |= static_cast<uint8_t>(program.features.has(kAreas[area]) ? 1U << area : 0);
}

bool Intrinsics::allows(const Datum& datum) const {
  const bool is_small = library::size_of(datum.lane) < 4 && datum.is_vector();
  return program_.features.has(is_small ? Feature::SmallTypes : feature_of(datum.lane)) &&
         program_.features.has(feature_of(datum));
}

bool Intrinsics::allows(const library::Entry& entry) const {
  return (areas_ >> cil::index_of(entry.area) & 1) != 0 &&
         program_.features.has(feature_of(name_of(entry), entry.result)) &&
         (entry.result == library::kNothing || allows(entry.result)) &&
         (!entry.window || allows(*entry.window)) &&
         std::all_of(entry.operands.begin(), entry.operands.end(),
                     [this](const library::Operand& operand) { return allows(operand.type); });
}

bool Intrinsics::is_favoured(const library::Entry& entry) const {
  constexpr uint32_t kOneIn = 24;
  uint64_t hash = favour;
  for (const char letter : name_of(entry)) hash = hash * 31 + static_cast<uint8_t>(letter);
  return Random(hash).below(kOneIn) == 0;
}

const Type& Intrinsics::type_of(const Datum& datum) {
  if (datum.form == library::Form::Number && !datum.is_pair) return types_.number(datum.lane);
  const Type*& type = known_[datum];
  if (type == nullptr) {
    type = &types_.add({.category = Category::Datum,
                        .id = (*importer_)(catalog_->types().at(datum)),
                        .kind = Kind::Value,
                        .datum = datum,
                        .lanes = lanes_of(datum)});
  }
  return *type;
}

cil::MethodRefId Intrinsics::method_of(const library::Entry& entry) {
  const cil::MethodRefId method = (*importer_)(entry.method);
  program_.library_methods[method] = &catalog_->declarations()[entry.declaration];
  return method;
}

std::optional<cil::MethodRefId> Intrinsics::member(std::string_view name, std::vector<cil::TypeId> of_class,
                                                   std::vector<cil::TypeId> of_method) {
  const auto found = catalog_->members().find(name);
  if (found == catalog_->members().end()) return std::nullopt;
  cil::Module& module = program_.module;
  cil::MethodRef method = module[(*importer_)(found->second)];
  if (!of_class.empty()) method.owner = module.instance_of(method.owner, std::move(of_class));
  method.type_arguments = std::move(of_method);
  return module.intern(std::move(method));
}

cil::TypeNameId Intrinsics::Importer::map_name(cil::TypeNameId id) {
  if (!from_[id].assembly.empty()) refer_to_assembly(to_, from_[id].assembly);
  return Rewriter::map_name(id);
}

}  // namespace cilfuzz::generator
