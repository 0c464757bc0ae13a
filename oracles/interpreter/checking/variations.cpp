#include "oracles/interpreter/checking/variations.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "oracles/interpreter/instructions/families.hpp"
#include "oracles/interpreter/layouts.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::interpreter {
namespace {

// NaNs.

/// One NaN need not be like the next. The bits that change are the sign, and some that a float32 keeps.
template <class T>
Step* vary_nan(Machine& machine, Step& step) {
  if (!std::isnan(machine.get<T>(step.a))) return step.next();
  const uint64_t count = machine.checker().count_nan();
  const uint64_t bits = machine.options().variation.nan ^ (count << 63) ^ (count % 251 << 40);
  machine.set(step.a, static_cast<T>(std::bit_cast<double>(bits)));
  return step.next();
}

Handler nan_variation(Machine& machine, StackKind kind) {
  if (!is_float(kind) || machine.options().variation.nan == 0) return nullptr;
  return for_float(kind, []<class T>(T) -> Handler { return vary_nan<T>; });
}

/// Constants count, since compilers parse, fold and convert them as they please. Loads and stores keep bits.
bool makes_float(Operation operation) {
  return operation == Operation::Ldc || (operation >= Operation::Add && operation <= Operation::ConvRUn);
}

void vary_float_on_top(Decoder& decoder) {
  if (const Handler vary = nan_variation(decoder.machine(), decoder.peek().kind)) {
    decoder.move_home(decoder.peek());
    decoder.emit(vary, decoder.peek().slot);
  }
}

// Padding. A compiler may copy or clear a struct field by field.

Step* fill_gap_in_slot(Machine& machine, Step& step) {
  std::memset(machine.bytes(step.a + step.offset), machine.options().variation.padding, step.size);
  return step.next();
}

Step* fill_gap_in_last_store(Machine& machine, Step& step) {
  machine.memory().fill(machine.checker().last_store().begin + step.offset,
                        machine.options().variation.padding, step.size);
  return step.next();
}

bool varies_padding(Decoder& decoder) {
  return decoder.code().is_program && decoder.machine().options().variation.padding != 0;
}

void emit_gap_fills(Decoder& decoder, const vm::Class& type, Handler fill, Slot slot = 0) {
  for (const Gap gap : padding_of(type)) {
    Step& step = decoder.emit(fill, slot);
    step.offset = gap.offset;
    step.size = gap.size;
  }
}

void vary_struct_on_top(Decoder& decoder) {
  if (decoder.depth() == 0 || decoder.peek().kind != StackKind::Value) return;
  const cil::StackValue value = decoder.code().body->stacks.peek(decoder.at() + 1);
  decoder.move_home(decoder.peek());
  emit_gap_fills(decoder, decoder.machine().vm().metadata().struct_type(value), fill_gap_in_slot,
                 decoder.peek().slot);
}

// The text of exceptions.

Step* remember_own_text(Machine& machine, Step& step) {
  machine.checker().own_texts().insert(machine.get<GuestAddress>(step.a));
  return step.next();
}

Step* vary_text(Machine& machine, Step& step) {
  const auto text = machine.get<GuestAddress>(step.a);
  if (text == vm::kNull || !machine.checker().own_texts().contains(text))
    machine.set(step.a, vm::new_string(machine.vm(), u"?"));
  return step.next();
}

bool is_of_core_exception(Decoder& decoder, const vm::Method& method) {
  Machine& machine = decoder.machine();
  return method.owner->image != nullptr && method.owner->image->is_core &&
         machine.types().is_instance(*method.owner, *machine.vm().metadata().core().exception);
}

/// A message that the program gave to a constructor, and gets back as it was, is the program's own.
void see_constructor_call(Decoder& decoder) {
  vm::Method& callee = decoder.operand().method();
  if (!decoder.code().is_program || callee.name != ".ctor" || !is_of_core_exception(decoder, callee)) return;
  const size_t count = decoder.machine().vm().metadata().signature(callee).parameters_after_this().size();
  for (size_t index = 0; index < count; ++index) {
    if (decoder.peek(index).kind == StackKind::Object)
      decoder.emit(remember_own_text, decoder.peek(index).slot);
  }
}

void vary_returned_text(Decoder& decoder) {
  const vm::Method& method = *decoder.code().method;
  const bool gives_text =
      method.name == "get_Message" || method.name == "get_StackTrace" || method.name == "ToString";
  if (!gives_text || !is_of_core_exception(decoder, method)) return;
  decoder.move_home(decoder.peek());
  decoder.emit(vary_text, decoder.peek().slot);
}

// Comparisons.

Step* vary_order(Machine& machine, Step& step) {
  constexpr int32_t kAnySize = 77'777;
  machine.set(step.a, std::clamp(machine.get<int32_t>(step.a), -1, 1) * kAnySize);
  return step.next();
}

void vary_returned_order(Decoder& decoder) {
  if (decoder.code().is_program || decoder.code().method->name != "CompareInCulture") return;
  decoder.move_home(decoder.peek());
  decoder.emit(vary_order, decoder.peek().slot);
}

}  // namespace

void emit_entry_variations(Decoder& decoder) {
  if (!varies_padding(decoder)) return;
  for (const Variable& local : decoder.code().layout.locals)
    emit_gap_fills(decoder, *local.type, fill_gap_in_slot, local.slot);
}

void emit_variations_before(Decoder& decoder) {
  const Variation& variation = decoder.machine().options().variation;
  const Operation operation = decoder.operation();
  if (variation.comparison_size && operation == Operation::Ret) vary_returned_order(decoder);
  if (!variation.exception_text) return;
  if (operation == Operation::Call || operation == Operation::Newobj) see_constructor_call(decoder);
  if (operation == Operation::Ret) vary_returned_text(decoder);
}

void emit_variations_after(Decoder& decoder) {
  const Operation operation = decoder.operation();
  if (makes_float(operation)) return vary_float_on_top(decoder);
  if (!varies_padding(decoder) || !cil::falls_through(decoder.instruction().info().flow)) return;
  if (operation == Operation::Initobj || operation == Operation::Cpobj)
    return emit_gap_fills(decoder, decoder.named_type(), fill_gap_in_last_store);
  vary_struct_on_top(decoder);
}

Handler notice_of_lot(Machine& machine, const vm::Method& method) {
  constexpr std::array<std::string_view, 5> kVaried{"GetHashCode", "Hash", "Scramble", "CollectionCount",
                                                    "BytesInUse"};
  if (!machine.options().checking || !contains(kVaried, method.name)) return nullptr;
  return [](Machine& running, Step& step) {
    running.checker().has_drawn_lot = true;
    return step.next();
  };
}

Handler nan_variation_of_result(Machine& machine, vm::Method& method) {
  if (!machine.options().checking || !describe(*method.owner).starts_with("System.Math")) return nullptr;
  return nan_variation(machine, Shape::of(*method.signature->result).kind());
}

}  // namespace cilfuzz::interpreter
