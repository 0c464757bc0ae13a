#include "jit/aot/runtime/services.hpp"

#include <fmt/core.h>

#include "jit/aot/runtime/guest_stack.hpp"
#include "jit/aot/runtime/unwinder.hpp"
#include "jit/aot/support/calls.hpp"
#include "reference-runtime/vm/methods/internal_call.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::aot {
namespace {

using support::Word;
using vm::GuestAddress;

Services& self() { return static_cast<Services&>(*support::runtime); }

GuestAddress address(Word word) { return static_cast<GuestAddress>(word); }
Word word(GuestAddress value) { return static_cast<Word>(value); }
vm::Class& class_at(Word record) { return self().vm.records().class_at(address(record)); }
vm::Method& method_at(Word record) { return self().vm.records().method_at(address(record)); }

/// kService, but with a ManagedError thrown as a managed exception.
template <auto kService, class... Parameters>
auto raising(Parameters... arguments) {
  GuestAddress exception{};
  try {
    return kService(arguments...);
  } catch (const vm::ManagedError& error) {
    exception = vm::new_exception(self().vm, error);
  }
  dispatch(word(exception));
}

template <auto kService, class Result, class... Parameters>
void offer(Result (*&entry)(Parameters...)) {
  entry = raising<kService, Parameters...>;
}

namespace service {

Word resolve(const support::Usage& usage) { return word(self().linker.resolve(usage)); }
Word fill_context(Word method, uint32_t slot) {
  return word(self().linker.fill_context(method_at(method), slot));
}
Word bind(Word method) { return word(self().linker.bind(method_at(method))); }

Word call_internal(Word record, const Word* arguments) {
  vm::Method& method = method_at(record);
  const vm::InternalCall* call = self().vm.metadata().internal_call(method);
  if (call == nullptr)
    throw Unsupported(fmt::format("this runtime has no internal call {}", describe(method)));
  return static_cast<Word>(call->function(self().vm, reinterpret_cast<const uint64_t*>(arguments)));
}

void initialize_class(Word type) {
  vm::Vm& vm = self().vm;
  support::Invoke<void(Word)>::method(word(vm.records().of(vm.class_initializer())), type);
}

Word new_object(Word type) { return word(vm::new_object(self().vm, class_at(type))); }
Word new_vector(Word type, Word length) { return word(vm::new_vector(self().vm, class_at(type), length)); }
Word box(Word type, Word value) { return word(vm::box(self().vm, class_at(type), address(value))); }

void unbox_nullable(Word type, Word object, Word result) {
  self().queries.unbox_nullable(class_at(type), address(object), address(result));
}

bool is_instance(Word object, Word type) {
  return self().queries.is_instance(address(object), class_at(type));
}
void check_element(Word array, Word value) { self().queries.check_element(address(array), address(value)); }

Word find_method(Word object, Word declared) {
  return word(self().queries.find_method(address(object), method_at(declared)));
}

void copy_block(Word to, Word from, Word size) {
  self().vm.memory().copy(address(to), address(from), static_cast<uint64_t>(size));
}

void fill_block(Word to, int32_t value, Word size) {
  self().vm.memory().fill(address(to), static_cast<uint8_t>(value), static_cast<uint64_t>(size));
}

void raise_new(const char* class_name, const char* message) {
  for (uint32_t number = 0; number < vm::kExceptionKindCount; ++number) {
    const auto kind = static_cast<vm::ExceptionKind>(number);
    if (vm::class_name(kind) == class_name) dispatch(word(vm::new_exception(self().vm, kind, message)));
  }
  fail_invariant("translated code raises only the exceptions that the runtime knows");
}

void give_up(bool is_limit, const char* reason) {
  if (is_limit) throw LimitExceeded(reason);
  throw Unsupported(reason);
}

}  // namespace service
}  // namespace

Services::Services(vm::Vm& owner, std::span<const CompiledUnit> units)
    : Runtime{.raise = dispatch,
              .raise_new = service::raise_new,
              .give_up = service::give_up,
              .stack_limit = word(GuestStack::kLimit)},
      vm(owner),
      linker(owner, units),
      queries(owner) {
  offer<service::resolve>(resolve);
  offer<service::fill_context>(fill_context);
  offer<service::bind>(bind);
  offer<service::call_internal>(call_internal);
  offer<service::initialize_class>(initialize_class);
  offer<service::new_object>(new_object);
  offer<service::new_vector>(new_vector);
  offer<service::box>(box);
  offer<service::unbox_nullable>(unbox_nullable);
  offer<service::is_instance>(is_instance);
  offer<service::check_element>(check_element);
  offer<service::find_method>(find_method);
  offer<service::copy_block>(copy_block);
  offer<service::fill_block>(fill_block);
  support::runtime = this;
  for (const CompiledUnit& unit : units) *unit.code->link = this;
}

}  // namespace cilfuzz::aot
