// The collected heap: non-moving mark and sweep, precise inside objects and statics, conservative on whatever
// the engine reports, where a pointer into an object keeps it alive. All bookkeeping is on the host, out of
// reach of a wild store.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "reference-runtime/vm/heap/cell_space.hpp"
#include "reference-runtime/vm/heap/records.hpp"

namespace cilfuzz::vm {

struct HeapOptions {
  bool stress = false;  ///< Collects before every allocation, and poisons what it frees.
  /// For the interpreter's checking mode: leaves a gap after each object, and reuses freed memory only when
  /// no other is left.
  bool quarantine = false;
  uint32_t shift = 0;                      ///< Moves every address by this many blocks.
  uint64_t allocation_limit = UINT64_MAX;  ///< See RunOptions.
};

enum class WeakHandle : uint32_t {};

class Heap {
 public:
  static constexpr uint8_t kPoison = 0xDB;

  Heap(GuestMemory& memory, Records& records, Engine& engine, const Layout& layout);

  void reset(const HeapOptions& options);

  /// Zeroed memory with the class in its header. Throws LimitExceeded when the heap is full.
  GuestAddress allocate(Class& type, uint64_t size);
  /// Makes more objects like the one that was allocated last, and leaves them in its class's allocation
  /// buffer, which should be empty. A collection empties every buffer.
  void refill_buffer(GuestAddress latest);
  void collect();

  /// Throws GuestFault for a bad header, and a NullReference ManagedError for null.
  Class& class_of(GuestAddress object) const {
    return records_.class_at(memory_.read<GuestAddress>(object + layout_.object.type));
  }
  /// The exact bytes, header included, of the allocated object that holds an address.
  std::optional<Extent> object_containing(GuestAddress address) const;
  void for_each_object(const std::function<void(GuestAddress)>& visit) const;
  /// Visits the address of each reference field or element of an object.
  void for_each_reference(GuestAddress object, const std::function<void(GuestAddress)>& visit) const;

  /// Keeps an object for the rest of the run.
  void keep(GuestAddress object) { kept_.push_back(object); }

  /// Keeps an object that only host code refers to, while that code allocates another.
  class Root {
   public:
    Root(Heap& heap, GuestAddress object) : heap_(heap) { heap.roots_.push_back(object); }
    ~Root() { heap_.roots_.pop_back(); }
    Root(const Root&) = delete;
    Root& operator=(const Root&) = delete;

   private:
    Heap& heap_;
  };

  /// An object whose class has a finalizer is registered when it is allocated.
  void register_finalizer(GuestAddress object);
  void suppress_finalizer(GuestAddress object);
  /// Takes the next unreachable object whose finalizer is due, or returns null.
  GuestAddress next_to_finalize();

  /// The handle is cleared once the object is unreachable, before any finalizer runs.
  WeakHandle new_weak_handle(GuestAddress object);
  GuestAddress weak_target(WeakHandle handle) const;

  uint64_t collections() const { return collections_; }
  uint64_t bytes_in_use() const { return cells_.bytes_in_use(); }
  /// Whether the program has had the means to tell which objects a collection found alive. That differs from
  /// one engine to another.
  bool was_observed() const { return was_observed_; }
  void note_observation() { was_observed_ = true; }

 private:
  uint64_t size_of(GuestAddress object) const;
  GuestAddress checked_object(GuestAddress address) const;
  void mark_and_sweep(bool reuse);
  void start_cycle();
  void empty_buffers();
  void mark_roots();
  template <class Visit>
  void visit_references(GuestAddress object, const Visit& visit) const;
  void mark(GuestAddress address);
  void trace();
  void queue_finalizers();

  GuestMemory& memory_;
  Records& records_;
  Engine& engine_;
  const Layout& layout_;
  HeapOptions options_;
  CellSpace cells_;
  uint64_t allocated_since_collection_ = 0;
  uint64_t collection_threshold_ = 0;
  uint64_t collections_ = 0;
  bool was_observed_ = false;
  /// By class id: how many objects the next refill may make. It doubles, so a program that makes few wastes
  /// few.
  std::vector<uint32_t> refill_counts_;
  std::vector<GuestAddress> kept_;
  std::vector<GuestAddress> roots_;
  std::vector<GuestAddress> gray_;
  std::set<GuestAddress> finalizable_;
  std::deque<GuestAddress> due_;
  std::vector<GuestAddress> weak_targets_;
};

}  // namespace cilfuzz::vm
