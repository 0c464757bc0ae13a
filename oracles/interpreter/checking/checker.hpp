// What the checking mode knows of memory: which variable, block or object each address belongs to, whether
// that is still alive, and whether it has been written. checks.cpp asks it before each instruction that
// matters.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_set>

#include "oracles/interpreter/checking/stack_blocks.hpp"
#include "oracles/interpreter/rules.hpp"
#include "reference-runtime/vm/engine.hpp"

namespace cilfuzz::interpreter {

enum class Access : uint8_t {
  Read,  ///< Of a number or a reference, which must have been written.
  Copy,  ///< A read in bulk, which may carry along bytes that never were.
  Write,
};

/// A function that finds a violation records it in the journal and throws GuestFault.
class Checker {
 public:
  explicit Checker(Machine& machine) : machine_(machine) {}

  void reset();

  // The stack.

  /// For the frame that is about to be pushed.
  std::byte* place_frame(const Code& code);
  vm::GuestAddress place_local_block(uint32_t size);
  /// Returning costs nothing: the blocks of the frames that have gone are dropped here, when next it matters.
  void release_dead_frames();
  void scan_stack(const vm::RootScanner& scan);

  // Checks.

  void check_access(const Step& step, vm::Extent bytes, Access access);
  /// For a local of the running frame, in a method that does not initialise them.
  void check_local(const Step& step, vm::Extent bytes, Access access);
  /// For a pointer that an internal call receives, and may use for any number of bytes.
  void check_lent(const Step& step, vm::GuestAddress address);
  /// Once the bytes of the last Access::Write have been written: that they have broken no reference.
  void check_last_store(const Step& step);
  /// That two numbers, if both are addresses, belong to one variable, object or block.
  void check_together(const Step& step, vm::GuestAddress first, vm::GuestAddress second, Rule otherwise);
  /// That what some bytes cover does not depend on a layout that the runtime chooses.
  void check_extent(const Step& step, vm::Extent bytes);
  /// That a number which meets an address is an offset within its variable, or points near it.
  void check_magnitude(const Step& step, vm::GuestAddress address, int64_t number);
  /// That a struct whose layout the runtime chooses has a reference at the address, or that it has none.
  void check_kind_of_field(const Step& step, vm::GuestAddress address, bool is_reference);
  /// Marks the run, even if it is the library that does this with what the program gave it.
  void note(Rule rule, const Step& step);
  /// Whether a number points into a live variable, object or block, or is a function pointer or a handle.
  bool is_address(vm::GuestAddress number) { return home_of(number).extent.size != 0; }
  /// Whether an address is in an object that no local pins.
  bool may_move(vm::GuestAddress address);
  /// Returns the class of the object, or null for null.
  vm::Class* check_reference(const Step& step, vm::GuestAddress reference);
  void check_instance(const Step& step, vm::GuestAddress reference, vm::Class& type);

  // For the variations.

  vm::Extent last_store() const { return last_store_; }
  /// Whether the run has had a hash code, the time, a random seed or a figure of the collector's.
  bool has_drawn_lot = false;
  uint64_t count_nan() { return nans_++; }
  /// The strings that the program has given to the constructors of exceptions.
  std::unordered_set<vm::GuestAddress>& own_texts() { return own_texts_; }

  [[noreturn]] void violate(Rule rule, const Step& step, const std::string& detail = {});
  /// Records a fault that the runtime found before any check did.
  void explain(const vm::GuestFault& fault);

 private:
  /// A variable, a static field, an object, a `localloc` block, or the first byte of a record.
  struct Home {
    vm::Extent extent;
    const vm::Class* type = nullptr;  ///< Of a value or an object.
    vm::GuestAddress origin{};        ///< From which the offsets of its fields count.
  };

  Home home_of(vm::GuestAddress address);
  void check_references(const Step& step, vm::GuestAddress base, std::span<const uint32_t> offsets,
                        vm::Class* type = nullptr);
  StackBlock& live_block(const Step& step, vm::GuestAddress address);
  void check_stack_access(const Step& step, vm::Extent bytes, Access access);
  void check_heap_access(const Step& step, vm::Extent bytes, Access access);
  void check_within(const Step& step, vm::Extent bytes, vm::Extent allowed);
  void track_initialization(const Step& step, StackBlock& block, vm::Extent bytes, Access access);
  bool is_in_program();

  Machine& machine_;
  StackBlocks blocks_;
  vm::Extent last_store_;
  uint64_t nans_ = 0;
  std::unordered_set<vm::GuestAddress> own_texts_;
};

}  // namespace cilfuzz::interpreter
