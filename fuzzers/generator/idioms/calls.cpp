// Calls to methods that are already finished, as values and as statements. ../calls.cpp has the ways of
// calling.
#include "fuzzers/generator/calls.hpp"

#include "fuzzers/generator/delegates.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

enum class Via : uint8_t { Body, Slot, Delegate };

Via way_to(const Callable& callee) {
  if (!callee.dispatches) return Via::Body;
  return callee.owner->category == Category::Delegate ? Via::Delegate : Via::Slot;
}

/// Calls a method whose result suits `want`, or with none any method. Returns its signature, or null.
const Signature* call_some(Method& m, Via via, const Want* want) {
  const Callable* callee = find_callee(m, [&](const Callable& c) {
    const Signature& signature = c.signature;
    return way_to(c) == via &&
           (want == nullptr ||
            (signature.result != nullptr && want->accepts(*signature.result, signature.may_return_null())));
  });
  if (callee == nullptr) return nullptr;
  call(m, *callee);
  return &callee->signature;
}

template <Via Way>
bool call_for_number(Method& m, Kind kind) {
  const Want want = Want::numbers_like(kind);
  const Signature* called = call_some(m, Way, &want);
  if (called != nullptr) convert(m, called->result->kind, kind);
  return called != nullptr;
}

template <Via Way>
bool call_for_composite(Method& m, const Type& type) {
  const Want want = m.has(Feature::Branches) ? Want::instance_of(type) : Want::instance_of(type).never_null();
  const Signature* called = call_some(m, Way, &want);
  if (called != nullptr && called->may_return_null()) replace_null(m, type);
  return called != nullptr;
}

template <Via Way>
bool call_statement(Method& m) {
  const Signature* called = call_some(m, Way, nullptr);
  if (called != nullptr && called->result != nullptr) consume(m, *called->result, called->may_return_null());
  return called != nullptr;
}

bool multicast(Method& m, const Type& type) {
  if (type.category != Category::Delegate) return false;
  const cil::TypeId base = m.library.class_type("Delegate");
  static_assert(kMostInvocations == 2);
  new_instance(m, type);
  new_instance(m, type);
  m.call(m.library.method(base, "Combine", {base, {base, base}}));
  m.code.emit({Opcode::Castclass, type.id});
  return true;
}

constexpr Idiom kIdioms[] = {
    {call_for_number<Via::Body>, Feature::Calls, 5, kNumbers | kFaults},
    {call_for_composite<Via::Body>, Feature::Calls, 4, kReferences | kStructs},
    {call_statement<Via::Body>, Feature::Calls, 8, kFaults},
    {call_for_number<Via::Slot>, Feature::VirtualCalls, 4, kNumbers | kFaults},
    {call_for_composite<Via::Slot>, Feature::VirtualCalls, 4, kReferences | kStructs},
    {call_statement<Via::Slot>, Feature::VirtualCalls, 10, kFaults},
    {call_for_number<Via::Delegate>, Feature::Delegates, 2, kNumbers},
    {call_statement<Via::Delegate>, Feature::Delegates, 5, kFaults},
    {multicast, Feature::Delegates, 3, kReferences},
};

}  // namespace

IdiomTable call_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
