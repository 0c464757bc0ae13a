// Engines, and a folder for their files.
#pragma once

#include <cstdlib>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include "oracles/engines/engines.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::engines {

/// Sets a variable of this process for as long as it lives.
class Exported {
 public:
  Exported(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) before_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~Exported() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }
  Exported(const Exported&) = delete;
  Exported& operator=(const Exported&) = delete;

 private:
  const char* name_;
  std::optional<std::string> before_;
};

class EngineTest : public testing::Test {
 protected:
  /// Afresh each time, as a new run of cilfuzz would.
  static verdict::Runtime resolve(const std::string& engine) { return Registry().resolve(engine); }

  /// Returns its path. It can be executed.
  std::string write(const std::string& name, std::string_view content) const {
    formats::write_file_atomically(folder_ / name, content);
    chmod((folder_ / name).c_str(), S_IRWXU);
    return folder_ / name;
  }
  /// Returns the name of the engine.
  std::string engine_file(std::string_view content) const { return "@" + write("engine.json", content); }

  static std::string script_of(const verdict::Runtime& runtime) {
    return runtime.type->script(runtime.spec, "a");
  }

  formats::ScratchFolder folder_;
};

}  // namespace cilfuzz::engines
