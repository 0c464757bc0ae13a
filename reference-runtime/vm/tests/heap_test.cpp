#include <map>
#include <random>

#include "reference-runtime/vm/inspection/heap_checker.hpp"
#include "reference-runtime/vm/objects/objects.hpp"
#include "reference-runtime/vm/tests/loaded_program.hpp"

namespace cilfuzz::vm {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Collector : public LoadedProgram {
 protected:
  static constexpr uint32_t kNext = 8;
  static constexpr uint32_t kNumber = 16;

  void start(RunOptions options = {}) {
    load(R"(.class Node { .field class Node next  .field int64 number  .field static object root }
            .class Mortal extends Node { .method family virtual void Finalize() { ret } }
            .class value sequential Cell { .field object held  .field int64 number })",
         std::move(options));
  }
  GuestAddress node() { return new_object(vm, type("Node")); }
  bool survives(GuestAddress object) {
    vm.heap().collect();
    return vm.heap().object_containing(object).has_value();
  }
};

TEST_F(Collector, TheStackIsConservativeAndTheHeapPrecise) {
  start();
  const GuestAddress holder = node();
  const GuestAddress referenced = node();
  const GuestAddress only_a_number = node();
  vm.memory().write(holder + kNext, referenced);
  vm.memory().write(holder + kNumber, only_a_number);
  stack = {GuestAddress{12345}, holder + kNumber + 3};
  EXPECT_TRUE(survives(referenced));
  EXPECT_FALSE(survives(only_a_number));
  stack.clear();
  EXPECT_FALSE(survives(holder));
}

TEST_F(Collector, TracesStaticsAndArraysOfStructs) {
  start();
  const GuestAddress cells = new_vector(vm, type("Cell[]"), 1000);
  const GuestAddress held = node();
  vm.memory().write(vm.records().address_of_static(*type("Node").find_field("root")), cells);
  vm.memory().write(array_elements(vm, cells) + uint64_t{999} * type("Cell").size, held);
  EXPECT_TRUE(survives(held));
}

TEST_F(Collector, FillsAllocationBuffersWithGoodObjectsAndEmptiesThem) {
  start();
  const AllocationBufferLayout& layout = vm.layout().allocation_buffer;
  const auto spares_after = [&](GuestAddress latest) {
    vm.heap().refill_buffer(latest);
    const GuestAddress buffer = vm.records().allocation_buffer(vm.heap().class_of(latest));
    std::vector<GuestAddress> spares;
    for (auto next = vm.memory().read<GuestAddress>(buffer + layout.next);
         next < vm.memory().read<GuestAddress>(buffer + layout.end);
         next = next + vm.memory().read<uint64_t>(buffer + layout.stride))
      spares.push_back(next);
    return spares;
  };
  // The third cell stays in use, and the others are left dirty.
  for (int count = 0; count < 20; ++count) {
    const GuestAddress object = node();
    vm.memory().write(object + kNumber, int64_t{-1});
    if (count == 2) stack = {object};
  }
  vm.heap().collect();

  EXPECT_EQ(spares_after(node()).size(), 1);
  const std::vector<GuestAddress> spares = spares_after(node());
  ASSERT_EQ(spares.size(), 3);
  for (const GuestAddress spare : spares) {
    EXPECT_EQ(&vm.heap().class_of(spare), &type("Node"));
    EXPECT_EQ(vm.memory().read<int64_t>(spare + kNumber), 0);
  }
  EXPECT_GT(node(), spares.back());
  EXPECT_TRUE(spares_after(new_object(vm, type("Mortal"))).empty());

  EXPECT_FALSE(survives(spares.front()));
  const GuestAddress buffer = vm.records().allocation_buffer(type("Node"));
  EXPECT_EQ(vm.memory().read<GuestAddress>(buffer + layout.next),
            vm.memory().read<GuestAddress>(buffer + layout.end));
  spares_after(node());
  // A row ends at a cell that is in use.
  stack.push_back(spares_after(node()).at(1));
  vm.heap().collect();
  spares_after(node());
  EXPECT_EQ(spares_after(node()).size(), 1);
}

TEST_F(Collector, RevivesAnObjectForItsFinalizerOnce) {
  start();
  const GuestAddress mortal = new_object(vm, type("Mortal"));
  const GuestAddress suppressed = new_object(vm, type("Mortal"));
  const GuestAddress child = node();
  vm.memory().write(mortal + kNext, child);
  vm.heap().suppress_finalizer(suppressed);
  const WeakHandle weak = vm.heap().new_weak_handle(mortal);
  EXPECT_TRUE(survives(child));
  EXPECT_EQ(vm.heap().weak_target(weak), kNull);
  EXPECT_EQ(vm.heap().next_to_finalize(), mortal);
  EXPECT_EQ(vm.heap().next_to_finalize(), kNull);
  EXPECT_FALSE(survives(mortal));
}

TEST_F(Collector, StressPoisonsWhatItFrees) {
  start({.gc_stress = true});
  const GuestAddress lost = node();
  new_string(vm, 100);
  EXPECT_EQ(vm.memory().read<uint8_t>(lost + kNumber), Heap::kPoison);
}

TEST_F(Collector, QuarantineDoesNotReuseMemory) {
  start({.quarantine = true});
  const GuestAddress lost = node();
  vm.heap().collect();
  for (int i = 0; i < 1000; ++i) ASSERT_NE(node(), lost);
}

TEST_F(Collector, ArraysOfEverySizeKeepTheirContentsAndGarbageIsReused) {
  start();
  std::mt19937 random(1);
  std::map<GuestAddress, uint8_t> contents;
  stack.assign(64, kNull);
  for (int i = 0; i < 20000; ++i) {
    const GuestAddress array = new_vector(vm, type("uint8[]"), 1 + random() % (2U << random() % 16));
    ASSERT_LT(array - regions::kHeap.begin, 32 * regions::kMegabyte);
    vm.memory().fill(array_elements(vm, array), contents[array] = i % 251, array_length(vm, array));
    GuestAddress& replaced = stack[random() % stack.size()];
    if (replaced != kNull) {
      const auto bytes = vm.memory().readable(array_elements(vm, replaced), array_length(vm, replaced));
      ASSERT_EQ(bytes.front(), std::byte{contents[replaced]});
      ASSERT_EQ(bytes.back(), std::byte{contents[replaced]});
    }
    replaced = array;
  }
  EXPECT_GT(vm.heap().collections(), 5);
}

TEST_F(Collector, LoadingAProgramErasesWildStores) {
  start();
  const std::array wild{regions::kStatics.begin, regions::kStack.end() + 64, regions::kHeap.end() - 8};
  for (const GuestAddress address : wild) vm.memory().write(address, -1);
  start();
  for (const GuestAddress address : wild) EXPECT_EQ(vm.memory().read<int32_t>(address), 0);
}

TEST_F(Collector, TheCheckerSeesEachKindOfDamage) {
  const auto damage = [&](std::string_view name, uint32_t offset, int64_t from_object) {
    start();
    const GuestAddress object = type(name).is_array() ? new_vector(vm, type(name), 2) : node();
    check_heap(vm);
    vm.memory().write(object + offset, object + from_object);
    check_heap(vm);
  };
  EXPECT_NO_THROW(damage("Node", kNext, 0));
  EXPECT_THAT([&] { damage("Node", kNext, 8); }, ThrowsMessage<GuestFault>(HasSubstr("is not an object")));
  EXPECT_THAT([&] { damage("Node", 0, 0); }, ThrowsMessage<GuestFault>(HasSubstr("as a class record")));
  EXPECT_THAT([&] { damage("Node[]", 8, 0); },
              ThrowsMessage<GuestFault>(HasSubstr("larger than its allocation")));
  EXPECT_THAT([&] { damage("Node[]", 16, 0); }, ThrowsMessage<GuestFault>(HasSubstr("holds a Node[]")));
}

}  // namespace
}  // namespace cilfuzz::vm
