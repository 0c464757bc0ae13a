// The engines that can be named. Adding one is a class derived from Engine, and a call of register_engine().
#pragma once

#include <list>
#include <memory>
#include <string_view>

#include "oracles/external/runtime.hpp"
#include "oracles/verdict/breadcrumb.hpp"
#include "oracles/verdict/engine.hpp"
#include "oracles/verdict/engine_spec.hpp"

namespace cilfuzz::verdict {

using external::Switch;

struct EngineType {
  std::string_view name;
  std::string_view description;
  /// Where ECMA-335 leaves behaviour open, it promises to do what the interpreter does.
  bool follows_open_rules = false;
  /// Throws as resolve_engine() does, and lists the options that there are. Null if there are none.
  void (*check_options)(const EngineSpec& spec) = nullptr;
  /// Runs in a worker. The engine may use the breadcrumb to say how far it has got.
  std::unique_ptr<Engine> (*create)(Breadcrumb& breadcrumb) = nullptr;
  /// Adds the options that a campaign tries with one seed. Null if there are none.
  EngineSpec (*vary)(EngineSpec spec, uint64_t seed) = nullptr;
  /// Those that a spec leaves on, in the order in which they run. Null if there are none.
  std::vector<Switch> (*switches)(const EngineSpec& spec) = nullptr;
  /// For an engine that starts other programs: what its path or its engine file says about them.
  const external::Settings& (*settings)(const EngineSpec& spec) = nullptr;
  /// Null if it is that of cilfuzz.
  std::string (*version)(const EngineSpec& spec) = nullptr;
  /// Runs before a campaign, and throws BadInput if the engine does not work. May be null.
  void (*prepare)(const EngineSpec& spec) = nullptr;
  /// What it compiles a program into, for a report. It runs in a worker, and starts no process. May be null.
  std::string (*show_code)(const EngineSpec& spec, const cil::Module& program) = nullptr;
  /// Those of the generator that it supports, as --features lists them.
  std::string_view features = "all";
  /// It is another runtime, which runtime_of() describes.
  bool is_outside = false;

  bool starts_processes() const { return settings != nullptr; }
};

const std::list<EngineType>& engine_types();
/// Call it before any worker starts. Throws BadInput if the name is taken. Its strings must last.
void register_engine(const EngineType& type);
/// The last to be registered.
std::string_view default_engine();

/// Also takes "@FILE". Throws BadInput for an unknown engine or option, or a runtime that is not installed.
EngineSpec resolve_engine(std::string_view text);

// These take a resolved spec.
const EngineType& type_of(const EngineSpec& spec);
/// A pure function. Options that the spec has already stay as they are.
EngineSpec varied(const EngineSpec& spec, uint64_t seed);
std::vector<Switch> switches_of(const EngineSpec& spec);
/// How many programs it wants to be told of in advance, as Case::upcoming; or 1.
size_t batch_size(const EngineSpec& spec);
/// As a bug report should give it.
std::string version_of(const EngineSpec& spec);

/// "cilfuzz 0.1.0", which is also the version of every engine built into it.
std::string_view version();

}  // namespace cilfuzz::verdict
