// A program is translated and compiled here, and then loaded into a child process, which holds the whole
// runtime already. So the engine needs nothing installed but a compiler.
#include "oracles/engines/aot/engine.hpp"

#include <array>
#include <map>

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include "jit/aot/runtime/runtime.hpp"
#include "oracles/engines/aot/builder.hpp"
#include "oracles/external/group_usage.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "oracles/workers/wire.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using external::Completion;

/// One unit of a shared object.
struct Binary {
  std::string path;
  size_t unit = 0;
};

const aot::support::Unit& load(const Binary& binary) {
  void* library = dlopen(binary.path.c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* symbol = library != nullptr ? dlsym(library, aot::unit_symbol(binary.unit).c_str()) : nullptr;
  if (symbol == nullptr)
    throw BadInput(fmt::format("the engine aot cannot load what it compiled: {}", dlerror()));
  return **static_cast<const aot::support::Unit* const*>(symbol);
}

/// The first line of a sanitizer's report, without its place in a temporary file.
std::string sanitizer_complaint(const std::string& report) {
  const size_t begin = report.find("runtime error: ");
  return begin == std::string::npos ? "" : report.substr(begin, report.find('\n', begin) - begin);
}

Observation failure_to_compile(Completion compilation) {
  return {.outcome = met_a_limit(compilation) ? Outcome::LimitExceeded : Outcome::Assertion,
          .breakage = {.stage = "compile", .assertion = without_numbers(first_error(compilation))},
          .reason = "the C++ compiler failed: " + first_error(compilation),
          .report = std::move(compilation.error_output)};
}

class AotEngine final : public Engine {
 public:
  AotEngine(Breadcrumb& breadcrumb, std::shared_ptr<Compilers> compilers)
      : breadcrumb_(breadcrumb), compilers_(std::move(compilers)) {}

  Observation run(const EngineSpec& spec, const cil::Module& program, vm::RunOptions options,
                  Budget budget) override {
    const Seconds before = external::cpu_time_of_children();
    Observation run = compile_and_run(spec, program, with_runtime_options(std::move(options), spec), budget);
    charge_since(before);
    return run;
  }

  void anticipate(const EngineSpec& spec, std::span<const cil::Module* const> programs,
                  Budget budget) override {
    const Seconds before = external::cpu_time_of_children();
    std::vector<aot::Translation> translations;
    for (const cil::Module* program : programs) translations.push_back(translate(*program, {}));
    std::vector<const aot::Translation*> all;
    for (const aot::Translation& translation : translations) all.push_back(&translation);

    Batch& batch = batches_.try_emplace(spec.to_string(), Batch{fmt::format("batch{}.so", batches_.size())})
                       .first->second;
    batch.units.clear();
    // If it fails, each program is compiled alone, which shows whose fault that was.
    if (all.size() > 1 && builder_.build(spec, all, batch.name, budget.backstop).succeeded()) {
      for (size_t unit = 0; unit < all.size(); ++unit) batch.units.emplace(identity_of(*all[unit]), unit);
    }
    charge_since(before);
  }

  std::string core_library(const EngineSpec& spec) {
    std::string& path = core_libraries_[spec.to_string()];
    if (path.empty() || access(path.c_str(), R_OK) != 0)
      path = builder_.build_core_library(spec, core_translation());
    return path;
  }

 private:
  struct Batch {
    std::string name;
    std::map<std::string, size_t> units;  ///< By identity_of().
  };

  /// Made once in a process. A campaign's workers inherit it.
  static const aot::Translation& core_translation() {
    static const aot::Translation translation = aot::Translator().translate_core_library();
    return translation;
  }

  /// The table of functions ends with the checksum of the metadata.
  static std::string identity_of(const aot::Translation& it) {
    return it.declarations + it.program + it.core_library + it.unit;
  }

  aot::Translation translate(const cil::Module& program, const vm::RunOptions& options) {
    breadcrumb_.set_stage("translate");
    return translator_.translate(program, options, aot::Scope::WithoutCoreLibrary);
  }

  Observation compile_and_run(const EngineSpec& spec, const cil::Module& program,
                              const vm::RunOptions& options, Budget budget) {
    aot::Translation translation;
    try {
      translation = translate(program, options);
    } catch (const InternalError& error) {
      return {.outcome = Outcome::Assertion, .breakage = {.assertion = error.what()}, .reason = error.what()};
    }
    const Binary core{core_library(spec)};
    if (const auto batch = batches_.find(spec.to_string()); batch != batches_.end()) {
      const auto found = batch->second.units.find(identity_of(translation));
      if (found != batch->second.units.end())
        return execute(spec, translation, {builder_.path_of(batch->second.name), found->second}, core,
                       options, budget);
    }
    Completion compilation =
        builder_.build(spec, std::array{&std::as_const(translation)}, "alone.so", budget.backstop);
    if (!compilation.succeeded()) return failure_to_compile(std::move(compilation));
    return execute(spec, translation, {builder_.path_of("alone.so")}, core, options, budget);
  }

  Observation execute(const EngineSpec& spec, const aot::Translation& translation, const Binary& binary,
                      const Binary& core, const vm::RunOptions& options, Budget budget) const {
    const std::string report_path = builder_.path_of("report");
    const Seconds allowance = compilers_->find(spec).settings().time_limit.value_or(budget.cpu_time);
    workers::Worker child([&](std::string_view /*request*/, Breadcrumb& breadcrumb) {
      breadcrumb.begin_run(0, std::min(allowance, budget.backstop));
      if (!options.print) dup2(creat(report_path.c_str(), S_IRUSR | S_IWUSR), STDERR_FILENO);
      // A native JIT in the parent has reserved these addresses.
      munmap(reinterpret_cast<void*>(raw(vm::regions::kReadable.begin)), vm::regions::kReadable.size);
      const aot::support::Unit& core_unit = load(core);
      const std::array units{
          aot::open_unit(load(binary), translation.metadata, formats::kMetadataFileName),
          aot::CompiledUnit{&core_unit, formats::read_metadata(core_translation().metadata, "corlib")}};
      return workers::wire::encode(observation_of(aot::run(units, options), false));
    });
    Observation run = observation_of(child.ask({}), budget.backstop);
    if (run.outcome == Outcome::Crash && !options.print) {
      run.report = formats::read_file(report_path);
      if (const std::string complaint = sanitizer_complaint(run.report); !complaint.empty()) {
        run.reason = complaint;
        run.breakage.assertion = without_numbers(complaint);
      }
    }
    return run;
  }

  void charge_since(Seconds before) {
    breadcrumb_.set_children_time(breadcrumb_.children_time() + external::cpu_time_of_children() - before);
  }

  Breadcrumb& breadcrumb_;
  std::shared_ptr<Compilers> compilers_;
  aot::Translator translator_;
  AotBuilder builder_{*compilers_};
  // By the engine, as text.
  std::map<std::string, std::string> core_libraries_;
  std::map<std::string, Batch> batches_;
};

void describe_aot(Runtime& runtime, const CxxCompiler& compiler) {
  constexpr size_t kDefaultBatch = 8;
  const Settings& settings = compiler.settings();
  for (const std::string& option : settings.options) runtime.spec.add(option);
  describe_reference_runtime(runtime);
  runtime.version.description = fmt::format("{} with {}", version(), compiler.version());
  if (compiler_flags(runtime.spec).front() != "-O0")
    runtime.modes = {{.name = "unoptimised", .option = std::string(kUnoptimizedOption), .optimizes = false}};
  runtime.starts_processes = true;
  runtime.batch = settings.batch == 0 ? kDefaultBatch : settings.batch;
}

std::string show_cxx(const EngineSpec& /*spec*/, const cil::Module& program) {
  return aot::Translator().translate(program, {}, aot::Scope::Whole).program;
}

}  // namespace

EngineType aot_engine_type(std::shared_ptr<EngineFiles> files) {
  const auto compilers = std::make_shared<Compilers>(
      std::move(files), [](Settings settings) { return std::make_unique<CxxCompiler>(std::move(settings)); });
  return {
      .name = "aot",
      .description = "the translation to C++",
      .check_options = compiler_flags,
      .create = [=](Breadcrumb& breadcrumb) { return std::make_unique<AotEngine>(breadcrumb, compilers); },
      .show_code = show_cxx,
      .describe = [=](Runtime& runtime) { describe_aot(runtime, compilers->find(runtime.spec)); },
      .takes_path = true,
      // It compiles the core library, unless the cache has it.
      .prepare =
          [=](const EngineSpec& spec) {
            Breadcrumb unused;
            AotEngine(unused, compilers).core_library(spec);
          },
      .fingerprint = [=](const EngineSpec& spec) { return compilers->find(spec).fingerprint(); }};
}

}  // namespace cilfuzz::engines
