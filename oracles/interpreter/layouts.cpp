#include "oracles/interpreter/layouts.hpp"

#include <algorithm>
#include <optional>

#include "reference-runtime/vm/metadata/image.hpp"

namespace cilfuzz::interpreter {
namespace {

uint32_t layout_of(const vm::Class& type) { return type.flags() & cil::type_flags::kLayoutMask; }

/// In order of offset. Anything but a struct has none.
std::vector<const vm::Field*> fields_of_value(const vm::Class& type) {
  std::vector<const vm::Field*> fields;
  if (type.storage != vm::Storage::Struct) return fields;
  for (const vm::Field& field : type.fields) {
    if (!field.is_static()) fields.push_back(&field);
  }
  std::sort(fields.begin(), fields.end(),
            [](const vm::Field* left, const vm::Field* right) { return left->offset < right->offset; });
  return fields;
}

/// Whether it holds a number of 8 bytes, and is not packed more tightly than that.
bool wants_eight_bytes(const vm::Class& type) {
  if (type.storage != vm::Storage::Struct) return type.size == sizeof(int64_t);
  const std::vector<const vm::Field*> fields = fields_of_value(type);
  return type.definition->packing % sizeof(int64_t) == 0 &&
         std::any_of(fields.begin(), fields.end(),
                     [](const vm::Field* field) { return wants_eight_bytes(*field->type); });
}

/// Some 32-bit targets align an int64 to 4 bytes, and others to 8.
bool depends_on_alignment(const vm::Class& type) {
  if (type.storage != vm::Storage::Struct || type.alignment >= sizeof(int64_t) || !wants_eight_bytes(type))
    return false;
  const std::vector<const vm::Field*> fields = fields_of_value(type);
  const auto would_move = [](const vm::Field* field) {
    return wants_eight_bytes(*field->type) && field->offset % sizeof(int64_t) != 0;
  };
  return type.size % sizeof(int64_t) != 0 || (layout_of(type) != cil::type_flags::kExplicitLayout &&
                                              std::any_of(fields.begin(), fields.end(), would_move));
}

/// After a lone field come the other elements of an inline array. Those of the core library have a field for
/// each.
const vm::Class* inline_element_of(const vm::Class& type) {
  const std::vector<const vm::Field*> fields = fields_of_value(type);
  if (fields.empty()) return nullptr;
  const std::string& name = type.image->module[type.definition->name].name;
  const bool is_inline =
      fields.size() == 1 || name.starts_with("System.Runtime.CompilerServices.InlineArray");
  return is_inline ? fields.front()->type : nullptr;
}

struct Part {
  const vm::Class* type;
  uint64_t first;  ///< The first offset, counted from this part.
};

/// The innermost value or object that holds both offsets, if its layout is left to the runtime.
std::optional<Part> chosen_part_around(const vm::Class& type, uint64_t first, uint64_t second) {
  const bool is_object = !type.is_value_type;
  if (is_object ? type.kind != cil::TypeKind::Class || layout_of(type) != cil::type_flags::kAutoLayout
                : !has_chosen_layout(type))
    return std::nullopt;
  if (const vm::Class* element = inline_element_of(type)) {
    if (first / element->size != second / element->size) return std::nullopt;
    std::tie(first, second) = std::pair(first % element->size, second % element->size);
  }
  for (const vm::Class* owner = &type; owner != nullptr; owner = is_object ? owner->parent : nullptr) {
    for (const vm::Field& field : owner->fields) {
      if (field.is_static() || std::min(first, second) < field.offset ||
          std::max(first, second) >= field.offset + field.type->size)
        continue;
      if (!field.type->is_value_type) return std::nullopt;
      return chosen_part_around(*field.type, first - field.offset, second - field.offset);
    }
  }
  return Part{&type, first};
}

}  // namespace

std::vector<Gap> padding_of(const vm::Class& type) {
  if (type.storage != vm::Storage::Struct || layout_of(type) == cil::type_flags::kExplicitLayout ||
      type.definition->size != 0) {
    return {};
  }
  std::vector<Gap> gaps;
  uint32_t end = 0;
  const std::vector<const vm::Field*> fields = fields_of_value(type);
  for (const vm::Field* field : fields) {
    if (field->offset > end) gaps.push_back({end, field->offset - end});
    for (const Gap inner : padding_of(*field->type))
      gaps.push_back({field->offset + inner.offset, inner.size});
    end = field->offset + field->type->size;
  }
  // After a lone field come the other elements of an inline array.
  if (type.size > end && fields.size() != 1) gaps.push_back({end, type.size - end});
  return gaps;
}

bool has_chosen_layout(const vm::Class& type) {
  const std::vector<const vm::Field*> fields = fields_of_value(type);
  const bool is_free =
      layout_of(type) == cil::type_flags::kAutoLayout ||
      (layout_of(type) == cil::type_flags::kSequentialLayout && !type.reference_offsets.empty());
  return (is_free && fields.size() > 1) || depends_on_alignment(type) ||
         std::any_of(fields.begin(), fields.end(),
                     [](const vm::Field* field) { return has_chosen_layout(*field->type); });
}

bool has_chosen_layout_between(const vm::Class& type, uint64_t first, uint64_t second) {
  return chosen_part_around(type, first, second).has_value();
}

bool cuts_chosen_layout(const vm::Class& type, uint64_t offset, uint64_t size) {
  if (type.is_value_type && offset == 0 && size == type.size) return false;
  const std::optional<Part> part = chosen_part_around(type, offset, offset + size - 1);
  return part && !(part->type->is_value_type && part->first == 0 && size == part->type->size);
}

}  // namespace cilfuzz::interpreter
