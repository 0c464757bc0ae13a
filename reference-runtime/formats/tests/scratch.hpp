// What tests of files need: a folder that removes itself, and the message of an expected error.
#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <sys/wait.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {

struct CommandResult {
  int exit_code = 0;
  std::string output;  ///< Standard output and standard error.
};

inline CommandResult run_shell(const std::string& command) {
  FILE* pipe = ::popen(("exec 2>&1; " + command).c_str(), "r");
  ensure(pipe != nullptr, "a test can start a shell");
  std::string output;
  std::array<char, 4096> buffer;
  while (const size_t size = std::fread(buffer.data(), 1, buffer.size(), pipe))
    output.append(buffer.data(), size);
  const int status = ::pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

class ScratchFolder {
 public:
  ScratchFolder() { ensure(::mkdtemp(path_.data()) != nullptr, "a test can make a temporary folder"); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { run_shell("rm -rf " + path_); }

  std::string operator/(const std::string& name) const { return path_ + "/" + name; }
  CommandResult run(const std::string& command) const { return run_shell("cd " + path_ + " && " + command); }

 private:
  std::string path_ = "/tmp/cilfuzz-test-XXXXXX";
};

template <class Error = BadInput, class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace cilfuzz::formats
