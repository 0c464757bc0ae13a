// Says the same thing in another way. These make no new behaviour, so they are safe on a program that the
// oracle cannot run.
#include "fuzzers/mutator/mutations.hpp"
#include "fuzzers/mutator/transplant.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::mutator {
namespace {

/// A native int may hold an address, which must stay recognisable as one.
bool is_plain_number(Kind kind) { return is_number(kind) && kind != Kind::NativeInt; }

cil::TypeId type_for(Kind kind) { return cil::builtin(generator::type_of(kind)); }

std::optional<uint32_t> find_number_that(const Site& site, bool (*suits)(Kind)) {
  return site.find([&](uint32_t gap) {
    return site.map.is_open(gap) && site.map.depth(gap) > 0 && suits(site.kind_before(gap));
  });
}

/// The type of a struct, where the instruction that gives it says so.
std::optional<cil::TypeId> struct_loaded_by(const Site& site, uint32_t at) {
  const Instruction& instruction = site.body().code[at];
  const std::optional<Variable> variable = Variable::used_by(instruction);
  if (!variable || editing::is_store(instruction) || editing::is_address(instruction) ||
      !site.map.is_open(at + 1))
    return std::nullopt;
  return site.kind_before(at + 1) == Kind::Value ? type_of(site.program, site.method(), *variable)
                                                 : std::nullopt;
}

Code through_local(const Site& site, cil::TypeId type) {
  const Variable local = editing::add_local(site.body(), type);
  if (site.random.coin()) return {local.store(), local.load()};
  return {local.store(), local.address(), {Opcode::Ldobj, type}};
}

Code through_heap(const Site& site, cil::TypeId type) {
  if (site.random.coin()) return {{Opcode::Box, type}, {Opcode::UnboxAny, type}};
  const Variable local = editing::add_local(site.body(), type);
  return {local.store(),         Opcode::LdcI41, {Opcode::Newarr, type}, Opcode::Dup,
          Opcode::LdcI40,        local.load(),   {Opcode::Stelem, type}, Opcode::LdcI40,
          {Opcode::Ldelem, type}};
}

/// Stack: nothing -> an int32 that is 0, which no compiler sees: the product of two neighbours is even.
Code hidden_zero(const Site& site) {
  const std::optional<Variable> argument =
      site.find_variable([](cil::TypeId type) { return type == cil::builtin(TypeKind::I4); });
  // A local may be read only once it has a value.
  Code code = argument && (argument->is_argument || site.body().init_locals) ? Code{argument->load()}
                                                                             : site.constant(Kind::Int32);
  append(code, {Opcode::Dup, Opcode::LdcI41, Opcode::Add, Opcode::Mul, Opcode::LdcI41, Opcode::And});
  return code;
}

std::optional<Opcode> negation_of(Operation branch, bool has_floats) {
  constexpr std::pair<Opcode, Opcode> kOfAny[] = {{Opcode::Beq, Opcode::BneUn},
                                                  {Opcode::Brtrue, Opcode::Brfalse}};
  constexpr std::pair<Opcode, Opcode> kOfIntegers[] = {{Opcode::Blt, Opcode::Bge},
                                                       {Opcode::Bgt, Opcode::Ble},
                                                       {Opcode::BltUn, Opcode::BgeUn},
                                                       {Opcode::BgtUn, Opcode::BleUn}};
  constexpr std::pair<Opcode, Opcode> kOfFloats[] = {{Opcode::Blt, Opcode::BgeUn},
                                                     {Opcode::Bgt, Opcode::BleUn},
                                                     {Opcode::BltUn, Opcode::Bge},
                                                     {Opcode::BgtUn, Opcode::Ble}};
  using Pairs = std::span<const std::pair<Opcode, Opcode>>;
  for (const Pairs pairs : {Pairs(kOfAny), Pairs(has_floats ? kOfFloats : kOfIntegers)}) {
    for (const auto& [one, other] : pairs) {
      if (cil::info(one).operation == branch) return other;
      if (cil::info(other).operation == branch) return one;
    }
  }
  return std::nullopt;
}

}  // namespace

bool pass_through_storage(Subject& subject) {
  const Site site(subject);
  site.reserve_stack(4);
  // A struct may be one that cannot be on the heap.
  if (const auto at = site.random.percent(30) ? site.find_instruction([&](uint32_t i) {
        return struct_loaded_by(site, i).has_value();
      })
                                              : std::nullopt) {
    editing::insert(site.body(), *at + 1, through_local(site, *struct_loaded_by(site, *at)));
    return true;
  }
  const std::optional<uint32_t> gap = find_number_that(site, is_plain_number);
  if (gap)
    editing::insert(
        site.body(), *gap,
        (site.random.percent(70) ? through_local : through_heap)(site, type_for(site.kind_before(*gap))));
  return gap.has_value();
}

/// `x` becomes `x + k - k`, `~~x` and the like.
bool cancel_out(Subject& subject) {
  const Site site(subject);
  const std::optional<uint32_t> gap =
      find_number_that(site, [](Kind kind) { return kind == Kind::Int32 || kind == Kind::Int64; });
  if (!gap) return false;
  const Kind kind = site.kind_before(*gap);
  const auto [there, back] = site.random.pick<std::pair<Opcode, Opcode>>({{Opcode::Add, Opcode::Sub},
                                                                          {Opcode::Sub, Opcode::Add},
                                                                          {Opcode::Xor, Opcode::Xor},
                                                                          {Opcode::Not, Opcode::Not},
                                                                          {Opcode::Neg, Opcode::Neg}});
  const Code operand = cil::info(there).pops == 2 ? site.constant(kind) : Code();
  Code code = operand;
  code.emplace_back(there);
  if (site.random.coin()) {
    append(code, hidden_zero(site));
    append(code, conversion(Kind::Int32, kind));
    code.emplace_back(site.random.pick({Opcode::Add, Opcode::Or, Opcode::Sub}));
  }
  append(code, operand);
  code.emplace_back(back);
  site.reserve_stack(3);
  editing::insert(site.body(), *gap, code);
  return true;
}

/// They are still computed in the same order.
bool swap_operands(Subject& subject) {
  const Site site(subject);
  const auto at = site.find_instruction([&](uint32_t i) {
    constexpr std::array kCommuting{Operation::Add, Operation::Mul,    Operation::And,    Operation::Or,
                                    Operation::Xor, Operation::AddOvf, Operation::MulOvf, Operation::Ceq,
                                    Operation::Beq, Operation::BneUn};
    if (!contains(kCommuting, site.body().code[i].operation())) return false;
    const Kind kind = site.kind_before(i);
    return (kind == Kind::Int32 || kind == Kind::Int64) && site.map.peek(i, 1).kind == kind;
  });
  if (!at) return false;
  const Variable second = editing::add_local(site.body(), type_for(site.kind_before(*at)));
  const Variable first = editing::add_local(site.body(), type_for(site.kind_before(*at)));
  editing::insert(site.body(), *at, Code{second.store(), first.store(), second.load(), first.load()});
  return true;
}

/// `if (c) goto L` becomes `if (!c) goto next; goto L; next:`.
bool invert_branch(Subject& subject) {
  const Site site(subject);
  const auto at = site.find_instruction(
      [&](uint32_t i) { return negation_of(site.body().code[i].operation(), false).has_value(); });
  if (!at) return false;
  const Instruction branch = site.body().code[*at];
  const Label next = site.body().new_label();
  editing::replace(site.body(), {*at, *at + 1},
                   Code{{*negation_of(branch.operation(), is_float(site.kind_before(*at))), next},
                        {Opcode::Br, branch.label()},
                        Instruction::mark(next)});
  return true;
}

/// A copy of one of the method's statements, which never runs, and which a compiler has to allow for.
bool add_dead_code(Subject& subject) {
  const Site site(subject);
  const std::optional<uint32_t> gap =
      site.find([&](uint32_t at) { return site.map.is_open(at) && site.map.depth(at) == 0; });
  const std::optional<Code> statement = gap ? transplant(site, *gap, std::nullopt, nullptr) : std::nullopt;
  if (!statement) return false;
  const Label skip = site.body().new_label();
  Code code = hidden_zero(site);
  code.emplace_back(Opcode::Brfalse, skip);
  append(code, *statement);
  code.push_back(Instruction::mark(skip));
  site.reserve_stack(site.map.max_depth() + 3);
  editing::insert(site.body(), *gap, code);
  return true;
}

}  // namespace cilfuzz::mutator
