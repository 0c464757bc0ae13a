// Field layout (ECMA-335 II.10.1.2 and II.10.7). Where the standard leaves it to the runtime, a struct gets
// the size that .NET gives it, since `sizeof` lets a program see that.
#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/classes/class_init.hpp"
#include "reference-runtime/vm/metadata/vector_size.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

constexpr uint64_t kMaxSize = 1 << 27;
/// A few lines of structs that each hold two of the last would otherwise fill memory with GC descriptors.
constexpr size_t kMaxReferences = 1 << 17;

uint32_t size_of(Storage storage, const Target& target) {
  switch (storage) {
    case Storage::Void:
    case Storage::I1:
    case Storage::U1: return 1;
    case Storage::I2:
    case Storage::U2: return 2;
    case Storage::I4:
    case Storage::U4:
    case Storage::R4: return 4;
    case Storage::I8:
    case Storage::R8: return 8;
    default: return target.pointer_size;
  }
}

/// Where a variable of this type holds references.
std::span<const uint32_t> references_in(const Class& type) {
  static constexpr uint32_t kItself = 0;
  if (type.is_reference()) return {&kItself, 1};
  return type.is_value_type ? type.reference_offsets : std::span<const uint32_t>();
}

void add_references(const Field& field, std::vector<uint32_t>& offsets, uint32_t shift = 0) {
  for (const uint32_t offset : references_in(*field.type)) offsets.push_back(field.offset + shift + offset);
  if (offsets.size() > kMaxReferences)
    throw LimitExceeded(
        fmt::format("{} holds more than {} references", describe(*field.owner), kMaxReferences));
}

/// Hands out offsets in one object, value or block of statics.
class Placer {
 public:
  Placer(const Class& owner, uint32_t start, uint32_t packing)
      : owner_(owner), end_(start), packing_(packing) {}

  void place_next(Field& field) { place_at(field, align_up(end_, alignment_of(field))); }
  void place_at(Field& field, uint64_t offset) {
    extend_to(offset + field.type->size);
    field.offset = static_cast<uint32_t>(offset);
    alignment_ = std::max(alignment_, alignment_of(field));
  }
  void extend_to(uint64_t end) {
    if (end > kMaxSize) fail_to_load(owner_, "it is too large");
    end_ = std::max(end_, static_cast<uint32_t>(end));
  }

  uint32_t end() const { return end_; }
  uint32_t alignment() const { return alignment_; }

 private:
  uint32_t alignment_of(const Field& field) const {
    return packing_ == 0 ? field.type->alignment : std::min(field.type->alignment, packing_);
  }

  const Class& owner_;
  uint32_t end_;
  uint32_t packing_;
  uint32_t alignment_ = 1;
};

/// References, then the other scalars from the largest down, then structs as declared.
void sort_for_auto_layout(std::vector<Field*>& fields) {
  const auto rank = [](const Field* field) {
    if (field->type->storage == Storage::Struct) return 0U;
    return field->type->size + (field->type->is_reference() ? 1 : 0);
  };
  std::stable_sort(fields.begin(), fields.end(),
                   [&](Field* left, Field* right) { return rank(left) > rank(right); });
}

/// The collector must know of every word whether it is a reference.
void check_overlaps(const Class& type, std::span<Field* const> fields, uint32_t word) {
  for (const uint32_t reference : type.reference_offsets) {
    if (reference % word != 0) {
      fail_to_load(type, fmt::format("the reference at offset {} is misaligned", reference));
    }
    for (const Field* field : fields) {
      if (reference + word <= field->offset || field->offset + field->type->size <= reference) continue;
      const auto own = references_in(*field->type);
      if (std::find(own.begin(), own.end(), reference - field->offset) == own.end()) {
        fail_to_load(type, fmt::format("the field {} overlaps a reference", field->name()));
      }
    }
  }
}

std::vector<Field*> sized_instance_fields(MetadataCache& metadata, Class& type) {
  std::vector<Field*> fields;
  for (Field& field : type.fields) {
    if (field.is_static()) continue;
    const Class& held = metadata.sized(*field.type);
    if (held.storage == Storage::Void || held.is_open || type.is_interface()) {
      fail_to_load(type, fmt::format("it cannot have the field {}", field.name()));
    }
    if (held.storage == Storage::ByRef || held.is_byref_like) {
      // The core library's compiler has no `ref struct`, so there such a field stands for the attribute.
      type.is_byref_like |= type.image->is_core && type.is_value_type;
      if (!type.is_byref_like) fail_to_load(type, fmt::format("the field {} needs the stack", field.name()));
    }
    fields.push_back(&field);
  }
  return fields;
}

uint32_t layout_kind(const Class& type, bool has_references) {
  const uint32_t declared = type.flags() & cil::type_flags::kLayoutMask;
  // The runtime knows where the fields of some core classes are.
  if (type.image->is_core) return type.is_value_type ? declared : cil::type_flags::kSequentialLayout;
  const bool is_ignored = declared == cil::type_flags::kSequentialLayout && has_references;
  return is_ignored ? cil::type_flags::kAutoLayout : declared;
}

/// A small struct is aligned as one number of its size. In a larger one, any scalar counts as a word at
/// least.
uint32_t auto_alignment(const Class& type, const Placer& placer, uint32_t word) {
  if (placer.end() <= word) return std::bit_ceil(placer.end());
  const auto is_scalar = [](const Field& field) {
    return !field.is_static() && field.type->storage != Storage::Struct;
  };
  const bool has_scalar = std::any_of(type.fields.begin(), type.fields.end(), is_scalar);
  return has_scalar ? std::max(word, placer.alignment()) : placer.alignment();
}

/// A few structs of the core library are aligned as a whole, and not as their fields are.
uint32_t whole_alignment(const Class& type, const Target& target) {
  constexpr uint32_t kMostOnArm64 = 16;
  if (!type.image->is_core) return 1;
  const std::string& name = type.image->module[type.definition->name].name;
  const bool is_whole = name.starts_with("System.Runtime.Intrinsics.Vector") || name == "System.Int128" ||
                        name == "System.UInt128";
  if (!is_whole) return 1;
  return target.architecture == Architecture::Arm64 ? std::min(type.size, kMostOnArm64) : type.size;
}

void size_struct(Class& type, const Placer& placer, uint32_t kind, uint32_t word) {
  const uint32_t used = std::max(placer.end(), 1U);
  const bool is_auto = kind == cil::type_flags::kAutoLayout;
  type.alignment = is_auto ? auto_alignment(type, placer, word) : placer.alignment();
  if (!type.reference_offsets.empty()) type.alignment = word;
  const bool is_exact = !is_auto && type.definition->size != 0 && type.reference_offsets.empty();
  type.size = is_exact ? used : align_up(used, type.alignment);
}

/// Its System.Runtime.CompilerServices.NAMEAttribute, or null.
const cil::CustomAttribute* compiler_attribute(const Class& type, std::string_view name) {
  if (type.definition->attributes.empty()) return nullptr;
  return find_attribute(type.image->module, type.definition->attributes,
                        fmt::format("System.Runtime.CompilerServices.{}Attribute", name));
}

std::optional<int32_t> inline_array_length(const Class& type) {
  constexpr size_t kPrologSize = 2;
  int32_t length = 0;
  const cil::CustomAttribute* attribute = compiler_attribute(type, "InlineArray");
  if (attribute == nullptr || attribute->value.size() < kPrologSize + sizeof(length)) return std::nullopt;
  std::memcpy(&length, attribute->value.data() + kPrologSize, sizeof(length));
  return length;
}

/// An inline array is its one field, so many times over.
void repeat_field(Class& type, const Field& field, int32_t length, Placer& placer) {
  const uint32_t size = field.type->size;
  placer.extend_to(static_cast<uint64_t>(length) * size);
  for (uint32_t start = size; start < placer.end(); start += size) {
    add_references(field, type.reference_offsets, start);
  }
}

void lay_out_fields(MetadataCache& metadata, Class& type) {
  const cil::TypeDef& definition = *type.definition;
  if (definition.packing > 128 || (definition.packing & (definition.packing - 1)) != 0) {
    fail_to_load(type, fmt::format("{} is not a packing size", definition.packing));
  }
  std::vector<Field*> fields = sized_instance_fields(metadata, type);
  const auto holds_references = [](const Field* field) { return !references_in(*field->type).empty(); };
  const uint32_t kind = layout_kind(type, std::any_of(fields.begin(), fields.end(), holds_references));
  const bool is_auto = kind == cil::type_flags::kAutoLayout;
  const bool is_explicit = kind == cil::type_flags::kExplicitLayout;

  const uint32_t word = metadata.target().pointer_size;
  const uint32_t header = metadata.layout().object.fields;
  uint32_t start = type.is_value_type ? 0 : header;
  if (!type.is_value_type && type.parent != nullptr) {
    start = is_explicit ? align_up(type.parent->instance_size, word) : type.parent->instance_size;
    type.reference_offsets = type.parent->reference_offsets;
  }
  Placer placer(type, start, is_auto ? 0 : definition.packing);
  if (is_auto) sort_for_auto_layout(fields);
  for (Field* field : fields) {
    if (!is_explicit) {
      placer.place_next(*field);
    } else if (const auto offset = field->definition->offset) {
      placer.place_at(*field, uint64_t{start} + *offset);
    } else {
      fail_to_load(type, fmt::format("the field {} has no offset", field->name()));
    }
    add_references(*field, type.reference_offsets);
  }
  if (const auto length = type.is_value_type ? inline_array_length(type) : std::nullopt) {
    if (*length <= 0 || fields.size() != 1 || is_explicit || definition.size != 0)
      fail_to_load(type, "an inline array needs one field and a length, and no other layout");
    repeat_field(type, *fields[0], *length, placer);
  }
  if (is_variable_vector(type)) placer.extend_to(type.generic_definition->size);
  if (!is_auto) placer.extend_to(uint64_t{start} + definition.size);

  auto& references = type.reference_offsets;
  std::sort(references.begin(), references.end());
  references.erase(std::unique(references.begin(), references.end()), references.end());
  if (is_explicit) check_overlaps(type, fields, word);

  if (type.is_value_type) {
    size_struct(type, placer, kind, word);
    type.alignment = std::max(type.alignment, whole_alignment(type, metadata.target()));
  }
  type.instance_size = type.is_value_type ? header + type.size : placer.end();
}

void lay_out_scalar(const MetadataCache& metadata, Class& type, Storage storage) {
  type.storage = storage;
  type.size = size_of(storage, metadata.target());
  type.alignment = type.size == sizeof(int64_t) ? metadata.target().int64_alignment : type.size;
  type.instance_size = metadata.layout().object.fields + type.size;
}

/// II.10.1.2: a layout holds only if every base class has one, up to the root.
void check_layout_of_base(MetadataCache& metadata, const Class& type) {
  const auto is_auto = [](const Class& one) {
    return (one.flags() & cil::type_flags::kLayoutMask) == cil::type_flags::kAutoLayout;
  };
  const Class& base = *type.parent;
  if (!is_auto(type) && is_auto(base) && base.kind != TypeKind::Object && &base != metadata.core().value_type)
    fail_to_load(type, fmt::format("it has a layout, and its base {} has none", describe(base)));
}

/// II.14.3
void lay_out_enum(MetadataCache& metadata, Class& type) {
  const std::vector<Field*> fields = sized_instance_fields(metadata, type);
  if (fields.size() != 1 || fields[0]->type->kind > TypeKind::U) {
    fail_to_load(type, "an enum needs one instance field, of a primitive type");
  }
  type.underlying = fields[0]->type;
  lay_out_scalar(metadata, type, type.underlying->storage);
}

}  // namespace

void lay_out_instance(MetadataCache& metadata, Class& type) {
  if (type.parent != nullptr) metadata.initialize(*type.parent, Stage::Layout);
  if (type.is_open) return;
  if (type.parent != nullptr) check_layout_of_base(metadata, type);
  if (type.is_array()) {
    const ArrayLayout& array = metadata.layout().array;
    type.instance_size = type.is_vector() ? array.vector_elements : array.elements(type.rank);
  } else if (type.kind <= TypeKind::U) {
    lay_out_scalar(metadata, type, type.storage);
  } else if (type.is_enum) {
    lay_out_enum(metadata, type);
  } else if (type.definition != nullptr) {
    type.is_byref_like = type.kind == TypeKind::TypedRef ||
                         (type.is_value_type && compiler_attribute(type, "IsByRefLike") != nullptr);
    lay_out_fields(metadata, type);
  }
}

// There is one thread, so its statics can follow the shared ones.
void lay_out_statics(MetadataCache& metadata, Class& type) {
  Placer placer(type, 0, 0);
  for (const bool per_thread : {false, true}) {
    for (Field& field : type.fields) {
      if (!field.is_static() || field.is_literal() || field.is_thread_static != per_thread) continue;
      if (const auto failure = failure_of([&] { metadata.sized(*field.type); })) {
        // Only an access to this one field is then unsupported.
        if (failure->kind == Failure::Kind::Unsupported) continue;
        failure->raise();
      }
      const Class& held = *field.type;
      const bool holds_references = !references_in(held).empty();
      if (held.storage == Storage::Void || held.storage == Storage::ByRef || held.is_byref_like ||
          held.is_open || (field.is_mapped_on_data() && holds_references)) {
        fail_to_load(type, fmt::format("the static field {} cannot be a {}", field.name(), describe(held)));
      }
      if (field.is_mapped_on_data()) continue;
      // A pointer that runs off the end of one then points at nothing, and not at the next.
      if (placer.end() != 0) placer.extend_to(placer.end() + 1);
      placer.place_next(field);
      add_references(field, type.static_reference_offsets);
    }
  }
  type.statics_size = placer.end();
}

}  // namespace cilfuzz::vm
