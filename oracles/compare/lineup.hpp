// The runtimes that take part in a comparison, each in its role.
#pragma once

#include <optional>
#include <vector>

#include "oracles/verdict/omissions.hpp"
#include "oracles/verdict/runtime.hpp"

namespace cilfuzz::compare {

using verdict::EngineSpec;
using verdict::Runtime;

struct Lineup {
  /// Under test, as the user named them.
  std::vector<Runtime> engines;
  /// Says what a program should do, in place of the oracle. That still decides whether it is well defined.
  std::optional<Runtime> reference;
  /// With one, an engine fails only where this is right.
  std::optional<Runtime> baseline;
  /// Asked only about failures, by triage.
  std::vector<Runtime> also;
  /// What the user wants no program to have, as --avoid lists it.
  std::string avoid;

  /// The engines, the reference and the baseline.
  std::vector<Runtime> running() const;
  std::vector<EngineSpec> specs() const;
  /// That of the oracle, and of generated programs: of those that run, the one that leaves most open. Throws
  /// BadInput if their pointers differ in size.
  vm::Target target() const;

  /// What the user avoids, and what those that run lack. `with_rare` adds what they get wrong.
  verdict::Omissions omissions(bool with_rare) const;

  /// One of its runtimes, with the options of the spec.
  Runtime describe(const EngineSpec& spec) const;
  /// The baseline, with whatever options were added to the engine since the user named it. It keeps a mode
  /// that it was named with, and goes without one that it lacks.
  Runtime baseline_for(const Runtime& engine) const;
};

}  // namespace cilfuzz::compare
