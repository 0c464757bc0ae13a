// Enums, nullables, and structs of the sizes and layouts that calling conventions and copies tell apart.
#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

namespace type_flags = cil::type_flags;

/// Gives odd sizes, and structs that are passed in float registers.
void add_alike_fields(Context& context, Type& type) {
  const Type& element = *context.random.pick(context.scope.numbers);
  for (int count = context.random.pick({2, 3, 3, 4, 5, 7, 9}); count > 0; --count)
    add_field(context, type, element);
}

void add_packed_fields(Context& context, Type& type) {
  for (int count = context.random.between(2, 4); count > 0; --count)
    add_field(context, type, *context.random.pick(context.scope.numbers));
  context.builder.definition_of(type).packing = context.random.pick({1U, 1U, 2U, 4U});
}

/// Integers only: a float that shared its bytes with one would show the bits of a NaN.
void add_overlapping_fields(Context& context, Type& type) {
  const uint32_t span = context.random.pick({8U, 8U, 16U, 24U});
  for (int count = context.random.between(2, 4); count > 0; --count) {
    const Type& integer = context.scope.any_sized_integer(context.random);
    const auto bytes = static_cast<uint32_t>(fixed_range_of(integer.number).bits / 8);
    add_field(context, type, integer);
    context.builder.definition_of(type).fields.back().offset = bytes * context.random.below(span / bytes);
  }
  uint32_t& flags = context.builder.definition_of(type).flags;
  flags = (flags & ~type_flags::kLayoutMask) | type_flags::kExplicitLayout;
}

/// A field after such a struct is too far from null for a load to fault, and a frame with one needs probes.
constexpr uint32_t kBeyondPage = 4200;

/// Larger than its fields, if it has any.
void add_padded_fields(Context& context, Type& type) {
  for (int count = context.random.between(0, 2); count > 0; --count)
    add_field(context, type, *context.random.pick(context.scope.numbers));
  context.builder.definition_of(type).size =
      type.fields.empty() ? 1 : context.random.pick({16U, 24U, 40U, 72U, 136U, 520U, kBeyondPage});
}

const Type& made_from_parameter(Context& context) {
  const Type& parameter = *context.generics.class_parameter;
  if (context.sometimes(Feature::Arrays, 15)) return context.types.array_of(parameter);
  return parameter;
}

}  // namespace

void declare_enum(Context& context) {
  const Type& integer = context.scope.any_sized_integer(context.random);
  const TypeKind underlying = integer.number == TypeKind::Char ? TypeKind::U2 : integer.number;
  Type& type = context.builder.declare_type(Category::Struct, context.builder.new_name("E"),
                                            type_flags::kSealed, context.library.class_type("Enum"));
  type.category = Category::Number;
  type.kind = integer.kind;
  type.number = underlying;
  context.builder.declare_field(type, "value__", context.types.number(underlying),
                                cil::field_flags::kSpecialName | cil::field_flags::kRuntimeSpecialName);
  context.scope.numbers.insert(context.scope.numbers.end(), 2, &type);
}

void declare_struct(Context& context) {
  const bool is_special = context.sometimes(Feature::StructLayouts, 60);
  const uint32_t layout =
      is_special || context.random.percent(75) ? type_flags::kSequentialLayout : type_flags::kAutoLayout;
  Type& type =
      context.builder.declare_type(Category::Struct, context.builder.new_name("S"),
                                   layout | type_flags::kSealed, context.library.class_type("ValueType"));
  type.has_auto_layout = layout == type_flags::kAutoLayout;
  if (is_special) {
    context.random.pick({add_alike_fields, add_alike_fields, add_packed_fields, add_overlapping_fields,
                         add_padded_fields})(context, type);
  } else {
    add_fields(context, type, context.random.pick({1, 2, 2, 2, 3, 3, 4, 6}));
  }
  implement_some(context, type, 35);
  context.hierarchy.hosts.push_back(&type);
  context.scope.add_type(type);
}

void declare_overlay(Context& context) {
  const Type& integer =
      context.types.number(context.sometimes(Feature::Int64, 50) ? TypeKind::I8 : TypeKind::I4);
  const int bits = fixed_range_of(integer.number).bits;
  const Type* part = &context.scope.any_sized_integer(context.random);
  if (fixed_range_of(part->number).bits > bits || context.random.percent(35)) part = &integer;

  Type& type = context.builder.declare_type(Category::Struct, context.builder.new_name("S"),
                                            type_flags::kSequentialLayout | type_flags::kSealed,
                                            context.library.class_type("ValueType"));
  for (int filled = 0; filled < bits; filled += fixed_range_of(part->number).bits)
    add_field(context, type, *part);
  context.hierarchy.hosts.push_back(&type);
  context.scope.add_type(type);
  context.scope.overlays.push_back({&integer, &type});
}

void declare_overlapping_structs(Context& context) {
  const auto declare = [&](uint32_t layout) -> Type& {
    Type& type =
        context.builder.declare_type(Category::Struct, context.builder.new_name("S"),
                                     layout | type_flags::kSealed, context.library.class_type("ValueType"));
    context.hierarchy.hosts.push_back(&type);
    context.scope.add_type(type);
    return type;
  };
  const Type& integer = context.scope.any_sized_integer(context.random);
  const auto bytes = static_cast<uint32_t>(fixed_range_of(integer.number).bits / 8);
  const int count = context.random.pick({2, 2, 2, 3, 4, 5, 9});
  Type& part = declare(type_flags::kSequentialLayout);
  for (int field = 0; field < count; ++field) add_field(context, part, integer);
  context.scope.overlapping.push_back(&part);

  Type& whole = declare(type_flags::kExplicitLayout);
  uint32_t offset = 0;
  for (int field = context.random.between(2, 3); field > 0; --field) {
    add_field(context, whole, part);
    context.builder.definition_of(whole).fields.back().offset = offset;
    offset += bytes * static_cast<uint32_t>(context.random.between(1, count - 1));
  }
}

void declare_generic_struct(Context& context) {
  Type& type = declare_generic_type(context, Category::Struct, "GS",
                                    type_flags::kSequentialLayout | type_flags::kSealed,
                                    context.library.class_type("ValueType"));
  add_fields(context, type, context.random.between(1, 3));
  implement_some(context, type, 45);
  const auto first_class = std::find_if(context.hierarchy.hosts.begin(), context.hierarchy.hosts.end(),
                                        [](const Type* t) { return t->is_reference(); });
  context.hierarchy.hosts.insert(first_class, &type);
  offer_instances(context, type);
}

void declare_nullable(Context& context) {
  const Type& element = !context.scope.structs.empty() && context.random.percent(35)
                            ? *context.random.pick(context.scope.structs)
                            : context.scope.any_boxable_number(context.random);
  const cil::TypeId id = context.module.instance_of(context.library.value_type("Nullable`1"), {element.id});
  const Type& type =
      context.types.add({.category = Category::Nullable, .id = id, .kind = Kind::Value, .element = &element});
  context.scope.nullables.push_back(&type);
  context.scope.values.push_back(&type);
}

void add_field(Context& context, Type& owner, const Type& type) {
  Field field = context.builder.declare_field(owner, context.builder.new_name("f"), type, 0);
  field.nullable = type.is_reference();
  field.starts_empty = type.is_reference() || type.is_open;
  owner.fields.push_back(field);
}

void add_fields(Context& context, Type& owner, int count) {
  const int generic_at = owner.is_open ? context.random.between(0, count - 1) : -1;
  for (int i = 0; i < count; ++i) {
    if (i == generic_at) {
      add_field(context, owner, made_from_parameter(context));
    } else {
      add_field(context, owner,
                i == 0 && context.random.percent(80) ? *context.random.pick(context.scope.numbers)
                                                     : context.scope.any_value_type(context.random));
    }
  }
}

}  // namespace cilfuzz::generator
