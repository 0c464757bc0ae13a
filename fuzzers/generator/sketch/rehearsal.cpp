// Runs a sketch, to choose its inputs.
#include <algorithm>

#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/evaluation.hpp"
#include "fuzzers/generator/sketch/sketch.hpp"

namespace cilfuzz::generator::sketch {
namespace {

using enum Opcode;

constexpr int kMostSteps = 600;
constexpr int64_t kLongestArray = 12;
constexpr int kCandidates = 40;
constexpr size_t kMostInputs = 12;

/// What has happened at one step, in some run.
using Events = uint8_t;
constexpr Events kPassed = 1, kJumped = 2, kAtEdge = 4, kSignMatters = 8;

/// A throw is another event at an edge, and another for a negative number.
constexpr Events throw_with(Events circumstances) {
  return static_cast<Events>(16 << (circumstances / kAtEdge));
}

/// A reference is 0 for null, one more than the number of an array, or one more than twice a boxed integer.
class Run {
 public:
  Run(const Context& context, const Sketch& sketch)
      : context_(context), sketch_(sketch), positions_(static_cast<size_t>(sketch.labels)) {
    for (size_t at = 0; at < sketch.code.size(); ++at) {
      if (sketch.code[at].opcode == LabelMark) positions_[static_cast<size_t>(sketch.code[at].operand)] = at;
    }
  }

  /// What leaves the sketch, if anything. None if the input is of no use.
  std::optional<Exceptions> operator()(const Input& input) {
    start(input);
    for (int count = 0; count < kMostSteps && is_of_use_; ++count) {
      const size_t at = next_++;
      const Step& step = sketch_.code[at];
      if (step.opcode == Ret) return 0;
      now_ = 0;
      const Exceptions thrown = perform(step);
      events[at] |= thrown == 0 ? now_ | (next_ == at + 1 ? kPassed : kJumped) : throw_with(now_);
      has_thrown |= thrown != 0;
      if ((thrown & ~context_.exceptions.allowed) != 0) break;
      if (thrown != 0 && !is_caught(thrown, at)) return thrown;
    }
    return std::nullopt;
  }

  std::vector<Events> events;  ///< Of the latest run, by step.
  bool has_thrown = false;

 private:
  struct Array {
    size_t first = 0;  ///< In `elements_`.
    int64_t length = 0;
  };

  void start(const Input& input) {
    events.assign(sketch_.code.size(), 0);
    variables_.assign(input.begin(), input.end());
    variables_.resize(sketch_.variables.size());
    stack_.clear();
    arrays_.clear();
    elements_.clear();
    next_ = 0;
    is_of_use_ = true;
    has_thrown = false;
    for (size_t array = 0; array < kArrays; ++array)
      variables_[array] = input[array] == kSameArray   ? variables_[0]
                          : input[array] == kNullArray ? 0
                                                       : filled_array(input[array]);
  }

  int64_t new_array(int64_t length) {
    arrays_.push_back({elements_.size(), length});
    elements_.resize(elements_.size() + static_cast<size_t>(length));
    return static_cast<int64_t>(arrays_.size());
  }

  int64_t filled_array(int64_t length) {
    const int64_t array = new_array(length);
    for (int64_t index = 0; index < length; ++index) {
      const int64_t value = (kElementStride * index + length) % kElementRange - 1;
      elements_[arrays_.back().first + static_cast<size_t>(index)] = sketch_.element != TypeKind::Object
                                                                         ? stored_as(sketch_.element, value)
                                                                     : value == 0 ? 0
                                                                                  : 2 * value + 1;
    }
    return array;
  }

  size_t position_of(int64_t label) const { return positions_[static_cast<size_t>(label)]; }
  int64_t& variable(const Step& step) { return variables_[static_cast<size_t>(step.operand)]; }

  int64_t pop() {
    const int64_t top = stack_.back();
    stack_.pop_back();
    return top;
  }

  Exceptions push(int64_t value) {
    stack_.push_back(value);
    return 0;
  }

  Exceptions jump_if(bool is_taken, int64_t label) {
    if (is_taken) next_ = position_of(label);
    return 0;
  }

  Exceptions give_up() {
    is_of_use_ = false;
    return 0;
  }

  bool is_caught(Exceptions thrown, size_t at) {
    for (const Clause& clause : sketch_.clauses) {
      if (at < position_of(clause.begin) || at >= position_of(clause.handler) ||
          (clause.type->catches & thrown) == 0)
        continue;
      stack_.clear();
      next_ = position_of(clause.handler);
      return true;
    }
    return false;
  }

  Exceptions perform(const Step& step) {
    const cil::OpcodeInfo& row = cil::info(step.opcode);
    switch (row.operation) {
      case Operation::LabelMark: return 0;
      case Operation::Ldc: return push(step.operand);
      case Operation::Ldnull: return push(0);
      case Operation::Ldloc: return push(variable(step));
      case Operation::Stloc: variable(step) = pop(); return 0;
      case Operation::Neg: return push(*evaluate(Sub, step.kind, 0, pop()));
      case Operation::Not: return push(~pop());
      case Operation::Conv:
        return push(step.opcode == ConvU8 ? static_cast<int64_t>(as_unsigned(step.kind, pop()))
                                          : stored_as(row.type, pop()));
      case Operation::ConvOvf: return convert_checked(row.type, pop());
      case Operation::Ceq: return push(holds(Beq) ? 1 : 0);
      case Operation::Clt: return push(holds(Blt) ? 1 : 0);
      case Operation::Cgt: return push(holds(Bgt) ? 1 : 0);
      case Operation::CltUn: return push(holds(BltUn) ? 1 : 0);
      case Operation::CgtUn: return push(holds(BgtUn) ? 1 : 0);
      case Operation::Br:
      case Operation::Leave: return jump_if(true, step.operand);
      case Operation::Brtrue: return jump_if(pop() != 0, step.operand);
      case Operation::Switch: return dispatch(sketch_.tables[static_cast<size_t>(step.operand)], pop());
      case Operation::Call: return call(static_cast<Callee>(step.operand));
      case Operation::Box: return push(2 * pop() + 1);
      case Operation::UnboxAny: return stack_.back() == 0 ? kNullReference : push(pop() >> 1);
      case Operation::Newarr: return allocate(pop());
      case Operation::Ldlen:
        return stack_.back() == 0 ? kNullReference : push(arrays_[static_cast<size_t>(pop() - 1)].length);
      case Operation::Ldelem: return access(std::nullopt);
      case Operation::Stelem: return access(pop());
      default:
        return row.flow == cil::Flow::Branch ? jump_if(holds(step.opcode), step.operand) : compute(step);
    }
  }

  bool holds(Opcode branch) {
    const int64_t second = pop();
    const int64_t first = pop();
    now_ |= (first == second ? kAtEdge : 0) | ((first < 0) != (second < 0) ? kSignMatters : 0);
    return is_taken(branch, first, second);
  }

  Exceptions compute(const Step& step) {
    const Operation operation = cil::info(step.opcode).operation;
    const int64_t second = pop();
    const int64_t first = pop();
    if (operation >= Operation::Div && operation <= Operation::RemUn && second == 0) return kDivideByZero;
    if (cil::is_shift(operation) && (second < 0 || second >= fixed_width_of(step.kind))) return give_up();
    const std::optional<int64_t> result = evaluate(step.opcode, step.kind, first, second);
    if (!result) return step.opcode == Rem ? give_up() : kOverflow;
    const bool wraps = (step.opcode == Add || step.opcode == Sub) &&
                       !evaluate(step.opcode == Add ? AddOvf : SubOvf, step.kind, first, second);
    now_ |= wraps ? kSignMatters : 0;
    return push(*result);
  }

  Exceptions convert_checked(TypeKind type, int64_t value) {
    const Range range = fixed_range_of(type);
    return value < range.least() || value > range.greatest() ? kOverflow : push(stored_as(type, value));
  }

  Exceptions dispatch(const std::vector<int64_t>& table, int64_t index) {
    const auto count = static_cast<int64_t>(table.size());
    now_ |= (index == count ? kAtEdge : 0) | (index < 0 ? kSignMatters : 0);
    // A mask of the entries may be split into halves.
    now_ |= index >= 32 && index < count ? kSignMatters | kAtEdge : 0;
    return index >= 0 && index < count ? jump_if(true, table[static_cast<size_t>(index)]) : 0;
  }

  Exceptions call(Callee callee) {
    if (callee == Callee::Hide) return 0;
    const int64_t last = pop();
    if (callee == Callee::Trace) return 0;
    now_ |= last < stack_.back() ? kAtEdge : 0;
    return push(callee == Callee::Min ? std::min(pop(), last) : std::max(pop(), last));
  }

  Exceptions allocate(int64_t length) {
    if (length < 0) return context_.has(Feature::NegativeLengths) ? kOverflow : give_up();
    return length > kLongestArray ? give_up() : push(new_array(length));
  }

  Exceptions access(std::optional<int64_t> stored) {
    const int64_t index = pop();
    const int64_t reference = pop();
    if (reference == 0) return kNullReference;
    const Array& array = arrays_[static_cast<size_t>(reference - 1)];
    now_ |= index == -1 || index == array.length - 1 || index == array.length ? kAtEdge : 0;
    now_ |= index < 0 ? kSignMatters : 0;
    if (index < 0 || index >= array.length) return kIndexOutOfRange;
    int64_t& element = elements_[array.first + static_cast<size_t>(index)];
    if (!stored) return push(element);
    element = *stored;
    return 0;
  }

  const Context& context_;
  const Sketch& sketch_;
  std::vector<size_t> positions_;
  std::vector<int64_t> variables_;
  std::vector<int64_t> stack_;
  std::vector<Array> arrays_;
  std::vector<int64_t> elements_;
  size_t next_ = 0;
  Events now_ = 0;  ///< Of the step that is being performed.
  bool is_of_use_ = true;
};

/// A constant of the sketch, a limit of the type, where a multiple reaches that, or an entry of a table.
int64_t any_landmark(Random& random, const Sketch& sketch, TypeKind type) {
  const int64_t least = signed_bits(fixed_range_of(type).bits).least();
  const uint32_t form = random.below(10);
  if (form < 2 && !sketch.tables.empty()) return random.below(random.pick(sketch.tables).size() + 1);
  const Step* constant = random.find(sketch.code, [](const Step& it) { return it.opcode == LdcI4; });
  if (constant == nullptr || form >= 6) return least;
  if (form < 4) return constant->operand;
  const int64_t factor = constant->operand > 1 ? constant->operand : random.between(2, 8);
  return random.coin() ? least / factor : -(least / factor);
}

/// An integer is mostly one that could be an index, and else near a landmark.
int64_t any_argument(Random& random, const Sketch& sketch, size_t parameter) {
  if (parameter < kArrays) {
    if (random.percent(15)) return parameter == 0 || random.coin() ? kNullArray : kSameArray;
    return random.percent(25) ? random.between(0, 3) : random.between(4, 9);
  }
  const TypeKind type = sketch.variables[parameter];
  const int64_t centre = random.percent(60) ? random.between(0, 5) : any_landmark(random, sketch, type);
  return stored_as(type, wrapping_sum(Kind::Int64, centre, random.pick({0, 0, 0, 1, -1, -1, -2})));
}

}  // namespace

std::optional<Rehearsal> rehearse(Context& context, const Sketch& sketch) {
  Random& random = context.random;
  Run run(context, sketch);
  Rehearsal rehearsal;
  std::vector<Events> seen(sketch.code.size());
  bool has_returned = false;
  // Until one has returned, the inputs that throw would use up the room.
  const auto is_full = [&] {
    return rehearsal.inputs.size() >= (has_returned ? kMostInputs : kMostInputs / 2);
  };
  for (int count = 0; count < kCandidates && !(has_returned && is_full()); ++count) {
    const bool is_new = rehearsal.inputs.empty() || random.coin();
    Input input = is_new ? Input() : rehearsal.inputs.back();
    for (size_t parameter = 0; parameter < kParameters; ++parameter) {
      if (is_new || random.percent(35)) input[parameter] = any_argument(random, sketch, parameter);
    }
    const std::optional<Exceptions> thrown = run(input);
    const auto is_old = [](Events now, Events before) { return (now & ~before) == 0; };
    if (!thrown || (*thrown != 0 && is_full()) ||
        std::equal(run.events.begin(), run.events.end(), seen.begin(), is_old))
      continue;
    std::transform(seen.begin(), seen.end(), run.events.begin(), seen.begin(), std::bit_or());
    rehearsal.inputs.push_back(input);
    if (!run.has_thrown) rehearsal.quiet.push_back(input);
    rehearsal.throws |= *thrown;
    has_returned |= *thrown == 0;
  }
  const auto untried = static_cast<size_t>(std::count(seen.begin(), seen.end(), 0));
  // One that always throws shows less of what it computes, but a compiler may have lost that very throw.
  if (4 * untried > seen.size() || (!has_returned && random.coin())) return std::nullopt;
  return rehearsal;
}

}  // namespace cilfuzz::generator::sketch
