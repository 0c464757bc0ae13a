#include "jit/engine.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "jit/backends.hpp"
#include "jit/ir/printer.hpp"
#include "jit/listing.hpp"
#include "jit/runtime/executor.hpp"

namespace cilfuzz::jit {
namespace {

constexpr std::string_view kGraph = "graph";
constexpr std::string_view kAssembly = "asm";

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
  for (const CompiledMethod& compiled : parts_->heap.methods()) methods.push_back(compiled.method);
  return methods;
}

uint64_t Engine::trampoline_entries() const { return parts_->executor.trampoline_entries(); }
uint64_t Engine::fuel_used() const { return parts_->executor.fuel_used(); }
std::optional<MachineFault::Kind> Engine::fault_kind() const { return parts_->executor.fault_kind(); }

std::span<const std::byte> Engine::machine_code() const {
  const vm::Extent used = parts_->heap.used_by_methods();
  return parts_->vm.memory().readable(used.begin, used.size);
}

void Engine::compile(vm::Method& method) { parts_->compiler.compile(vm().metadata().canonical(method)); }

std::string Engine::dump(vm::Method& method, std::string_view stage) {
  const std::vector<std::string_view> names = stage_names();
  if (std::find(names.begin(), names.end(), stage) == names.end()) {
    throw BadInput(fmt::format("the JIT has no stage '{}'; it has {}", stage, fmt::join(names, ", ")));
  }
  if (method.owner->is_open || method.type_arguments.size() < method.generic_arity()) {
    throw BadInput(fmt::format("{} is generic; name an instance of it, as in 'Pool<string>::Get<int32>'",
                               describe(method)));
  }
  std::string text;
  const auto observe = [&](Stage done, Compilation& compilation) {
    const Allocation* allocation = done >= Stage::LinearScan ? &compilation.allocation : nullptr;
    if (info(done).name == stage) text = print(compilation.function, allocation);
    if (stage == kGraph && done == Stage::JumpTables) text = print_graph(compilation.function);
    if (stage == kAssembly && done == Stage::Link)
      text = disassemble(vm(), parts_->heap, *compilation.compiled);
  };
  if (const auto failure =
          vm::failure_of([&] { parts_->compiler.compile(vm().metadata().canonical(method), observe); })) {
    throw BadInput(fmt::format("{} cannot be compiled: {}", describe(method), failure->message));
  }
  return text;
}

void Engine::reset() {
  parts_->machine->reset();
  parts_->literals.strings.clear();
  parts_->literals.failures.clear();
  parts_->heap.reset();
  parts_->executor.reset();
}

vm::GuestAddress Engine::invoke(vm::Method& method, std::span<const uint64_t> arguments) {
  return parts_->executor.invoke(method, arguments);
}

void Engine::scan_roots(const vm::RootScanner& scan) { parts_->executor.scan_roots(scan); }
std::vector<vm::FrameInfo> Engine::frames() { return parts_->executor.frames(); }
vm::GuestAddress Engine::initial_code(vm::Method& method) { return parts_->heap.add_trampoline(method); }

}  // namespace cilfuzz::jit
