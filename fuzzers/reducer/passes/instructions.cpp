// Drops a few instructions in a row, or puts a plainer one in their place.
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/attributes.hpp"

namespace cilfuzz::reducer {
namespace {

/// Whether the stack has one depth before and after. The verifier rules on the types.
bool is_neutral(const MethodEdits& site, Span span) {
  for (uint32_t at = span.begin; at < span.end; ++at) {
    if (site.body.code[at].is_label() || !cil::falls_through(site.body.code[at].info().flow)) return false;
  }
  return site.map.is_reachable(span.end) && site.map.depth(span.begin) == site.map.depth(span.end);
}

/// What remains in a repro then matters to its bug, which is what lets findings be grouped by it.
std::optional<Opcode> plainest_like(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  const auto is_between = [&](Operation first, Operation last) {
    return first <= operation && operation <= last;
  };
  if (is_between(Operation::Sub, Operation::ShrUn) || is_between(Operation::AddOvf, Operation::MulOvfUn))
    return Opcode::Add;
  if (is_between(Operation::Cgt, Operation::CltUn)) return Opcode::Ceq;
  if (is_between(Operation::Bge, Operation::BltUn)) return Opcode::BeqS;
  if (operation == Operation::Callvirt) return Opcode::Call;
  if (operation == Operation::Leave) return Opcode::BrS;
  if (operation != Operation::ConvOvf && operation != Operation::ConvOvfUn) return std::nullopt;
  for (size_t number = 0; number < cil::kOpcodeCount; ++number) {
    const cil::OpcodeInfo& row = cil::kOpcodeTable[number];
    if (row.operation == Operation::Conv && row.type == instruction.info().type)
      return static_cast<Opcode>(number);
  }
  return std::nullopt;
}

/// For two instructions in a row.
std::optional<Code> fused(const Instruction& first, const Instruction& second) {
  const std::optional<Variable> variable = Variable::used_by(first);
  if (editing::is_address(first) && second.operation() == Operation::Ldind) return Code{variable->load()};
  if (first.opcode() == Opcode::Ldflda && second.operation() == Operation::Ldind)
    return Code{{Opcode::Ldfld, first.field()}};
  if (first.opcode() == Opcode::Ldsflda && second.operation() == Operation::Ldind)
    return Code{{Opcode::Ldsfld, first.field()}};
  if (first.opcode() == Opcode::Dup && second.opcode() != Opcode::Pop && second.info().pops == 2 &&
      second.info().pushes == 1)
    return Code{};
  return std::nullopt;
}

void use_short_forms(MethodBody& body) {
  for (Instruction& instruction : body.code) {
    if (const std::optional<Variable> variable = Variable::used_by(instruction))
      instruction = variable->like(instruction);
    if (instruction.operation() == Operation::Ldc && instruction.info().type == TypeKind::I4)
      instruction = constant(StackKind::Int32, instruction.integer()).front();
  }
}

void propose_returns_for_jumps(MethodEdits& site) {
  for (uint32_t at = 0; at < site.map.size(); ++at) {
    if (site.body.code[at].opcode() != Opcode::Jmp) continue;
    site.change([at, result = site.program[site.method.signature].result](Module& program, MethodBody& body) {
      Code code = default_value(program, body, result);
      code.emplace_back(Opcode::Ret);
      editing::replace(body, {at, at + 1}, code);
    });
  }
}

/// A callback for unmanaged code can be called so only once it has lost its attribute.
void propose_direct_call(MethodEdits& site, uint32_t at) {
  site.change([at](Module& program, MethodBody& body) {
    const cil::MethodRefId callee = body.code[at].method();
    editing::replace(body, {at, at + 2}, Code{{Opcode::Call, callee}});
    const std::optional<MethodIndex> index = resolve(program, callee);
    if (index && abi_of(program, method_at(program, *index)) != cil::Abi::Managed)
      method_at(program, *index).attributes.clear();
  });
}

void propose(MethodEdits& site) {
  constexpr uint32_t kLongestRun = 4;
  site.change([](Module&, MethodBody& body) { use_short_forms(body); });
  propose_returns_for_jumps(site);
  const Code& code = site.body.code;
  for (uint32_t at = 0; at + 1 < code.size(); ++at) {
    if (code[at].is_label() || !site.map.is_reachable(at)) continue;
    for (uint32_t end = std::min<uint32_t>(at + kLongestRun, site.map.size() - 1); end > at; --end) {
      if (is_neutral(site, {at, end})) site.replace({at, end}, {});
    }
    if (const std::optional<Code> both = fused(code[at], code[at + 1])) site.replace({at, at + 2}, *both);
    if (code[at].opcode() == Opcode::Ldftn && code[at + 1].opcode() == Opcode::Calli)
      propose_direct_call(site, at);
    // A handler's `leave` empties the stack by itself.
    if (code[at].opcode() == Opcode::Pop && code[at + 1].operation() == Operation::Leave)
      site.replace({at, at + 1}, {});
    // An operator keeps its first operand, though the second is still computed; and a value that was stored
    // is only popped.
    if (site.map.pops(at) > 0 && site.map.is_reachable(at + 1) &&
        site.map.depth(at + 1) + 1 == site.map.depth(at) && cil::falls_through(code[at].info().flow)) {
      site.replace({at, at + 1}, {Opcode::Pop});
    }
    if (const std::optional<Opcode> plain = plainest_like(code[at]))
      site.change([at, plain](Module&, MethodBody& body) { body.code[at].set_opcode(*plain); });
  }
}

}  // namespace

void simplify_instructions(Session& session) { session.exhaust_each_method(propose); }

}  // namespace cilfuzz::reducer
