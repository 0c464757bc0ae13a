// How an engine is added: a class derived from Engine, and an EngineType that describes it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "oracles/verdict/engine.hpp"
#include "oracles/verdict/runtime.hpp"

namespace cilfuzz::verdict {

/// Only the name and `create` are needed. Its strings must last.
struct EngineType {
  std::string_view name;
  std::string_view description;
  bool follows_open_rules = false;  ///< See Runtime.
  /// Throws BadInput, and lists the options that there are. Without it, those of `modes` and `switches` are.
  std::function<void(const EngineSpec& spec)> check_options;
  /// Runs in a worker. The engine may use the breadcrumb to say how far it has got.
  std::function<std::unique_ptr<Engine>(Breadcrumb& breadcrumb)> create;
  /// Adds the options that a campaign tries with one seed. Without it, the seed picks one of the modes.
  std::function<EngineSpec(EngineSpec spec, uint64_t seed)> vary;
  /// Its optimisations, in the order in which they run.
  std::function<std::vector<Switch>(const EngineSpec& spec)> switches;
  /// What it compiles a program into, for a report. It runs in a worker.
  std::function<std::string(const EngineSpec& spec, const cil::Module& program)> show_code;
  /// Those of the generator that it supports, as --features lists them.
  std::string_view features = "all";
  std::vector<Mode> modes;
  /// Fills in whatever the members above do not say. It may throw as `check_options` does.
  std::function<void(Runtime& runtime)> describe;

  /// For `selftest`: each option that plants a bug, by the name of the bug.
  std::vector<Switch> planted_faults;
  /// Whether one of those suits the engine with these options. Without it, all do.
  std::function<bool(const EngineSpec& spec, const Switch& fault)> can_plant;

  // For an engine that starts other programs.
  bool takes_path = false;
  /// Runs before a campaign, and throws BadInput if the engine does not work.
  std::function<void(const EngineSpec& spec)> prepare;
  /// Shell commands that run NAME.exe in the working folder as the engine does. Each line is ended.
  std::function<std::string(const EngineSpec& spec, const std::string& name)> script;
  /// Changes whenever the programs that it starts do, or what they are started with.
  std::function<uint64_t(const EngineSpec& spec)> fingerprint;
  /// For a spec that is a Runtime::lender.
  std::function<std::unique_ptr<Lender>(const EngineSpec& spec)> create_lender;
};

/// Adds an engine to those that cli::run_command_line() offers, as their default.
void register_engine(EngineType type);
/// Hands over those that were registered, in order, and forgets them.
std::vector<EngineType> take_registered_engines();

}  // namespace cilfuzz::verdict
