// The rules that say when a run has no single right answer, and the marks that they leave on it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace cilfuzz::interpreter {

enum class Standing : uint8_t {
  DeFacto,        ///< The standard is loose, but runtimes agree. A finding that rests on it says so.
  Open,           ///< Our engines agree with each other. An outside runtime may differ.
  Undefined,      ///< Anything may happen. Found by the checking mode.
  Indeterminate,  ///< No two engines need agree. Found by the checking mode and its reruns.
};

enum class Rule : uint8_t {
#define RULE(name, ...) name,
#include "oracles/interpreter/rules.def"
#undef RULE
};

struct RuleInfo {
  Standing standing;
  std::string_view name;     ///< Stable, such as "shift-count".
  std::string_view section;  ///< Of ECMA-335.
  std::string_view explanation;
};

inline constexpr std::array kRules{
#define RULE(name, standing, ...) RuleInfo{Standing::standing, __VA_ARGS__},
#include "oracles/interpreter/rules.def"
#undef RULE
};

constexpr const RuleInfo& info(Rule rule) { return kRules[static_cast<size_t>(rule)]; }

/// Where a rule first applied in a run: always in the program, never in the core library.
struct Mark {
  Rule rule{};
  std::string method;  ///< "Program::Main", or empty if the place is not known.
  uint32_t il_offset = 0;
  std::string detail;  ///< May be empty.
};

/// One line: "shift-count at Program::Main IL_0004: the shift count is ... (ECMA-335 III.3.58)".
std::string describe(const Mark& mark);

}  // namespace cilfuzz::interpreter
