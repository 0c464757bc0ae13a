#include "fuzzers/generator/types/declarations.hpp"

#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/types/declarer.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

void declare_array(Context& context) {
  const bool of_references = context.random.percent(12) && !context.scope.references.empty();
  const Type& array = context.types.array_of(of_references ? *context.random.pick(context.scope.references)
                                                           : context.scope.any_value_type(context.random));
  if (std::find(context.scope.arrays.begin(), context.scope.arrays.end(), &array) !=
      context.scope.arrays.end())
    return;
  context.scope.arrays.push_back(&array);
  context.scope.references.push_back(&array);
}

void declare_grid(Context& context) {
  const Type& element = context.scope.any_value_type(context.random);
  const uint32_t rank = context.random.pick({2U, 2U, 3U});
  const int lower_bound =
      context.sometimes(Feature::LowerBounds, 70) ? context.random.pick({1, -1, -3, 200}) : 0;
  const cil::TypeId id =
      context.module.array_of(element.id, {.rank = rank, .lower_bounds = std::vector(rank, 0)});

  constexpr cil::TypeId kVoid = cil::builtin(TypeKind::Void);
  const auto method = [&](const char* name, cil::TypeId result, uint32_t integers,
                          std::optional<cil::TypeId> last = std::nullopt) {
    std::vector parameters(integers, cil::builtin(TypeKind::I4));
    if (last) parameters.push_back(*last);
    return context.library.method(id, name, {result, std::move(parameters), true});
  };
  const Type& grid =
      context.types.add({.category = Category::Grid,
                         .id = id,
                         .element = &element,
                         .constructor = {.id = method(".ctor", kVoid, lower_bound != 0 ? 2 * rank : rank)},
                         .grid = {static_cast<int>(rank), lower_bound, method("Get", element.id, rank),
                                  method("Set", kVoid, rank, element.id),
                                  method("Address", context.types.pointer_to(element).id, rank)}});
  context.scope.grids.push_back(&grid);
  context.scope.references.push_back(&grid);
}

bool can_hold_reference(Context& context, const Type& type) {
  const cil::TypeDef& definition = context.builder.definition_of(type);
  const bool is_overlay = std::any_of(context.scope.overlays.begin(), context.scope.overlays.end(),
                                      [&](const Overlay& overlay) { return overlay.parts == &type; });
  return !context.scope.classes.empty() && !is_overlay && !contains(context.scope.overlapping, &type) &&
         definition.packing == 0 && definition.size == 0 &&
         (definition.flags & cil::type_flags::kLayoutMask) != cil::type_flags::kExplicitLayout;
}

/// This comes after every type, so that a class may refer to any, and a struct to any class.
void declare_class_fields(Context& context) {
  for (Type* type : context.hierarchy.hosts) {
    if (type->is_reference()) add_fields(context, *type, context.random.between(1, 3));
    const int references = context.has(Feature::Collections) ? context.random.between(0, 3)
                                                             : context.random.pick({0, 0, 0, 0, 1});
    for (int i = 0; i < references && can_hold_reference(context, *type); ++i)
      add_field(context, *type, *context.random.pick(context.scope.classes));
    if (type->is_open) context.generics.refresh_instances(*type);
  }
  for (const auto* types : {&context.scope.structs, &context.scope.classes}) {
    for (const Type* type : *types) context.scope.add_fields_of(*type);
  }
}

/// In the order in which they are initialised: each may be built from those before it.
void declare_statics(Context& context, const Type& holder, const Allowance& allowance) {
  const auto declare = [&](const Type& type, bool nullable = false) {
    Field field =
        context.builder.declare_field(holder, context.builder.new_name("s"), type, cil::field_flags::kStatic);
    field.nullable = nullable;
    context.scope.statics.push_back(field);
  };
  allowance.repeat(context, Feature::Statics, 2, 7,
                   [&](Context&) { declare(*context.random.pick(context.scope.numbers)); });
  for (const auto* types :
       {&context.scope.values, &context.scope.classes, &context.scope.arrays, &context.scope.grids}) {
    for (const Type* type : *types) {
      if (!type->is_abstract) declare(*type);
    }
  }
  if (!context.scope.references.empty() && context.random.coin())
    declare(*context.random.pick(context.scope.references), true);
}

void declare_pointer(Context& context) {
  context.scope.pointers.push_back(&context.types.pointer_to(context.scope.any_value_type(context.random)));
}

void declare_generics(Context& context, const Allowance& allowance) {
  context.generics.declare_parameters(context.hierarchy.contracts);
  choose_type_arguments(context);
  allowance.repeat(context, Feature::Interfaces, 1, 1, declare_generic_interface);
  allowance.repeat(context, Feature::Structs, 0, 1, declare_generic_struct);
  allowance.repeat(context, Feature::Generics, 1, 2, declare_generic_class);
  allowance.repeat(context, Feature::Generics, 0, 1, declare_class_over_instance);
  implement_generic_interfaces(context);
}

}  // namespace

void declare_data(Context& context, const Type& holder, uint32_t size) {
  const Allowance allowance(size);
  context.scope.landmarks = {context.random.between(kMinLength, kMaxLength),
                             interesting_integer(context.random, 32),
                             interesting_integer(context.random, 64)};
  if (context.has(Feature::Exceptions)) declare_exceptions(context);
  if (context.has(Feature::LibraryCalls)) choose_data(context);
  allowance.repeat(context, Feature::Enums, 1, 2, declare_enum);
  allowance.repeat(context, Feature::Interfaces, 1, 2, declare_interface);
  allowance.repeat(context, Feature::Structs, 1, 3, declare_struct);
  allowance.repeat(context, Feature::Punning, 1, 3, declare_overlay);
  allowance.repeat(context, Feature::OverlappingStructs, 1, 1, declare_overlapping_structs);
  allowance.repeat(context, Feature::Nullables, 1, 1, declare_nullable);
  allowance.repeat(context, Feature::Objects, 2, context.has(Feature::Generics) ? 3 : 5, declare_class);
  finish_classes(context);
  if (context.has(Feature::Casts) || context.has(Feature::Boxing))
    context.scope.references.push_back(&context.types.object());
  if (context.has(Feature::Generics)) declare_generics(context, allowance);
  allowance.repeat(context, Feature::Arrays, 1, 4, declare_array);
  allowance.repeat(context, Feature::Grids, 1, 1, declare_grid);
  declare_class_fields(context);
  declare_statics(context, holder, allowance);
  if (context.has(Feature::Spans)) declare_blocks(context, holder);
  allowance.repeat(context, Feature::Enumerators, 1, 2, declare_sequence);
  allowance.repeat(context, Feature::Pointers, 2, 4, declare_pointer);
}

}  // namespace cilfuzz::generator
