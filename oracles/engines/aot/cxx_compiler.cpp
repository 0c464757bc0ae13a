#include "oracles/engines/aot/cxx_compiler.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "oracles/external/programs.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::engines {
namespace {

using external::Completion;
using external::find_program;

constexpr std::array<std::string_view, 3> kNames{"c++", "g++", "clang++"};
constexpr std::string_view kSanitize = "-fsanitize=";

Settings with_program(Settings settings) {
  settings.refuse({"command", "build", "resident", "launcher", "framework", "features", "avoid", "lacks",
                   "rare", "trace"});
  std::string program = find_program(settings.host, kNames);
  if (program.empty()) {
    std::istringstream text(settings.host);
    const std::vector<std::string> words{std::istream_iterator<std::string>(text), {}};
    if (words.size() > 1) {
      settings.host = words.front();
      settings.arguments.insert(settings.arguments.begin(), words.begin() + 1, words.end());
      program = find_program(settings.host, kNames);
    }
  }
  if (program.empty()) {
    throw BadInput(settings.host.empty()
                       ? "the engine aot needs a C++ compiler: run 'apt install g++', or name one as aot=PATH"
                       : fmt::format("there is no C++ compiler '{}'", settings.host));
  }
  settings.host = std::move(program);
  return settings;
}

std::vector<std::string> environment_of(const Settings& settings) {
  std::vector<std::string> environment;
  for (const Variable& variable : settings.environment)
    environment.push_back(variable.name + "=" + variable.value);
  return environment;
}

bool is_sanitizer(std::string_view flag) { return flag.starts_with(kSanitize); }

void refuse_process_sanitizers(std::span<const std::string> flags) {
  for (const std::string& flag : flags) {
    for (const std::string_view name : {"address", "memory", "thread", "leak"}) {
      if (!is_sanitizer(flag) || flag.find(name) == std::string::npos) continue;
      throw BadInput(fmt::format(
          "the engine aot cannot use {}, since that needs a program of its own; 'cilfuzz aot' makes one",
          flag));
    }
  }
}

}  // namespace

CxxCompiler::CxxCompiler(Settings given)
    : settings_(with_program(std::move(given))),
      environment_(environment_of(settings_)),
      version_(ask("--version")) {
  refuse_process_sanitizers(settings_.arguments);
  // A report must end the run, or it would go unseen.
  sanitizer_flags_ = {"-fno-sanitize-recover=all"};
  if (version_.find("clang") != std::string::npos) {
    // It leaves a sanitizer's runtime out of a shared object, unless it is told otherwise.
    sanitizer_flags_.insert(sanitizer_flags_.end(),
                            {"-shared-libsan", "-Wl,-rpath," + ask("--print-runtime-dir")});
  } else {
    // Without it, GCC 12 takes `0.0 - double(i)` for `-double(i)`, which is -0.0 for 0.
    float_flags_.emplace_back("-frounding-math");
  }
  if (!settings_.version.empty()) version_ = settings_.version;
}

std::string CxxCompiler::ask(std::string question) const {
  const std::string answer = external::output_of({{settings_.host, std::move(question)}, environment_});
  return answer.substr(0, answer.find('\n'));
}

uint64_t CxxCompiler::fingerprint() const {
  // GCC's driver does none of the work itself.
  return settings_.fingerprint({settings_.host, ask("-print-prog-name=cc1plus")},
                               {"CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
                                "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS"});
}

std::vector<std::string> CxxCompiler::command(std::span<const std::string> flags) const {
  std::vector<std::string> words{
      settings_.host, "-std=c++20", "-shared", "-fPIC", "-fvisibility-inlines-hidden", "-pipe", "-w"};
  words.insert(words.end(), float_flags_.begin(), float_flags_.end());
  words.insert(words.end(), flags.begin(), flags.end());
  words.insert(words.end(), settings_.arguments.begin(), settings_.arguments.end());
  if (std::any_of(words.begin(), words.end(), is_sanitizer))
    words.insert(words.end(), sanitizer_flags_.begin(), sanitizer_flags_.end());
  return words;
}

Completion CxxCompiler::compile(const std::string& source, const std::string& output,
                                std::span<const std::string> flags, Seconds time_limit) const {
  external::Invocation invocation{command(flags), environment_, {time_limit, settings_.memory_limit}};
  invocation.arguments.insert(invocation.arguments.end(), {source, "-o", output});
  // Its own temporary files then go when the source does, even if it is killed.
  invocation.environment.insert(invocation.environment.begin(),
                                {"TMPDIR=" + source.substr(0, source.rfind('/')), "LC_ALL=C"});
  return run(invocation);
}

std::string first_error(const Completion& compilation) {
  const std::string& text = compilation.error_output;
  const size_t begin = text.find("error: ");
  if (begin == std::string::npos) return "it " + compilation.describe() + compilation.complaint();
  return text.substr(begin, text.find('\n', begin) - begin);
}

bool met_a_limit(const Completion& compilation) {
  if (compilation.cause == Completion::Cause::Signalled) return external::is_from_outside(compilation.number);
  // How a driver words what became of the compiler proper.
  constexpr std::array<std::string_view, 6> kWords{"out of memory",   "memory exhausted",
                                                   "error: Killed",   "error: Terminated",
                                                   "command: Killed", "command: Terminated"};
  return compilation.cause != Completion::Cause::Exited ||
         std::any_of(kWords.begin(), kWords.end(), [&](std::string_view words) {
           return compilation.error_output.find(words) != std::string::npos;
         });
}

}  // namespace cilfuzz::engines
