#include "fuzzers/generator/type.hpp"

#include <algorithm>

namespace cilfuzz::generator {
namespace {

/// ECMA-335 I.8.7.1. Variance relates only instances over reference types.
bool stands_for(const Type& contract, const Type& wanted) {
  if (&contract == &wanted) return true;
  if (wanted.variance == 0 || contract.generic != wanted.generic) return false;
  const Type& has = *contract.argument;
  const Type& wants = *wanted.argument;
  if (!has.is_reference() || !wants.is_reference()) return false;
  return wanted.variance == cil::generic_flags::kCovariant ? has.is_a(wants) : wants.is_a(has);
}

bool is_instance_of(const Type& type, const Type& root) { return &type == &root || type.generic == &root; }

}  // namespace

bool Signature::may_return_null() const { return is_inflated && result != nullptr && result->is_reference(); }

bool Signature::has_pointer_parameter() const {
  return std::any_of(parameters.begin(), parameters.end(),
                     [](const Type* type) { return type->category == Category::Pointer; });
}

bool Signature::returns_pointer() const { return result != nullptr && result->category == Category::Pointer; }

void Effects::include(const Effects& other) {
  steps = std::max(steps, other.steps);
  throws |= other.throws;
  writes_memory = writes_memory || other.writes_memory;
}

bool Type::is_plain_data(const Widths& widths) const {
  const auto is_plain = [&](const Field& field) {
    const bool may_move =
        widths.is_32_bit && (field.type->kind == Kind::Int64 || field.type->kind == Kind::Float64);
    return !may_move && field.type->is_plain_data(widths);
  };
  return is_number() || (category == Category::Struct && !has_auto_layout &&
                         std::all_of(fields.begin(), fields.end(), is_plain));
}

bool Type::is_a(const Type& other) const {
  if (other.category == Category::Object) return category != Category::Pointer;
  for (const Type* ancestor = this; ancestor != nullptr; ancestor = ancestor->base) {
    if (stands_for(*ancestor, other)) return true;
    for (const Type* contract : ancestor->interfaces) {
      if (stands_for(*contract, other)) return true;
    }
  }
  return false;
}

const Type* Type::listed(const Type& contract) const {
  for (const Type* candidate : interfaces) {
    if (is_instance_of(*candidate, contract)) return candidate;
  }
  return nullptr;
}

const Type* Type::view_as(const Type& root) const {
  if (is_instance_of(*this, root)) return this;
  if (const Type* contract = listed(root)) return contract;
  return base != nullptr ? base->view_as(root) : nullptr;
}

cil::Signature to_cil(const Signature& signature) {
  cil::Signature result{
      .result = signature.result != nullptr ? signature.result->id : cil::builtin(TypeKind::Void),
      .has_this = signature.receiver != nullptr,
      .convention = signature.is_vararg ? cil::CallingConvention::VarArg : cil::CallingConvention::Default,
      .generic_arity = signature.type_parameter != nullptr ? 1U : 0U};
  result.parameters.reserve(signature.parameters.size());
  for (const Type* parameter : signature.parameters) result.parameters.push_back(parameter->id);
  return result;
}

}  // namespace cilfuzz::generator
