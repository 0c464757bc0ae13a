#include "fuzzers/generator/types/declarations.hpp"

#include "fuzzers/generator/generics.hpp"
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

void declare_array(World& world) {
  const bool of_references = world.random.percent(12) && !world.references.empty();
  const Type& array =
      world.array_of(of_references ? *world.random.pick(world.references) : any_value_type(world));
  if (std::find(world.arrays.begin(), world.arrays.end(), &array) != world.arrays.end()) return;
  world.arrays.push_back(&array);
  world.references.push_back(&array);
}

void declare_grid(World& world) {
  const Type& element = any_value_type(world);
  const uint32_t rank = world.random.pick({2U, 2U, 3U});
  const int lower_bound = world.sometimes(Feature::LowerBounds, 70) ? world.random.pick({1, -1, -3, 200}) : 0;
  const cil::TypeId id =
      world.module.array_of(element.id, {.rank = rank, .lower_bounds = std::vector(rank, 0)});

  constexpr cil::TypeId kVoid = cil::builtin(TypeKind::Void);
  const auto method = [&](const char* name, cil::TypeId result, uint32_t integers,
                          std::optional<cil::TypeId> last = std::nullopt) {
    std::vector parameters(integers, cil::builtin(TypeKind::I4));
    if (last) parameters.push_back(*last);
    return world.method_ref(id, name, {result, std::move(parameters), true});
  };
  const Type& grid =
      world.add_type({.category = Category::Grid,
                      .id = id,
                      .element = &element,
                      .constructor = {.id = method(".ctor", kVoid, lower_bound != 0 ? 2 * rank : rank)},
                      .grid = {static_cast<int>(rank), lower_bound, method("Get", element.id, rank),
                               method("Set", kVoid, rank, element.id),
                               method("Address", world.pointer_to(element).id, rank)}});
  world.grids.push_back(&grid);
  world.references.push_back(&grid);
}

bool can_hold_reference(World& world, const Type& type) {
  const cil::TypeDef& definition = world.definition_of(type);
  const bool is_overlay = std::any_of(world.overlays.begin(), world.overlays.end(),
                                      [&](const World::Overlay& overlay) { return overlay.parts == &type; });
  return !world.classes.empty() && !is_overlay && definition.packing == 0 && definition.size == 0 &&
         (definition.flags & cil::type_flags::kLayoutMask) != cil::type_flags::kExplicitLayout;
}

/// This comes after every type, so that a class may refer to any, and a struct to any class.
void declare_class_fields(World& world) {
  for (Type* type : world.hosts) {
    if (type->is_reference()) add_fields(world, *type, world.random.between(1, 3));
    const int references =
        world.has(Feature::Collections) ? world.random.between(0, 3) : world.random.pick({0, 0, 0, 0, 1});
    for (int i = 0; i < references && can_hold_reference(world, *type); ++i)
      add_field(world, *type, *world.random.pick(world.classes));
    if (type->is_open) refresh_instances(world, *type);
  }
  for (const auto* types : {&world.structs, &world.classes}) {
    for (const Type* type : *types) offer_fields(world, *type);
  }
}

/// In the order in which they are initialised: each may be built from those before it.
void declare_statics(World& world, const Type& holder, const Allowance& allowance) {
  const auto declare = [&](const Type& type, bool nullable = false) {
    Field field = world.declare_field(holder, world.new_name("s"), type, cil::field_flags::kStatic);
    field.nullable = nullable;
    world.statics.push_back(field);
  };
  allowance.repeat(world, Feature::Statics, 2, 7,
                   [&](World&) { declare(*world.random.pick(world.numbers)); });
  for (const auto* types : {&world.values, &world.classes, &world.arrays, &world.grids}) {
    for (const Type* type : *types) {
      if (!type->is_abstract) declare(*type);
    }
  }
  if (!world.references.empty() && world.random.coin()) declare(*world.random.pick(world.references), true);
}

void declare_pointer(World& world) { world.pointers.push_back(&world.pointer_to(any_value_type(world))); }

void declare_generics(World& world, const Allowance& allowance) {
  declare_type_parameters(world);
  choose_type_arguments(world);
  allowance.repeat(world, Feature::Interfaces, 1, 1, declare_generic_interface);
  allowance.repeat(world, Feature::Structs, 0, 1, declare_generic_struct);
  allowance.repeat(world, Feature::Generics, 1, 2, declare_generic_class);
  allowance.repeat(world, Feature::Generics, 0, 1, declare_class_over_instance);
  implement_generic_interfaces(world);
}

}  // namespace

void declare_data(World& world, const Type& holder, uint32_t size) {
  const Allowance allowance(size);
  if (world.has(Feature::Exceptions)) declare_exceptions(world);
  allowance.repeat(world, Feature::Enums, 1, 2, declare_enum);
  allowance.repeat(world, Feature::Interfaces, 1, 2, declare_interface);
  allowance.repeat(world, Feature::Structs, 1, 3, declare_struct);
  allowance.repeat(world, Feature::Punning, 1, 1, declare_overlay);
  allowance.repeat(world, Feature::Nullables, 1, 1, declare_nullable);
  allowance.repeat(world, Feature::Objects, 2, world.has(Feature::Generics) ? 3 : 5, declare_class);
  finish_classes(world);
  if (world.has(Feature::Casts) || world.has(Feature::Boxing)) world.references.push_back(&world.object());
  if (world.has(Feature::Generics)) declare_generics(world, allowance);
  allowance.repeat(world, Feature::Arrays, 1, 4, declare_array);
  allowance.repeat(world, Feature::Grids, 1, 1, declare_grid);
  declare_class_fields(world);
  declare_statics(world, holder, allowance);
  allowance.repeat(world, Feature::Pointers, 2, 4, declare_pointer);
}

const Type& any_value_type(World& world) {
  Random& random = world.random;
  if (!world.references.empty() && random.percent(20)) return *random.pick(world.references);
  if (!world.values.empty() && random.percent(world.parameters.empty() ? 17 : 30))
    return *random.pick(world.values);
  return *random.pick(world.numbers);
}

const Type& any_boxable_number(World& world) {
  return **world.random.find(world.numbers, [](const Type* t) { return t->number != TypeKind::Bool; });
}

bool is_sized_integer(const Type& type) {
  return (type.kind == Kind::Int32 || type.kind == Kind::Int64) && type.number != TypeKind::Bool;
}

const Type& any_sized_integer(World& world) {
  // A search would favour whatever follows the floats.
  for (;;) {
    if (const Type& type = *world.random.pick(world.numbers); is_sized_integer(type)) return type;
  }
}

}  // namespace cilfuzz::generator
