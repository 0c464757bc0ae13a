// From the name of an engine to the installed program that it means.
//
// Each is looked for once, and workers inherit the answer. So a campaign keeps to the engine file and the
// version that it began with.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "oracles/engines/outside/settings.hpp"
#include "oracles/verdict/engine_spec.hpp"

namespace cilfuzz::engines {

/// "@my.json" is short for "KIND=@my.json".
inline constexpr char kEngineFileMark = '@';

/// Each is read once, since it may be a pipe. Every function throws BadInput.
class EngineFiles {
 public:
  const Settings& read(const std::string& marked_path);
  /// From its file, if it names one.
  Settings settings_of(const verdict::EngineSpec& spec);

 private:
  std::map<std::string, Settings> files_;
};

/// Those of one kind.
template <class Installed>
class Installations {
 public:
  /// Throws BadInput if it is not there, and says how to install it.
  using Finder = std::function<std::unique_ptr<Installed>(Settings settings)>;

  Installations(std::shared_ptr<EngineFiles> files, Finder finder)
      : files_(std::move(files)), finder_(std::move(finder)) {}

  const Installed& find(const verdict::EngineSpec& spec) {
    std::unique_ptr<Installed>& installed = found_[spec.path];
    if (!installed) installed = finder_(files_->settings_of(spec));
    return *installed;
  }

 private:
  std::shared_ptr<EngineFiles> files_;
  Finder finder_;
  std::map<std::optional<std::string>, std::unique_ptr<Installed>> found_;
};

}  // namespace cilfuzz::engines
