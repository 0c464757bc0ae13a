// Chooses the calls to inline. The importer does the rest.
#include <algorithm>

#include "jit/opt/passes.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

// Sizes are in IL instructions.
constexpr size_t kLargestCallee = 20;
constexpr size_t kLargestCalleeInLoop = 48;
constexpr size_t kLargestRequestedCallee = 200;
constexpr size_t kBudget = 600;
constexpr uint32_t kMaxDepth = 6;

/// These instructions all concern the method's own frame.
bool needs_own_frame(const cil::Instruction& instruction) {
  const cil::Operation operation = instruction.operation();
  return operation == cil::Operation::Localloc || operation == cil::Operation::Tail ||
         operation == cil::Operation::Jmp || operation == cil::Operation::Arglist;
}

class Inliner {
 public:
  Inliner(const Environment& environment, Function& function)
      : environment_(environment),
        metadata_(environment.vm.metadata()),
        function_(function),
        candidates_(&function.arena) {}

  void run() {
    for (Block* block : function_.flow()) collect(*block, block->loop != nullptr);
    for (size_t next = 0; next < candidates_.size(); ++next) {
      const Candidate candidate = candidates_[next];
      if (!accepts(candidate)) continue;
      Block* block = candidate.call->block;
      const Instruction* following = candidate.call->next;
      import_inlined(environment_, function_, *candidate.call);
      for (; block != following->block; block = block->next) collect(*block, candidate.is_in_loop);
    }
  }

 private:
  struct Candidate {
    Instruction* call;
    bool is_in_loop;
  };

  void collect(Block& block, bool is_in_loop) {
    if (block.terminator().op == Op::Unreachable) return;  // It ends in a throw, so it is cold.
    const uint32_t newest = static_cast<uint32_t>(function_.bodies.size() - 1);
    for (Instruction& call : block) {
      const bool is_known = call.op == Op::Call && call.linkage != Linkage::Virtual && call.method != nullptr;
      if (is_known && call.position.body == newest) candidates_.push_back({&call, is_in_loop});
    }
  }

  bool is_recursive(const Instruction& call) const {
    for (uint32_t body = call.position.body;; body = function_.bodies[body].call.body) {
      if (function_.bodies[body].method == call.method) return true;
      if (body == 0) return false;
    }
  }

  bool accepts(const Candidate& candidate) {
    vm::Method& callee = *candidate.call->method;
    if (metadata_.internal_call(callee) != nullptr) return !callee.is_canonical;
    if (function_.bodies[candidate.call->position.body].depth >= kMaxDepth || is_recursive(*candidate.call)) {
      return false;
    }

    size_t largest = candidate.is_in_loop ? kLargestCalleeInLoop : kLargestCallee;
    const cil::MethodDef* definition = callee.definition;
    if (definition != nullptr) {
      if ((definition->implementation & (cil::impl_flags::kNoInlining | cil::impl_flags::kNoOptimization)) !=
          0)
        return false;
      if ((definition->implementation & cil::impl_flags::kAggressiveInlining) != 0)
        largest = kLargestRequestedCallee;
    }
    const auto is_suitable = [&](const cil::MethodBody& il) {
      return il.clauses.empty() && il.instruction_count() <= std::min(largest, budget_) &&
             std::none_of(il.code.begin(), il.code.end(), needs_own_frame);
    };
    // Loading the body costs more than looking at it. A wrapper has none until it is loaded.
    const bool has_il = definition != nullptr && definition->body;
    if (has_il ? !is_suitable(*definition->body) : callee.is_canonical) return false;
    const vm::ResolvedBody* body = nullptr;
    vm::failure_of([&] { body = &metadata_.body(callee); });
    if (body == nullptr || (!has_il && !is_suitable(*body->il))) return false;
    if (callee.is_canonical && (body->initializes_owner || !body->generic_context.empty())) return false;
    budget_ -= body->il->instruction_count();
    return true;
  }

  const Environment& environment_;
  vm::MetadataCache& metadata_;
  Function& function_;
  Vector<Candidate> candidates_;
  size_t budget_ = kBudget;
};

}  // namespace

void inline_calls(const Environment& environment, Function& function) {
  Inliner(environment, function).run();
}

}  // namespace cilfuzz::jit
