// Loads and stores, fields, arrays and the object model. An address is held as the variable that it points
// to, so that `ldloca; ldflda; ldind` is simply `v0.f`.
#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "fuzzers/csharp/code/body.hpp"

namespace cilfuzz::csharp {
namespace {

using cil::Operation;

/// Whether it could be one of ours, such as "v0".
bool is_variable_name(std::string_view name) {
  return name.size() > 1 && std::string_view("aetv").find(name[0]) != std::string_view::npos &&
         std::isdigit(name[1]) != 0;
}

}  // namespace

Expression Body::load(Expression place) {
  place.type = place.type->element();
  place.is_fixed = place.is_call = false;
  return impure(std::move(place));
}

void Body::store(const Expression& place, const Expression& value) {
  const Expression stored = converted(value, place.type->element(), Use::Store);
  Expression statement = compose({.text = "$ = $"}, {{place}, {stored}});
  if (place.is_stable && stored.update && stored.update->target == place.text) {
    statement.text = stored.update->text;
    statement.overflow = Overflow::Either;
  }
  emit(std::move(statement));
}

bool Body::serves_as(TypePtr held, TypePtr named, bool is_store) {
  if (held == named || (named->is_reference() && held->is_reference())) return true;
  if (held->kind == TypeKind::Pointer || held->kind == TypeKind::FunctionPointer)
    return named->kind == TypeKind::I;
  const uint32_t size = conversions_.integer_size(named);
  if (size == 0 || size != conversions_.integer_size(held) ||
      types_.stack_value(held) != types_.stack_value(named))
    return false;
  return is_store ||
         truncated(types_.underlying(held)->kind, -1) == truncated(types_.underlying(named)->kind, -1);
}

void Body::store_indirect(TypePtr type) {
  // `o.f = M()` would check `o` after the call, where `ldflda` has checked it before.
  if (const size_t below = stack_.size() - 2; stack_[below].is_place() && !stack_.back().is_pure)
    spill_effects(below + 1);
  const Expression value = pop();
  const Expression address = pop();
  const bool serves = address.is_place() && serves_as(address.type->element(), type, true);
  store(serves ? address : conversions_.place_at(address, type), value);
}

void Body::translate_memory(const Instruction& instruction) {
  const TypePtr type = type_of(instruction);
  switch (instruction.operation()) {
    case Operation::Cpobj: push(load(conversions_.place_at(pop(), type))); return store_indirect(type);
    case Operation::Ldind: {
      const Expression address = pop();
      const bool serves = address.is_place() && serves_as(address.type->element(), type, false);
      return push(load(serves ? address : conversions_.place_at(address, type)));
    }
    case Operation::Stind: return store_indirect(type);
    case Operation::Initobj:
      push(constant(type, fmt::format("default({})", context_.name_of(type))));
      return store_indirect(type);
    case Operation::Localloc: {
      const TypePtr pointer = types_.compose(TypeKind::Pointer, {builtin(TypeKind::U1)});
      push(impure(compose({pointer, "stackalloc byte[$]"}, {{conversions_.exactly(pop(), TypeKind::I4)}})));
      return spill(stack_.size() - 1);
    }
    case Operation::Sizeof:
      context_.traits.is_unsafe = true;
      return push(constant(builtin(TypeKind::I4), fmt::format("sizeof({})", context_.name_of(type))));
    default: return block_operation(instruction.operation());
  }
}

void Body::block_operation(Operation operation) {
  const Expression size = conversions_.assigned(pop(), builtin(TypeKind::U4));
  const Expression source = pop();
  const Expression target = pop();
  const bool is_copy = operation == Operation::Cpblk;
  const bool is_managed =
      (target.is_place() && !target.is_fixed) || (is_copy && source.is_place() && !source.is_fixed);
  const auto address = [&](const Expression& value) {
    const TypePtr byte = builtin(TypeKind::U1);
    if (is_managed) return compose({.text = "ref $"}, {{conversions_.place_at(value, byte)}});
    if (value.is_place()) return conversions_.pointer_to(value);
    return conversions_.exactly(value, types_.compose(TypeKind::Pointer, {byte}));
  };
  emit(compose(
      {.text = fmt::format("{}.{}Block($, $, $)", context_.unsafe_class(), is_copy ? "Copy" : "Init")},
      {{address(target)},
       {is_copy ? address(source) : conversions_.assigned(source, builtin(TypeKind::U1))},
       {size}}));
}

std::string Body::qualifier(TypePtr owner, const std::string& name) {
  return owner == owner_ && !is_variable_name(name) ? "" : context_.name_of(owner) + ".";
}

/// `holder` is null for a static field.
Expression Body::field_place(cil::FieldRefId id, const Expression* holder) {
  const cil::ResolvedField& field = context_.members.resolve(id);
  const cil::Lookup<cil::FieldDef>& found = context_.members.find(id);
  if (found.is_undefined) refuse("C# cannot name a field that does not exist");
  if (field.type->kind == TypeKind::ByRef) refuse("cilfuzz prints no `ref` field as C#");
  const TypePtr owner = found.member != nullptr ? found.declarer : field.owner;
  const std::string name = context_.member_name(owner, context_.module[id].name);
  const TypePtr type = types_.byref_to(field.type);
  // Even taking its address may run a static constructor.
  if (holder == nullptr) return impure({type, qualifier(owner, name) + name});
  if (found.member != nullptr && found.member->is_static())
    refuse("C# cannot reach a static field through an object");

  if (!owner->is_value_type())
    return impure(compose({type, "$." + name},
                          {primary(conversions_.holder_of(*holder, owner, context_.module[id].name))}));
  const Expression whole = holder->type == owner ? *holder : conversions_.place_at(*holder, owner);
  Expression place = compose({type, "$." + name}, {primary(whole)});
  place.is_fixed = whole.is_fixed;
  place.is_stable = whole.is_stable;
  return place;
}

void Body::translate_field(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  const bool is_store = operation == Operation::Stfld || operation == Operation::Stsfld;
  const std::optional<Expression> value = is_store ? std::optional(pop()) : std::nullopt;
  const std::optional<Expression> holder =
      operation <= Operation::Stfld ? std::optional(pop()) : std::nullopt;
  const Expression place = field_place(instruction.field(), holder ? &*holder : nullptr);
  if (value) return store(place, *value);
  // It checks a `ref` for null.
  if (operation == Operation::Ldflda && !place.is_fixed) return push(impure(place));
  push(operation == Operation::Ldflda || operation == Operation::Ldsflda ? place : load(place));
}

Expression Body::index_from(const Expression& value) {
  return conversions_.fitted(value, conversions_.number_type(conversions_.kind_of(value)));
}

Expression Body::element_place(const Expression& array, std::span<const Expression> indices) {
  std::vector<Operand> operands{primary(array)};
  for (const Expression& index : indices) operands.push_back({index_from(index)});
  return impure(
      compose({types_.byref_to(array.type->element()), fmt::format("$[{}]", placeholders(indices.size()))},
              operands));
}

Expression Body::new_array(TypePtr type, std::span<const Expression> lengths) {
  std::vector<Operand> operands;
  for (const Expression& length : lengths) operands.push_back({index_from(length)});
  TypePtr innermost = type;
  while (innermost->is_array()) innermost = innermost->element();
  std::string text = context_.name_of(type);
  const size_t rank = context_.name_of(innermost).size();
  text.replace(rank + 1, lengths.size() - 1, placeholders(lengths.size()));
  // It needs parentheses before an index, which would otherwise be read as another rank.
  return impure(compose({type, "new " + text, Precedence::Cast}, operands));
}

void Body::translate_array(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  const TypePtr named = type_of(instruction);
  if (operation == Operation::Newarr) {
    if (stack_.back().integer.value_or(0) < 0) prevent_folding(1);
    return push(new_array(types_.compose(TypeKind::Vector, {named}), std::array{pop()}));
  }
  if (operation == Operation::Ldlen) {
    Expression array = pop();
    if (!array.type->is_array()) array = conversions_.exactly(array, types_.core_type("System.Array"));
    const Expression length = impure(compose({builtin(TypeKind::I4), "$.Length"}, {primary(array)}));
    const Instruction* next = followed_by(Operation::Conv);
    if (next == nullptr || next->info().type != TypeKind::I4)
      return push(conversions_.exactly(length, TypeKind::I));
    ++at_;
    return push(length);
  }
  const std::optional<Expression> value =
      operation == Operation::Stelem ? std::optional(pop()) : std::nullopt;
  const Expression index = pop();
  Expression array = pop();
  const TypePtr held = array.type->kind == TypeKind::Vector ? array.type->element() : nullptr;
  bool serves = held != nullptr &&
                (operation == Operation::Ldelema ? held == named : serves_as(held, named, value.has_value()));
  // Storing the wrong class must fail in the store, and not in a cast.
  if (serves && value && held->is_reference() && !value->is_null() &&
      !conversions_.is_subtype(value->type, held))
    return store(element_place(conversions_.exactly(
                                   array, types_.compose(TypeKind::Vector, {builtin(TypeKind::Object)})),
                               std::array{index}),
                 *value);
  // `ldelem.i1` of a byte[] or a bool[] is a conversion, since the array cannot be cast.
  const bool is_converted =
      !serves && operation == Operation::Ldelem && held != nullptr && serves_as(held, named, true);
  if (!serves && !is_converted)
    array = conversions_.exactly(array, types_.compose(TypeKind::Vector, {named}));

  const Expression place = element_place(array, std::array{index});
  if (value) return store(place, *value);
  if (operation == Operation::Ldelem)
    return push(is_converted ? conversions_.exactly(load(place), named) : load(place));
  push(place);
  // Only a `ref` to the element checks the class of the array.
  if (named->is_reference() && cil::find_prefix(body_, at_, Operation::Readonly) == nullptr)
    spill(stack_.size() - 1);
}

void Body::test_type(TypePtr type) {
  const TypePtr object = builtin(TypeKind::Object);
  const std::string name = context_.name_of(type);
  const bool has_as = type->is_reference() || type->is_missing();
  if (!has_as && !stack_.back().is_stable) spill(stack_.size() - 1);
  const Operand tested{conversions_.exactly(pop(), object), Precedence::Cast};
  Expression test = compose({builtin(TypeKind::Bool), "$ is " + name, Precedence::Bitwise}, {tested});
  test.opposite = std::make_shared<Expression>(negation(test));
  Expression result =
      has_as ? compose({type, "$ as " + name, Precedence::Bitwise}, {tested})
             : compose({object, "$ ? $ : null", Precedence::Lowest}, {{test, Precedence::Cast}, tested});
  result.test = std::make_shared<Expression>(std::move(test));
  push(std::move(result));
}

void Body::translate_object(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  if (operation == Operation::Ldtoken && instruction.holds() != Instruction::Holds::Type)
    refuse("C# has no `ldtoken` of a method or a field");
  const TypePtr type = type_of(instruction);
  const TypePtr object = builtin(TypeKind::Object);
  const std::string name = context_.name_of(type);
  const auto pop_object = [&] { return conversions_.exactly(pop(), object); };
  switch (operation) {
    case Operation::Box: {
      if (type->is_reference()) return;
      conversions_.note_conversion(stack_.back(), type, Use::Box);
      return push(impure(conversions_.cast(conversions_.exactly(pop(), type), object)));
    }
    case Operation::Unbox:
      if (name.starts_with("Nullable<")) refuse("C# has no pointer into a boxed Nullable");
      return push(impure(
          compose({types_.byref_to(type), fmt::format("{}.Unbox<{}>($)", context_.unsafe_class(), name)},
                  {{pop_object()}})));
    case Operation::Castclass:
      if (!type->is_reference() && !type->is_missing())
        refuse("C# cannot cast to a value type without unboxing");
      [[fallthrough]];
    case Operation::UnboxAny: {
      // Roslyn drops a cast that must succeed, and rejects one that must fail.
      const TypePtr held = stack_.back().type;
      const bool is_downcast = held != type && conversions_.is_subtype(type, held);
      return push(impure(conversions_.cast(is_downcast ? pop() : pop_object(), type)));
    }
    case Operation::Isinst: return test_type(type);
    case Operation::Ldtoken: {
      const Instruction* next = followed_by(Operation::Call);
      const bool wants_type = next != nullptr && context_.module[next->method()].name == "GetTypeFromHandle";
      at_ += wants_type ? 1 : 0;
      return push({types_.core_type(wants_type ? "System.Type" : "System.RuntimeTypeHandle"),
                   fmt::format("typeof({}){}", name, wants_type ? "" : ".TypeHandle")});
    }
    case Operation::Mkrefany:
      return push(
          compose({builtin(TypeKind::TypedRef), "__makeref($)"}, {{conversions_.place_at(pop(), type)}}));
    case Operation::Refanyval:
      return push(
          impure(compose({types_.byref_to(type), fmt::format("__refvalue($, {})", name)}, {{pop()}})));
    default:
      return push(
          compose({types_.core_type("System.RuntimeTypeHandle"), "__reftype($).TypeHandle"}, {{pop()}}));
  }
}

}  // namespace cilfuzz::csharp
