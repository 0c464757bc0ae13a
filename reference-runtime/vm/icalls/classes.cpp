// Where the core library needs a method or a class that C# cannot name: static and default constructors, the
// target of a delegate, and the comparer that suits a type.
#include "reference-runtime/vm/classes/comparers.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

/// Returns the state that the class was in.
int32_t begin_initialization(Vm& vm, Class& type, Ref<NativeInt> constructor) {
  const InitState state = vm.records().init_state(type);
  if (state == InitState::NotStarted) {
    constructor.set({vm.records().of(*type.static_constructor)});
    vm.records().set_init_state(type, InitState::Running);
  }
  return static_cast<int32_t>(state);
}

void end_initialization(Vm& vm, Class& type, bool succeeded) {
  vm.records().set_init_state(type, succeeded ? InitState::Done : InitState::Failed);
}

Method* default_constructor(Vm& vm, Class& type, bool non_public) {
  require(!type.is_open, ExceptionKind::Argument, "Cannot create an instance of an open generic type.");
  require(type.kind != cil::TypeKind::Void, ExceptionKind::NotSupported,
          "No instance of this type can be boxed.");
  for (Method& method : type.methods) {
    if (method.name != ".ctor" || type.is_abstract() || !(non_public || method.is_public())) continue;
    if (vm.metadata().signature(method).parameters_after_this().empty()) {
      return type.is_byref_like ? &method : &vm.metadata().callable_on_object(method);
    }
  }
  if (type.is_value_type) return nullptr;
  throw ManagedError(ExceptionKind::MissingMethod, "Cannot dynamically create an instance of type '" +
                                                       describe(type) +
                                                       "'. No parameterless constructor defined.");
}

// II.14.6.1, and the open and closed forms that .NET adds to it.
Method* resolve_delegate(Vm& vm, Object self, Object target, Method& method, Ref<bool> is_closed) {
  Method* const invoke = class_of(vm, self).find_method("Invoke");
  require(invoke != nullptr, ExceptionKind::TypeLoad, "A delegate type has no Invoke method.");
  const size_t passed = vm.metadata().signature(*invoke).parameters_after_this().size();
  const size_t taken = vm.metadata().signature(method).parameters.size();
  require(taken == passed || taken == passed + 1, ExceptionKind::InvalidProgram,
          "A delegate's method takes the wrong number of arguments.");
  is_closed.set(taken != passed);
  if (taken == passed || method.is_static()) return &method;
  require(target.address != kNull, ExceptionKind::Argument,
          "Delegate to an instance method cannot have null 'this'.");
  return &vm.metadata().callable_on_object(method);
}

Object create_comparer(Vm& vm, Class& type, bool ordering) {
  Class* const comparer = comparer_for(vm.metadata(), type, ordering);
  return {comparer != nullptr ? new_object(vm, *comparer) : kNull};
}

}  // namespace

void add_classes(Table& table) {
  table.begin_class("System.Runtime.VirtualMachine");
  table.add<begin_initialization>("BeginInitialization");
  table.add<end_initialization>("EndInitialization");
  table.begin_class("System.Activator");
  table.add<default_constructor>("DefaultConstructor");
  table.begin_class("System.Delegate");
  table.add<resolve_delegate>("Resolve");
  table.begin_class("System.Collections.Generic.Comparers");
  table.add<create_comparer>("Create");
}

}  // namespace cilfuzz::vm::icalls
