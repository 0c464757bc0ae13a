#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/core.h>

#include "oracles/engines/outside/coreclr/coreclr.hpp"
#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/listing.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines::coreclr {
namespace {

using namespace verdict;

/// CORE_ROOT would choose another runtime for corerun, and CORECLR_ loads a profiler.
constexpr std::array<std::string_view, 5> kSettingPrefixes{"DOTNET_", "COMPlus_", "CORE_", "CORECLR_",
                                                           "COREHOST_"};
constexpr std::array<std::string_view, 3> kLocators{"DOTNET_ROOT", "DOTNET_ROOT_X64", "DOTNET_ROOT_ARM64"};

/// How it refuses varargs, and how it refused methods with code in interfaces before version 3.
constexpr std::array<std::string_view, 3> kRefusals{"calling convention not supported",
                                                    "method in an interface", "Interface Method."};

/// Cuts the text at the last marker, and returns what followed it as far as a quote.
std::string cut_at(std::string& text, std::string_view marker) {
  const size_t found = text.rfind(marker);
  if (found == std::string::npos) return {};
  const std::string rest = text.substr(found + marker.size());
  text.erase(found);
  return rest.substr(0, rest.find('\''));
}

/// "lower.cpp:12", from "File: /src/jit/lower.cpp:12" or "File: /src/jit/lower.cpp Line: 12".
std::string place_in(std::string_view messages) {
  std::string place(line_after(messages, "File: ").value_or(""));
  const std::string line = cut_at(place, " Line: ");
  return place.substr(place.find_last_of("/\\") + 1) + (line.empty() ? "" : ":" + line);
}

/// "Assert failure(PID 7 [0x7], Thread: 7 [0x7]): Assertion failed 'x' in 'A:M()' during 'Phase' (IL size 9)"
bool read_assertion(Observation& run, std::string_view messages) {
  const size_t found = messages.find("Assert failure(");
  if (found == std::string_view::npos) return false;
  messages.remove_prefix(found);
  std::string text(line_after(messages, "): ").value_or(""));
  cut_at(text, " (IL size");
  const std::string phase = cut_at(text, " during '");
  run.method = method_name(cut_at(text, " in '"));
  if (!phase.empty()) text += fmt::format(" during '{}'", phase);
  // Many assertions have the same text.
  const std::string place = place_in(messages);
  const std::string suffix = place.empty() ? "" : " at " + place;
  run.outcome = Outcome::Assertion;
  run.breakage = {.stage = phase, .assertion = without_numbers(text) + suffix};
  run.reason = text + suffix;
  return true;
}

/// Both end in SIGABRT, as an unhandled exception does.
bool read_crash(Observation& run, std::string_view messages) {
  const auto has_line = [messages](std::string_view opening) {
    const size_t found = messages.find(opening);
    return found == 0 || (found != std::string_view::npos && messages[found - 1] == '\n');
  };
  if (has_line("Stack overflow.") || line_after(messages, "due to StackOverflowException")) {
    set_crash(run, Breakage::Cause::StackOverflow);
  } else if (line_after(messages, "System.AccessViolationException: Attempted to read or write protected")) {
    set_crash(run, Breakage::Cause::AccessViolation);
  }
  return run.broke();
}

bool read_failure(Observation& run, std::string_view messages) {
  if (read_assertion(run, messages) || read_crash(run, messages)) return true;
  if (line_after(messages, "Failed to create CoreCLR, HRESULT: 0x8007000E")) {
    run.outcome = Outcome::LimitExceeded;
    run.reason = ".NET cannot reserve the address space that it needs to start; see 'ulimit -v'";
    return true;
  }
  auto exception = line_after(messages, "Unhandled exception.");
  if (!exception) exception = line_after(messages, "Unhandled Exception: ");  // Before version 3.
  if (!exception) return false;
  read_exception(run, *exception, messages);
  if (std::any_of(kRefusals.begin(), kRefusals.end(),
                  [&](std::string_view words) { return run.reason.find(words) != std::string::npos; }))
    run.outcome = Outcome::Unsupported;
  return true;
}

}  // namespace

std::string_view knob_in(std::string_view variable) {
  if (!variable.starts_with("DOTNET_") && !variable.starts_with("COMPlus_")) return {};
  const std::string_view name = variable.substr(0, variable.find('=')).substr(variable.find('_') + 1);
  const bool has_small_letter =
      std::any_of(name.begin(), name.end(), [](unsigned char letter) { return std::islower(letter) != 0; });
  return has_small_letter ? name : "";
}

Conventions conventions() {
  return {.setting_prefixes = kSettingPrefixes,
          .locators = kLocators,
          .is_hexadecimal = [](std::string_view variable) { return !knob_in(variable).empty(); },
          .read_failure = read_failure};
}

}  // namespace cilfuzz::engines::coreclr
