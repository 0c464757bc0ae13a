#include "fuzzers/generator/static_virtuals.hpp"

namespace cilfuzz::generator {
namespace {

namespace type_flags = cil::type_flags;
namespace method_flags = cil::method_flags;

constexpr int kStaticVirtualsRelease = 7;
constexpr cil::TypeId kInt32 = cil::builtin(TypeKind::I4);

uint32_t any_inlining(Random& random) {
  return random.pick({0U, cil::impl_flags::kAggressiveInlining, cil::impl_flags::kNoInlining});
}

/// Defines a method with one type parameter, `!!0`.
cil::MethodRefId define_generic(Context& context, const Type& holder, cil::Signature signature,
                                cil::TypeId constraint, Emitter& code) {
  signature.generic_arity = 1;
  const cil::MethodRefId id = context.builder.define_method(
      holder, context.builder.new_name("Via"), std::move(signature), 0, any_inlining(context.random), &code);
  context.builder.definition_of(holder).methods.back().generic_parameters = {
      {.name = "T", .constraints = {constraint}}};
  return id;
}

Callable instantiate(Context& context, cil::MethodRefId generic, const Type& argument, const Type& holder,
                     Signature signature, const Effects& effects) {
  cil::MethodRef method = context.module[generic];
  method.type_arguments = {argument.id};
  signature.is_inflated = true;
  return {context.module.intern(std::move(method)), &holder, std::move(signature), effects};
}

/// An interface with one static virtual method, which may have a default; and types that implement it, or
/// inherit from one that does.
void define_static_virtual(Context& context, Definer& definer, const Type& holder,
                           std::vector<Callable>& callables) {
  Random& random = context.random;
  const Type& result = !context.scope.data.empty() && random.coin() ? *random.pick(context.scope.data)
                                                                    : *random.pick(context.scope.numbers);
  const Signature signature{.parameters = {&result, &context.types.number(TypeKind::I4)}, .result = &result};
  const std::string name = context.builder.new_name("SV");
  const Type& contract =
      context.builder.declare_type(Category::Interface, context.builder.new_name("IS"),
                                   type_flags::kInterface | type_flags::kAbstract, std::nullopt);
  Effects effects;
  const auto define_in = [&](const Type& owner, const std::string& own_name) {
    const Callable body = definer.define({own_name, &owner, signature, definer.small_size()});
    effects.include(body.effects);
    return body.id;
  };
  const bool has_default = context.sometimes(Feature::DefaultMethods, 50);
  Emitter forward(random, 0, 0);
  if (has_default) {
    forward.emit(Opcode::Ldarg0);
    forward.emit(Opcode::Ldarg1);
    forward.call(context.module, define_in(holder, context.builder.new_name("H")));
    forward.ret();
  }
  const cil::MethodRefId slot = context.builder.define_method(
      contract, name, to_cil(signature), method_flags::kVirtual | (has_default ? 0 : method_flags::kAbstract),
      0, has_default ? &forward : nullptr);

  std::vector<const Type*> implementers;
  const Type* last_class = nullptr;
  for (int count = random.between(2, 3); count > 0; --count) {
    const bool is_struct = random.percent(35);
    const Type* base = !is_struct && random.percent(70) ? last_class : nullptr;
    const Type& type = context.builder.declare_type(
        is_struct ? Category::Struct : Category::Class, context.builder.new_name("X"),
        is_struct ? type_flags::kSealed | type_flags::kSequentialLayout : 0,
        base != nullptr ? base->id : context.library.class_type(is_struct ? "ValueType" : "Object"));
    const bool overrides = (base == nullptr && !has_default) || random.percent(60);
    if (base == nullptr || overrides) context.builder.definition_of(type).interfaces.push_back({contract.id});
    if (overrides) {
      const cil::MethodRefId body = define_in(type, name);
      context.builder.definition_of(type).overrides.push_back({slot, body});
    }
    implementers.push_back(&type);
    if (!is_struct) last_class = &type;
  }

  Emitter code(random, 0, 0);
  code.emit(Opcode::Ldarg0);
  code.emit(Opcode::Ldarg1);
  code.emit({Opcode::Constrained, context.module.method_parameter(0)});
  if (context.sometimes(Feature::IndirectCalls, 35)) {
    code.emit({Opcode::Ldftn, slot});
    code.emit({Opcode::Calli, context.module[slot].signature}, 3, 1);
  } else {
    code.call(context.module, slot);
  }
  code.ret();
  const cil::MethodRefId via = define_generic(context, holder, to_cil(signature), contract.id, code);
  for (const Type* type : implementers)
    callables.push_back(instantiate(context, via, *type, holder, signature, effects));
}

/// A member of one of the interfaces of generic maths. In the strings, T is the type and i is int32.
struct Operator {
  std::string_view method;
  std::string_view class_arguments;
  std::string_view operands;
};

constexpr Operator kOperators[] = {
    {"IAdditionOperators`3::op_Addition(!0,!1)", "TTT", "TT"},
    {"ISubtractionOperators`3::op_Subtraction(!0,!1)", "TTT", "TT"},
    {"IMultiplyOperators`3::op_Multiply(!0,!1)", "TTT", "TT"},
    {"IUnaryNegationOperators`2::op_UnaryNegation(!0)", "TT", "T"},
    {"IIncrementOperators`1::op_Increment(!0)", "T", "T"},
    {"IBitwiseOperators`3::op_BitwiseAnd(!0,!1)", "TTT", "TT"},
    {"IBitwiseOperators`3::op_ExclusiveOr(!0,!1)", "TTT", "TT"},
    {"IBitwiseOperators`3::op_OnesComplement(!0)", "TTT", "T"},
    {"IShiftOperators`3::op_LeftShift(!0,!1)", "TiT", "Ti"},
    {"IShiftOperators`3::op_UnsignedRightShift(!0,!1)", "TiT", "Ti"},
    {"INumber`1::Max(!0,!0)", "T", "TT"},
    {"INumber`1::Min(!0,!0)", "T", "TT"},
    {"INumberBase`1::get_One()", "T", ""},
    {"IBinaryInteger`1::PopCount(!0)", "T", "T"},
    {"IBinaryInteger`1::LeadingZeroCount(!0)", "T", "T"},
    {"IBinaryInteger`1::RotateLeft(!0,int32)", "T", "Ti"},
};

void generic_expression(Context& context, Emitter& code, int depth) {
  Random& random = context.random;
  const Operator& chosen = random.pick(kOperators);
  std::vector<cil::TypeId> arguments;
  for (const char letter : chosen.class_arguments)
    arguments.push_back(letter == 'T' ? context.module.method_parameter(0) : kInt32);
  const std::optional<cil::MethodRefId> method = context.intrinsics.member(chosen.method, arguments);
  if (depth == 0 || !method) return code.emit(random.pick({Opcode::Ldarg0, Opcode::Ldarg1}));
  // How far a small type masks its shift count has changed between releases.
  for (const char letter : chosen.operands)
    letter == 'T' ? generic_expression(context, code, random.between(0, depth - 1))
                  : code.int32(random.between(0, 7));
  code.emit({Opcode::Constrained, context.module.method_parameter(0)});
  code.call(context.module, *method);
}

void define_generic_maths(Context& context, const Type& holder, std::vector<Callable>& callables) {
  const cil::TypeId any = context.module.method_parameter(0);
  const auto of_integers = context.intrinsics.member("IBinaryInteger`1::PopCount(!0)", {any});
  if (!of_integers) return;
  Emitter code(context.random, 0, 0);
  generic_expression(context, code, 3);
  code.ret();
  const Effects effects{code.steps()};
  const cil::MethodRefId method =
      define_generic(context, holder, {any, {any, any}}, context.module[*of_integers].owner, code);
  for (int count = 0; count < 2; ++count) {
    const Type& type = context.types.number(context.scope.any_sized_integer(context.random).number);
    callables.push_back(
        instantiate(context, method, type, holder, {.parameters = {&type, &type}, .result = &type}, effects));
  }
}

/// A line of classes. Each may override `Make`, with the same result type or with its own. The method that is
/// returned picks a class by its argument, calls `Make` through some ancestor's slot, and tells which body
/// ran.
Callable define_covariant_returns(Context& context, const Type& holder, cil::MethodRefId preserves) {
  struct Level {
    const Type* type;
    cil::MethodRefId constructor, make;
  };
  Random& random = context.random;
  Builder& builder = context.builder;
  const Type& int32 = context.types.number(TypeKind::I4);
  std::vector<Level> line;
  cil::FieldRefId tag{};
  for (int depth = random.between(2, 4); depth > 0; --depth) {
    const Type& type =
        builder.declare_type(Category::Class, builder.new_name("X"), 0,
                             line.empty() ? context.library.class_type("Object") : line.back().type->id);
    if (line.empty()) tag = builder.declare_field(type, "tag", int32, 0).id;
    Emitter construct;
    construct.emit(Opcode::Ldarg0);
    construct.call(context.module,
                   line.empty() ? context.library.object_constructor() : line.back().constructor);
    construct.ret();
    Level level{&type, builder.define_method(type, ".ctor", to_cil({.receiver = &type}), 0, 0, &construct)};
    if (!line.empty()) level.make = line.back().make;
    if (line.empty() || random.percent(75)) {
      const bool narrows = line.empty() || random.percent(65);
      Emitter code(random, 0, 0);
      code.call(context.module, level.constructor, Opcode::Newobj);
      code.emit(Opcode::Dup);
      code.int32(depth);
      code.emit({Opcode::Stfld, tag});
      code.ret();
      const cil::Signature signature =
          narrows ? cil::Signature{type.id, {}, true} : context.module[context.module[level.make].signature];
      level.make = builder.define_method(
          type, "Make", signature, method_flags::kVirtual | (narrows ? method_flags::kNewSlot : 0), 0, &code);
      if (narrows && !line.empty()) {
        builder.definition_of(type).overrides.push_back({line.back().make, level.make});
        builder.definition_of(type).methods.back().attributes.push_back({preserves, {1, 0, 0, 0}});
      }
    }
    line.push_back(level);
  }

  const size_t seen_as = random.below(line.size() - 1);
  const auto any_below = [&] { return line[seen_as + random.below(line.size() - seen_as)].constructor; };
  Emitter code(random, 0, 0);
  const uint32_t object = code.add_local(line[seen_as].type->id);
  const Label chosen = code.new_label();
  for (int choice = random.between(0, 1); choice >= 0; --choice) {
    code.call(context.module, any_below(), Opcode::Newobj);
    code.variable(Opcode::Stloc, object);
    if (choice == 0) break;
    code.emit(Opcode::Ldarg0);
    code.int32(1);
    code.emit(Opcode::And);
    code.jump(Opcode::Brtrue, chosen);
  }
  code.place(chosen);
  code.variable(Opcode::Ldloc, object);
  code.call(context.module, line[random.below(seen_as + 1)].make, Opcode::Callvirt);
  code.emit({Opcode::Ldfld, tag});
  code.ret();
  const Signature signature{.parameters = {&int32}, .result = &int32};
  const Effects effects{code.steps()};
  return {builder.define_method(holder, builder.new_name("Via"), to_cil(signature), 0, any_inlining(random),
                                &code),
          &holder, signature, effects};
}

}  // namespace

std::vector<Callable> define_modern_dispatch(Context& context, Definer& definer, const Type& holder) {
  std::vector<Callable> callables;
  if (context.intrinsics.catalog().release() >= kStaticVirtualsRelease) {
    define_static_virtual(context, definer, holder, callables);
    define_generic_maths(context, holder, callables);
  }
  if (const auto preserves = context.intrinsics.member("PreserveBaseOverridesAttribute::.ctor()"))
    callables.push_back(define_covariant_returns(context, holder, *preserves));
  context.scope.callables.insert(context.scope.callables.end(), callables.begin(), callables.end());
  return callables;
}

}  // namespace cilfuzz::generator
