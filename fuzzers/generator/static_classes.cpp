// The classes that are there for their static constructors, which start at the first use of a field or a
// method (ECMA-335 II.10.5.3).
#include "fuzzers/generator/bodies.hpp"
#include "fuzzers/generator/definer.hpp"
#include "fuzzers/generator/generic_code.hpp"

namespace cilfuzz::generator {

using cil::field_flags::kStatic;

/// When a `beforefieldinit` constructor runs is open, so only a precise one has effects that show it.
const Type& Definer::declare_static_class(const char* prefix, bool is_precise) {
  return context_.builder.declare_holder(context_.builder.new_name(prefix),
                                         is_precise ? 0 : cil::type_flags::kBeforeFieldInit);
}

void Definer::define_static_methods(const Type& type, std::span<const Field> fields, bool is_precise) {
  const Field* number = random_.find(fields, [](const Field& it) { return it.type->is_number(); });
  std::optional<Callable> accessor;
  if (number != nullptr && context_.sometimes(Feature::ConstructorCalls, 75)) {
    const Signature signature{.parameters = {number->type}, .result = number->type};
    Method m(context_, observer_, numeric_, signature, 10);
    accessor_body(m, *number);
    accessor = finish(m, type, context_.builder.new_name("A"), 0, any_inlining());
  }

  const Signature signature;
  Method m(context_, observer_, numeric_, signature, 20);
  if (!is_precise) m.statics = {};
  if (accessor && random_.coin()) call_before_fields_are_set(m, *accessor);
  static_constructor_body(m, fields, is_precise);
  finish(m, type, ".cctor", 0, 0);
  if (accessor) publish(context_, *accessor);
}

void Definer::define_lazy_class() {
  const bool is_precise = random_.percent(65) || context_.omitted.keeps_to_csharp();
  const Type& type = declare_static_class("Lazy", is_precise);
  std::vector<Field> fields;
  for (int count = random_.between(1, 2); count > 0; --count)
    fields.push_back(context_.builder.declare_field(type, context_.builder.new_name("z"),
                                                    *random_.pick(context_.scope.numbers), kStatic));
  define_static_methods(type, fields, is_precise);
  context_.scope.lazy_statics.insert(context_.scope.lazy_statics.end(), fields.begin(), fields.end());
}

/// Its constructor runs at the first use, which may come before or after a method is compiled again.
void Definer::define_readonly_class() {
  const bool is_precise = random_.coin() || context_.omitted.keeps_to_csharp();
  const Type& type = declare_static_class("Frozen", is_precise);
  const Scope& scope = context_.scope;
  std::vector<Field> fields;
  for (int count = random_.between(2, 4); count > 0; --count) {
    const Type& held = !scope.references.empty() && random_.percent(30) ? *random_.pick(scope.references)
                                                                        : scope.any_value_type(random_);
    fields.push_back(context_.builder.declare_field(type, context_.builder.new_name("r"), held,
                                                    kStatic | cil::field_flags::kInitOnly));
  }
  define_static_methods(type, fields, is_precise);
  context_.scope.readonly_statics.insert(scope.readonly_statics.end(), fields.begin(), fields.end());
}

void Definer::define_doomed_class() {
  const Type& type = context_.builder.declare_holder("Doomed");
  context_.exceptions.doomed_static =
      context_.builder.declare_field(type, "z", context_.types.number(TypeKind::I4), kStatic);
  Emitter code(random_, 0, 2);
  code.call(context_.module, context_.exceptions.catchables.front().constructor, Opcode::Newobj);
  code.emit(Opcode::Throw);
  context_.builder.define_method(type, ".cctor", to_cil({}), 0, 0, &code);
  if (!context_.has(Feature::ConstructorCalls)) return;

  Emitter nothing(random_, 0, 1);
  nothing.ret();
  context_.exceptions.doomed_method =
      context_.builder.define_method(type, "Enter", to_cil({}), 0, any_inlining(), &nothing);
}

}  // namespace cilfuzz::generator
