#include "jit/runtime/unwinder.hpp"

#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

using cil::ClauseKind;
using vm::GuestAddress;

ClauseKind kind_of(const StackFrame& frame, RegionId region) {
  return frame.compiled->method->body->il->clauses.at(region).kind;
}

const Handler& handler_of(const StackFrame& frame, RegionId region) {
  return frame.compiled->code.handlers.at(region);
}

}  // namespace

Unwinder::Unwinder(vm::Vm& vm, const CodeHeap& heap)
    : vm_(vm), machine_(heap.machine()), convention_(heap.backend().convention), walker_(vm.memory(), heap) {}

void Unwinder::reset() {
  filters_.clear();
  unhandled_ = vm::kNull;
}

void Unwinder::scan_roots(const vm::RootScanner& scan) const {
  for (const RunningFilter& filter : filters_) {
    scan(std::as_bytes(std::span(&filter.exception, 1)));
    scan(std::as_bytes(std::span(filter.registers)));
  }
}

// The first pass.

void Unwinder::start(GuestAddress exception) {
  const std::optional<StackFrame> thrower = walker_.top();
  search(exception, thrower, thrower ? thrower->region() : kNoRegion);
}

void Unwinder::search(GuestAddress exception, std::optional<StackFrame> frame, RegionId first) {
  while (frame) {
    for (RegionId region = first; region != kNoRegion; region = handler_of(*frame, region).outer) {
      if (handler_of(*frame, region).landing == Handler::kNoLanding) continue;
      if (kind_of(*frame, region) == ClauseKind::Filter) return start_filter(*frame, region, exception);
      if (catches(*frame, region, exception)) return unwind(exception, {frame->base, region});
    }
    // III.3.34: an exception that leaves a filter is dropped, and the filter counts as false.
    if (is_running_filter(*frame)) return unwind(exception, {frame->base, kNoRegion});
    frame = walker_.caller_of(*frame);
    if (frame) first = frame->region();
  }
  unhandled_ = exception;
}

bool Unwinder::catches(const StackFrame& frame, RegionId region, GuestAddress exception) const {
  vm::Class* caught = frame.compiled->method->body->catch_types.at(region);
  if (caught != nullptr && caught->is_canonical) {
    const auto record =
        vm_.memory().read<GuestAddress>(frame.base + frame.compiled->code.frame.saved_method_record);
    caught = vm_.metadata().body(vm_.records().method_at(record)).catch_types.at(region);
  }
  return caught != nullptr && vm::is_assignable(vm_.metadata(), vm_.heap().class_of(exception), *caught);
}

bool Unwinder::is_running_filter(const StackFrame& frame) const {
  return !filters_.empty() && filters_.back().frame.base == frame.base;
}

void Unwinder::start_filter(const StackFrame& frame, RegionId region, GuestAddress exception) {
  RunningFilter filter{frame, region, exception, GuestAddress{machine_.read(convention_.stack_pointer)},
                       machine_.program_counter()};
  convention_.for_each_register(
      [&](Register reg) { filter.registers[static_cast<size_t>(reg)] = machine_.read(reg); });
  filters_.push_back(filter);
  land(frame, handler_of(frame, region).filter_landing, exception);
}

void Unwinder::end_filter(bool accepts) {
  if (filters_.empty()) throw vm::GuestFault("a filter ended that was never started");
  const RunningFilter filter = filters_.back();
  filters_.pop_back();
  convention_.for_each_register([&](Register reg) {
    if (reg != convention_.fuel) machine_.write(reg, filter.registers[static_cast<size_t>(reg)]);
  });
  machine_.set_program_counter(filter.program_counter);
  if (accepts) return unwind(filter.exception, {filter.frame.base, filter.region});
  search(filter.exception, filter.frame, handler_of(filter.frame, filter.region).outer);
}

// The second pass.

void Unwinder::resume(GuestAddress exception, uint64_t destination) {
  unwind(exception, {GuestAddress{destination >> 32}, static_cast<RegionId>(destination)});
}

void Unwinder::unwind(GuestAddress exception, Destination destination) {
  for (std::optional<StackFrame> frame = walker_.top(); frame; frame = walker_.caller_of(*frame)) {
    const bool is_last = frame->base == destination.frame;
    for (RegionId region = frame->region(); region != kNoRegion; region = handler_of(*frame, region).outer) {
      const ClauseKind kind = kind_of(*frame, region);
      const bool is_due = kind == ClauseKind::Finally || kind == ClauseKind::Fault ||
                          (is_last && region == destination.region);
      if (!is_due || handler_of(*frame, region).landing == Handler::kNoLanding) continue;
      write_wide(machine_, convention_, convention_.caught[1], destination.packed());
      return land(*frame, handler_of(*frame, region).landing, exception);
    }
    if (is_last) return end_filter(false);
    frame->compiled->code.frame.for_each_saved([&](Register reg, int32_t offset) {
      machine_.write(reg, vm_.memory().read_word(frame->base + offset));
    });
  }
  throw vm::GuestFault("an exception was unwound past the frame that catches it");
}

void Unwinder::land(const StackFrame& frame, uint32_t landing, GuestAddress exception) {
  const Frame& layout = frame.compiled->code.frame;
  GuestAddress stack = frame.base - layout.size;
  if (is_running_filter(frame)) {
    stack = filters_.back().stack;
  } else if (layout.saved_stack_pointer != 0) {
    stack = vm_.memory().read<GuestAddress>(frame.base + layout.saved_stack_pointer);
  }
  machine_.write(convention_.stack_pointer, raw(stack));
  machine_.write(convention_.frame_pointer, raw(frame.base));
  machine_.write(convention_.caught[0], raw(exception));
  machine_.set_program_counter(frame.compiled->address + landing);
}

}  // namespace cilfuzz::jit
