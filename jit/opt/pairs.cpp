// On a 32-bit target, splits each I64 into a pair of words. It runs after the passes that reason about
// values, so that those see a long whole.
//
// No flag lives from one instruction to the next. The high word of a sum or a difference is an operation on
// both pairs, which works out the carry for itself.
#include <algorithm>

#include "jit/ir/builder.hpp"
#include "jit/ir/long_helpers.hpp"
#include "jit/opt/passes.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit {
namespace {

constexpr int32_t kWordBits = 32;
constexpr int32_t kWordSize = 4;

struct Pair {
  Value low = Value::None;
  Value high = Value::None;
};

Pair sum(Builder& builder, Op low, Op high, Pair left, Pair right) {
  const Value low_word = builder.binary(low, left.low, right.low);
  return {low_word,
          builder.add(high, Type::I32, Type::I32, {left.low, left.high, right.low, right.high}).result};
}

Pair product(Builder& builder, Pair left, Pair right) {
  Value high = builder.binary(Op::MulHighUn, left.low, right.low);
  for (const auto& [low_factor, high_factor] : {Pair{left.low, right.high}, Pair{right.low, left.high}}) {
    if (!builder.function.is_constant(high_factor, 0))
      high = builder.binary(Op::Add, high, builder.binary(Op::Mul, low_factor, high_factor));
  }
  return {builder.binary(Op::Mul, left.low, right.low), high};
}

/// A count under 32 moves bits from one word into the other. A larger one moves that word there whole.
Pair shifted(Builder& builder, Op op, Pair value, Value count) {
  const bool is_left = op == Op::Shl;
  const Value giver = is_left ? value.low : value.high;
  const Value taker = is_left ? value.high : value.low;
  const auto in_order = [&](Value gave, Value took) { return is_left ? Pair{gave, took} : Pair{took, gave}; };
  const auto filled = [&] {
    return builder.add(is_left ? Op::ShlDouble : Op::ShrDouble, Type::I32, Type::I32, {taker, giver, count})
        .result;
  };
  const auto emptied = [&] {
    return op == Op::Shr ? builder.binary(Op::Shr, giver, kWordBits - 1) : builder.int32(0);
  };

  const Value moved = builder.binary(op, giver, count);
  if (builder.function.is_constant(count)) {
    const bool is_far = (builder.function.bits(count) & kWordBits) != 0;
    return is_far ? in_order(emptied(), moved) : in_order(moved, filled());
  }
  const Value is_far = builder.binary(Op::And, count, kWordBits);
  const Value gave = builder.select(Condition::Ne, is_far, builder.int32(0), emptied(), moved);
  return in_order(gave, builder.select(Condition::Ne, is_far, builder.int32(0), moved, filled()));
}

class Splitter {
 public:
  explicit Splitter(Function& function)
      : function_(function),
        pairs_(function.arena.array<Pair>(function.value_count())),
        phis_(&function.arena) {}

  void run() {
    split_parameters();
    function_.rewrite([&](Instruction& instruction) { visit(instruction); });
    for (const Instruction* phi : phis_) fill(*phi);
  }

 private:
  bool is_long(Value value) const { return function_.type_of(value) == Type::I64; }

  Pair pair_of(Value value) {
    if (!function_.is_constant(value)) return pairs_[index_of(value)];
    const int64_t bits = function_.bits(value);
    return {function_.int32(bits), function_.int32(bits >> kWordBits)};
  }

  /// On the stack, a long is two words with the low one first.
  void split_parameters() {
    Vector<Parameter> words(&function_.arena);
    for (const Parameter& parameter : function_.parameters) {
      if (!is_long(parameter.value)) {
        words.push_back(parameter);
        continue;
      }
      Pair& pair = pairs_[index_of(parameter.value)];
      for (Value* half : {&pair.low, &pair.high}) words.push_back({* half = function_.temporary(Type::I32)});
    }
    function_.parameters.swap(words);
  }

  void visit(Instruction& instruction) {
    const bool takes_long = std::any_of(instruction.operands.begin(), instruction.operands.end(),
                                        [&](Value operand) { return is_long(operand); });
    if (!takes_long && !is_long(instruction.result)) return;
    Builder builder(function_, instruction);
    if (instruction.has_condition() && instruction.type == Type::I64) split_test(builder, instruction);
    if (const LongHelper* helper = helper_for(instruction)) ask_helper(builder, instruction, *helper);

    if (instruction.is_call() || instruction.op == Op::Service || instruction.op == Op::Caught) {
      instruction.is_call() ? split_arguments(instruction) : join_operands(builder, instruction);
      if (is_long(instruction.result)) split_result(instruction);
    } else if (is_long(instruction.result)) {
      pairs_[index_of(instruction.result)] = compute(builder, instruction);
      remove(instruction);
    } else if (!instruction.has_condition()) {
      consume(builder, instruction);
    }
  }

  // What makes a long.

  Pair compute(Builder& builder, Instruction& instruction) {
    const auto each_word = [](const auto& make) {
      const Value low = make(&Pair::low);
      return Pair{low, make(&Pair::high)};
    };
    const auto combined = [&](Op low, Op high) {
      return sum(builder, low, high, pair_of(instruction.a()), pair_of(instruction.b()));
    };
    const Op op = instruction.op;
    switch (op) {
      case Op::Move: return pair_of(instruction.a());
      case Op::Phi: phis_.push_back(&instruction); return each_word([&](auto) { return new_phi(builder); });
      case Op::Add: return combined(Op::Add, Op::AddHigh);
      case Op::AddOvf: return combined(Op::Add, Op::AddHighOvf);
      case Op::AddOvfUn: return combined(Op::Add, Op::AddHighOvfUn);
      case Op::Sub: return combined(Op::Sub, Op::SubHigh);
      case Op::SubOvf: return combined(Op::Sub, Op::SubHighOvf);
      case Op::SubOvfUn: return combined(Op::Sub, Op::SubHighOvfUn);
      case Op::Neg:
        return sum(builder, Op::Sub, Op::SubHigh, pair_of(builder.int64(0)), pair_of(instruction.a()));
      case Op::Mul: return product(builder, pair_of(instruction.a()), pair_of(instruction.b()));
      case Op::And:
      case Op::Or:
      case Op::Xor:
        return each_word([&](auto word) {
          return builder.binary(op, pair_of(instruction.a()).*word, pair_of(instruction.b()).*word);
        });
      case Op::Not:
        return each_word([&](auto word) { return builder.unary(op, pair_of(instruction.a()).*word); });
      case Op::Shl:
      case Op::Shr:
      case Op::ShrUn: return shifted(builder, op, pair_of(instruction.a()), instruction.b());
      case Op::Select:
        return each_word([&](auto word) {
          return builder.select(instruction.condition, instruction.a(), instruction.b(),
                                pair_of(instruction.c()).*word, pair_of(instruction.d()).*word);
        });
      case Op::Extend: {
        const Value low = extended_low_word(builder, instruction);
        return {low, is_signed(instruction.access) ? builder.binary(Op::Shr, low, kWordBits - 1)
                                                   : builder.int32(0)};
      }
      case Op::Load: {
        const Value low = builder.load(Access::I32, instruction.a(), instruction.offset);
        return {low, builder.load(Access::I32, instruction.a(), int64_t{instruction.offset} + kWordSize)};
      }
      default: fail_invariant("every operation that makes a long can be split");
    }
  }

  Value extended_low_word(Builder& builder, const Instruction& extension) {
    const Value low = is_long(extension.a()) ? pair_of(extension.a()).low : extension.a();
    return size_of(extension.access) < kWordSize ? builder.extend(Type::I32, extension.access, low) : low;
  }

  Value new_phi(Builder& builder) {
    Instruction& phi = builder.add(Op::Phi, Type::I32, Type::I32, {});
    phi.operands = function_.arena.array<Value>(builder.block()->predecessors.size());
    return phi.result;
  }

  /// A phi's operands may come later than it does.
  void fill(const Instruction& phi) {
    for (const auto word : {&Pair::low, &Pair::high}) {
      const std::span<Value> operands = function_[pair_of(phi.result).*word].definition->operands;
      for (size_t edge = 0; edge < operands.size(); ++edge)
        operands[edge] = pair_of(phi.operands[edge]).*word;
    }
  }

  // What only uses one.

  void consume(Builder& builder, Instruction& instruction) {
    const Pair last = pair_of(instruction.operands.back());
    instruction.type = Type::I32;
    switch (instruction.op) {
      case Op::Extend: return function_.replace(instruction, extended_low_word(builder, instruction));
      case Op::Store:
        builder.store(Access::I32, instruction.a(), instruction.offset, last.low);
        builder.store(Access::I32, instruction.a(), int64_t{instruction.offset} + kWordSize, last.high);
        return remove(instruction);
      case Op::Return: return instruction.set_operands({last.low, last.high});
      case Op::Switch:
        return instruction.set_operands(
            {builder.select(Condition::Eq, last.high, builder.int32(0), last.low, builder.int32(-1))});
      default: fail_invariant("every operation that takes a long can be split");
    }
  }

  /// Leaves it testing words.
  void split_test(Builder& builder, Instruction& test) {
    Pair left = pair_of(test.a());
    Pair right = pair_of(test.b());
    const auto compare_with_zero = [&](Condition condition, Value value) {
      test.condition = condition;
      test.operands[0] = value;
      test.operands[1] = builder.int32(0);
    };
    test.type = Type::I32;
    if (test.condition <= Condition::Ne) {
      const auto difference = [&](Value a, Value b) {
        return function_.is_constant(b, 0) ? a : builder.binary(Op::Xor, a, b);
      };
      const Value low = difference(left.low, right.low);
      return compare_with_zero(test.condition,
                               builder.binary(Op::Or, low, difference(left.high, right.high)));
    }

    // A subtraction with borrow tells whether the left is less, but not whether the two are equal.
    using enum Condition;
    if (test.condition == Gt || test.condition == Le || test.condition == GtUn || test.condition == LeUn) {
      std::swap(left, right);
      test.condition = swap(test.condition);
    }
    const bool has_room = test.op != Op::Select;
    Instruction& order = has_room ? test : builder.add(Op::Compare, Type::I32, Type::I32, {});
    order.condition = test.condition;
    order.form = Form::Pairs;
    order.set_operands({left.low, left.high, right.low, right.high});
    if (!has_room) compare_with_zero(Ne, order.result);
  }

  // Calls and services.

  const LongHelper* helper_for(const Instruction& instruction) const {
    const auto helper = std::find_if(kLongHelpers.begin(), kLongHelpers.end(), [&](const LongHelper& it) {
      return it.op == instruction.op && it.result == function_.type_of(instruction.result);
    });
    return helper != kLongHelpers.end() ? &*helper : nullptr;
  }

  static void ask_helper(Builder& builder, Instruction& instruction, const LongHelper& helper) {
    if (instruction.type == Type::F32)
      instruction.operands[0] = builder.convert(Op::FloatToFloat, Type::F64, instruction.a());
    instruction.op = Op::Service;
    instruction.service = helper.service;
    instruction.type = Type::Void;
  }

  void join_operands(Builder& builder, Instruction& service) {
    for (Value& operand : service.operands) {
      if (!is_long(operand)) continue;
      const Pair pair = pair_of(operand);
      operand = function_.is_constant(operand)
                    ? function_.constant(Type::F64, function_.bits(operand))
                    : builder.add(Op::Join, Type::I32, Type::F64, {pair.low, pair.high}).result;
    }
  }

  void split_arguments(Instruction& call) {
    const std::span<Value> operands = function_.arena.array<Value>(2 * call.operands.size());
    const std::span<uint32_t> struct_sizes = function_.arena.array<uint32_t>(operands.size());
    size_t count = 0;
    for (size_t at = 0; at < call.operands.size(); ++at) {
      const Value operand = call.operands[at];
      struct_sizes[count] = call.struct_sizes[at];
      operands[count++] = is_long(operand) ? pair_of(operand).low : operand;
      if (is_long(operand)) operands[count++] = pair_of(operand).high;
    }
    call.operands = operands.first(count);
    call.struct_sizes = struct_sizes.data();
  }

  void split_result(Instruction& instruction) {
    Pair& pair = pairs_[index_of(instruction.result)];
    pair.low = instruction.result = function_.temporary(Type::I32);
    function_[pair.low].definition = &instruction;
    Builder after(function_, *instruction.next);
    after.position = instruction.position;
    pair.high = after.unary(Op::HighWord, pair.low);
  }

  Function& function_;
  std::span<Pair> pairs_;  // By the long that each stands for.
  Vector<const Instruction*> phis_;
};

}  // namespace

void split_longs(Function& function) {
  if (function.word == Type::I32) Splitter(function).run();
}

}  // namespace cilfuzz::jit
