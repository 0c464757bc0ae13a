#include "oracles/engines/jit/engine.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "jit/engine.hpp"
#include "jit/faults/faults.hpp"
#include "oracles/machines/native.hpp"
#include "oracles/machines/unicorn.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using FaultKind = jit::MachineFault::Kind;

constexpr std::string_view kName = "jit";
constexpr std::string_view kNativeOption = "native";
constexpr std::string_view kUnoptimizedOption = "O0";

jit::Options compiler_options(const EngineSpec& spec) {
  std::vector<std::string> words = spec.options;
  std::erase_if(words, is_runtime_option);
  std::erase(words, kNativeOption);
  std::erase(words, kX86Option);
  return jit::parse_options(words);
}

bool fits(const jit::Fault& fault, const EngineSpec& spec) {
  return !fault.architecture || fault.architecture == target_of(spec).architecture;
}

jit::Limits limits_of(Budget budget) {
  jit::Limits limits{.fuel = std::min(budget.fuel, jit::Limits::kUnlimitedFuel)};
  if (budget.cpu_time != kNoTimeLimit) {
    limits.watchdog = std::chrono::ceil<std::chrono::milliseconds>(budget.cpu_time);
  }
  return limits;
}

class JitEngine final : public Engine {
 public:
  explicit JitEngine(Breadcrumb& breadcrumb) : breadcrumb_(breadcrumb) {}

  Observation run(const EngineSpec& spec, const cil::Module& program, vm::RunOptions options,
                  Budget budget) override {
    std::unique_ptr<jit::Engine>& jit = spec.has(kNativeOption) ? native_
                                        : spec.has(kX86Option)  ? emulated_x86_
                                                                : emulated_;
    if (!jit) {
      jit = create_jit(spec, breadcrumb_, compilation_allowance_);
      if (spec.has(kNativeOption) && budget.may_confine) confine();
    }
    compilation_allowance_ = budget.compilation;
    jit->set_options(compiler_options(spec));
    jit->set_limits(limits_of(budget));
    jit->set_feedback(feedback_);
    Observation observation = observation_of(
        vm::run_program(jit->vm(), program, with_runtime_options(std::move(options), spec)), false);
    if (jit->fault_kind() == FaultKind::OutOfFuel) observation.outcome = Outcome::OutOfSteps;
    if (jit->fault_kind() == FaultKind::Watchdog) observation.outcome = Outcome::Hang;
    return observation;
  }

  void set_feedback(const Feedback& feedback) override { feedback_ = feedback; }

 private:
  /// A confined worker still needs Unicorn, to replay what fails.
  void confine() {
    if (!emulated_) emulated_ = create_jit({std::string(kName)}, breadcrumb_, compilation_allowance_);
    machines::confine_worker();
  }

  Breadcrumb& breadcrumb_;
  Feedback feedback_;
  Seconds compilation_allowance_ = kNoTimeLimit;
  std::unique_ptr<jit::Engine> emulated_;
  std::unique_ptr<jit::Engine> emulated_x86_;
  std::unique_ptr<jit::Engine> native_;
};

void check_jit_options(const EngineSpec& spec) {
  try {
    compiler_options(spec);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}; the engine adds {}, {}, {} and {}", error.what(), kNativeOption,
                               kX86Option, kGcStressOption, kCheckHeapOption));
  }
  if (spec.has(kX86Option) && spec.has(kNativeOption))
    throw BadInput(
        fmt::format("{}:{} runs only under Unicorn, so it cannot be {}", kName, kX86Option, kNativeOption));
  for (const jit::Fault* fault : compiler_options(spec).faults) {
    if (!fits(*fault, spec))
      throw BadInput(fmt::format("the fault '{}' is one of the {} back end; {} the option {}", fault->name,
                                 name_of(*fault->architecture), spec.has(kX86Option) ? "leave out" : "add",
                                 kX86Option));
  }
}

std::unique_ptr<Engine> create_jit_engine(Breadcrumb& breadcrumb) {
  return std::make_unique<JitEngine>(breadcrumb);
}

/// Switches passes off for half of all seeds, takes registers away for a third, and turns tiers on for one in
/// twelve. The standard fixes what this generator gives, so every machine picks the same options for a seed.
EngineSpec vary_jit(EngineSpec spec, uint64_t seed) {
  const jit::Options named = compiler_options(spec);
  std::mt19937_64 random(seed);
  const auto one_in = [&](uint64_t count) { return random() % count == 0; };
  const auto switch_passes_off = [&](const jit::Options& options, bool of_tiers) {
    if (!one_in(2)) return;
    // Mostly a pass or two, since the rest then meet IR that they seldom see. Sometimes half of them.
    const uint64_t rarity = one_in(4) ? 2 : 12;
    for (const jit::StageInfo& row : jit::kStages) {
      if (row.is_optional && row.tier.has_value() == of_tiers && one_in(rarity) && options.runs(row.stage))
        spec.add(fmt::format("-{}", row.name));
    }
  };
  switch_passes_off(named, false);
  const auto names_registers = [](const std::string& option) {
    return option.starts_with(jit::kRegistersPrefix);
  };
  if (one_in(3) && named.runs(jit::Stage::LinearScan) &&
      std::none_of(spec.options.begin(), spec.options.end(), names_registers)) {
    const uint64_t count = jit::kMinRegisters + random() % (jit::kMaxRegisters - jit::kMinRegisters);
    spec.add(fmt::format("{}{}", jit::kRegistersPrefix, count));
  }
  if (one_in(12) && !spec.has(kUnoptimizedOption) && !spec.has(jit::kUntieredOption))
    spec.add(jit::kTieredOption);
  if (spec.has(jit::kTieredOption)) switch_passes_off(compiler_options(spec), true);
  return spec;
}

std::vector<Switch> jit_switches(const EngineSpec& spec) {
  const jit::Options options = compiler_options(spec);
  std::vector<Switch> switches;
  if (options.is_tiered)
    switches.push_back({std::string(jit::kTieredOption), std::string(jit::kUntieredOption), true});
  for (const jit::StageInfo& row : jit::kStages) {
    if (row.is_optional && options.runs(row.stage))
      switches.push_back({std::string(row.name), fmt::format("-{}", row.name)});
  }
  return switches;
}

std::string disassemble(const EngineSpec& spec, const cil::Module& program) {
  jit::Engine jit(machines::make_unicorn(target_of(spec)), compiler_options(spec));
  if (is_tiered(spec)) {
    const auto is_of_program = [](const vm::Method& method) {
      return method.definition != nullptr && !method.owner->image->is_core;
    };
    return show_tiers(jit, program, {}, jit::stage_names().back(), is_of_program);
  }
  vm::Image& image = jit.vm().load(program);
  vm::MetadataCache& metadata = jit.vm().metadata();
  std::string text;
  for (size_t index = 0; index < program.types.size(); ++index) {
    vm::Class& type = metadata.defined_class(image, index);
    if (type.is_open || vm::failure_of([&] { metadata.initialize(type); })) continue;
    for (vm::Method& method : type.methods) {
      if (method.definition->body && method.generic_arity() == 0)
        text += "; " + jit.dump(method, jit::stage_names().back()) + "\n";
    }
  }
  return text;
}

void describe_jit(Runtime& runtime) {
  describe_reference_runtime(runtime);
  if (runtime.spec.has(kNativeOption)) runtime.emulated = runtime.spec.without(kNativeOption);
}

std::vector<Switch> planted_faults() {
  std::vector<Switch> faults;
  for (const std::string_view name : jit::fault_names())
    faults.push_back({std::string(name), fmt::format("fault/{}", name)});
  return faults;
}

bool can_plant(const EngineSpec& spec, const Switch& fault) {
  return fits(*compiler_options({spec.name, {fault.option}}).faults.front(), spec);
}

}  // namespace

EngineType jit_engine_type() {
  return {.name = kName,
          .description = "the JIT for x86-64, under Unicorn or native, and for x86",
          .check_options = check_jit_options,
          .create = create_jit_engine,
          .vary = vary_jit,
          .switches = jit_switches,
          .show_code = disassemble,
          .modes = {{.name = "unoptimised", .option = std::string(kUnoptimizedOption), .optimizes = false},
                    {.name = "tiered", .option = std::string(jit::kTieredOption), .has_tiers = true}},
          .describe = describe_jit,
          .planted_faults = planted_faults(),
          .can_plant = can_plant};
}

std::unique_ptr<jit::Engine> create_jit(const EngineSpec& spec, Breadcrumb& breadcrumb,
                                        const Seconds& compilation_allowance) {
  if (spec.name != kName)
    throw BadInput(fmt::format("engine '{}' has no stages to show; {} has", spec.name, kName));
  auto engine = std::make_unique<jit::Engine>(
      spec.has(kNativeOption) ? machines::make_native() : machines::make_unicorn(target_of(spec)),
      compiler_options(spec));
  engine->set_breadcrumb(
      [&breadcrumb, &compilation_allowance](std::string_view method, std::string_view stage) {
        if (stage.empty()) {
          breadcrumb.set_stage("run");
        } else {
          breadcrumb.set_stage(stage, method, compilation_allowance);
        }
      });
  return engine;
}

bool is_tiered(const EngineSpec& spec) { return spec.name == kName && compiler_options(spec).is_tiered; }

std::string show_tiers(jit::Engine& jit, const cil::Module& program, vm::RunOptions options,
                       std::string_view stage, const std::function<bool(const vm::Method&)>& is_wanted) {
  // The program may never end, and what it has compiled by then is still worth seeing.
  jit.set_limits({.fuel = 100'000'000, .watchdog = std::chrono::seconds(10)});
  std::string text;
  for (const jit::Dump& dump : jit.dump_run(program, std::move(options), stage, is_wanted))
    text += fmt::format("{}// {}\n{}", text.empty() ? "" : "\n", name_of(dump.tier), dump.text);
  return text;
}

}  // namespace cilfuzz::engines
