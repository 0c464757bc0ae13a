#include <algorithm>
#include <array>
#include <csignal>

#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/mono/mono.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines::mono {
namespace {

using namespace verdict;

constexpr std::array<std::string_view, 1> kSettingPrefixes{"MONO_"};
constexpr std::array<std::string_view, 3> kLocators{"MONO_PATH", "MONO_CFG_DIR", "MONO_GAC_PREFIX"};
constexpr std::array<std::string_view, 3> kLastWords{
    "* Assertion", "\n=========================================================", "Stacktrace:\n"};

/// "* Assertion at mini.c:12, condition `x' not met"
bool read_assertion(Observation& run, std::string_view messages) {
  for (const std::string_view marker : {"* Assertion", "* Error", "** ERROR"}) {
    const size_t found = messages.find(marker);
    if (found == std::string_view::npos) continue;
    run.outcome = Outcome::Assertion;
    run.reason = line_after(messages.substr(found), " ").value_or("");
    std::replace(run.reason.begin(), run.reason.end(), '`', '\'');
    // Many assertions read alike, and only their lines tell them apart.
    const std::string_view place =
        std::string_view(run.reason).substr(std::min(run.reason.find(".c:"), run.reason.size()));
    run.breakage.assertion = without_numbers(run.reason);
    if (!place.empty())
      run.breakage.assertion.append(" at ").append(place.substr(3, place.find_first_of(", ") - 3));
    return true;
  }
  return false;
}

/// It catches a signal, names it, and aborts.
bool read_signal(Observation& run, std::string_view messages) {
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}) {
    if (!line_after(messages, "Got a " + external::signal_name(signal))) continue;
    set_crash(run, Breakage::Cause::Signal, signal);
    return true;
  }
  return false;
}

bool read_failure(Observation& run, std::string_view messages) {
  if (read_assertion(run, messages)) return true;
  const std::optional<std::string_view> exception = line_after(messages, "Unhandled Exception:");
  if (exception == "StackOverflowException" || line_after(messages, "Stack overflow: IP")) {
    set_crash(run, Breakage::Cause::StackOverflow);
    return true;
  }
  if (!exception) return read_signal(run, messages);
  read_exception(run, *exception, messages);
  return true;
}

}  // namespace

Conventions conventions() {
  return {.setting_prefixes = kSettingPrefixes,
          .locators = kLocators,
          .last_words = kLastWords,
          .end_of_report = "Native stacktrace:",
          .read_failure = read_failure};
}

}  // namespace cilfuzz::engines::mono
