// Static, instance, virtual and interface calls to methods that are already finished.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// A large program has thousands of methods; each caller chooses among the latest.
constexpr size_t kCandidates = 48;

/// `constrained.` lets an interface call take a pointer to a struct, with no box.
bool call_constrained(Method& m, const Callable& callee) {
  const Type& contract = *callee.signature.receiver;
  const auto* implementer = m.random.find(m.world.structs, [&](const Type* s) { return s->is_a(contract); });
  if (implementer == nullptr) return false;
  address_of(m, **implementer);
  finish_call(m, callee, Opcode::Callvirt, *implementer);
  return true;
}

void call(Method& m, const Callable& callee) {
  const Type* receiver = callee.signature.receiver;
  if (receiver == nullptr) return finish_call(m, callee, Opcode::Call);
  if (receiver->category == Category::Struct) {
    address_of(m, *receiver);
    return finish_call(m, callee, Opcode::Call);
  }
  if (receiver->category == Category::Interface && m.random.percent(35) && call_constrained(m, callee))
    return;
  // On a method that is not virtual, `callvirt` only adds a null check.
  if (callee.dispatches || (!callee.is_virtual && m.random.coin())) {
    reference_to_use(m, *receiver);
    return finish_call(m, callee, Opcode::Callvirt);
  }
  composite(m, *receiver);
  finish_call(m, callee, Opcode::Call);
}

/// Calls a method whose result type, which is null for void, suits the caller. Returns it, or null.
template <bool Dispatches, class Suits>
const Callable* call_some(Method& m, Suits suits) {
  const std::span<const Callable> all = m.world.callables;
  const uint64_t spare = m.spare_steps();
  const Callable* callee = m.random.find(all.last(std::min(all.size(), kCandidates)), [&](const Callable& c) {
    return c.dispatches == Dispatches && c.effects.steps <= spare &&
           (c.effects.throws == 0 || m.hazards > 0) && suits(c.signature.result);
  });
  if (callee == nullptr || (callee->effects.throws != 0 && !m.risk(callee->effects.throws))) return nullptr;
  call(m, *callee);
  return callee;
}

template <bool Dispatches>
bool call_for_number(Method& m, Kind kind) {
  const Want want = Want::numbers_like(kind);
  const Callable* callee =
      call_some<Dispatches>(m, [&](const Type* t) { return t != nullptr && want.accepts(*t, false); });
  if (callee != nullptr) convert(m, callee->signature.result->kind, kind);
  return callee != nullptr;
}

template <bool Dispatches>
bool call_for_composite(Method& m, const Type& type) {
  const Want want = Want::instance_of(type);
  return call_some<Dispatches>(m, [&](const Type* t) { return t != nullptr && want.accepts(*t, false); }) !=
         nullptr;
}

template <bool Dispatches>
bool call_statement(Method& m) {
  const Callable* callee = call_some<Dispatches>(m, [](const Type*) { return true; });
  if (callee != nullptr && callee->signature.result != nullptr) consume(m, *callee->signature.result);
  return callee != nullptr;
}

constexpr Idiom kIdioms[] = {
    {call_for_number<false>, Feature::Calls, 4, kNumbers | kFaults},
    {call_for_composite<false>, Feature::Calls, 4, kReferences | kStructs},
    {call_statement<false>, Feature::Calls, 6, kFaults},
    {call_for_number<true>, Feature::VirtualCalls, 4, kNumbers | kFaults},
    {call_for_composite<true>, Feature::VirtualCalls, 4, kReferences | kStructs},
    {call_statement<true>, Feature::VirtualCalls, 7, kFaults},
};

}  // namespace

IdiomTable call_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
