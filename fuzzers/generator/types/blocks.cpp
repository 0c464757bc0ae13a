// What spans are made over besides arrays: inline arrays and constant data. And ref structs of the program's
// own.
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

/// No other idiom knows what to do with it.
Type& declare_opaque_struct(Context& context, const char* prefix) {
  Type& type = context.builder.declare_type(Category::Struct, context.builder.new_name(prefix),
                                            cil::type_flags::kSequentialLayout | cil::type_flags::kSealed,
                                            context.library.class_type("ValueType"));
  type.category = Category::Opaque;
  return type;
}

void declare_inline_array(Context& context) {
  const auto attribute = context.intrinsics.member("InlineArrayAttribute::.ctor(int32)");
  if (!attribute) return;
  const Type& element = context.scope.any_value_type(context.random);
  const Type& type = declare_opaque_struct(context, "Inline");
  const auto length = context.random.pick<uint8_t>({1, 2, 3, 4, 5, 8, 17});
  context.builder.declare_field(type, "first", element, 0);
  context.builder.definition_of(type).attributes.push_back({*attribute, {1, 0, length, 0, 0, 0, 0, 0}});
  context.scope.inline_arrays.push_back({&type, &element, length});
}

void declare_constants(Context& context, const Type& holder) {
  if (!context.intrinsics.has_member("RuntimeHelpers::CreateSpan(RuntimeFieldHandle)")) return;
  const Type& element = context.types.number(context.scope.any_sized_integer(context.random).number);
  const int length = context.random.pick({1, 3, 8, 16, 33, 64});
  const Type& type = declare_opaque_struct(context, "Bytes");
  cil::Bytes bytes(library::size_of(element.number) * static_cast<size_t>(length));
  for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(context.random.bits());
  context.builder.definition_of(type).size = static_cast<uint32_t>(bytes.size());
  context.builder.definition_of(type).packing = library::size_of(element.number);
  const std::string name = context.builder.new_name("data");
  const Field field = context.builder.declare_field(holder, name, type,
                                                    cil::field_flags::kStatic | cil::field_flags::kInitOnly);
  context.builder.definition_of(holder).fields.back().data =
      cil::DataId{static_cast<uint32_t>(context.module.data.size())};
  context.module.data.push_back({name, std::move(bytes)});
  context.scope.constant_data.push_back({&type, &element, length, field.id});
}

/// No instance of a ref struct is ever in the heap, but its static fields are.
void declare_static_field(Context& context, const Type& owner) {
  const Type* const* type = context.random.find(
      context.random.coin() ? context.scope.structs : context.scope.classes, [](const Type* it) {
        return it->is_reference() ||
               std::any_of(it->fields.begin(), it->fields.end(),
                           [](const Field& field) { return field.type->is_reference(); });
      });
  if (type == nullptr) return;
  context.scope.statics.push_back(
      context.builder.declare_field(owner, "shared", **type, cil::field_flags::kStatic));
}

void declare_ref_holder(Context& context) {
  const auto attribute = context.intrinsics.member("IsByRefLikeAttribute::.ctor()");
  // Ref fields came with the span over one variable.
  if (!attribute || !context.intrinsics.has_member("Span`1::.ctor(!0&)")) return;
  const Type& element = context.scope.any_value_type(context.random);
  const Type& type = declare_opaque_struct(context, "Ref");
  if (context.random.coin())
    context.builder.declare_field(type, "before", *context.random.pick(context.scope.numbers), 0);
  const Field field = context.builder.declare_field(type, "target", context.types.pointer_to(element), 0);
  context.builder.definition_of(type).attributes.push_back({*attribute, {1, 0, 0, 0}});
  context.scope.ref_holders.push_back({&type, &element, 1, field.id});
  if (context.sometimes(Feature::Statics, 70)) declare_static_field(context, type);
}

}  // namespace

void declare_blocks(Context& context, const Type& holder) {
  declare_inline_array(context);
  declare_constants(context, holder);
  declare_ref_holder(context);
}

}  // namespace cilfuzz::generator
