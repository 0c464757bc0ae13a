// Run. An engine's name goes in, and a Runtime comes out, whose Engine turns a program into an Observation.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "oracles/verdict/registry.hpp"

namespace cilfuzz::engines {

class EngineFiles;

/// The engines that can be named.
class Registry {
 public:
  /// Those that are built in, and `more`. Throws BadInput if a name is taken, or is not plain.
  explicit Registry(std::vector<verdict::EngineType> more = {});

  /// Takes NAME[:OPTION,...][=PATH] or @FILE. Throws BadInput for an unknown engine or option, or a runtime
  /// that is not installed.
  verdict::Runtime resolve(std::string_view text) const;

  const std::vector<std::shared_ptr<const verdict::EngineType>>& types() const { return types_; }
  std::vector<std::string_view> names() const;
  /// The last to be added.
  std::string_view default_name() const { return types_[1]->name; }

 private:
  verdict::EngineSpec spec_for_file(const std::string& marked_path) const;

  std::shared_ptr<EngineFiles> files_;
  std::vector<std::shared_ptr<const verdict::EngineType>> types_;
};

/// A library of its own defines this, since only it needs Unicorn and Zydis.
verdict::EngineType jit_engine_type();

}  // namespace cilfuzz::engines
