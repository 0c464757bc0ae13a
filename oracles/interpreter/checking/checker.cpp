#include "oracles/interpreter/checking/checker.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "oracles/interpreter/layouts.hpp"
#include "oracles/interpreter/machine.hpp"
#include "reference-runtime/vm/metadata/image.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::interpreter {
namespace {

using vm::Extent;

bool has_uninitialized_memory(const Code& code) { return code.is_program && !code.body->il->init_locals; }

struct PlacedVariable {
  Extent extent;
  const vm::Class* type = nullptr;
};

/// The variable of a frame that holds all of `bytes`, or else one that holds the first, or else nothing. A
/// `localloc` block is one variable with no type. Nor has a temporary one, since others use its slots in
/// turn.
PlacedVariable variable_at(const StackBlock& frame, Extent bytes) {
  if (frame.code == nullptr) return {frame.extent};
  const FrameLayout& layout = frame.code->layout;
  PlacedVariable found;
  for (const std::vector<Variable>* variables : {&layout.arguments, &layout.locals, &layout.temporaries}) {
    for (const Variable& variable : *variables) {
      const Extent extent{frame.extent.begin + variable.slot, variable.type->size};
      if (!variable.is_exposed || !extent.contains(bytes.begin)) continue;
      found = {extent, variables != &layout.temporaries ? variable.type : nullptr};
      if (extent.contains(bytes.begin, bytes.size)) return found;
    }
  }
  return found;
}

/// The bytes before an object's first field, character or element, whose layout is the runtime's own affair.
uint32_t header_size(const vm::Layout& layout, const vm::Class& type) {
  if (type.kind == cil::TypeKind::String) return layout.string.characters;
  return type.is_array() ? type.instance_size : layout.object.fields;
}

bool is_pinned(const cil::Module& module, cil::TypeId local) {
  const cil::Type& type = module[local];
  const bool is_modified =
      type.kind == cil::TypeKind::RequiredModifier || type.kind == cil::TypeKind::OptionalModifier;
  return is_modified ? is_pinned(module, type.element) : type.kind == cil::TypeKind::Pinned;
}

bool pins(const Frame& frame, Extent object) {
  const Code& code = *frame.code;
  if (!code.is_program) return false;
  for (size_t index = 0; index < code.layout.locals.size(); ++index) {
    if (!is_pinned(code.method->owner->image->module, code.body->il->locals[index].type)) continue;
    GuestAddress pinned{};
    std::memcpy(&pinned, frame.slots + code.layout.locals[index].slot, sizeof(pinned));
    if (object.contains(pinned)) return true;
  }
  return false;
}

}  // namespace

void Checker::reset() {
  blocks_.reset(machine_.options().variation);
  last_store_ = {};
  nans_ = 0;
  has_drawn_lot = false;
  own_texts_.clear();
}

bool Checker::is_in_program() { return machine_.stack().top().code->is_program; }

void Checker::note(Rule rule, const Step& step) {
  if (!machine_.journal().has(rule)) machine_.journal().add(rule, machine_.place_of(step));
}

void Checker::violate(Rule rule, const Step& step, const std::string& detail) {
  machine_.journal().add(rule, machine_.place_of(step), detail);
  throw vm::GuestFault(describe(*machine_.journal().violation()));
}

void Checker::explain(const vm::GuestFault& fault) {
  machine_.journal().add(Rule::InvalidAddress, machine_.place_of(*machine_.stack().top().step), fault.what());
}

// The stack.

void Checker::release_dead_frames() { blocks_.release_from(machine_.stack().size()); }

std::byte* Checker::place_frame(const Code& code) {
  release_dead_frames();
  StackBlock& block = blocks_.add(machine_.stack().size(), code.frame_size);
  block.code = &code;
  if (has_uninitialized_memory(code)) {
    block.written.assign(code.frame_size, true);
    for (const Variable& local : code.layout.locals)
      std::fill_n(block.written.begin() + local.slot, local.type->size, false);
  }
  return machine_.stack().byte_at(block.extent.begin);
}

GuestAddress Checker::place_local_block(uint32_t size) {
  release_dead_frames();
  const Code& code = *machine_.stack().top().code;
  StackBlock& block = blocks_.add(machine_.stack().size() - 1, size);
  if (has_uninitialized_memory(code)) block.written.assign(size, false);
  machine_.memory().fill(block.extent.begin,
                         code.body->il->init_locals ? 0 : machine_.options().variation.fill, size);
  return block.extent.begin;
}

void Checker::scan_stack(const vm::RootScanner& scan) {
  release_dead_frames();
  for (const StackBlock& block : blocks_.live()) {
    scan(machine_.memory().readable(block.extent.begin, vm::align_up(block.extent.size, kWord)));
  }
}

// Pointers.

void Checker::check_access(const Step& step, Extent bytes, Access access) {
  if (access == Access::Write) last_store_ = bytes;
  if (bytes.begin == vm::kNull && bytes.size == 0) machine_.note(Rule::NullAddress, step);
  if (bytes.size == 0 || bytes.begin == vm::kNull) return;
  if (vm::regions::kStack.contains(bytes.begin)) return check_stack_access(step, bytes, access);
  if (vm::regions::kHeap.contains(bytes.begin)) return check_heap_access(step, bytes, access);
  if (vm::regions::kStatics.contains(bytes.begin)) {
    return check_within(step, bytes,
                        machine_.vm().records().static_containing(bytes.begin).value_or(Extent{}));
  }
  // The core library reads class and method records.
  if (is_in_program() || !vm::regions::kRecords.contains(bytes.begin)) violate(Rule::InvalidAddress, step);
}

void Checker::check_within(const Step& step, Extent bytes, Extent allowed) {
  if (allowed.contains(bytes.begin, bytes.size)) return;
  if (!allowed.contains(bytes.begin)) violate(Rule::OutOfBounds, step);
  violate(Rule::OutOfBounds, step,
          fmt::format("{} bytes at offset {} of {}", bytes.size, bytes.begin - allowed.begin, allowed.size));
}

StackBlock& Checker::live_block(const Step& step, GuestAddress address) {
  release_dead_frames();
  StackBlock* block = blocks_.find(address);
  if (block == nullptr) violate(Rule::DanglingPointer, step);
  return *block;
}

void Checker::check_stack_access(const Step& step, Extent bytes, Access access) {
  StackBlock& block = live_block(step, bytes.begin);
  check_within(step, bytes, variable_at(block, bytes).extent);
  track_initialization(step, block, bytes, access);
}

void Checker::check_heap_access(const Step& step, Extent bytes, Access access) {
  vm::Heap& heap = machine_.vm().heap();
  const Extent object = heap.object_containing(bytes.begin).value_or(Extent{});
  const uint32_t hidden =
      object.size != 0 && is_in_program() ? header_size(machine_.layout(), heap.class_of(object.begin)) : 0;
  check_within(step, bytes, {object.begin + hidden, object.size - hidden});
  if (access != Access::Write || hidden == 0 || heap.class_of(object.begin).kind != cil::TypeKind::String)
    return;
  if (machine_.vm().find_interned(vm::read_string(machine_.vm(), object.begin)) == object.begin)
    violate(Rule::LiteralStore, step);
}

void Checker::check_local(const Step& step, Extent bytes, Access access) {
  track_initialization(step, live_block(step, bytes.begin), bytes, access);
}

void Checker::check_lent(const Step& step, GuestAddress address) {
  if (!vm::regions::kStack.contains(address)) return;
  StackBlock& block = live_block(step, address);
  track_initialization(step, block, variable_at(block, {address, 1}).extent, Access::Write);
}

/// Whatever a copy writes counts as written. If it carried unwritten bytes that matter, a rerun with another
/// fill shows that.
void Checker::track_initialization(const Step& step, StackBlock& block, Extent bytes, Access access) {
  if (block.written.empty() || bytes.size == 0 || access == Access::Copy) return;
  const auto first = block.written.begin() + static_cast<ptrdiff_t>(bytes.begin - block.extent.begin);
  const auto last = first + static_cast<ptrdiff_t>(bytes.size);
  if (access == Access::Write) return std::fill(first, last, true);
  if (std::find(first, last, false) != last) violate(Rule::UninitializedRead, step);
}

// Addresses as numbers.

Checker::Home Checker::home_of(GuestAddress address) {
  if (vm::regions::kStack.contains(address)) {
    release_dead_frames();
    const StackBlock* block = blocks_.find(address);
    const PlacedVariable variable = block != nullptr ? variable_at(*block, {address, 1}) : PlacedVariable{};
    if (!variable.extent.contains(address)) return {};
    return {variable.extent,
            variable.type != nullptr && variable.type->is_value_type ? variable.type : nullptr,
            variable.extent.begin};
  }
  if (machine_.vm().records().is_record(address)) return {{address, 1}};
  if (!vm::regions::kHeap.contains(address))
    return {machine_.vm().records().static_containing(address).value_or(Extent{})};
  const std::optional<Extent> object = machine_.vm().heap().object_containing(address);
  if (!object) return {};
  const vm::Class& type = machine_.vm().heap().class_of(object->begin);
  return {*object, &type, object->begin + (type.is_value_type ? machine_.layout().object.fields : 0)};
}

void Checker::check_together(const Step& step, GuestAddress first, GuestAddress second, Rule otherwise) {
  if (first == second) return;
  const Home home = home_of(first);
  if (home.extent.size == 0 || !is_address(second)) return;
  if (!home.extent.contains(second)) violate(otherwise, step);
  if (home.type != nullptr &&
      has_chosen_layout_between(*home.type, first - home.origin, second - home.origin))
    note(Rule::AutoLayout, step);
}

void Checker::check_extent(const Step& step, Extent bytes) {
  const Home home = home_of(bytes.begin);
  if (home.type != nullptr && bytes.size > 1 &&
      cuts_chosen_layout(*home.type, bytes.begin - home.origin, bytes.size))
    note(Rule::AutoLayout, step);
}

void Checker::check_magnitude(const Step& step, GuestAddress address, int64_t number) {
  const Extent home = home_of(address).extent;
  if (home.size == 0 || (!is_in_program() && is_address(static_cast<GuestAddress>(number)))) return;
  // No runtime has an address in the null page, so a shorter distance means the same in all of them.
  const auto reach = static_cast<int64_t>(home.size + vm::regions::kNullPage.size);
  const auto is_near = [&](int64_t point) { return number > point - reach && number < point + reach; };
  if (!is_near(0) && !is_near(static_cast<int64_t>(raw(address)))) note(Rule::AddressBits, step);
}

void Checker::check_kind_of_field(const Step& step, GuestAddress address, bool is_reference) {
  const Home home = home_of(address);
  if (home.type == nullptr) return;
  const bool is_array = home.type->is_array();
  const vm::Class& type = is_array ? *home.type->element : *home.type;
  if (type.reference_offsets.empty() || (is_array && !type.is_value_type) ||
      (type.is_value_type && !has_chosen_layout(type)))
    return;
  const uint64_t offset = is_array ? (address - (home.extent.begin + home.type->instance_size)) % type.size
                                   : address - home.origin;
  const auto covers = [&](uint32_t slot) { return offset - slot < machine_.layout().pointer_size; };
  if (std::any_of(type.reference_offsets.begin(), type.reference_offsets.end(), covers) != is_reference)
    note(Rule::AutoLayout, step);
}

bool Checker::may_move(GuestAddress address) {
  if (!vm::regions::kHeap.contains(address)) return false;
  const Extent object = home_of(address).extent;
  CallStack& stack = machine_.stack();
  for (size_t index = stack.size() - 1; index > 0; --index) {
    if (pins(stack[index], object)) return false;
  }
  return true;
}

// References.

/// A broken reference on the stack shows when it is loaded. Elsewhere the collector may get there first.
void Checker::check_last_store(const Step& step) {
  if (last_store_.size == 0 || vm::regions::kStack.contains(last_store_.begin)) return;
  if (vm::regions::kStatics.contains(last_store_.begin)) {
    vm::Records& records = machine_.vm().records();
    for (vm::Class* type : records.classes())
      check_references(step, records.statics(*type), type->static_reference_offsets);
    return;
  }
  const GuestAddress object = home_of(last_store_.begin).extent.begin;
  const vm::Class& type = machine_.vm().heap().class_of(object);
  if (!type.is_array())
    return check_references(step, type.is_value_type ? object + machine_.layout().object.fields : object,
                            type.reference_offsets);
  vm::Class& element = *type.element;
  const GuestAddress first =
      last_store_.begin - (last_store_.begin - (object + type.instance_size)) % element.size;
  for (GuestAddress at = first; at < last_store_.end(); at = at + element.size) {
    if (element.is_reference()) {
      check_references(step, at, std::array{0U}, &element);
    } else {
      check_references(step, at, element.reference_offsets);
    }
  }
}

/// Looks at those that the last store touched. Each must be null or an object, and of `type` if that is
/// given.
void Checker::check_references(const Step& step, GuestAddress base, std::span<const uint32_t> offsets,
                               vm::Class* type) {
  for (const uint32_t offset : offsets) {
    const Extent slot{base + offset, machine_.layout().pointer_size};
    if (slot.end() <= last_store_.begin || last_store_.end() <= slot.begin) continue;
    const auto reference = machine_.memory().read<GuestAddress>(slot.begin);
    if (reference == vm::kNull) continue;
    const bool is_object =
        vm::regions::kHeap.contains(reference) && home_of(reference).extent.begin == reference;
    if (!is_object ||
        (type != nullptr && !machine_.types().is_instance(machine_.vm().heap().class_of(reference), *type)))
      violate(Rule::BrokenReference, step);
  }
}

vm::Class* Checker::check_reference(const Step& step, GuestAddress reference) {
  if (reference == vm::kNull) return nullptr;
  vm::Heap& heap = machine_.vm().heap();
  const std::optional<Extent> object = heap.object_containing(reference);
  if (!object || object->begin != reference) violate(Rule::TypeConfusion, step, "it is no object at all");
  return &heap.class_of(reference);
}

void Checker::check_instance(const Step& step, GuestAddress reference, vm::Class& type) {
  vm::Class* actual = check_reference(step, reference);
  if (actual != nullptr && !machine_.types().is_instance(*actual, type)) {
    violate(Rule::TypeConfusion, step, fmt::format("{} is not {}", describe(*actual), describe(type)));
  }
}

}  // namespace cilfuzz::interpreter
