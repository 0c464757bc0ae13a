// Each rerun changes every factor at once, which keeps the usual case, a well-defined program, cheap. Only
// when a result differs are the factors tried one by one, to name the cause.
#include "oracles/interpreter/checking/reruns.hpp"

#include <array>
#include <utility>
#include <vector>

#include "oracles/interpreter/checking/liberties.hpp"
#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {
namespace {

/// The fills are negative, large and small as integers. The NaNs are quiet, of both signs, with payloads that
/// survive rounding to float32.
constexpr std::array kVariations{
    Variation{.stack_layout = 1,
              .fill = 0xFF,
              .nan = 0x7FFD'5555'5555'5555,
              .padding = 0xFF,
              .exception_text = true,
              .comparison_size = true},
    Variation{.stack_layout = 2, .fill = 0x5A, .nan = 0xFFFA'AAAA'AAAA'AAAA, .padding = 0x5A},
    Variation{
        .stack_layout = 7, .high_stack = true, .fill = 0x01, .nan = 0x7FF8'0001'2000'0001, .padding = 0x01},
};

/// A result may rest on a single bit of a hash code, which a few runs would get alike by chance.
std::vector<Variation> variations(bool has_drawn_lot) {
  constexpr uint32_t kFurtherLots = 24;
  std::vector<Variation> all(kVariations.begin(), kVariations.end());
  for (uint32_t lot = 1; has_drawn_lot && lot <= kFurtherLots; ++lot)
    all.push_back({.stack_layout = kVariations.back().stack_layout + lot});
  return all;
}

bool has_same_outcome(const vm::RunResult& left, const vm::RunResult& right) {
  return left.ending == right.ending && left.exit_code == right.exit_code &&
         left.exception == right.exception && left.output == right.output &&
         left.error_output == right.error_output;
}

class Reruns {
 public:
  Reruns(Machine& machine, const cil::Module& program, vm::RunOptions options)
      : machine_(machine), program_(program), options_(std::move(options)), usual_(machine.next_options) {
    options_.quarantine = true;
    options_.print = nullptr;
  }
  ~Reruns() { machine_.next_options = usual_; }
  Reruns(const Reruns&) = delete;
  Reruns& operator=(const Reruns&) = delete;

  Judgement judge() {
    const std::optional<std::string> unloadable = find_unloadable_class(machine_, program_, options_);
    Judgement judgement{.result = run({}, options_)};
    if (unloadable) machine_.journal().add(Rule::ResolutionTime, {}, *unloadable);
    Journal journal = machine_.journal();
    judgement.violation = journal.violation();
    const vm::Ending ending = judgement.result.ending;
    if (ending == vm::Ending::Fault && !judgement.violation) {
      judgement.violation = Mark{.rule = Rule::TypeConfusion, .detail = judgement.result.reason};
    }
    if (ending != vm::Ending::Exited && ending != vm::Ending::UnhandledException) return judgement;
    try_other_initializers(machine_, journal);
    if (!journal.has(Rule::AutoLayout) && depends_on_layout(judgement.result))
      journal.add(Rule::AutoLayout, {}, "the result changes when the fields of such structs are moved");
    // A number may look like an address by chance, but not in each of several runs with other addresses.
    std::optional<std::vector<Mark>> on_addresses;
    for (const Variation& variation : variations(machine_.checker().has_drawn_lot)) {
      const bool is_same = has_same_outcome(run(variation, options_), judgement.result);
      if (!on_addresses) on_addresses = machine_.journal().open();
      std::erase_if(*on_addresses, [&](const Mark& mark) {
        return (mark.rule != Rule::AddressBits && mark.rule != Rule::AddressWidth) ||
               !machine_.journal().has(mark.rule);
      });
      if (is_same) continue;
      judgement.violation = machine_.journal().violation();
      if (!judgement.violation) judgement.violation = find_cause(variation, judgement.result);
      break;
    }
    for (const Mark& mark : *on_addresses) journal.add(mark);
    machine_.journal() = std::move(journal);
    return judgement;
  }

 private:
  bool depends_on_layout(const vm::RunResult& expected) {
    const std::optional<cil::Module> moved = with_fields_moved(program_);
    if (!moved) return false;
    machine_.next_options = {.step_limit = usual_.step_limit};
    const bool is_same = has_same_outcome(vm::run_program(machine_.vm(), *moved, options_), expected);
    machine_.vm().load(program_, options_);  // A program must outlive its classes.
    return !is_same && has_same_outcome(vm::run_program(machine_.vm(), program_, options_), expected);
  }

  vm::RunResult run(const Variation& variation, vm::RunOptions options) {
    machine_.next_options = {.step_limit = usual_.step_limit,
                             .coverage = usual_.coverage,
                             .checking = true,
                             .variation = variation};
    options.variation += variation.stack_layout;
    return vm::run_program(machine_.vm(), program_, std::move(options));
  }

  Mark find_cause(const Variation& variation, const vm::RunResult& expected) {
    const std::array factors{
        std::pair(Rule::UninitializedRead, Variation{.fill = variation.fill}),
        std::pair(Rule::NanBits, Variation{.nan = variation.nan}),
        std::pair(Rule::StructPadding, Variation{.padding = variation.padding}),
        std::pair(Rule::ComparisonSize, Variation{.comparison_size = variation.comparison_size}),
        std::pair(Rule::ExceptionText, Variation{.exception_text = variation.exception_text})};
    for (const auto& factor : factors) {
      if (!has_same_outcome(run(factor.second, options_), expected))
        return locate(factor.first, factor.second, expected);
    }
    return locate(Rule::AddressAsNumber, variation, expected);
  }

  /// The place is that of the first output that differs. There is none if only the ending does.
  Mark locate(Rule rule, const Variation& variation, const vm::RunResult& expected) {
    std::optional<Mark> found;
    std::string_view output = expected.output;
    std::string_view error_output = expected.error_output;
    vm::RunOptions options = options_;
    options.print = [&](vm::Stream stream, std::string_view text) {
      std::string_view& rest = stream == vm::Stream::Output ? output : error_output;
      if (rest.starts_with(text)) {
        rest.remove_prefix(text.size());
      } else if (!found) {
        found = mark_at(rule, machine_.place_of(*machine_.stack().top().step),
                        "it shows in what is printed here");
      }
    };
    run(variation, std::move(options));
    return found.value_or(Mark{.rule = rule, .detail = "it shows in how the program ends"});
  }

  Machine& machine_;
  const cil::Module& program_;
  vm::RunOptions options_;
  const Options usual_;
};

}  // namespace

Judgement check_with_reruns(Machine& machine, const cil::Module& program, vm::RunOptions options) {
  return Reruns(machine, program, std::move(options)).judge();
}

}  // namespace cilfuzz::interpreter
