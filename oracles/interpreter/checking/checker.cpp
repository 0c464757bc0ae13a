#include "oracles/interpreter/checking/checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {
namespace {

using vm::Extent;

bool has_uninitialized_memory(const Code& code) { return code.is_program && !code.body->il->init_locals; }

/// The variable of a frame that holds all of `bytes`, or else one that holds the first, or else nothing.
Extent variable_at(const StackBlock& frame, Extent bytes) {
  const FrameLayout& layout = frame.code->layout;
  Extent found;
  for (const std::vector<Variable>* variables : {&layout.arguments, &layout.locals, &layout.temporaries}) {
    for (const Variable& variable : *variables) {
      const Extent extent{frame.extent.begin + variable.slot, variable.type->size};
      if (!variable.is_exposed || !extent.contains(bytes.begin)) continue;
      if (extent.contains(bytes.begin, bytes.size)) return extent;
      found = extent;
    }
  }
  return found;
}

/// The bytes before an object's first field, character or element, whose layout is the runtime's own affair.
uint32_t header_size(const vm::Class& type) {
  if (type.kind == cil::TypeKind::String) return vm::string_layout::kCharacters;
  return type.is_array() ? type.instance_size : vm::object_layout::kFields;
}

}  // namespace

void Checker::reset() { blocks_.reset(machine_.options().variation.stack_layout); }

bool Checker::is_in_program() { return machine_.stack().top().code->is_program; }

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
  if (bytes.size == 0 || is_null(bytes.begin)) return;
  if (vm::regions::kStack.contains(bytes.begin)) return check_stack_access(step, bytes, access);
  if (vm::regions::kHeap.contains(bytes.begin)) return check_heap_access(step, bytes);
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
  check_within(step, bytes, block.code != nullptr ? variable_at(block, bytes) : block.extent);
  track_initialization(step, block, bytes, access);
}

void Checker::check_heap_access(const Step& step, Extent bytes) {
  vm::Heap& heap = machine_.vm().heap();
  const Extent object = heap.object_containing(bytes.begin).value_or(Extent{});
  const uint32_t hidden = object.size != 0 && is_in_program() ? header_size(heap.class_of(object.begin)) : 0;
  check_within(step, bytes, {object.begin + hidden, object.size - hidden});
}

void Checker::check_local(const Step& step, Extent bytes, Access access) {
  track_initialization(step, live_block(step, bytes.begin), bytes, access);
}

void Checker::check_lent(const Step& step, GuestAddress address) {
  if (!vm::regions::kStack.contains(address)) return;
  StackBlock& block = live_block(step, address);
  track_initialization(step, block, block.code != nullptr ? variable_at(block, {address, 1}) : block.extent,
                       Access::Write);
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

// References.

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
