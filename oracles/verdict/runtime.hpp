// The one description of a runtime under test. The generator, campaigns, triage and reports ask this value
// whatever they need to know, and never look at an engine's name.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/observation.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::verdict {

struct EngineType;

/// "cilfuzz 0.1.0", which is also the version of every engine built into it.
std::string_view version();

struct Version {
  std::string number;                  ///< "6.8.0.105", or nothing.
  std::string description{version()};  ///< All that a bug report should say.

  /// Whether the number is known, and less than this one.
  bool is_before(std::string_view other) const;
};

/// The core library that programs find there.
enum class Library : uint8_t {
  Unknown,    ///< It may lack anything.
  Framework,  ///< That of .NET or Mono.
  Reference,  ///< cilfuzz's own. The engine runs on the reference runtime, so a run is a pure function.
};

/// A way in which a runtime can run a program. A runtime lists its simplest first.
struct Mode {
  std::string name;
  std::string option;  ///< Chooses it.
  /// Triage asks one that does not for a second opinion.
  bool optimizes = true;
  /// Its share of a campaign's seeds. If no mode is the default, running in none has a weight of 1.
  uint32_t weight = optimizes ? 1 : 0;
  bool is_default = false;  ///< The runtime is in it unless an option chooses another.
  /// It compiles a method again once that is hot, so it gets programs that make methods hot.
  bool has_tiers = false;
  /// It changes what the library offers, as an instruction set does, and may be combined with any other.
  bool changes_library = false;
  bool is_always_tried = false;  ///< By `diff` and `triage`, where the default mode is right.
  bool is_as_shipped = false;    ///< It has none of cilfuzz's settings: users run the runtime so.
};

/// An optimisation that can be blamed for a failure.
struct Switch {
  std::string name;
  std::string option;  ///< Turns it off.
  /// It takes many optimisations with it, so two bugs that it cures may have nothing in common.
  bool is_broad = false;
};

struct Runtime {
  EngineSpec spec;
  /// Without version, path or options, but for those that make it another compiler: "mono:interp".
  std::string family;
  Version version;
  vm::Target target;
  Library library = Library::Unknown;
  /// The release of .NET whose documentation the library follows. The core library follows 10.
  int library_release = 10;
  /// The same runtime unoptimised, and with only those options that change what its library offers. The
  /// oracle asks it for the results of pure methods that the core library lacks.
  std::optional<EngineSpec> lender;

  // Lists of the generator's features, as --features and --avoid take them.
  std::string features = "all";
  std::string avoid;
  // As `avoid`, from a probe: what it has not implemented, and what it gets wrong in most programs.
  std::string lacks;
  std::string rare;

  std::vector<Mode> modes;
  /// Those that the spec leaves on, in the order in which they run.
  std::vector<Switch> switches;

  View view = View::Whole;
  /// Where ECMA-335 leaves behaviour open, it promises to do what the interpreter does.
  bool follows_open_rules = false;
  bool starts_processes = false;
  /// The paths of the programs and libraries in those processes whose coverage can guide a campaign.
  std::vector<std::string> traced;
  /// It runs miscompiled code on the real processor, and this runs the same code under an emulator.
  std::optional<EngineSpec> emulated;
  /// If not, the oracle's steps do not foretell how long a run takes.
  bool has_steady_pace = true;
  /// How many programs it wants to be told of in advance. See Engine::anticipate().
  size_t batch = 1;

  std::shared_ptr<const EngineType> type;

  // The same runtime with other options. These throw BadInput for an unknown option.
  Runtime as(EngineSpec other) const { return describe(type, std::move(other)); }
  Runtime with(std::string_view option) const { return as(spec.with(option)); }
  Runtime without(std::string_view option) const { return as(spec.without(option)); }
  /// With the options that a campaign tries for one seed, beside its own. A pure function.
  Runtime varied(uint64_t seed) const;
  /// In its mode that does not optimise, if it has one and is not in it.
  std::optional<Runtime> unoptimized() const;
  /// In place of the one that it is in. Null stands for the default. Its library stays the same.
  Runtime in_mode(const Mode* mode) const;

  /// The one that the options choose, leaving aside those that change the library; or null.
  const Mode* chosen_mode() const;
  /// The name of the one that it runs in with those options. Empty if it has no modes.
  std::string mode_name(const EngineSpec& options) const;

  std::string to_string() const { return spec.to_string(); }

  /// Throws BadInput for an unknown option, or a runtime that is not installed.
  static Runtime describe(std::shared_ptr<const EngineType> type, EngineSpec spec);
};

}  // namespace cilfuzz::verdict
