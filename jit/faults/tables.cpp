// Faults in what compiled code leans on: trampolines, vtables, generic contexts and GC descriptors. Each
// rewrites the tables of what a method calls or allocates, as that method is linked.
#include <cstring>

#include "jit/faults/sites.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit::faults {
namespace {

using vm::GuestAddress;

/// A Fault::plant that offers `strike` each class of the program that the method allocates.
template <void (*strike)(vm::Vm& vm, vm::Class& type)>
void on_classes(Compilation& compilation) {
  compilation.function.rewrite([&](const Instruction& it) {
    if (it.is(Service::NewObject) && it.known_class->is_transient && !it.known_class->is_canonical)
      strike(compilation.environment.vm, *it.known_class);
  });
}

void trampoline_patches_parent(Compilation& compilation) {
  const vm::Method& method = compilation.function.method();
  vm::Class* parent = method.owner->parent;
  if (method.is_canonical || method.generic_arity() != 0 || parent == nullptr || !parent->is_transient ||
      method.slot >= parent->vtable.size())
    return;
  vm::Vm& vm = compilation.environment.vm;
  vm.memory().write_privileged(
      vm.records().of(*parent) + vm.layout().vtable_offset(method.slot) + vm.layout().vtable_slot.code,
      compilation.compiled->address);
}

void copy_slot(vm::Vm& vm, GuestAddress to, GuestAddress from) {
  const auto slot = vm.memory().readable(from, vm.layout().vtable_slot.size);
  std::memmove(vm.memory().privileged(to, slot.size()).data(), slot.data(), slot.size());
}

void new_slot_overrides(vm::Vm& vm, vm::Class& type) {
  const GuestAddress record = vm.records().of(type);
  for (const vm::Method& method : type.methods) {
    const vm::Method* hidden = type.parent->find_method(method.name);
    if (!method.is_virtual() || !method.is_new_slot() || hidden == nullptr || !hidden->is_virtual()) continue;
    copy_slot(vm, record + vm.layout().vtable_offset(hidden->slot),
              record + vm.layout().vtable_offset(method.slot));
  }
}

void reimplementation_ignored(vm::Vm& vm, vm::Class& type) {
  const auto entries_of = [&](vm::Class& owner) {
    return vm.memory().read<GuestAddress>(vm.records().of(owner) + vm.layout().class_record.interfaces);
  };
  const auto first_slot = [&](vm::Class& owner, size_t entry) {
    return entries_of(owner) + entry * vm.layout().interface_entry.size +
           vm.layout().interface_entry.first_slot;
  };
  const auto& inherited = type.parent->interface_offsets;
  for (size_t own = 0; own < type.interface_offsets.size(); ++own) {
    for (size_t old = 0; old < inherited.size(); ++old) {
      if (type.interface_offsets[own].interface != inherited[old].interface ||
          type.interface_offsets[own].declared_at != type.depth())
        continue;
      vm.memory().write_privileged(first_slot(type, own),
                                   vm.memory().read<GuestAddress>(first_slot(*type.parent, old)));
    }
  }
}

void instances_share_a_context(Compilation& compilation) {
  vm::Vm& vm = compilation.environment.vm;
  vm::Method* previous = nullptr;
  for (const Patch& patch : compilation.compiled->code.patches) {
    if (patch.kind != Patch::Kind::Call || !patch.callee->is_transient) continue;
    vm::Method& shared = vm.metadata().canonical(*patch.callee);
    if (&shared == patch.callee) continue;
    if (previous != nullptr && &vm.metadata().canonical(*previous) == &shared) {
      vm.records().create_generic_context(*previous, vm.metadata().body(shared).generic_context);
      vm.memory().write_privileged(
          patch.callee->record + vm.layout().method_record.generic_context,
          vm.memory().read<GuestAddress>(previous->record + vm.layout().method_record.generic_context));
    }
    previous = patch.callee;
  }
}

void inherited_references_untraced(vm::Vm& /*vm*/, vm::Class& type) {
  if (!type.parent->is_transient) return;
  std::erase_if(type.reference_offsets, [&](uint32_t offset) { return offset < type.parent->instance_size; });
}

void boxed_references_untraced(vm::Vm& /*vm*/, vm::Class& type) {
  if (type.is_value_type) std::erase_if(type.reference_offsets, [](uint32_t offset) { return offset != 0; });
}

}  // namespace

std::span<const Fault> tables() {
  static constexpr std::array kFaults{
      Fault{"trampoline-patches-parent", Stage::Link, After, trampoline_patches_parent},
      Fault{"new-slot-overrides", Stage::Link, After, on_classes<new_slot_overrides>},
      Fault{"reimplementation-ignored", Stage::Link, After, on_classes<reimplementation_ignored>},
      Fault{"instances-share-a-context", Stage::Link, After, instances_share_a_context},
      Fault{"inherited-references-untraced", Stage::Link, After, on_classes<inherited_references_untraced>},
      Fault{"boxed-references-untraced", Stage::Link, After, on_classes<boxed_references_untraced>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
