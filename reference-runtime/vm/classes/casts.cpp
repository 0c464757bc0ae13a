#include "reference-runtime/vm/classes/casts.hpp"

#include <algorithm>

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

/// I.8.7: an enum reduces to its underlying type, and an unsigned integer to the signed one.
const Class& underlying(const Class& type) { return type.underlying != nullptr ? *type.underlying : type; }

TypeKind reduced_kind(const Class& type) {
  switch (const TypeKind kind = underlying(type).kind) {
    case TypeKind::U1: return TypeKind::I1;
    case TypeKind::U2: return TypeKind::I2;
    case TypeKind::U4: return TypeKind::I4;
    case TypeKind::U8: return TypeKind::I8;
    case TypeKind::U: return TypeKind::I;
    default: return kind;
  }
}

/// Variance can make a question depend on itself, or on ever larger ones. Either way the answer is no.
class Compatibility {
 public:
  explicit Compatibility(MetadataCache& metadata) : metadata_(metadata) {}

  bool assignable(Class& from, Class& to) {
    if (&from == &to) return true;
    if (const Class* value = metadata_.nullable_value(to)) return &from == value;
    if (to.kind == TypeKind::Object) return from.is_reference() || from.is_value_type;
    if (to.is_interface()) return implements(from, to);
    if (to.is_array()) {
      return from.is_array() && from.rank == to.rank && (from.is_vector() || !to.is_vector()) &&
             elements(*from.element, *to.element);
    }
    if (by_variance(from, to)) return true;
    const auto& ancestors = metadata_.initialize(from, Stage::Hierarchy).ancestors;
    const uint32_t depth = metadata_.initialize(to, Stage::Hierarchy).depth();
    return depth < ancestors.size() && ancestors[depth] == &to;
  }

  bool elements(Class& from, Class& to) {
    if (&from == &to) return true;
    if (from.is_reference()) return to.is_reference() && assignable(from, to);
    const TypeKind kind = reduced_kind(metadata_.sized(from));
    return kind <= TypeKind::U && kind == reduced_kind(metadata_.sized(to));
  }

  /// I.8.7.1, rule 8: two instances of one generic interface or delegate.
  bool by_variance(Class& from, Class& to) {
    if (&from == &to) return true;
    if (to.generic_definition == nullptr || from.generic_definition != to.generic_definition) return false;
    const std::pair question(&from, &to);
    if (open_.size() >= kMaxOpen || std::find(open_.begin(), open_.end(), question) != open_.end())
      return false;
    open_.push_back(question);
    bool holds = true;
    for (size_t i = 0; holds && i < to.type_arguments.size(); ++i) {
      holds = argument_fits(*from.type_arguments[i], *to.type_arguments[i], to.variance(i));
    }
    open_.pop_back();
    return holds;
  }

 private:
  static constexpr size_t kMaxOpen = 64;

  bool argument_fits(Class& from, Class& to, uint32_t variance) {
    if (&from == &to) return true;
    if (variance == 0 || !from.is_reference() || !to.is_reference()) return false;
    return variance == cil::generic_flags::kCovariant ? assignable(from, to) : assignable(to, from);
  }

  bool implements(Class& from, Class& interface) {
    if (by_variance(from, interface)) return true;
    const auto& entries = metadata_.initialize(from, Stage::Vtable).interface_offsets;
    return std::any_of(entries.begin(), entries.end(), [&](const InterfaceOffset& entry) {
      if (by_variance(*entry.interface, interface)) return true;
      // A vector's generic interfaces are as covariant as the vector is.
      return from.is_vector() && interface.generic_definition != nullptr &&
             entry.interface->generic_definition == interface.generic_definition &&
             elements(*from.element, *interface.type_arguments[0]);
    });
  }

  MetadataCache& metadata_;
  std::vector<std::pair<Class*, Class*>> open_;
};

}  // namespace

bool is_assignable(MetadataCache& metadata, Class& from, Class& to) {
  return Compatibility(metadata).assignable(from, to);
}

bool is_array_element_compatible(MetadataCache& metadata, Class& from, Class& to) {
  return Compatibility(metadata).elements(from, to);
}

bool is_variant_of(MetadataCache& metadata, Class& from, Class& to) {
  return Compatibility(metadata).by_variance(from, to);
}

}  // namespace cilfuzz::vm
