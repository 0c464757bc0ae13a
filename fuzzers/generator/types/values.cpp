// Enums, nullables, and structs of the sizes and layouts that calling conventions and copies tell apart.
#include "fuzzers/generator/generics.hpp"
#include "fuzzers/generator/types/declarations.hpp"
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

namespace type_flags = cil::type_flags;

/// Gives odd sizes, and structs that are passed in float registers.
void add_alike_fields(World& world, Type& type) {
  const Type& element = *world.random.pick(world.numbers);
  for (int count = world.random.pick({2, 3, 3, 4, 5, 7, 9}); count > 0; --count)
    add_field(world, type, element);
}

void add_packed_fields(World& world, Type& type) {
  for (int count = world.random.between(2, 4); count > 0; --count)
    add_field(world, type, *world.random.pick(world.numbers));
  world.definition_of(type).packing = world.random.pick({1U, 1U, 2U, 4U});
}

/// Integers only: a float that shared its bytes with one would show the bits of a NaN.
void add_overlapping_fields(World& world, Type& type) {
  const uint32_t span = world.random.pick({8U, 8U, 16U, 24U});
  for (int count = world.random.between(2, 4); count > 0; --count) {
    const Type& integer = any_sized_integer(world);
    const auto bytes = static_cast<uint32_t>(range_of(integer.number).bits / 8);
    add_field(world, type, integer);
    world.definition_of(type).fields.back().offset = bytes * world.random.below(span / bytes);
  }
  uint32_t& flags = world.definition_of(type).flags;
  flags = (flags & ~type_flags::kLayoutMask) | type_flags::kExplicitLayout;
}

/// Larger than its fields, if it has any.
void add_padded_fields(World& world, Type& type) {
  for (int count = world.random.between(0, 2); count > 0; --count)
    add_field(world, type, *world.random.pick(world.numbers));
  world.definition_of(type).size =
      type.fields.empty() ? 1 : world.random.pick({16U, 24U, 40U, 72U, 136U, 520U});
}

const Type& made_from_parameter(World& world) {
  const Type& parameter = *world.class_parameter;
  if (world.sometimes(Feature::Arrays, 15)) return world.array_of(parameter);
  return parameter;
}

}  // namespace

void declare_enum(World& world) {
  const Type& integer = any_sized_integer(world);
  const TypeKind underlying = integer.number == TypeKind::Char ? TypeKind::U2 : integer.number;
  Type& type =
      world.declare_type(Category::Struct, world.new_name("E"), type_flags::kSealed, world.core_type("Enum"));
  type.category = Category::Number;
  type.kind = integer.kind;
  type.number = underlying;
  world.declare_field(type, "value__", world.number(underlying),
                      cil::field_flags::kSpecialName | cil::field_flags::kRuntimeSpecialName);
  world.numbers.insert(world.numbers.end(), 2, &type);
}

void declare_struct(World& world) {
  const bool is_special = world.sometimes(Feature::StructLayouts, 60);
  const uint32_t layout =
      is_special || world.random.percent(75) ? type_flags::kSequentialLayout : type_flags::kAutoLayout;
  Type& type = world.declare_type(Category::Struct, world.new_name("S"), layout | type_flags::kSealed,
                                  world.core_type("ValueType"));
  type.has_auto_layout = layout == type_flags::kAutoLayout;
  if (is_special) {
    world.random.pick({add_alike_fields, add_alike_fields, add_packed_fields, add_overlapping_fields,
                       add_padded_fields})(world, type);
  } else {
    add_fields(world, type, world.random.pick({1, 2, 2, 2, 3, 3, 4, 6}));
  }
  implement_some(world, type, 35);
  world.hosts.push_back(&type);
  offer_type(world, type);
}

void declare_overlay(World& world) {
  const Type& integer = world.number(world.sometimes(Feature::Int64, 50) ? TypeKind::I8 : TypeKind::I4);
  const int bits = range_of(integer.number).bits;
  const Type* part = &any_sized_integer(world);
  if (range_of(part->number).bits > bits || world.random.percent(35)) part = &integer;

  Type& type =
      world.declare_type(Category::Struct, world.new_name("S"),
                         type_flags::kSequentialLayout | type_flags::kSealed, world.core_type("ValueType"));
  for (int filled = 0; filled < bits; filled += range_of(part->number).bits) add_field(world, type, *part);
  world.hosts.push_back(&type);
  offer_type(world, type);
  world.overlays.push_back({&integer, &type});
}

void declare_generic_struct(World& world) {
  Type& type =
      declare_generic_type(world, Category::Struct, "GS", type_flags::kSequentialLayout | type_flags::kSealed,
                           world.core_type("ValueType"));
  add_fields(world, type, world.random.between(1, 3));
  implement_some(world, type, 45);
  const auto first_class =
      std::find_if(world.hosts.begin(), world.hosts.end(), [](const Type* t) { return t->is_reference(); });
  world.hosts.insert(first_class, &type);
  offer_instances(world, type);
}

void declare_nullable(World& world) {
  const Type& element = !world.structs.empty() && world.random.percent(35) ? *world.random.pick(world.structs)
                                                                           : any_boxable_number(world);
  const cil::TypeId id = world.module.instance_of(world.core_struct("Nullable`1"), {element.id});
  const Type& type =
      world.add_type({.category = Category::Nullable, .id = id, .kind = Kind::Value, .element = &element});
  world.nullables.push_back(&type);
  world.values.push_back(&type);
}

void add_field(World& world, Type& owner, const Type& type) {
  Field field = world.declare_field(owner, world.new_name("f"), type, 0);
  field.nullable = type.is_reference();
  field.starts_empty = type.is_reference() || type.is_open;
  owner.fields.push_back(field);
}

void add_fields(World& world, Type& owner, int count) {
  const int generic_at = owner.is_open ? world.random.between(0, count - 1) : -1;
  for (int i = 0; i < count; ++i) {
    if (i == generic_at) {
      add_field(world, owner, made_from_parameter(world));
    } else {
      add_field(
          world, owner,
          i == 0 && world.random.percent(80) ? *world.random.pick(world.numbers) : any_value_type(world));
    }
  }
}

}  // namespace cilfuzz::generator
