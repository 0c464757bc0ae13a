// An engine as a user names it: NAME[:OPTION,...][=PATH].
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace cilfuzz::verdict {

inline constexpr std::string_view kOracleName = "interp";

struct EngineSpec {
  std::string name;
  std::vector<std::string> options;
  std::optional<std::string> path;

  /// Checks only the syntax, and throws BadInput. Runtime::describe() checks the rest.
  static EngineSpec parse(std::string_view text);
  /// Text that parse() reads back.
  std::string to_string() const;

  bool has(std::string_view option) const;
  /// Does nothing if the option is there already.
  void add(std::string_view option);
  EngineSpec with(std::string_view option) const;
  EngineSpec without(std::string_view option) const;

  bool operator==(const EngineSpec&) const = default;

  static auto fields(auto& self) { return std::tie(self.name, self.options, self.path); }
};

}  // namespace cilfuzz::verdict
