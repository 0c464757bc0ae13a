// An installed runtime that runs programs in a process of its own.
#pragma once

#include <functional>

#include "oracles/engines/outside/conventions.hpp"
#include "oracles/engines/outside/installations.hpp"
#include "oracles/engines/outside/launch.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::engines {

class Host {
 public:
  /// Runs the same program again, in a process of its own.
  using Rerun = std::function<verdict::Observation(const Launch& launch)>;

  /// With a view of more than a command's, it must have the reflection that Loader.cs needs.
  Host(Settings given, verdict::View its_view, std::vector<Conventions> its_conventions);
  virtual ~Host() = default;

  /// Throws BadInput for an unknown option.
  virtual Launch launch(const verdict::EngineSpec& spec) const = 0;
  /// Whether the spec has an option that takes the place of this one of the engine file.
  virtual bool overrides(const verdict::EngineSpec& /*spec*/, std::string_view /*option*/) const {
    return false;
  }
  /// Fills in what the settings do not say. It is called often, and starts no process.
  virtual void describe(verdict::Runtime& runtime) const = 0;
  /// See EngineType.
  virtual uint64_t fingerprint() const = 0;
  virtual std::string show_code(const verdict::EngineSpec& /*spec*/, const cil::Module& /*program*/) const {
    return {};
  }
  /// Settles by experiment what the runtime left unsaid about a run.
  virtual void look_closer(verdict::Observation& /*run*/, const verdict::EngineSpec& /*spec*/,
                           const cil::Module& /*program*/, const Rerun& /*rerun*/) const {}

  const Settings settings;
  const verdict::View view;
  const std::vector<Conventions> conventions;

 protected:
  /// With the variables of the engine file, and with none of this process's settings.
  Launch base_launch() const { return base_launch_; }
  /// What a program prints when it is asked about itself. Throws BadInput if it fails.
  std::string ask(const std::string& program, const std::string& question) const;
  /// Of the files that these words name, of the settings, and of the variables that locate the runtime.
  uint64_t fingerprint_with(std::vector<std::string> words) const;
  /// The same, with every binary that the runtime loads when it is started.
  uint64_t fingerprint_of_process() const;

 private:
  Launch base_launch_;
};

/// `type` has the name and the description.
verdict::EngineType hosted_engine_type(verdict::EngineType type, std::shared_ptr<EngineFiles> files,
                                       Installations<Host>::Finder finder);

}  // namespace cilfuzz::engines
