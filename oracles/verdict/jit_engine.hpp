// The project's own JIT as an engine under test.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "oracles/verdict/breadcrumb.hpp"
#include "oracles/verdict/engine.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::jit {
class Engine;
}

namespace cilfuzz::verdict {

/// For register_engine(). It is a library of its own, since only it needs Unicorn and Zydis.
EngineType jit_engine_type();

/// What may follow kFaultPrefix.
std::vector<std::string_view> planted_faults();

/// The JIT itself, as the spec describes it, with its progress going to the breadcrumb.
/// `compilation_allowance` is read as each stage begins, so it must last as long as the JIT does.
std::unique_ptr<jit::Engine> create_jit(const EngineSpec& spec, Breadcrumb& breadcrumb,
                                        const Seconds& compilation_allowance);

}  // namespace cilfuzz::verdict
