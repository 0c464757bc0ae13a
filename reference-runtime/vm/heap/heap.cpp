#include "reference-runtime/vm/heap/heap.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::vm {
namespace {

/// Between collections the program may allocate this much, or as much as survived the last one.
constexpr uint64_t kLeastThreshold = 4 * regions::kMegabyte;
constexpr uint64_t kStressThreshold = regions::kMegabyte / 4;
constexpr uint64_t kQuarantineGap = 16;

}  // namespace

Heap::Heap(GuestMemory& memory, Records& records, Engine& engine, const Layout& layout)
    : memory_(memory), records_(records), engine_(engine), layout_(layout) {}

void Heap::reset(const HeapOptions& options) {
  options_ = options;
  cells_.reset(options.shift);
  start_cycle();
  collections_ = 0;
  was_observed_ = false;
  refill_counts_.clear();
  kept_.clear();
  gray_.clear();
  finalizable_.clear();
  due_.clear();
  weak_targets_.clear();
}

GuestAddress Heap::allocate(Class& type, uint64_t size) {
  if (size > options_.allocation_limit) throw LimitExceeded("the program has allocated as much as it may");
  options_.allocation_limit -= size;
  const GuestAddress record = records_.of(type);
  if (allocated_since_collection_ >= collection_threshold_) {
    collect();
  } else if (options_.stress) {
    // What this frees stays poisoned for a while. Reused at once, it would look like a good object.
    mark_and_sweep(false);
  }

  const uint64_t wanted = size + (options_.quarantine ? kQuarantineGap : 0);
  GuestAddress object = cells_.allocate(wanted);
  if (object == kNull) {
    mark_and_sweep(true);
    object = cells_.allocate(wanted);
  }
  if (object == kNull) {
    throw LimitExceeded(fmt::format("the {} MB heap has no room for {} bytes of {}",
                                    regions::kHeap.size / regions::kMegabyte, size, describe(type)));
  }
  allocated_since_collection_ += wanted;
  memory_.fill(object, 0, size);
  memory_.write(object + layout_.object.type, record);
  if (type.has_finalizer) finalizable_.insert(object);
  return object;
}

void Heap::refill_buffer(GuestAddress latest) {
  Class& type = class_of(latest);
  // For these, the heap has to see each allocation.
  if (type.has_finalizer || options_.stress || options_.quarantine) return;
  if (refill_counts_.size() <= type.id) refill_counts_.resize(type.id + 1);
  uint32_t& most = refill_counts_[type.id];
  most = std::min(2 * most + 1, CellSpace::kBlockSize);
  const auto [cells, stride] =
      cells_.allocate_after(latest, std::min<uint64_t>(most, options_.allocation_limit / type.instance_size));
  options_.allocation_limit -= cells.size / stride * type.instance_size;
  allocated_since_collection_ += cells.size / stride * type.instance_size;

  memory_.fill(cells.begin, 0, cells.size);
  for (GuestAddress object = cells.begin; object < cells.end(); object = object + stride)
    memory_.write(object + layout_.object.type, type.record);
  const GuestAddress buffer = records_.allocation_buffer(type);
  memory_.write(buffer + layout_.allocation_buffer.next, cells.begin);
  memory_.write(buffer + layout_.allocation_buffer.end, cells.end());
  memory_.write_word(buffer + layout_.allocation_buffer.stride, stride);
}

/// Nothing refers to the objects that are left in them, so the sweep frees those.
void Heap::empty_buffers() {
  for (size_t id = 0; id < refill_counts_.size(); ++id) {
    if (refill_counts_[id] > 0)
      memory_.fill(records_.allocation_buffer(*records_.classes()[id]), 0, layout_.allocation_buffer.size);
  }
  refill_counts_.clear();
}

uint64_t Heap::size_of(GuestAddress object) const {
  const Class& type = class_of(object);
  uint64_t count = 0;
  uint64_t size = type.instance_size;
  if (type.is_array()) {
    count = memory_.read_word(object + layout_.array.length);
    size += count * type.element->size;
  } else if (type.kind == cil::TypeKind::String) {
    count = memory_.read<uint32_t>(object + layout_.string.length);
    size += count * sizeof(char16_t);
  }
  const auto cell = cells_.cell_containing(object);
  if (!cell || count > cell->size || size > cell->size) {
    throw GuestFault(
        fmt::format("the {} at {:#x} is larger than its allocation", describe(type), raw(object)));
  }
  return size;
}

std::optional<Extent> Heap::object_containing(GuestAddress address) const {
  const auto cell = cells_.cell_containing(address);
  if (!cell) return std::nullopt;
  const Extent object{cell->begin, size_of(cell->begin)};
  return object.contains(address) ? std::optional(object) : std::nullopt;
}

void Heap::for_each_object(const std::function<void(GuestAddress)>& visit) const {
  cells_.for_each_cell([&](Extent cell) { visit(cell.begin); });
}

template <class Visit>
void Heap::visit_references(GuestAddress object, const Visit& visit) const {
  const Class& type = class_of(object);
  if (!type.is_array()) {
    const GuestAddress base = type.is_value_type ? object + layout_.object.fields : object;
    for (const uint32_t offset : type.reference_offsets) visit(base + offset);
    return;
  }
  const Class& element = *type.element;
  if (!element.is_reference() && element.reference_offsets.empty()) return;
  const GuestAddress end = object + size_of(object);
  for (GuestAddress at = object + type.instance_size; at < end; at = at + element.size) {
    if (element.is_reference()) {
      visit(at);
    } else {
      for (const uint32_t offset : element.reference_offsets) visit(at + offset);
    }
  }
}

void Heap::for_each_reference(GuestAddress object, const std::function<void(GuestAddress)>& visit) const {
  visit_references(object, visit);
}

void Heap::mark(GuestAddress address) {
  if (address == kNull) return;
  if (const GuestAddress object = cells_.mark(address); object != kNull) gray_.push_back(object);
}

void Heap::mark_roots() {
  engine_.scan_roots([&](std::span<const std::byte> words) {
    for (size_t at = 0; at + layout_.pointer_size <= words.size(); at += layout_.pointer_size) {
      GuestAddress word{};
      std::memcpy(&word, &words[at], layout_.pointer_size);
      mark(word);
    }
  });
  for (Class* type : records_.classes()) {
    for (const uint32_t offset : type->static_reference_offsets) {
      mark(memory_.read<GuestAddress>(records_.statics(*type) + offset));
    }
  }
  for (const GuestAddress object : kept_) mark(object);
  for (const GuestAddress object : roots_) mark(object);
  for (const GuestAddress object : due_) mark(object);
}

void Heap::trace() {
  while (!gray_.empty()) {
    const GuestAddress object = gray_.back();
    gray_.pop_back();
    visit_references(object, [&](GuestAddress field) { mark(memory_.read<GuestAddress>(field)); });
  }
}

/// All are found before any is revived, so one finalizable object does not hold back another's finalizer.
void Heap::queue_finalizers() {
  std::erase_if(finalizable_, [&](GuestAddress object) {
    if (cells_.is_marked(object)) return false;
    due_.push_back(object);
    return true;
  });
  for (const GuestAddress object : due_) mark(object);
}

void Heap::start_cycle() {
  allocated_since_collection_ = 0;
  collection_threshold_ =
      options_.stress ? kStressThreshold : std::max(kLeastThreshold, cells_.bytes_in_use());
}

void Heap::collect() {
  mark_and_sweep(!options_.quarantine);
  start_cycle();
}

void Heap::mark_and_sweep(bool reuse) {
  empty_buffers();
  mark_roots();
  trace();
  for (GuestAddress& target : weak_targets_) {
    if (target != kNull && !cells_.is_marked(target)) target = kNull;
    was_observed_ = true;
  }
  queue_finalizers();
  trace();

  std::function<void(Extent)> poison;
  if (options_.stress) poison = [&](Extent cell) { memory_.fill(cell.begin, kPoison, cell.size); };
  cells_.sweep(reuse, poison);
  ++collections_;
}

GuestAddress Heap::checked_object(GuestAddress address) const {
  const auto cell = cells_.cell_containing(address);
  if (!cell || cell->begin != address) throw GuestFault(fmt::format("{:#x} is not an object", raw(address)));
  return address;
}

void Heap::register_finalizer(GuestAddress object) {
  if (class_of(object).has_finalizer) finalizable_.insert(checked_object(object));
}

void Heap::suppress_finalizer(GuestAddress object) {
  if (finalizable_.erase(object) == 0 && class_of(object).has_finalizer) std::erase(due_, object);
}

GuestAddress Heap::next_to_finalize() {
  was_observed_ |= !finalizable_.empty() || !due_.empty();
  if (due_.empty()) return kNull;
  const GuestAddress object = due_.front();
  due_.pop_front();
  return object;
}

WeakHandle Heap::new_weak_handle(GuestAddress object) {
  weak_targets_.push_back(object == kNull ? kNull : checked_object(object));
  return WeakHandle{static_cast<uint32_t>(weak_targets_.size() - 1)};
}

GuestAddress Heap::weak_target(WeakHandle handle) const {
  const size_t index = cil::index_of(handle);
  if (index >= weak_targets_.size()) throw GuestFault(fmt::format("{} is not a weak handle", index));
  return weak_targets_[index];
}

}  // namespace cilfuzz::vm
