// Arguments, locals, constants, and the instructions that only move values about.
#include "jit/import/importer.hpp"
#include "reference-runtime/cil/operand_types.hpp"
#include "reference-runtime/vm/metadata/image.hpp"

namespace cilfuzz::jit {
namespace {

struct Usage {
  bool is_assigned = false;
  bool is_address_taken = false;
  bool is_exposed = false;

  bool needs_slot() const { return is_address_taken || is_exposed; }
};

bool is_pinned(const Importer& importer, size_t local) {
  if (importer.body.wrapper_il != nullptr) return false;
  const cil::Module& module = importer.method.owner->image->module;
  const cil::Type* type = &module[importer.il.locals[local].type];
  while (type->kind == cil::TypeKind::RequiredModifier || type->kind == cil::TypeKind::OptionalModifier) {
    type = &module[type->element];
  }
  return type->kind == cil::TypeKind::Pinned;
}

/// Of the arguments, and then of the locals.
std::span<Usage> find_usage(const Importer& importer) {
  const size_t first_local = importer.signature.parameters.size();
  const std::span<Usage> usage =
      importer.function.arena.array<Usage>(first_local + importer.body.locals.size());
  const auto usage_of = [&](const cil::Instruction& instruction) -> Usage* {
    const Operation operation = instruction.operation();
    if (operation < Operation::Ldarg || operation > Operation::Stloc) return nullptr;
    return &usage[instruction.variable() + (operation >= Operation::Ldloc ? first_local : 0)];
  };
  for (const cil::Instruction& instruction : importer.il.code) {
    Usage* used = usage_of(instruction);
    if (used == nullptr) continue;
    const Operation operation = instruction.operation();
    used->is_assigned |= operation == Operation::Starg || operation == Operation::Stloc;
    used->is_address_taken |= operation == Operation::Ldarga || operation == Operation::Ldloca;
  }
  // A filter can run in the middle of a call, and that call can still return.
  for (const Importer::Clause& clause : importer.clauses) {
    for (uint32_t at = clause.filter_begin; at < clause.handler_begin; ++at) {
      if (Usage* used = usage_of(importer.il.code[at])) used->is_exposed = true;
    }
  }
  for (size_t local = 0; local < importer.body.locals.size(); ++local) {
    usage[first_local + local].is_exposed |= is_pinned(importer, local);
  }
  return usage;
}

Variable new_variable(Function& function, vm::Class& type, const Usage& usage) {
  const Shape shape = Shape::of(type, function.word);
  if (!shape.is_struct() && !usage.needs_slot()) return {shape, function.variable(shape.value_type())};
  return {shape, function.add_slot({shape.size(), &type, usage.is_exposed}), true};
}

void store_variable(Importer& importer, const Variable& variable, const Item& item) {
  if (variable.is_in_slot) return importer.store_to(variable.shape, variable.value, 0, item);
  // The stack holds a variable itself, and not a copy, for as long as it does not change.
  for (Item& older : importer.stack) {
    if (older.value == variable.value) older.value = importer.copy(older.value);
  }
  importer.assign(variable.value, importer.narrowed(item, variable.shape));
}

/// The callee truncates a small argument, so a caller need not (III.1.6).
Variable declare_argument(Importer& importer, vm::Class& type, const Usage& usage, Value incoming) {
  Function& function = importer.function;
  const Shape shape = importer.shape_of(type);
  const Item item{incoming, shape.kind(), shape.type};
  if (shape.is_struct() && importer.inline_site == nullptr) {
    function.slots[function[incoming].slot].is_exposed = usage.is_exposed;
    return {shape, incoming, true};
  }
  if (!shape.is_struct() && !usage.is_assigned && !usage.needs_slot()) {
    return {shape, importer.narrowed(item, shape)};
  }
  const Variable variable = new_variable(function, type, usage);
  store_variable(importer, variable, item);
  return variable;
}

/// Zeroed even without `localsinit`, so that a result never depends on an earlier frame.
Variable declare_local(Importer& importer, vm::Class& type, const Usage& usage) {
  const Variable variable = new_variable(importer.function, type, usage);
  const Shape shape = variable.shape;
  if (shape.is_struct()) {
    importer.zero_block(variable.value, shape.size());
    return variable;
  }
  const Value zero = importer.function.constant(shape.value_type(), 0);
  if (variable.is_in_slot) {
    importer.store(shape.access(), variable.value, 0, zero);
  } else {
    importer.assign(variable.value, zero);
  }
  return variable;
}

void push_constant(Importer& importer) {
  const StackKind kind = cil::stack_kind_of(importer.instruction().info().type);
  importer.push(importer.function.constant(importer.type_of(kind), importer.instruction().integer()), kind);
}

Value string_literal(Importer& importer) {
  const std::u16string& text = importer.operand().string();
  const vm::GuestAddress interned = importer.vm.find_interned(text);
  if (interned != vm::kNull) return importer.address(interned);
  const Value number = importer.native_int(std::ssize(importer.literals.strings));
  importer.literals.strings.push_back({&text});
  return importer.service(Service::Intern, importer.word, {number}).result;
}

}  // namespace

void declare_variables(Importer& importer, std::span<const Value> incoming) {
  const std::span<const Usage> usage = find_usage(importer);
  const auto& parameters = importer.signature.parameters;
  importer.arguments = importer.function.arena.array<Variable>(parameters.size());
  importer.locals = importer.function.arena.array<Variable>(importer.body.locals.size());
  for (size_t i = 0; i < parameters.size(); ++i) {
    importer.arguments[i] = declare_argument(importer, *parameters[i], usage[i], incoming[i]);
  }
  for (size_t i = 0; i < importer.locals.size(); ++i) {
    importer.locals[i] = declare_local(importer, *importer.body.locals[i], usage[parameters.size() + i]);
  }
  if (incoming.size() > parameters.size()) importer.result_address = incoming.back();
}

void push_variable(Importer& importer, const Variable& variable) {
  if (variable.is_in_slot) return importer.push_from(variable.shape, variable.value);
  importer.push(variable.value, variable.shape.kind());
}

void import_basic(Importer& importer) {
  const uint32_t number = importer.instruction().variable();
  switch (importer.operation()) {
    case Operation::Dup: return importer.push(importer.stack.back());
    case Operation::Pop: return importer.stack.pop_back();
    case Operation::Ldarg: return push_variable(importer, importer.arguments[number]);
    case Operation::Ldloc: return push_variable(importer, importer.locals[number]);
    case Operation::Ldarga: return importer.push(importer.arguments[number].value, StackKind::ByRef);
    case Operation::Ldloca: return importer.push(importer.locals[number].value, StackKind::ByRef);
    case Operation::Starg: return store_variable(importer, importer.arguments[number], importer.pop());
    case Operation::Stloc: return store_variable(importer, importer.locals[number], importer.pop());
    case Operation::Ldc: return push_constant(importer);
    case Operation::Ldnull: return importer.push(importer.native_int(0), StackKind::Object);
    case Operation::Ldstr: return importer.push(string_literal(importer), StackKind::Object);
    default: return;  // A label mark, `nop` or `break`.
  }
}

}  // namespace cilfuzz::jit
