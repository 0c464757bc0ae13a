// System.Runtime.Intrinsics.Lanes. Each operand comes as a typed reference, so one call serves all types.
#include "reference-runtime/vm/icalls/values.hpp"
#include "reference-runtime/vm/icalls/vector_operations.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using Operand = Word<"void*">;

GuestAddress address_in(Vm& vm, Operand operand) {
  return vm.memory().read<GuestAddress>(operand.address + TypedReferenceLayout::address);
}

Lanes zero_for(Vm& vm, Operand operand) {
  const auto record = vm.memory().read<GuestAddress>(operand.address + vm.layout().typed_reference.type);
  return {vm.metadata(), vm.records().class_at(record)};
}

Lanes read(Vm& vm, Operand operand) {
  Lanes lanes = zero_for(vm, operand);
  std::ranges::copy(vm.memory().readable(address_in(vm, operand), lanes.bytes().size()),
                    lanes.bytes().begin());
  return lanes;
}

int32_t compute_into(Vm& vm, VectorOperation operation, Operand to, const Lanes& x, const Lanes& y,
                     const Lanes& z) {
  Lanes result = zero_for(vm, to);
  const int32_t effects = compute(operation, result, x, y, z);
  std::ranges::copy(result.bytes(), vm.memory().writable(address_in(vm, to), result.bytes().size()).begin());
  const bool is_open =
      (effects & vector_effects::kDependsOnPrecision) != 0 && vm.target().may_extend_floats();
  return (effects & ~vector_effects::kDependsOnPrecision) | (is_open ? vector_effects::kLeftToPlatform : 0);
}

// The last operand stands in for those that are not given.

int32_t compute_unary(Vm& vm, VectorOperation operation, Operand to, Operand x) {
  const Lanes last = read(vm, x);
  return compute_into(vm, operation, to, last, last, last);
}

int32_t compute_binary(Vm& vm, VectorOperation operation, Operand to, Operand x, Operand y) {
  const Lanes last = read(vm, y);
  return compute_into(vm, operation, to, read(vm, x), last, last);
}

int32_t compute_ternary(Vm& vm, VectorOperation operation, Operand to, Operand x, Operand y, Operand z) {
  return compute_into(vm, operation, to, read(vm, x), read(vm, y), read(vm, z));
}

bool is_supported(Class& type) { return is_lane_type(type); }

}  // namespace

void add_vectors(Table& table) {
  table.begin_class("System.Runtime.Intrinsics.Lanes");
  table.add<compute_unary>("Compute");
  table.add<compute_binary>("Compute");
  table.add<compute_ternary>("Compute");
  table.add<is_supported>("IsSupported");
}

}  // namespace cilfuzz::vm::icalls
