#include "jit/engine.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "jit/backends.hpp"
#include "jit/ir/printer.hpp"
#include "jit/listing.hpp"
#include "jit/runtime/executor.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::jit {
namespace {

constexpr std::string_view kGraph = "graph";
constexpr std::string_view kAssembly = "asm";

/// Observes a compiler for as long as it lives.
class Dumper {
 public:
  Dumper(Compiler& compiler, std::string_view stage, std::function<bool(const vm::Method&)> is_wanted)
      : compiler_(compiler), stage_(stage), is_wanted_(std::move(is_wanted)) {
    const std::vector<std::string_view> names = stage_names();
    if (std::find(names.begin(), names.end(), stage) == names.end())
      throw BadInput(fmt::format("the JIT has no stage '{}'; it has {}", stage, fmt::join(names, ", ")));
    compiler.observer = [this](Stage done, Compilation& compilation) { observe(done, compilation); };
  }
  Dumper(const Dumper&) = delete;
  Dumper& operator=(const Dumper&) = delete;
  ~Dumper() { compiler_.observer = {}; }

  const std::vector<Dump>& dumps() const { return dumps_; }

 private:
  void observe(Stage done, Compilation& compilation) {
    if (!is_wanted_(compilation.function.method())) return;
    const auto add = [&](std::string text) { dumps_.push_back({compilation.tier, std::move(text)}); };
    const Allocation* allocation = done >= Stage::LinearScan ? &compilation.allocation : nullptr;
    if (info(done).name == stage_) add(print(compilation.function, allocation));
    if (stage_ == kGraph && done == Stage::JumpTables) add(print_graph(compilation.function));
    if (stage_ == kAssembly && done == Stage::Link)
      add(disassemble(compilation.environment.vm, compilation.heap, *compilation.compiled));
  }

  Compiler& compiler_;
  std::string_view stage_;
  std::function<bool(const vm::Method&)> is_wanted_;
  std::vector<Dump> dumps_;
};

}  // namespace

class Engine::Parts {
 public:
  Parts(Engine& engine, std::unique_ptr<Machine> owned)
      : backend(make_backend(owned->target())),
        vm(engine, owned->target()),
        machine(std::move(owned)),
        heap(vm, *backend, *machine),
        compiler({vm, literals}, heap),
        executor(vm, heap, compiler, literals) {
    machine->attach(vm.memory());
  }

  std::unique_ptr<Backend> backend;
  vm::Vm vm;
  std::unique_ptr<Machine> machine;
  Literals literals;
  CodeHeap heap;
  Compiler compiler;
  Executor executor;
};

std::vector<std::string_view> stage_names() {
  std::vector<std::string_view> names;
  for (const StageInfo& row : kStages) {
    if (row.stage < Stage::ShortBranches) names.push_back(row.name);
  }
  names.insert(names.end(), {kGraph, kAssembly});
  return names;
}

Engine::Engine(std::unique_ptr<Machine> machine, Options options)
    : parts_(std::make_unique<Parts>(*this, std::move(machine))) {
  set_options(std::move(options));
}

Engine::~Engine() = default;

vm::Vm& Engine::vm() { return parts_->vm; }

void Engine::set_options(Options options) { parts_->compiler.options = std::move(options); }
void Engine::set_limits(Limits limits) { parts_->executor.limits = limits; }
void Engine::set_breadcrumb(Breadcrumb breadcrumb) { parts_->compiler.breadcrumb = std::move(breadcrumb); }

void Engine::set_feedback(Feedback feedback) { parts_->compiler.feedback = std::move(feedback); }

std::vector<const vm::Method*> Engine::compiled_methods() const {
  std::vector<const vm::Method*> methods;
  for (const CompiledMethod& compiled : parts_->heap.methods()) {
    if (compiled.tier != Tier::One) methods.push_back(compiled.method);
  }
  return methods;
}

std::vector<const vm::Method*> Engine::compiled_methods(Tier tier) const {
  std::vector<const vm::Method*> methods;
  for (const CompiledMethod& compiled : parts_->heap.methods()) {
    if (compiled.tier == tier) methods.push_back(compiled.method);
  }
  return methods;
}

uint64_t Engine::trampoline_entries() const { return parts_->executor.trampoline_entries(); }
uint64_t Engine::fuel_used() const { return parts_->executor.fuel_used(); }
std::optional<MachineFault::Kind> Engine::fault_kind() const { return parts_->executor.fault_kind(); }

std::span<const std::byte> Engine::machine_code() const {
  const vm::Extent used = parts_->heap.used_by_methods();
  return parts_->vm.memory().readable(used.begin, used.size);
}

void Engine::compile(vm::Method& method) {
  parts_->compiler.compile(vm().metadata().canonical(method), Tier::None);
}

std::string Engine::dump(vm::Method& method, std::string_view stage) {
  Dumper dumper(parts_->compiler, stage, [](const vm::Method&) { return true; });
  if (method.owner->is_open || method.type_arguments.size() < method.generic_arity()) {
    throw BadInput(fmt::format("{} is generic; name an instance of it, as in 'Pool<string>::Get<int32>'",
                               describe(method)));
  }
  if (const auto failure = vm::failure_of([&] { compile(method); }))
    throw BadInput(fmt::format("{} cannot be compiled: {}", describe(method), failure->message));
  return dumper.dumps().front().text;
}

std::vector<Dump> Engine::dump_run(const cil::Module& program, vm::RunOptions options, std::string_view stage,
                                   const std::function<bool(const vm::Method&)>& is_wanted) {
  Dumper dumper(parts_->compiler, stage, is_wanted);
  vm::run_program(vm(), program, std::move(options));
  return dumper.dumps();
}

void Engine::reset() {
  parts_->machine->reset();
  parts_->literals.strings.clear();
  parts_->literals.failures.clear();
  parts_->heap.reset();
  parts_->compiler.reset();
  parts_->executor.reset();
}

vm::GuestAddress Engine::invoke(vm::Method& method, std::span<const uint64_t> arguments) {
  return parts_->executor.invoke(method, arguments);
}

void Engine::scan_roots(const vm::RootScanner& scan) { parts_->executor.scan_roots(scan); }
std::vector<vm::FrameInfo> Engine::frames() { return parts_->executor.frames(); }
vm::GuestAddress Engine::initial_code(vm::Method& method) { return parts_->heap.add_trampoline(method); }

}  // namespace cilfuzz::jit
