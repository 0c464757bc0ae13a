// A method that takes sequences as parameters, so that only a profile can tell their classes, and its caller.
#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/definer.hpp"
#include "fuzzers/generator/enumeration.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

constexpr uint32_t kSize = 60;

/// Its first parameter is a number, and the rest are sequences.
void consumer_body(Method& m, const Type& array) {
  const std::vector<VariableId> sequences(m.visible.begin() + 1, m.visible.end());
  m.visible.resize(1);
  m.nesting = 1;
  m.block_end = kSize;
  m.insists([&] { enumerate_sequences(m, sequences, array); });
  m.load(VariableId{0});
  m.code.ret();
}

void caller_body(Method& m, const Callable& consumer, const Type& array) {
  std::vector<VariableId> sequences(consumer.signature.parameters.size() - 1);
  for (VariableId& sequence : sequences) m.insists([&] { sequence = any_sequence(m, array); });
  m.load(VariableId{0});
  for (const VariableId sequence : sequences) m.load(sequence);
  charge(m, consumer);
  m.call(consumer.id);
  const VariableId result = m.keep(*consumer.signature.result);
  for (const VariableId sequence : sequences) observe_sequence(m, sequence, array);
  m.load(result);
  m.code.ret();
}

}  // namespace

void Definer::define_sequence_methods() {
  if (!context_.intrinsics.has_member("List`1::GetEnumerator()")) return;
  const Type& array = any_array_to_enumerate(random_, context_.scope);
  const Type& number = context_.types.number(type_of(random_.pick(context_.scope.integer_kinds)));
  Signature takes_sequences{.parameters = {&number}, .result = &number};
  for (int count = random_.between(1, 2); count > 0; --count)
    takes_sequences.parameters.push_back(
        &sequence_type(context_.intrinsics, context_.types, context_.module, array));
  Method consumer(context_, observer_, full_, takes_sequences, kSize);
  consumer_body(consumer, array);
  const Callable callee =
      finish(consumer, holder_, context_.builder.new_name("Each"), 0, cil::impl_flags::kNoInlining);

  const Signature takes_numbers{.parameters = {&number, &context_.types.number(TypeKind::I4)},
                                .result = &number};
  Method caller(context_, observer_, full_, takes_numbers, kSize);
  caller_body(caller, callee, array);
  add_entry(finish(caller, holder_, context_.builder.new_name("T"), 0, cil::impl_flags::kNoInlining));
}

}  // namespace cilfuzz::generator
