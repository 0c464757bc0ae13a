#include "reference-runtime/vm/metadata/image.hpp"

#include <algorithm>
#include <numeric>

namespace cilfuzz::vm {
namespace {

template <class Member>
std::span<const uint32_t> named(const std::vector<Member>& members, std::vector<uint32_t>& order,
                                std::string_view name) {
  if (order.size() != members.size()) {
    order.resize(members.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](uint32_t a, uint32_t b) {
      const int sign = members[a].name.compare(members[b].name);
      return sign != 0 ? sign < 0 : a < b;
    });
  }
  const auto first =
      std::partition_point(order.begin(), order.end(), [&](uint32_t i) { return members[i].name < name; });
  return {first, std::find_if(first, order.end(), [&](uint32_t i) { return members[i].name != name; })};
}

}  // namespace

Image::Image(const cil::Module& loaded, bool core)
    : module(loaded),
      is_core(core),
      classes(loaded.types.size()),
      types(loaded.type_count()),
      methods(loaded.method_ref_count()),
      fields(loaded.field_ref_count()),
      members_(loaded.types.size()),
      definitions_(loaded.type_name_count()) {
  for (uint32_t i = 0; i < loaded.types.size(); ++i)
    definitions_[cil::index_of(loaded.types[i].name)] = i + 1;
  for (uint32_t i = 0; i < loaded.types.size(); ++i) {
    const std::optional<cil::TypeNameId> enclosing = loaded[loaded.types[i].name].enclosing;
    if (const auto outer = enclosing ? definition_of(*enclosing) : std::nullopt)
      members_[*outer].nested_types.push_back(i);
  }
}

std::span<const uint32_t> Image::methods_named(const cil::TypeDef& type, std::string_view name) {
  return named(type.methods, members_of(type).methods, name);
}

std::span<const uint32_t> Image::fields_named(const cil::TypeDef& type, std::string_view name) {
  return named(type.fields, members_of(type).fields, name);
}

std::span<const uint32_t> Image::types_nested_in(const cil::TypeDef& type) {
  return members_of(type).nested_types;
}

std::optional<size_t> Image::definition_of(cil::TypeNameId name) const {
  const uint32_t entry = definitions_[cil::index_of(name)];
  return entry == 0 ? std::nullopt : std::optional<size_t>(entry - 1);
}

}  // namespace cilfuzz::vm
