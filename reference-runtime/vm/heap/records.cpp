#include "reference-runtime/vm/heap/records.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/methods/generic_context.hpp"

namespace cilfuzz::vm {
namespace {

constexpr uint32_t kNoUse = UINT32_MAX;
constexpr uint32_t kFieldRecordSize = 8;
/// Also the least distance from one class's statics to the next, so that an overrun hits neither.
constexpr uint32_t kStaticsAlignment = 16;

template <class Member>
void forget(std::vector<Member*>& published) {
  for (Member* member : published) member->record = kNull;
  published.clear();
}

bool has_storage(const Field& field) {
  return field.is_static() && !field.is_literal() && !field.is_mapped_on_data();
}

}  // namespace

Records::Records(GuestMemory& memory, MetadataCache& metadata, Engine& engine)
    : memory_(memory), metadata_(metadata), engine_(engine), layout_(metadata.layout()) {}

void Records::reset(uint32_t shift) {
  const auto used = memory_.privileged(regions::kRecords.begin, next_record_ - regions::kRecords.begin);
  std::fill(used.begin(), used.end(), std::byte{});
  next_record_ = regions::kRecords.begin + align_up(shift, kStaticsAlignment);
  next_static_ = regions::kStatics.begin + align_up(shift, kStaticsAlignment);
  empty_allocation_buffer_ = kNull;
  forget(classes_);
  forget(methods_);
  forget(fields_);
  init_states_.clear();
  slot_uses_.clear();
  first_slot_use_.clear();
  data_.clear();
  static_blocks_.clear();
}

bool Records::is_record(GuestAddress number) const {
  return look_up(methods_, number) != nullptr || look_up(classes_, number) != nullptr ||
         look_up(fields_, number) != nullptr;
}

void Records::refuse(GuestAddress record, const char* what) {
  throw GuestFault(fmt::format("{:#x} is used as a {} record, and is not one", raw(record), what));
}

GuestAddress Records::allocate_record(uint64_t size) {
  const GuestAddress record = next_record_;
  if (!regions::kRecords.contains(record, size)) throw LimitExceeded("the space for class records is full");
  next_record_ = record + align_up(size, layout_.pointer_size);
  return record;
}

GuestAddress Records::allocate_statics(uint64_t size, const Class* owner) {
  const GuestAddress block = next_static_;
  if (!regions::kStatics.contains(block, size)) throw LimitExceeded("the space for static fields is full");
  next_static_ = block + align_up(size, kStaticsAlignment) + kStaticsAlignment;
  static_blocks_.push_back({{block, size}, owner});
  return block;
}

GuestAddress Records::allocate_buffer(uint64_t size) { return allocate_statics(size, nullptr); }

GuestAddress Records::allocation_buffer(Class& type) {
  const GuestAddress pointer = of(type) + layout_.class_record.allocation_buffer;
  if (memory_.read<GuestAddress>(pointer) == empty_allocation_buffer_)
    memory_.write_privileged(pointer, allocate_buffer(layout_.allocation_buffer.size));
  return memory_.read<GuestAddress>(pointer);
}

GuestAddress Records::publish(Class& type) {
  ensure(!type.is_canonical, "a canonical class has no record");
  metadata_.initialize(type);
  const bool has_instances = !type.is_open && !type.is_interface();
  const auto slots = static_cast<uint32_t>(has_instances ? type.vtable.size() : 0);

  // The record exists before it is filled in, because its methods' records point back at it.
  const GuestAddress record = type.record = allocate_record(layout_.vtable_offset(slots));
  type.id = static_cast<uint32_t>(classes_.size());
  classes_.push_back(&type);
  init_states_.push_back(InitState::Done);
  if (type.static_constructor != nullptr && !type.is_open) set_init_state(type, InitState::NotStarted);

  const auto set = [&](uint32_t offset, auto value) { memory_.write_privileged(record + offset, value); };
  set(layout_.class_record.id, type.id);
  set(layout_.class_record.depth, type.depth());
  set(layout_.class_record.ancestors, publish_ancestors(type));
  set(layout_.class_record.interface_count, static_cast<uint32_t>(type.interface_offsets.size()));
  set(layout_.class_record.interfaces, publish_interfaces(type));
  set(layout_.class_record.element, type.is_array() ? of(*type.element) : kNull);
  set(layout_.class_record.unboxes_as, type.underlying != nullptr ? of(*type.underlying) : record);
  set(layout_.class_record.statics,
      type.statics_size != 0 ? allocate_statics(type.statics_size, &type) : kNull);
  if (empty_allocation_buffer_ == kNull)
    empty_allocation_buffer_ = allocate_record(layout_.allocation_buffer.size);
  set(layout_.class_record.allocation_buffer, empty_allocation_buffer_);
  if (has_instances) publish_vtable(type);
  return record;
}

GuestAddress Records::publish_ancestors(Class& type) {
  const GuestAddress table = allocate_record(type.ancestors.size() * layout_.pointer_size);
  for (size_t i = 0; i < type.ancestors.size(); ++i) {
    memory_.write_privileged(table + i * layout_.pointer_size, of(*type.ancestors[i]));
  }
  return table;
}

GuestAddress Records::publish_interfaces(Class& type) {
  const GuestAddress table = allocate_record(type.interface_offsets.size() * layout_.interface_entry.size);
  GuestAddress entry = table;
  for (const InterfaceOffset& offset : type.interface_offsets) {
    memory_.write_privileged(entry + layout_.interface_entry.interface, of(*offset.interface));
    memory_.write_privileged(entry + layout_.interface_entry.first_slot,
                             type.record + layout_.vtable_offset(offset.first_slot));
    entry = entry + layout_.interface_entry.size;
  }
  return table;
}

void Records::publish_vtable(Class& type) {
  for (uint32_t i = 0; i < type.vtable.size(); ++i) {
    Method* method = slot_target(metadata_, type, i);
    if (method == nullptr) continue;
    const GuestAddress slot = type.record + layout_.vtable_offset(i);
    memory_.write_privileged(slot + layout_.vtable_slot.method, of(*method));
    memory_.write_privileged(slot + layout_.vtable_slot.code, code(*method));
    slot_uses_.push_back({slot, first_slot_use_[method->id]});
    first_slot_use_[method->id] = static_cast<uint32_t>(slot_uses_.size() - 1);
  }
}

GuestAddress Records::publish(Method& method) {
  ensure(!method.is_canonical, "a canonical method has no record");
  const GuestAddress owner = of(*method.owner);
  if (method.record != kNull) return method.record;  // It is in its owner's vtable.

  const GuestAddress record = method.record = allocate_record(layout_.method_record.size);
  method.id = static_cast<uint32_t>(methods_.size());
  methods_.push_back(&method);
  first_slot_use_.push_back(kNoUse);
  memory_.write_privileged(record + layout_.method_record.id, method.id);
  memory_.write_privileged(record + layout_.method_record.type, owner);
  memory_.write_privileged(record + layout_.method_record.code, engine_.initial_code(method));
  return record;
}

GuestAddress Records::of(Field& field) {
  if (field.record == kNull) {
    of(*field.owner);
    field.record = allocate_record(kFieldRecordSize);
    memory_.write_privileged(field.record, static_cast<uint32_t>(fields_.size()));
    fields_.push_back(&field);
  }
  return field.record;
}

// II.16.3.2: a program may read on from one block into the next.
GuestAddress Records::data_address(const Image& image, cil::DataId block) {
  const auto& blocks = image.module.data;
  const auto size_before = [&](size_t end) {
    uint64_t size = 0;
    for (size_t i = 0; i < end; ++i) size += blocks[i].bytes.size();
    return size;
  };
  GuestAddress& start = data_[&image];
  if (start == kNull) {
    GuestAddress next = start = allocate_buffer(size_before(blocks.size()));
    for (const cil::DataBlock& data : blocks) {
      const auto bytes = std::as_bytes(std::span(data.bytes));
      std::copy(bytes.begin(), bytes.end(), memory_.writable(next, bytes.size()).begin());
      next = next + bytes.size();
    }
  }
  return start + size_before(std::min(cil::index_of(block), blocks.size()));
}

GuestAddress Records::address_of_static(Field& field) {
  const GuestAddress block = statics(*field.owner);
  const auto data = field.definition->data;
  return data ? data_address(*field.owner->image, *data) : block + field.offset;
}

std::optional<Extent> Records::static_containing(GuestAddress address) const {
  const auto after =
      std::partition_point(static_blocks_.begin(), static_blocks_.end(),
                           [&](const StaticBlock& block) { return block.extent.begin <= address; });
  if (after == static_blocks_.begin() || !after[-1].extent.contains(address)) return std::nullopt;
  const StaticBlock& block = after[-1];
  if (block.owner == nullptr) return block.extent;
  for (const Field& field : block.owner->fields) {
    const Extent extent{block.extent.begin + field.offset, field.type->size};
    if (has_storage(field) && extent.contains(address)) return extent;
  }
  return std::nullopt;
}

InitState Records::init_state(Class& type) {
  of(type);
  return init_states_[type.id];
}

void Records::set_init_state(Class& type, InitState state) {
  const bool needs_call = state == InitState::NotStarted || state == InitState::Failed;
  memory_.write_privileged(of(type) + layout_.class_record.needs_initialization,
                           static_cast<uint8_t>(needs_call));
  init_states_[type.id] = state;
}

void Records::set_code(Method& method, GuestAddress code) {
  memory_.write_privileged(of(method) + layout_.method_record.code, code);
  for (uint32_t use = first_slot_use_[method.id]; use != kNoUse; use = slot_uses_[use].next) {
    memory_.write_privileged(slot_uses_[use].slot + layout_.vtable_slot.code, code);
  }
}

void Records::create_generic_context(Method& method, std::span<const ContextEntry> entries) {
  const GuestAddress pointer = of(method) + layout_.method_record.generic_context;
  if (memory_.read<GuestAddress>(pointer) != kNull) return;
  memory_.write_privileged(pointer, allocate_record(entries.size() * layout_.pointer_size));
}

GuestAddress Records::fill_generic_context(Method& method, std::span<const ContextEntry> entries,
                                           uint32_t slot) {
  if (slot >= entries.size()) {
    throw GuestFault(fmt::format("{} has no generic context entry {}", describe(method), slot));
  }
  create_generic_context(method, entries);
  const GuestAddress record =
      std::visit([&](auto* member) { return of(*member); }, inflate(metadata_, method, entries[slot]));
  const auto table = memory_.read<GuestAddress>(method.record + layout_.method_record.generic_context);
  memory_.write_privileged(table + uint64_t{slot} * layout_.pointer_size, record);
  return record;
}

GuestAddress Records::invoker(Method& method) {
  const GuestAddress pointer = of(method) + layout_.method_record.invoker;
  if (memory_.read<GuestAddress>(pointer) == kNull)
    memory_.write_privileged(pointer, of(metadata_.invoker(method)));
  return memory_.read<GuestAddress>(pointer);
}

}  // namespace cilfuzz::vm
