#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include <fmt/core.h>

#include "oracles/engines/outside/coreclr/coreclr.hpp"
#include "oracles/engines/outside/coreclr/modes.hpp"
#include "oracles/engines/outside/elf.hpp"
#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/resident.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines::coreclr {
namespace {

using namespace verdict;
namespace fs = std::filesystem;

struct Optimization {
  std::string_view name;
  std::string_view knob;
  std::string_view off = "0";
  bool is_broad = false;
  bool is_instruction_set = false;

  std::string option() const { return "-" + std::string(name); }
};

/// Those that a release build can turn off (jitconfigvalues.h), in the order of the JIT's phases. They come
/// and go between versions.
constexpr Optimization kOptimizations[] = {
    // It comes first so that any other switch which cures a bug is blamed in its place.
    {"local-tracking", "JitMaxLocalsToTrack", "0", true},
    {"hardware-intrinsics", "EnableHWIntrinsic", "0", true, true},
    {"sse42", "EnableSSE42", "0", true, true},
    {"avx", "EnableAVX", "0", true, true},
    {"avx2", "EnableAVX2", "0", true, true},
    {"avx512", "EnableAVX512", "0", true, true},
    {"avx512", "EnableAVX512F", "0", true, true},  // Its name before .NET 10.
    {"inlining", "JitNoInline", "1", true},
    {"stack-allocation", "JitObjectStackAllocation"},
    {"tail-merging", "JitEnableTailMerge"},
    {"head-tail-merging", "JitEnableHeadTailMerge"},
    {"multi-register-locals", "EnableMultiRegLocals"},
    {"physical-promotion", "JitEnablePhysicalPromotion"},
    {"fast-tail-calls", "FastTailCalls"},
    {"tail-call-loops", "TailCallLoopOpt"},
    {"cross-block-assertions", "JitEnableCrossBlockLocalAssertionProp"},
    {"postorder-assertions", "JitEnablePostorderLocalAssertionProp"},
    {"loop-inversion", "JitLoopInversionSizeLimit"},
    {"loop-cloning", "JitCloneLoopsSizeLimit"},
    {"induction-variables", "JitEnableInductionVariableOpts"},
    {"strength-reduction", "JitEnableStrengthReduction"},
    {"struct-enregistration", "JitEnregStructLocals"},
    {"eh-write-through", "EnableEHWriteThru"},
};

/// Of the mode that goes without one instruction set.
constexpr uint32_t kInstructionSetWeight = 5;
constexpr std::string_view kJit = "libclrjit.so";
constexpr std::string_view kFramework = "Microsoft.NETCore.App";
constexpr std::string_view kHowToInstall =
    "install .NET (https://dotnet.microsoft.com/download, or conda-forge's dotnet-runtime), and put dotnet "
    "on PATH, set DOTNET_ROOT, or write coreclr=PATH";

std::string find_host(const Settings& settings) {
  settings.refuse({"command", "build", "resident"});
  constexpr std::array<std::string_view, 2> kHosts{"dotnet", "corerun"};
  const char* root = std::getenv("DOTNET_ROOT");
  std::string program =
      settings.host.empty() && root != nullptr && *root != 0 ? external::find_program(root, kHosts) : "";
  if (program.empty()) program = external::find_program(settings.host, kHosts);
  if (!program.empty()) return program;
  throw BadInput(fmt::format("there is no dotnet or corerun {}; {}",
                             settings.host.empty() ? "on PATH or in DOTNET_ROOT" : "at " + settings.host,
                             kHowToInstall));
}

bool aborted_silently(const Observation& run) {
  return run.outcome == Outcome::Crash && (run.breakage.signal == SIGABRT || run.breakage.signal == SIGTRAP);
}

class CoreClr final : public Host {
 public:
  explicit CoreClr(Settings given) : Host(std::move(given), View::Process, {coreclr::conventions()}) {
    const fs::path jit = is_corerun_ ? ask_corerun() : choose_framework();
    target_ = target_of_binary(jit).value_or(target_);
    std::error_code error;
    // A JIT ignores a knob that it lacks without a word, so the binary is asked.
    const std::string binary = fs::is_regular_file(jit, error) ? formats::read_file(jit) : "";
    modes_ = modes_of(version_, binary);
    // The library that keeps them in step is built for this machine.
    if (target_ != vm::kX86_64) std::erase_if(modes_, std::mem_fn(&ModeSettings::is_in_lockstep));
    for (ModeSettings& row : modes_) defer_to_engine_file(row);
    if (binary.empty()) return;
    traced_ = {jit};
    for (const Optimization& row : kOptimizations) {
      if (external::has_string(binary, row.knob)) optimizations_.push_back(row);
    }
    for (const Variable& variable : settings.environment) {
      const std::string_view knob = knob_in(variable.name);
      if (knob.starts_with("Jit") && !external::has_string(binary, knob))
        version_.description += fmt::format(", whose JIT has no {}", knob);
    }
  }

  Launch launch(const EngineSpec& spec) const override {
    refuse_two_tiers(spec);
    Launch launch = base_launch();
    launch.words = {program_};
    launch.plain_name = is_corerun_ ? "corerun" : "dotnet";
    if (!is_corerun_) {
      launch.words.emplace_back("exec");
      // That very version; and on a machine that lacks it, the next.
      launch.configuration =
          fmt::format(R"({{"runtimeOptions": {{"framework": {{"name": "{}", "version": "{}"}}, )"
                      R"("applyPatches": false, "rollForwardOnNoCandidateFx": 2}}}})",
                      kFramework, version_.number);
    }
    launch.words.insert(launch.words.end(), settings.arguments.begin(), settings.arguments.end());
    launch.housekeeping = {"COMPlus_EnableDiagnostics=0", "COMPlus_EnableWriteXorExecute=0",
                           "COMPlus_gcConcurrent=0",
                           // The JIT would otherwise give its memory back to the kernel after each method.
                           "MALLOC_TOP_PAD_=67108864", "MALLOC_TRIM_THRESHOLD_=1073741824", "LC_ALL=C.UTF-8"};
    set_variables(launch, spec);
    return launch;
  }

  bool overrides(const EngineSpec& spec, std::string_view option) const override {
    return !tiers_in(spec).empty() && !tiers_in(EngineSpec().with(option)).empty();
  }

  void describe(Runtime& runtime) const override {
    runtime.version = version_;
    runtime.target = target_;
    runtime.library = Library::Framework;
    runtime.traced = traced_;
    if (!version_.number.empty()) runtime.library_release = std::stoi(version_.number);
    runtime.lender = EngineSpec{runtime.spec.name, {std::string(kMinOpts)}, runtime.spec.path};
    for (const Optimization& row : optimizations_) {
      if (row.is_instruction_set && runtime.spec.has(row.option())) runtime.lender->add(row.option());
    }
    runtime.features = "defined,library,tiers";
    if (version_.is_before("3")) runtime.avoid = "default-methods";
    describe_modes(runtime);
    describe_switches(runtime);
  }

  uint64_t fingerprint() const override { return fingerprint_of_process(); }

  std::string show_code(const EngineSpec& spec, const cil::Module& program) const override {
    Launch verbose = launch(spec);
    set(verbose, "JitDisasm", "*");
    set(verbose, kStopAtFailedCheck, "0");
    const auto has_tiers = [&](const ModeSettings& row) {
      return row.mode.has_tiers && spec.has(row.mode.option);
    };
    return machine_code(std::move(verbose), program,
                        find_first(modes_, has_tiers) != nullptr && !spec.has(kFullOpts));
  }

  void look_closer(Observation& run, const EngineSpec& spec, const cil::Module& program,
                   const Rerun& rerun) const override {
    if (aborted_silently(run)) return look_for_failed_check(run, spec, program, rerun);
    // Some versions answer SIGTERM by exiting with this. A program that chose the code chooses it again.
    if (run.outcome == Outcome::Exited && run.exit_code == kShellSignalBase + SIGTERM &&
        !run.shared_process && rerun(launch(spec)).exit_code != run.exit_code) {
      run.outcome = Outcome::LimitExceeded;
      run.reason = "killed by SIGTERM";
    }
  }

 private:
  /// A file that sets one of a mode's knobs is run as it says, unless an option asks for that mode.
  void defer_to_engine_file(ModeSettings& row) const {
    const auto is_knob = [](const Variable& it) { return !knob_in(it.name).empty(); };
    if (find_first(settings.environment, is_knob) != nullptr) row.mode.is_as_shipped = false;
    if (row.mode.is_default ||
        find_first(row.knobs, [&](const Knob& it) { return file_sets(it.name); }) == nullptr)
      return;
    row.mode.weight = 0;
    row.mode.is_always_tried = false;
  }

  bool file_sets(std::string_view knob) const {
    return find_first(settings.environment,
                      [knob](const Variable& it) { return knob_in(it.name) == knob; }) != nullptr;
  }

  std::vector<std::string_view> tiers_in(const EngineSpec& spec) const {
    std::vector<std::string_view> chosen;
    for (const ModeSettings& row : modes_) {
      if (!row.mode.is_default && row.knobs.front().name == kTiering && spec.has(row.mode.option))
        chosen.emplace_back(row.mode.option);
    }
    return chosen;
  }

  /// Their settings would work against each other, and the program might wait for ever.
  void refuse_two_tiers(const EngineSpec& spec) const {
    const std::vector<std::string_view> chosen = tiers_in(spec);
    if (chosen.size() > 1)
      throw BadInput(fmt::format("coreclr has one way of tiering at a time, so choose between {}",
                                 join(chosen, " and ")));
  }

  void describe_modes(Runtime& runtime) const {
    for (const ModeSettings& row : modes_) runtime.modes.push_back(row.mode);
    const auto turns_tiers_on = [](const Variable& it) {
      return knob_in(it.name) == kTiering && it.value != "0";
    };
    if (find_first(settings.environment, turns_tiers_on) != nullptr && !runtime.spec.has(kFullOpts)) {
      runtime.modes.front().name = "engine-file";
      runtime.modes.front().has_tiers = true;
    }
    for (const Optimization& row : optimizations_) {
      if (!row.is_instruction_set || file_sets(row.knob)) continue;
      runtime.modes.push_back({.name = "no-" + std::string(row.name),
                               .option = row.option(),
                               .weight = kInstructionSetWeight,
                               .changes_library = true});
    }
  }

  void describe_switches(Runtime& runtime) const {
    const Mode* mode = runtime.chosen_mode();
    std::vector<Switch>& switches = runtime.switches;
    for (const Optimization& row : optimizations_) {
      if (mode == nullptr || mode->optimizes || row.is_instruction_set)
        switches.push_back({std::string(row.name), row.option(), row.is_broad});
    }
    // To leave the mode is a switch too, which says more than the other broad ones and less than the rest.
    if (mode != nullptr && mode->option != kMinOpts) {
      switches.insert(std::find_if_not(switches.begin(), switches.end(), std::mem_fn(&Switch::is_broad)),
                      {mode->name, std::string(kFullOpts), true});
    }
  }

  // These set the version, and return the path of the JIT.

  /// The latest that begins as the engine file says.
  fs::path choose_framework() {
    const std::string& wanted = settings.framework;
    std::istringstream lines(ask(program_, "--list-runtimes"));
    std::vector<std::string> all;
    fs::path jit;
    // "Microsoft.NETCore.App 8.0.0 [/usr/lib/dotnet/shared/Microsoft.NETCore.App]"
    for (std::string name, number, folder;
         lines >> name >> number >> std::ws && std::getline(lines, folder);) {
      if (name != kFramework) continue;
      all.push_back(number);
      if ((wanted.empty() || number == wanted || number.starts_with(wanted + ".")) &&
          (version_.number.empty() || version_.is_before(number))) {
        version_ = {number, ".NET " + number};
        jit = fs::path(folder.substr(1, folder.size() - 2)) / number / kJit;
      }
    }
    if (all.empty()) throw BadInput(fmt::format("{} has no {}; {}", program_, kFramework, kHowToInstall));
    if (jit.empty())
      throw BadInput(fmt::format("{} has no framework {}, only {}", program_, wanted, join(all, ", ")));
    return jit;
  }

  fs::path ask_corerun() {
    const SelfPortrait self = ask_loader(launch({}));
    version_ = {self.version.substr(0, self.version.find_first_not_of("0123456789.")),
                fmt::format(".NET {}, under corerun", self.version)};
    const std::string* jit =
        find_first(self.files, [](const std::string& file) { return file.ends_with(kJit); });
    return jit != nullptr ? *jit : "";
  }

  /// In place of any other value for the knob. Every version reads COMPlus_, but from .NET 6 on DOTNET_ wins.
  void set(Launch& launch, std::string_view knob, std::string_view value) const {
    std::erase_if(launch.environment, [knob](const std::string& other) { return knob_in(other) == knob; });
    if (value.empty()) return;
    const bool is_modern = !version_.number.empty() && !version_.is_before("6");
    launch.environment.push_back(fmt::format("{}_{}={}", is_modern ? "DOTNET" : "COMPlus", knob, value));
  }

  /// The engine file's win over the defaults, and the options win over both.
  void set_variables(Launch& launch, const EngineSpec& spec) const {
    const std::vector<std::string> from_file =
        std::exchange(launch.environment, {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
    set(launch, kTiering, "0");  // With tiers, code that runs a few times is never optimised.
    set(launch, kStopAtFailedCheck, "1");
    for (const std::string& variable : from_file) {
      const std::string_view knob = knob_in(variable);
      knob.empty() ? launch.environment.push_back(variable)
                   : set(launch, knob, variable.substr(variable.find('=') + 1));
    }
    for (const std::string& option : spec.options) {
      const Optimization* row =
          find_first(optimizations_, [&](const Optimization& it) { return it.option() == option; });
      const ModeSettings* mode =
          find_first(modes_, [&](const ModeSettings& it) { return it.mode.option == option; });
      if (row != nullptr) {
        set(launch, row->knob, row->off);
      } else if (mode == nullptr) {
        refuse(option);
      } else if (mode->mode.is_default || option == kMinOpts || !spec.has(kFullOpts)) {
        enter(launch, *mode);
      }
    }
  }

  void enter(Launch& launch, const ModeSettings& mode) const {
    for (const Knob& knob : mode.knobs) set(launch, knob.name, knob.value);
    if (mode.is_in_lockstep) launch.preload = {"lockstep", lockstep_source(), lockstep_library()};
  }

  [[noreturn]] void refuse(const std::string& option) const {
    std::string options;
    for (const ModeSettings& row : modes_) options += (options.empty() ? "" : ", ") + row.mode.option;
    for (const Optimization& row : optimizations_) options += ", " + row.option();
    throw BadInput(fmt::format("unknown coreclr option '{}'; those of .NET {} are {}", option,
                               version_.number, options));
  }

  /// It was one if the abort comes and goes with the knob.
  void look_for_failed_check(Observation& run, const EngineSpec& spec, const cil::Module& program,
                             const Rerun& rerun) const {
    if (run.shared_process) {
      // That takes two more processes, so it waits for the run by itself that confirms a failure.
      if (!run.report.empty()) return;
    } else {
      Launch lenient = launch(spec);
      set(lenient, kStopAtFailedCheck, "0");
      set(lenient, "JitDisasmSummary", "1");
      const Observation other = rerun(lenient);
      if (aborted_silently(other) || other.gave_up() || !aborted_silently(rerun(launch(spec)))) return;
      run.method = method_that_fell_back(other.output, program);
    }
    run.outcome = Outcome::Assertion;
    run.breakage = {};  // A release build does not say which.
    run.reason = "a noway_assert failed in the JIT, which would fall back to MinOpts";
  }

  std::string program_ = find_host(settings);
  bool is_corerun_ = fs::path(program_).filename().string().starts_with("corerun");
  Version version_;
  vm::Target target_;
  std::vector<std::string> traced_;
  // Those that this version has.
  std::vector<Optimization> optimizations_;
  std::vector<ModeSettings> modes_;
};

}  // namespace

EngineType engine_type(std::shared_ptr<EngineFiles> files) {
  return hosted_engine_type({.name = "coreclr", .description = "the runtime of .NET"}, std::move(files),
                            [](Settings settings) { return std::make_unique<CoreClr>(std::move(settings)); });
}

}  // namespace cilfuzz::engines::coreclr
