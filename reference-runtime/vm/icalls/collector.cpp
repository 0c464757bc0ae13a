// System.GC.
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

void collect(Vm& vm) { vm.heap().collect(); }

void keep_alive(Object) {}

bool has_finalizer(Vm& vm, Object object) {
  if (!class_of(vm, object).has_finalizer) return false;
  if (!vm.heap().object_containing(object.address))
    throw GuestFault("a finalizable object is not on the heap");
  return true;
}

void suppress_finalize(Vm& vm, Object object) {
  if (has_finalizer(vm, object)) vm.heap().suppress_finalizer(object.address);
}

void register_for_finalize(Vm& vm, Object object) {
  if (has_finalizer(vm, object)) vm.heap().register_finalizer(object.address);
}

Object next_to_finalize(Vm& vm, Ref<NativeInt> finalizer) {
  const Object due{vm.heap().next_to_finalize()};
  if (due.address == kNull) {
    finalizer.set({});
    return due;
  }
  Method& declared = vm.metadata().core_method("System.Object", "Finalize");
  Method& method = find_implementation(vm.metadata(), class_of(vm, due), declared);
  finalizer.set({vm.records().of(vm.metadata().callable_on_object(method))});
  return due;
}

// These figures mean nothing on another engine, so they change with the variation, as addresses do. That
// cancels in the difference between two of them.
int32_t collection_count(Vm& vm, int32_t generation) {
  require(generation >= 0, ExceptionKind::ArgumentOutOfRange);
  vm.heap().note_observation();
  return static_cast<int32_t>(vm.heap().collections() + vm.options().variation % 1024);
}

int64_t bytes_in_use(Vm& vm) {
  vm.heap().note_observation();
  return static_cast<int64_t>(vm.heap().bytes_in_use() + vm.options().variation);
}

int32_t new_weak_handle(Vm& vm, Object target) {
  if (target.address != kNull) class_of(vm, target);
  return static_cast<int32_t>(vm.heap().new_weak_handle(target.address));
}

Object weak_target(Vm& vm, int32_t handle) {
  return {vm.heap().weak_target(static_cast<WeakHandle>(handle))};
}

}  // namespace

void add_collector(Table& table) {
  table.begin_class("System.GC");
  table.add<collect>("Collect");
  table.add<keep_alive>("KeepAlive");
  table.add<suppress_finalize>("SuppressFinalize");
  table.add<register_for_finalize>("ReRegisterForFinalize");
  table.add<next_to_finalize>("NextToFinalize");
  table.add<collection_count>("CollectionCount");
  table.add<bytes_in_use>("BytesInUse");
  table.add<new_weak_handle>("NewWeakHandle");
  table.add<weak_target>("WeakTarget");
}

}  // namespace cilfuzz::vm::icalls
