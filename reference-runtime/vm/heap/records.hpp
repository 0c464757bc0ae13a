// The guest's view of the class model: class, method and field records (layout.hpp) in read-only memory, and
// the static storage that goes with them. A record is published on first request and lasts for one run, so
// its address depends only on what this run has done.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "reference-runtime/vm/engine.hpp"
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// Of a class's static constructor. One that has none is Done.
enum class InitState : uint8_t { NotStarted, Running, Done, Failed };

class Records {
 public:
  Records(GuestMemory& memory, MetadataCache& metadata, Engine& engine);

  /// Forgets every record. `shift` moves all later addresses by that many bytes.
  void reset(uint32_t shift);

  // These complete the class first, and so may raise its failure. Nothing canonical has a record.
  GuestAddress of(Class& type) { return type.record != kNull ? type.record : publish(type); }
  GuestAddress of(Method& method) { return method.record != kNull ? method.record : publish(method); }
  GuestAddress of(Field& field);

  // For an address that came from the guest. These throw GuestFault unless it is such a record.
  Class& class_at(GuestAddress record) const { return find(classes_, record, "class"); }
  Method& method_at(GuestAddress record) const { return find(methods_, record, "method"); }
  Field& field_at(GuestAddress record) const { return find(fields_, record, "field"); }
  /// Whether a number is the address of such a record, as every function pointer and handle is.
  bool is_record(GuestAddress number) const;

  /// By id.
  std::span<Class* const> classes() const { return classes_; }
  std::span<Method* const> methods() const { return methods_; }

  GuestAddress statics(Class& type) {
    return memory_.read<GuestAddress>(of(type) + layout_.class_record.statics);
  }
  GuestAddress address_of_static(Field& field);
  /// Zeroed memory that the guest can write, for the rest of the run. The collector does not look at it.
  GuestAddress allocate_buffer(uint64_t size);
  /// The class's own, which it gets at the first call. Until then its record points at an empty one.
  GuestAddress allocation_buffer(Class& type);
  /// The static field, buffer or run of `.data` blocks that holds an address.
  std::optional<Extent> static_containing(GuestAddress address) const;

  /// When a record's `needs_initialization` is set, an engine calls Vm::class_initializer() with the class
  /// record. Only a class that is Done may go unchecked, since a Running one can still fail.
  InitState init_state(Class& type);
  void set_init_state(Class& type, InitState state);

  GuestAddress code(Method& method) {
    return memory_.read<GuestAddress>(of(method) + layout_.method_record.code);
  }
  /// Points the method record, and every vtable slot that holds the method, at new code.
  void set_code(Method& method, GuestAddress code);
  /// Gives an exact method an empty generic context table. `entries` are those of the shared code.
  void create_generic_context(Method& method, std::span<const ContextEntry> entries);
  /// Fills an empty entry of that table, and returns the record that it now holds.
  GuestAddress fill_generic_context(Method& method, std::span<const ContextEntry> entries, uint32_t slot);
  /// The record of the method's invoker.
  GuestAddress invoker(Method& method);

 private:
  template <class Member>
  Member* look_up(const std::vector<Member*>& published, GuestAddress record) const {
    if (!regions::kRecords.contains(record, sizeof(uint32_t))) return nullptr;
    const auto id = memory_.read<uint32_t>(record);
    return id < published.size() && published[id]->record == record ? published[id] : nullptr;
  }
  template <class Member>
  Member& find(const std::vector<Member*>& published, GuestAddress record, const char* what) const {
    if (Member* member = look_up(published, record)) [[likely]]
      return *member;
    refuse(record, what);
  }
  [[noreturn]] static void refuse(GuestAddress record, const char* what);

  GuestAddress publish(Class& type);
  GuestAddress publish(Method& method);
  GuestAddress publish_ancestors(Class& type);
  GuestAddress publish_interfaces(Class& type);
  void publish_vtable(Class& type);
  GuestAddress allocate_record(uint64_t size);
  GuestAddress allocate_statics(uint64_t size, const Class* owner);
  GuestAddress data_address(const Image& image, cil::DataId block);

  GuestMemory& memory_;
  MetadataCache& metadata_;
  Engine& engine_;
  const Layout& layout_;
  GuestAddress next_record_ = regions::kRecords.begin;
  GuestAddress next_static_ = regions::kStatics.begin;
  GuestAddress empty_allocation_buffer_ = kNull;
  std::vector<Class*> classes_;
  std::vector<Method*> methods_;
  std::vector<Field*> fields_;
  std::vector<InitState> init_states_;  // By class id.

  /// The vtable slots that hold each method, as linked lists.
  struct SlotUse {
    GuestAddress slot;
    uint32_t next;
  };
  std::vector<SlotUse> slot_uses_;
  std::vector<uint32_t> first_slot_use_;  // By method id.
  std::unordered_map<const Image*, GuestAddress> data_;

  struct StaticBlock {
    Extent extent;
    const Class* owner;  // Null for a buffer.
  };
  std::vector<StaticBlock> static_blocks_;  // In order of address.
};

}  // namespace cilfuzz::vm
