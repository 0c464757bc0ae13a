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

/// Only the first call goes through the trampoline, so only that one loses its fifth integer argument.
void trampoline_clobbers_argument(Compilation& compilation) {
  constexpr std::array<uint8_t, 3> kClearR10{0x45, 0x31, 0xD2};
  constexpr size_t kSize = 10;
  for (const x64::Patch& patch : compilation.code.patches) {
    if (patch.kind != x64::Patch::Kind::Call || !patch.callee->is_transient) continue;
    compilation.environment.vm.records().of(*patch.callee);
    const vm::Extent trampoline{compilation.heap.add_trampoline(*patch.callee), kClearR10.size() + kSize};
    std::byte* bytes =
        compilation.environment.vm.memory().privileged(trampoline.begin, trampoline.size).data();
    std::memmove(bytes + kClearR10.size(), bytes, kSize);
    std::memcpy(bytes, kClearR10.data(), kClearR10.size());
    const GuestAddress distance = trampoline.end() - sizeof(uint32_t);
    vm::GuestMemory& memory = compilation.environment.vm.memory();
    memory.write_privileged<uint32_t>(distance, memory.read<uint32_t>(distance) - kClearR10.size());
    compilation.heap.machine().code_changed(trampoline);
  }
}

void trampoline_patches_parent(Compilation& compilation) {
  const vm::Method& method = compilation.function.method();
  vm::Class* parent = method.owner->parent;
  if (method.is_canonical || method.generic_arity() != 0 || parent == nullptr || !parent->is_transient ||
      method.slot >= parent->vtable.size())
    return;
  vm::Vm& vm = compilation.environment.vm;
  vm.memory().write_privileged(
      vm.records().of(*parent) + vm::vtable_slot::offset(method.slot) + vm::vtable_slot::kCode,
      compilation.compiled->address);
}

void copy_slot(vm::Vm& vm, GuestAddress to, GuestAddress from) {
  vm.memory().write_privileged(to, vm.memory().read<std::array<std::byte, vm::vtable_slot::kSize>>(from));
}

void new_slot_overrides(vm::Vm& vm, vm::Class& type) {
  const GuestAddress record = vm.records().of(type);
  for (const vm::Method& method : type.methods) {
    const vm::Method* hidden = type.parent->find_method(method.name);
    if (!method.is_virtual() || !method.is_new_slot() || hidden == nullptr || !hidden->is_virtual()) continue;
    copy_slot(vm, record + vm::vtable_slot::offset(hidden->slot),
              record + vm::vtable_slot::offset(method.slot));
  }
}

void reimplementation_ignored(vm::Vm& vm, vm::Class& type) {
  const auto entries_of = [&](vm::Class& owner) {
    return vm.memory().read<GuestAddress>(vm.records().of(owner) + vm::class_record::kInterfaces);
  };
  const auto first_slot = [&](vm::Class& owner, size_t entry) {
    return entries_of(owner) + entry * vm::interface_entry::kSize + vm::interface_entry::kFirstSlot;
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
  for (const x64::Patch& patch : compilation.compiled->code.patches) {
    if (patch.kind != x64::Patch::Kind::Call || !patch.callee->is_transient) continue;
    vm::Method& shared = vm.metadata().canonical(*patch.callee);
    if (&shared == patch.callee) continue;
    if (previous != nullptr && &vm.metadata().canonical(*previous) == &shared) {
      vm.records().create_generic_context(*previous, vm.metadata().body(shared).generic_context);
      vm.memory().write_privileged(
          patch.callee->record + vm::method_record::kGenericContext,
          vm.memory().read<GuestAddress>(previous->record + vm::method_record::kGenericContext));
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
      Fault{"trampoline-clobbers-argument", Stage::Link, Before, trampoline_clobbers_argument},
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
