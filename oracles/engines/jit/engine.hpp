// The project's own JIT as an engine under test, and for `inspect`.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "oracles/engines/engines.hpp"

namespace cilfuzz::jit {
class Engine;
}

namespace cilfuzz::engines {

/// The JIT itself, as the spec describes it, with its progress going to the breadcrumb. Throws BadInput if
/// the spec is of another engine. `compilation_allowance` is read as each stage begins, so it must last as
/// long as the JIT does.
std::unique_ptr<jit::Engine> create_jit(const verdict::EngineSpec& spec, verdict::Breadcrumb& breadcrumb,
                                        const Seconds& compilation_allowance);

bool is_tiered(const verdict::EngineSpec& spec);

/// Runs a program, and gives each compilation of some of its methods after one stage, headed by its tier.
std::string show_tiers(jit::Engine& jit, const cil::Module& program, vm::RunOptions options,
                       std::string_view stage, const std::function<bool(const vm::Method&)>& is_wanted);

}  // namespace cilfuzz::engines
