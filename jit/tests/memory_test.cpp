// The memory of a compilation grows with the method, and not with its square.
#include <memory_resource>

#include <fmt/core.h>

#include "jit/tests/rig.hpp"

namespace cilfuzz::jit {
namespace {

/// While it lives, counts what arenas take from the heap.
class Meter final : public std::pmr::memory_resource {
 public:
  Meter() : upstream_(std::pmr::set_default_resource(this)) {}
  ~Meter() override { std::pmr::set_default_resource(upstream_); }
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;

  size_t bytes() const { return bytes_; }

 private:
  void* do_allocate(size_t size, size_t alignment) override {
    bytes_ += size;
    return upstream_->allocate(size, alignment);
  }
  void do_deallocate(void* block, size_t size, size_t alignment) override {
    upstream_->deallocate(block, size, alignment);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::pmr::memory_resource* upstream_;
  size_t bytes_ = 0;
};

class CompilerMemory : public Rig {
 protected:
  /// Each branch has a value of its own that lives from one block into the next.
  size_t bytes_for(int branches) {
    std::string method = ".method static int32 Test(int32 x) { .locals init (int32 sum)\n";
    for (int i = 0; i < branches; ++i) {
      method += fmt::format("ldarg x ldc.i4 {0} blt L{0} ldloc sum ldc.i4 {0} xor stloc sum L{0}:\n", i);
    }
    const Meter meter;
    EXPECT_EQ(assertion_in(method + "ldloc sum ret }", {.verifies_ir = false}), "");
    return meter.bytes();
  }
};

TEST_F(CompilerMemory, GrowsLinearlyWithBranches) {
  // An arena takes blocks that each are half as large again as the last, hence the slack.
  EXPECT_LT(bytes_for(20'000), 2 * 10 * bytes_for(2'000));
}

}  // namespace
}  // namespace cilfuzz::jit
