#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "oracles/engines/outside/elf.hpp"
#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/mono/mono.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines::mono {
namespace {

using namespace verdict;

struct Optimization {
  std::string_view name;
  bool is_default = true;

  std::string on() const { return "+" + std::string(name); }
  std::string off() const { return "-" + std::string(name); }
};

/// Those of `mono --list-opt` that leave a program's meaning alone, in the order in which they first run.
/// Without `float32`, arithmetic has another precision, so that is never switched off.
constexpr Optimization kJitOptimizations[] = {
    {"gshared"},       {"gsharedvt", false},
    {"intrins"},       {"simd"},
    {"tailc", false},  {"inline"},
    {"cfold"},         {"consprop"},
    {"copyprop"},      {"branch"},
    {"exception"},     {"alias-analysis"},
    {"deadce"},        {"cmov"},
    {"loop"},          {"ssa", false},
    {"abcrem", false}, {"linears"},
    {"peephole"},
};

/// Those that `--interp=` can turn off. An older version lacks some, and ignores them without a word.
constexpr Optimization kInterpreterOptimizations[] = {{"inline"}, {"bblocks"}, {"cprop"}, {"super"}};

constexpr std::string_view kInterpreter = "interp";
constexpr std::string_view kUnoptimized = "O0";
constexpr std::string_view kDefault = "default";
/// Turns on every optimisation of the JIT.
constexpr std::string_view kAll = "all";

std::string find_mono(const Settings& settings) {
  settings.refuse({"command", "build", "resident", "framework"});
  std::string program = external::find_program(settings.host, std::array<std::string_view, 1>{"mono"});
  if (!program.empty()) return program;
  throw BadInput(fmt::format(
      "there is no mono {}; install it (on Debian: apt-get install mono-devel), or write mono=PATH",
      settings.host.empty() ? "on PATH" : "at " + settings.host));
}

/// For a binary that a script starts.
vm::Target target_named(std::string_view architecture) {
  if (architecture == "arm64") return vm::kArm64;
  if (architecture.starts_with("arm")) return vm::target_of(vm::Architecture::Arm);
  return architecture == "x86" ? vm::kX86 : vm::kX86_64;
}

/// Its library is that of .NET Framework, with a part of that of this release of .NET Core.
constexpr int kLibraryRelease = 2;

class Mono final : public Host {
 public:
  explicit Mono(Settings given) : Host(std::move(given), View::Process, {mono::conventions()}) {
    // "Mono JIT compiler version 6.8.0.105 (Debian 6.8.0.105+dfsg-3.3 Sat Jun 21 16:33:59 UTC 2025)"
    const std::string about = ask(program_, "--version");
    const std::string_view first_line = split(about, '\n').front();
    const std::optional<std::string_view> build = line_after(first_line, " version ");
    if (!build) throw BadInput(fmt::format("{} is not Mono: its version is '{}'", program_, first_line));
    version_ = {std::string(build->substr(0, build->find(' '))), fmt::format("Mono {}", *build)};

    const std::string file = external::files_named_by({&program_, 1}).back();
    const std::optional<vm::Target> built_for = target_of_binary(file);
    target_ = built_for.value_or(target_named(line_after(about, "Architecture:").value_or("")));
    if (built_for) traced_ = {file};
    const std::string binary = built_for ? formats::read_file(file) : "";
    for (const Optimization& row : kInterpreterOptimizations) {
      if (!built_for || external::has_string(binary, row.off())) interpreter_optimizations_.push_back(row);
    }
  }

  Launch launch(const EngineSpec& spec) const override {
    check_options(spec);
    Launch launch = base_launch();
    launch.words = {program_};
    launch.plain_name = "mono";
    launch.housekeeping = {"MONO_DEBUG=no-gdb-backtrace", "MONO_CRASH_NOFILE=1", "MONO_LOG_DEST=/dev/stderr",
                           "MONO_DISABLE_SHARED_AREA=1", "LC_ALL=C.UTF-8"};
    if (spec.has(kInterpreter))
      launch.words.push_back(with_changes("--interp", interpreter_optimizations_, spec));
    launch.words.insert(launch.words.end(), settings.arguments.begin(), settings.arguments.end());
    if (const std::string flag = with_changes("-O", kJitOptimizations, spec); flag != "-O")
      launch.words.push_back(flag);
    return launch;
  }

  void describe(Runtime& runtime) const override {
    const EngineSpec& spec = runtime.spec;
    if (spec.has(kInterpreter)) runtime.family += fmt::format(":{}", kInterpreter);
    runtime.version = version_;
    runtime.target = target_;
    runtime.library = Library::Framework;
    runtime.traced = traced_;
    runtime.library_release = kLibraryRelease;
    runtime.lender = EngineSpec{spec.name, {std::string(kUnoptimized)}, spec.path};
    runtime.features = "defined,library,varargs";
    describe_modes(runtime);
    using Rows = std::span<const Optimization>;
    for (const Optimization& row :
         spec.has(kInterpreter) ? Rows(interpreter_optimizations_) : Rows(kJitOptimizations)) {
      if (choice_for(row, spec).value_or(row.is_default || has_own_optimizations()))
        runtime.switches.push_back({std::string(row.name), row.off()});
    }
  }

  uint64_t fingerprint() const override { return fingerprint_of_process(); }

  std::string show_code(const EngineSpec& spec, const cil::Module& program) const override {
    if (spec.has(kInterpreter)) return interpreter_code(launch(spec), program);
    // Mono has this machine's binutils disassemble its code.
    return target_ == vm::kX86_64 || target_ == vm::kX86 ? machine_code(launch(spec), program, target_) : "";
  }

 private:
  void describe_modes(Runtime& runtime) const {
    const EngineSpec& spec = runtime.spec;
    std::vector<Mode>& modes = runtime.modes;
    modes = {
        {.name = std::string(kDefault), .option = std::string(kDefault), .weight = 12, .is_default = true}};
    // `+NAME` wins over that mode.
    if (find_first(spec.options, [](const std::string& option) { return option.starts_with('+'); }) ==
        nullptr)
      modes.push_back(
          {.name = "unoptimised", .option = std::string(kUnoptimized), .optimizes = false, .weight = 1});
    // With one pass off, the others meet code that they seldom see.
    const auto add_without = [&](const Optimization& row) {
      modes.push_back({.name = "no-" + std::string(row.name), .option = row.off()});
    };
    if (spec.has(kInterpreter)) {
      std::for_each(interpreter_optimizations_.begin(), interpreter_optimizations_.end(), add_without);
    } else {
      for (const std::string_view name : {"inline", "gshared", "linears"}) add_without({name});
      modes.push_back({.name = std::string(kAll), .option = std::string(kAll), .weight = 4});
    }
    for (Mode& mode : modes) mode.weight = has_own_optimizations() ? 0 : mode.weight;
  }

  void check_options(const EngineSpec& spec) const {
    EngineSpec rest = spec.without(kInterpreter).without(kUnoptimized).without(kDefault).without(kAll);
    std::vector<std::string_view> names;
    for (const Optimization& row : kJitOptimizations) {
      std::erase_if(rest.options, [&](const std::string& it) { return it == row.on() || it == row.off(); });
      names.push_back(row.name);
    }
    std::vector<std::string> more;
    for (const Optimization& row : interpreter_optimizations_) {
      if (spec.has(kInterpreter)) std::erase(rest.options, row.off());
      more.push_back(row.off());
    }
    if (rest.options.empty()) return;
    throw BadInput(
        fmt::format("unknown mono option '{}'; the options are {}, {}, {}, {}, and +NAME or -NAME for one of "
                    "{}; {} adds {}",
                    rest.options.front(), kInterpreter, kUnoptimized, kDefault, kAll, join(names, ", "),
                    kInterpreter, join(more, ", ")));
  }

  /// The user's own -O= may have switched on any of them.
  bool has_own_optimizations() const {
    return std::any_of(settings.arguments.begin(), settings.arguments.end(), [](const std::string& word) {
      return word.starts_with("-O=") || word.starts_with("--optimize=");
    });
  }

  /// Whether it is to be on, if the options say.
  std::optional<bool> choice_for(const Optimization& row, const EngineSpec& spec) const {
    if (spec.has(row.off())) return false;
    if (spec.has(row.on()) || spec.has(kAll)) return true;
    if (spec.has(kUnoptimized) && (row.is_default || has_own_optimizations())) return false;
    return std::nullopt;
  }

  /// "-O=-inline,abcrem"
  std::string with_changes(std::string flag, std::span<const Optimization> rows,
                           const EngineSpec& spec) const {
    char separator = '=';
    for (const Optimization& row : rows) {
      const std::optional<bool> is_on = choice_for(row, spec);
      if (!is_on || (*is_on && row.is_default)) continue;
      flag += std::exchange(separator, ',') + (*is_on ? std::string(row.name) : row.off());
    }
    return flag;
  }

  std::string program_ = find_mono(settings);
  Version version_;
  vm::Target target_;
  std::vector<std::string> traced_;
  std::vector<Optimization> interpreter_optimizations_;
};

}  // namespace

EngineType engine_type(std::shared_ptr<EngineFiles> files) {
  return hosted_engine_type({.name = "mono", .description = "Mono's JIT, or its interpreter"},
                            std::move(files),
                            [](Settings settings) { return std::make_unique<Mono>(std::move(settings)); });
}

}  // namespace cilfuzz::engines::mono
