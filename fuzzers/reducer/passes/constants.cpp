// Makes constants small and round, and strings short.
#include <bit>
#include <cmath>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::reducer {
namespace {

/// The plainest first.
std::vector<int64_t> plainer_values(const Instruction& instruction) {
  if (instruction.holds() != Instruction::Holds::Integer) {
    const double value =
        instruction.opcode() == Opcode::LdcR4 ? instruction.float32() : instruction.float64();
    std::vector<int64_t> bits;
    for (const double plain : {0.0, 1.0, -1.0, std::trunc(value)})
      bits.push_back(std::bit_cast<int64_t>(plain));
    return bits;
  }
  const uint64_t bits = instruction.bits();
  const uint64_t magnitude = instruction.integer() < 0 ? 0 - bits : bits;
  const auto with_sign = [&](uint64_t part) {
    return static_cast<int64_t>(instruction.integer() < 0 ? 0 - part : part);
  };
  const int half = static_cast<int>(std::bit_width(magnitude)) / 2;
  return {0,
          1,
          -1,
          2,
          with_sign(std::bit_floor(magnitude)),
          with_sign(magnitude >> half),
          with_sign(magnitude & ((uint64_t{1} << half) - 1))};
}

void propose(MethodEdits& site) {
  for (uint32_t at = 0; at < site.map.size(); ++at) {
    const Instruction& instruction = site.body.code[at];
    for (const char16_t* text : {u"", u"a"}) {
      if (instruction.opcode() != Opcode::Ldstr) break;
      site.change([=](Module& program, MethodBody& body) {
        body.code[at] = {Opcode::Ldstr, program.intern(std::u16string(text))};
      });
    }
    if (instruction.operation() != Operation::Ldc) continue;
    for (const int64_t value : plainer_values(instruction))
      site.replace({at, at + 1}, constant(cil::stack_kind_of(instruction.info().type), value));
  }
}

}  // namespace

void simplify_constants(Session& session) { session.exhaust_each_method(propose); }

}  // namespace cilfuzz::reducer
