#include "fuzzers/reducer/command_tester.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "fuzzers/reducer/engine_tester.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::reducer {
namespace {

namespace fs = std::filesystem;

constexpr Seconds kTimeForOriginal{600};

/// A candidate is named as the original is, since a host may look for NAME.runtimeconfig.json.
std::string stem_of(const std::string& path) { return fs::path(path).stem(); }

}  // namespace

CommandTester::CommandTester(Options options, const cil::Module& original)
    : options_(std::move(options)),
      command_(options_.command),
      folders_(options_.jobs),
      checker_({.always_check = true}),
      prober_({}) {
  checker_.while_waiting = prober_.while_waiting = [this] { stop_if_asked(); };
  link_neighbours(original);
  const external::Completion first = run(std::array{prepare(original, 0)}).front();
  if (!first.succeeded()) {
    throw BadInput(fmt::format(
        "{}: there is nothing to reduce: the test must exit with 0 while the program fails, and it {}{}",
        options_.path, first.describe(), one_line(first.complaint())));
  }
  if (!options_.time_limit) options_.time_limit = 5 * first.elapsed + Seconds(2);
  consult_interpreter(original);
}

void CommandTester::link_neighbours(const cil::Module& program) const {
  const fs::path home = fs::absolute(options_.path).parent_path();
  std::vector<std::string> names{stem_of(options_.path) + ".runtimeconfig.json",
                                 stem_of(options_.path) + ".exe.config"};
  for (const cil::AssemblyName& reference : program.assembly_references) {
    if (reference.name.find('/') == std::string::npos) names.push_back(reference.name + ".dll");
  }
  for (const std::string& name : names) {
    std::error_code ignored;
    if (!fs::exists(home / name, ignored)) continue;
    for (const external::TemporaryFolder& folder : folders_)
      fs::create_symlink(home / name, folder / name, ignored);
  }
}

void CommandTester::consult_interpreter(const cil::Module& original) {
  const std::optional<compare::Comparison> comparison =
      checker_.compare({.path = options_.path, .module = original});
  if (!comparison) {
    doubt_ = "it has no entry point";
    return;
  }
  reference_ = comparison->reference;
  doubt_ = comparison->doubt.empty() && !reference_.expected.finished() ? reference_.expected.ending()
                                                                        : comparison->doubt;
}

void CommandTester::stop_if_asked() const {
  if (options_.wants_to_stop && options_.wants_to_stop()) throw Interrupted();
}

std::vector<external::Completion> CommandTester::run(
    std::span<const external::Invocation> invocations) const {
  std::vector<external::Completion> completions = external::run_all(invocations, options_.wants_to_stop);
  stop_if_asked();
  return completions;
}

external::Invocation CommandTester::prepare(const cil::Module& candidate, size_t job) const {
  const std::string stem = folders_[job] / stem_of(options_.path);
  const std::string assembly = stem + (candidate.entry_point ? ".exe" : ".dll");
  if (command_.wants_assembly()) formats::write_file_atomically(assembly, formats::write_assembly(candidate));
  if (command_.wants_text()) formats::write_file_atomically(stem + ".il", formats::print_ilasm(candidate));
  external::Invocation invocation = command_.on(assembly, stem + ".il");
  invocation.limits.time = options_.time_limit.value_or(kTimeForOriginal);
  return invocation;
}

/// A candidate that newly throws would let a test that looks for any failure slip to another.
bool CommandTester::is_worth_running(const cil::Module& candidate) {
  if (!is_understood()) return true;
  checker_.start({.path = options_.path, .module = candidate, .steps = step_limit_after(reference_)});
  const std::optional<compare::Comparison> checked = finish_candidate(checker_);
  if (!checked || checked->conclusion() != compare::Conclusion::Agrees) return false;
  const std::string& thrown = checked->reference.expected.exception;
  return is_as_well_defined(reference_, checked->reference) &&
         (thrown.empty() || thrown == reference_.expected.exception);
}

std::vector<bool> CommandTester::still_fail(std::span<const cil::Module> candidates) {
  std::vector<size_t> running;
  std::vector<external::Invocation> invocations;
  for (size_t i = 0; i < candidates.size(); ++i) {
    if (!is_worth_running(candidates[i])) continue;
    running.push_back(i);
    invocations.push_back(prepare(candidates[i], i));
  }
  const std::vector<external::Completion> completions = run(invocations);
  std::vector<bool> results(candidates.size());
  for (size_t i = 0; i < running.size(); ++i) results[running[i]] = completions[i].succeeded();
  return results;
}

std::string CommandTester::output_of(const cil::Module& program) {
  return probed_output(prober_, options_.path, program, reference_);
}

}  // namespace cilfuzz::reducer
