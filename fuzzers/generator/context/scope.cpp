#include "fuzzers/generator/context/scope.hpp"

namespace cilfuzz::generator {
namespace {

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

Scope::Scope(const TypeTable& types, const FeatureSet& features) {
  for (const NumberRow& row : kNumbers) {
    if (!features.has(row.feature)) continue;
    const Type& type = types.number(row.type);
    numbers.insert(numbers.end(), static_cast<size_t>(row.weight), &type);
    if (type_of(type.kind) == row.type)
      (is_float(type.kind) ? float_kinds : integer_kinds).push_back(type.kind);
  }
}

void Scope::add_type(const Type& type) {
  (type.is_reference() ? classes : structs).push_back(&type);
  (type.is_reference() ? references : values).push_back(&type);
}

void Scope::add_fields_of(const Type& type) {
  fields.insert(fields.end(), type.fields.begin(), type.fields.end());
  lazy_statics.insert(lazy_statics.end(), type.statics.begin(), type.statics.end());
}

const Type& Scope::any_value_type(Random& random) const {
  if (!data.empty() && random.percent(25)) return *random.pick(data);
  if (!references.empty() && random.percent(20)) return *random.pick(references);
  if (!values.empty() && random.percent(parameters.empty() ? 17 : 30)) return *random.pick(values);
  return *random.pick(numbers);
}

const Type& Scope::any_boxable_number(Random& random) const {
  return **random.find(numbers, [](const Type* t) { return t->number != TypeKind::Bool; });
}

const Type& Scope::any_sized_integer(Random& random) const {
  // A search would favour whatever follows the floats.
  for (;;) {
    if (const Type& type = *random.pick(numbers); type.is_sized_integer()) return type;
  }
}

NestedScope::NestedScope(Scope& scope) : scope_(scope) {
  for (size_t i = 0; i < kTypeLists.size(); ++i) type_counts_[i] = (scope.*kTypeLists[i]).size();
}

NestedScope::~NestedScope() {
  for (size_t i = 0; i < kTypeLists.size(); ++i) (scope_.*kTypeLists[i]).resize(type_counts_[i]);
  scope_.fields.resize(field_count_);
  scope_.lazy_statics.resize(static_count_);
  scope_.callables.resize(callable_count_);
}

}  // namespace cilfuzz::generator
