#include "jit/aot/runtime/runtime.hpp"

#include <fmt/core.h>

#include "jit/aot/runtime/guest_stack.hpp"
#include "jit/aot/runtime/services.hpp"
#include "jit/aot/runtime/unwinder.hpp"
#include "jit/aot/support/calls.hpp"

namespace cilfuzz::aot {
namespace {

using support::Word;

constexpr size_t kCoreModule = 0;
constexpr size_t kProgramModule = 1;

void call(Word method, std::span<const uint64_t> words) {
  using support::Invoke;
  const auto argument = [&](size_t number) { return static_cast<Word>(words[number]); };
  switch (words.size()) {
    case 1: return Invoke<void(Word)>::method(method, argument(0));
    case 2: return Invoke<void(Word, Word)>::method(method, argument(0), argument(1));
    case 3: return Invoke<void(Word, Word, Word)>::method(method, argument(0), argument(1), argument(2));
    default: fail_invariant("the runtime invokes a method with one to three arguments");
  }
}

class Engine final : public vm::Engine {
 public:
  explicit Engine(std::span<const CompiledUnit> units)
      : units_(units), vm_(*this, units.front().metadata.modules[kCoreModule].module) {
    vm_.memory().place_at_guest_addresses();
  }

  vm::Vm& vm() { return vm_; }

  void reset() override { services_.emplace(vm_, units_); }

  vm::GuestAddress invoke(vm::Method& method, std::span<const uint64_t> arguments) override {
    const auto record = static_cast<Word>(vm_.records().of(method));
    try {
      stack_.run([&] { call(record, arguments); });
      return vm::kNull;
    } catch (const Unhandled& unhandled) {
      return static_cast<vm::GuestAddress>(unhandled.exception);
    }
  }

  void scan_roots(const vm::RootScanner& scan) override { stack_.scan(scan); }
  /// Translated code keeps no list of its frames.
  std::vector<vm::FrameInfo> frames() override { return {}; }
  /// A call that finds no code has it bound.
  vm::GuestAddress initial_code(vm::Method& /*method*/) override { return vm::kNull; }

 private:
  std::span<const CompiledUnit> units_;
  vm::Vm vm_;
  GuestStack stack_;
  std::optional<Services> services_;
};

}  // namespace

CompiledUnit open_unit(const support::Unit& code, std::string_view content, std::string_view file_name) {
  CompiledUnit unit{&code, formats::read_metadata(content, file_name)};
  if (formats::checksum_of_metadata(content) != code.checksum ||
      unit.metadata.modules.size() <= kProgramModule)
    throw BadInput(
        fmt::format("{}: the file belongs to another program, or another translation of it", file_name));
  return unit;
}

vm::RunResult run(std::span<const CompiledUnit> units, vm::RunOptions options) {
  const std::span modules = units.front().metadata.modules;
  options.find_assembly = [modules](std::string_view name) -> const cil::Module* {
    for (const formats::NamedModule& library : modules.subspan(kProgramModule + 1)) {
      if (library.name == name) return &library.module;
    }
    return nullptr;
  };
  Engine engine(units);
  return vm::run_program(engine.vm(), modules[kProgramModule].module, std::move(options));
}

}  // namespace cilfuzz::aot
