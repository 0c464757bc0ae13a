// Refuses the JIT in a build that does not have it.
#include "jit/engine.hpp"
#include "oracles/verdict/jit_engine.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz {
namespace {

[[noreturn]] void refuse() { throw Unsupported("engine 'jit' is not built; use --engine interp"); }

}  // namespace

std::vector<std::string_view> jit::stage_names() { return {"asm"}; }
class jit::Engine::Parts {};
jit::Engine::~Engine() = default;
vm::Vm& jit::Engine::vm() { refuse(); }
void jit::Engine::reset() { refuse(); }
vm::GuestAddress jit::Engine::invoke(vm::Method&, std::span<const uint64_t>) { refuse(); }
void jit::Engine::scan_roots(const vm::RootScanner&) { refuse(); }
std::vector<vm::FrameInfo> jit::Engine::frames() { refuse(); }
vm::GuestAddress jit::Engine::initial_code(vm::Method&) { refuse(); }
std::string jit::Engine::dump(vm::Method&, std::string_view) { refuse(); }

void verdict::check_jit_options(const EngineSpec&) { refuse(); }
std::unique_ptr<verdict::Engine> verdict::create_jit_engine(Breadcrumb&) { refuse(); }
std::vector<std::string_view> verdict::planted_faults() { return {}; }
std::unique_ptr<jit::Engine> verdict::create_jit(const EngineSpec&, Breadcrumb&, const Seconds&) { refuse(); }

}  // namespace cilfuzz
