// Removes the null checks of what was just allocated, checked or tested, and of pointers into such things.
#include "jit/opt/facts.hpp"
#include "jit/opt/passes.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::jit {
namespace {

constexpr int64_t kNullPageSize = vm::regions::kNullPage.size;

class NullChecks {
 public:
  explicit NullChecks(Function& function)
      : function_(function), facts_(function), null_page_end_(function.native_int(kNullPageSize)) {}

  void enter(const Block& block) { facts_.enter(block); }

  void visit(Instruction& check) {
    const bool tests_for_zero = check.op == Op::Check && check.service == Service::ThrowNullReference;
    if (check.op != Op::CheckNull && !tests_for_zero) return;
    if (is_beyond_null_page(check.a())) return remove(check);
    if (check.op == Op::CheckNull) facts_.add({Condition::GeUn, check.a(), null_page_end_});
  }

 private:
  bool is_beyond_null_page(Value value, int depth = 0) const {
    constexpr int kMaxDepth = 4;
    if (function_.is_slot_address(value)) return true;
    if (function_.is_constant(value)) return function_.bits(value) >= kNullPageSize;
    if (const Instruction* source = function_[value].definition) {
      if (source->is(Service::NewObject) || source->is(Service::NewVector) || source->is(Service::Intern))
        return true;
      if (source->op == Op::Add && depth < kMaxDepth && is_offset(source->b()) &&
          is_beyond_null_page(source->a(), depth + 1)) {
        return true;
      }
    }
    return facts_.any_about(value, [&](const Fact& fact) {
      return (fact.condition == Condition::GeUn && fact.b == null_page_end_) ||
             (fact.condition == Condition::Ne && fact.is_on_reference && function_.is_constant(fact.b, 0));
    });
  }

  /// Whether adding it to a real address is sure not to wrap around: a field's offset, or an element's.
  bool is_offset(Value value) const {
    if (function_.is_constant(value)) return function_.bits(value) >= 0 && fits_int32(function_.bits(value));
    const Instruction* source = function_[value].definition;
    if (source != nullptr && (source->op == Op::Mul || source->op == Op::Shl) &&
        function_.is_constant(source->b())) {
      const auto factor = static_cast<uint64_t>(function_.bits(source->b()));
      source =
          factor < (source->op == Op::Mul ? 1U << 16 : 16U) ? function_[source->a()].definition : nullptr;
    }
    return source != nullptr && source->op == Op::Extend && source->access == Access::U32;
  }

  Function& function_;
  Facts facts_;
  Value null_page_end_;
};

}  // namespace

void remove_null_checks(Function& function) {
  NullChecks checks(function);
  function.rewrite([&](const Block& block) { checks.enter(block); },
                   [&](Instruction& instruction) { checks.visit(instruction); });
}

}  // namespace cilfuzz::jit
