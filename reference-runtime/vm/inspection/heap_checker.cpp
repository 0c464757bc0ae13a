#include "reference-runtime/vm/inspection/heap_checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"

namespace cilfuzz::vm {
namespace {

class Checker {
 public:
  explicit Checker(Vm& vm)
      : vm_(vm), layout_(vm.layout()), memory_(vm.memory()), heap_(vm.heap()), records_(vm.records()) {}

  void check() {
    for (Class* type : records_.classes()) {
      check_record(*type);
      if (type->is_open || type->is_interface()) continue;
      check_vtable(*type);
      check_fields(*type);
      for (const uint32_t offset : type->static_reference_offsets) {
        target_of(records_.statics(*type) + offset, [&] { return "a static field of " + describe(*type); });
      }
    }
    heap_.for_each_object([&](GuestAddress object) { check_object(object); });
  }

 private:
  [[noreturn]] static void fail(const std::string& message) { throw GuestFault("heap check: " + message); }

  static void expect(bool holds, const Class& type, std::string_view what) {
    if (!holds) fail(fmt::format("{} has a wrong {}", describe(type), what));
  }

  void check_record(const Class& type) const {
    expect(&records_.class_at(type.record) == &type, type, "id");
    expect(memory_.read<uint32_t>(type.record + layout_.class_record.depth) == type.depth(), type, "depth");
    const auto ancestors = memory_.read<GuestAddress>(type.record + layout_.class_record.ancestors);
    for (const Class* ancestor = &type; ancestor != nullptr; ancestor = ancestor->parent) {
      const auto entry =
          memory_.read<GuestAddress>(ancestors + uint64_t{ancestor->depth()} * layout_.pointer_size);
      expect(entry == ancestor->record, type, "ancestor");
    }
  }

  void check_vtable(Class& type) {
    for (uint32_t i = 0; i < type.vtable.size(); ++i) {
      Method* method = slot_target(vm_.metadata(), type, i);
      if (method == nullptr) continue;
      const GuestAddress slot = type.record + layout_.vtable_offset(i);
      expect(memory_.read<GuestAddress>(slot + layout_.vtable_slot.method) == method->record &&
                 memory_.read<GuestAddress>(slot + layout_.vtable_slot.code) == records_.code(*method),
             type, "vtable slot");
    }
  }

  static void check_fields(const Class& type) {
    if (type.kind <= cil::TypeKind::U) return;
    std::vector<std::pair<uint32_t, uint32_t>> ranges;
    for (const Field& field : type.fields) {
      if (!field.is_static()) ranges.emplace_back(field.offset, field.offset + field.type->size);
    }
    std::sort(ranges.begin(), ranges.end());
    const bool may_overlap =
        (type.flags() & cil::type_flags::kLayoutMask) == cil::type_flags::kExplicitLayout;
    uint32_t used = type.is_value_type || type.parent == nullptr ? 0 : type.parent->instance_size;
    for (const auto& [begin, end] : ranges) {
      expect(begin >= used && end <= (type.is_value_type ? type.size : type.instance_size), type,
             "field offset");
      if (!may_overlap) used = end;
    }
  }

  /// Null for a null reference.
  template <class Where>
  Class* target_of(GuestAddress reference, const Where& where) const {
    const auto target = memory_.read<GuestAddress>(reference);
    if (target == kNull) return nullptr;
    const auto object = heap_.object_containing(target);
    if (!object || object->begin != target) {
      fail(fmt::format("{} holds {:#x}, which is not an object", where(), raw(target)));
    }
    return &heap_.class_of(target);
  }

  void check_object(GuestAddress object) {
    const Class& type = heap_.class_of(object);
    const auto name = [&] { return fmt::format("the {} at {:#x}", describe(type), raw(object)); };
    if (type.is_abstract() || type.is_open || type.instance_size == 0 || !heap_.object_containing(object)) {
      fail(name() + " is of a class that has no instances");
    }
    heap_.for_each_reference(object, [&](GuestAddress reference) {
      const auto where = [&] { return fmt::format("offset {} of {}", reference - object, name()); };
      Class* target = target_of(reference, where);
      if (target != nullptr && type.is_array() && type.element->is_reference() &&
          !is_assignable(vm_.metadata(), *target, *type.element)) {
        fail(fmt::format("{} holds a {}", where(), describe(*target)));
      }
    });
  }

  Vm& vm_;
  const Layout& layout_;
  GuestMemory& memory_;
  Heap& heap_;
  Records& records_;
};

}  // namespace

void check_heap(Vm& vm) { Checker(vm).check(); }

}  // namespace cilfuzz::vm
