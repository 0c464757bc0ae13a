// Faults in a method's patches and its exception table.
#include <cstring>

#include "jit/faults/sites.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::jit::faults {
namespace {

void third_clause_unreached(Compilation& compilation) {
  std::vector<Handler>& handlers = compilation.code.handlers;
  for (const Handler& handler : handlers) {
    if (handler.outer != kNoRegion) handlers[handler.outer].outer = kNoRegion;
  }
}

/// A failed check goes to a stub at the end of the method, which must be in the check's own region.
void last_stub_unprotected(Compilation& compilation) {
  Span& last = compilation.code.spans.back();
  if (last.region != kNoRegion && last.position.body != 0)
    last.region = compilation.code.handlers[last.region].outer;
}

void zeros_share_a_constant(Compilation& compilation) {
  Code& code = compilation.code;
  std::optional<uint32_t> zero;
  for (Patch& patch : code.patches) {
    if (patch.kind != Patch::Kind::Constant) continue;
    double value = 0;
    std::memcpy(&value, &code.bytes[patch.target], sizeof(value));
    if (value == 0) patch.target = *(zero = zero.value_or(patch.target));
  }
}

void second_table_unresolved(Compilation& compilation) {
  size_t tables = 0;
  for (const Patch& patch : compilation.compiled->code.patches) {
    if (patch.kind != Patch::Kind::JumpTable || ++tables != 2) continue;
    std::memcpy(&compilation.heap.bytes_of(*compilation.compiled)[patch.offset], &Patch::kUnresolved,
                sizeof(Patch::kUnresolved));
  }
}

void instances_share_a_patch(Compilation& compilation) {
  vm::Method* previous = nullptr;
  for (Patch& patch : compilation.code.patches) {
    if (patch.kind != Patch::Kind::Call || patch.callee->generic_definition == nullptr) continue;
    if (previous != nullptr && previous->generic_definition == patch.callee->generic_definition)
      patch.callee = previous;
    previous = patch.callee;
  }
}

}  // namespace

std::span<const Fault> encoding() {
  static constexpr std::array kFaults{
      Fault{"third-clause-unreached", Stage::Emit, After, third_clause_unreached},
      Fault{"last-stub-unprotected", Stage::Emit, After, last_stub_unprotected},
      Fault{"zeros-share-a-constant", Stage::Link, Before, zeros_share_a_constant},
      Fault{"second-table-unresolved", Stage::Link, After, second_table_unresolved},
      Fault{"instances-share-a-patch", Stage::Link, Before, instances_share_a_patch},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
