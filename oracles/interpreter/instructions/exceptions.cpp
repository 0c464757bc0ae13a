// Throwing, and leaving protected blocks and handlers. The Unwinder finds and runs the handlers.
#include <algorithm>

#include "oracles/interpreter/instructions/families.hpp"
#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::interpreter {
namespace {

/// III.4.31 `throw` and III.4.24 `rethrow`. Any object may be thrown.
Step* throw_object(Machine& machine, Step& step) {
  const auto exception = machine.get<GuestAddress>(step.a);
  if (exception == vm::kNull) return machine.raise(step, ExceptionKind::NullReference);
  return machine.unwinder().start(step, exception);
}

/// With this attribute, which C# compilers add, Mono and .NET let `catch (Exception)` catch any object.
bool may_wrap_objects(const cil::Module& module) {
  return module.assembly &&
         find_attribute(module, module.assembly->identity.attributes,
                        "System.Runtime.CompilerServices.RuntimeCompatibilityAttribute") != nullptr;
}

Step* throw_exception_only(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (object != vm::kNull &&
      !contains(machine.vm().heap().class_of(object).ancestors, machine.vm().metadata().core().exception))
    throw Unsupported(
        "throwing an object that is no Exception, in an assembly with RuntimeCompatibilityAttribute");
  return throw_object(machine, step);
}

Step* call_finally(Machine& machine, Step& step) {
  return machine.unwinder().call_finally(*step.clause, step.next());
}

/// III.3.35
Step* end_finally(Machine& machine, Step& /*step*/) { return machine.unwinder().end_finally(); }

/// III.3.34 defines only 0 and 1.
Step* end_filter(Machine& machine, Step& step) {
  const auto result = machine.get<uint32_t>(step.a);
  if (result > 1) machine.note(Rule::FilterResult, step);
  return machine.unwinder().end_filter(result == 1);
}

// Decoding.

void decode_throw(Decoder& decoder) {
  const bool may_wrap =
      decoder.code().is_program && may_wrap_objects(decoder.code().method->owner->image->module);
  decoder.emit(may_wrap ? throw_exception_only : throw_object, decoder.pop().slot);
}

void decode_rethrow(Decoder& decoder) {
  const Clause* innermost = nullptr;
  for (const Clause& clause : decoder.code().clauses) {
    if (!clause.handler_block.contains(decoder.at())) continue;
    if (innermost == nullptr || innermost->handler_block.contains(clause.handler_block.begin))
      innermost = &clause;
  }
  ensure(innermost != nullptr, "rethrow is in a handler");
  decoder.emit(throw_object, innermost->caught);
}

/// III.3.46: empties the stack, and runs the `finally` of each try block that it leaves, innermost first.
void decode_leave(Decoder& decoder) {
  const cil::Label label = decoder.instruction().label();
  const uint32_t target = decoder.position_of(label);
  decoder.clear_stack();
  for (const Clause& clause : decoder.code().clauses) {
    const bool is_left = clause.try_block.contains(decoder.at()) && !clause.try_block.contains(target);
    if (is_left && clause.kind == cil::ClauseKind::Finally) decoder.emit(call_finally).clause = &clause;
  }
  decoder.emit_jump(label);
}

}  // namespace

void decode_exception(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Throw: return decode_throw(decoder);
    case Operation::Rethrow: return decode_rethrow(decoder);
    case Operation::Leave: return decode_leave(decoder);
    case Operation::Endfinally: decoder.emit(end_finally); return;
    default: decoder.emit(end_filter, decoder.pop().slot);
  }
}

}  // namespace cilfuzz::interpreter
