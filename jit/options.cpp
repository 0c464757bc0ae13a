#include "jit/options.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "jit/faults/faults.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit {
namespace {

constexpr std::string_view kFaultPrefix = "fault/";

Stage pass_named(std::string_view name) {
  const std::optional<Stage> stage = stage_named(name);
  if (stage && info(*stage).is_optional) return *stage;
  throw BadInput(
      fmt::format("the JIT has no pass '{}' to switch off; it has {}", name, fmt::join(pass_names(), ", ")));
}

const Fault& fault_named(std::string_view name) {
  const std::span<const Fault> faults = all_faults();
  const auto found =
      std::find_if(faults.begin(), faults.end(), [&](const Fault& fault) { return fault.name == name; });
  if (found != faults.end()) return *found;
  throw BadInput(
      fmt::format("the JIT has no planted fault '{}'; it has {}", name, fmt::join(fault_names(), ", ")));
}

size_t register_count(std::string_view digits) {
  size_t count = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, count).ptr == end && count >= kMinRegisters &&
      count <= kMaxRegisters)
    return count;
  throw BadInput(fmt::format("'{}{}' needs a number from {} to {}", kRegistersPrefix, digits, kMinRegisters,
                             kMaxRegisters));
}

}  // namespace

Options parse_options(std::span<const std::string> words) {
  Options options;
  for (const std::string_view word : words) {
    if (word == "O0") {
      for (const StageInfo& row : kStages) options.disabled[static_cast<size_t>(row.stage)] = row.is_optional;
    } else if (word == "verify") {
      options.verifies_ir = true;
    } else if (word == "unchecked") {
      options.checks_code = false;
    } else if (word == kTieredOption || word == kUntieredOption) {
      options.is_tiered = std::find(words.begin(), words.end(), kUntieredOption) == words.end();
    } else if (word.starts_with('-')) {
      options.disabled.set(static_cast<size_t>(pass_named(word.substr(1))));
    } else if (word.starts_with(kFaultPrefix)) {
      options.faults.push_back(&fault_named(word.substr(kFaultPrefix.size())));
    } else if (word.starts_with(kRegistersPrefix)) {
      options.registers = register_count(word.substr(kRegistersPrefix.size()));
    } else {
      throw BadInput(
          fmt::format("the JIT has no option '{}'; it has O0, -PASS, tiered, registers/N, verify, unchecked "
                      "and fault/NAME",
                      word));
    }
  }
  return options;
}

std::vector<std::string_view> pass_names() {
  std::vector<std::string_view> names;
  for (const StageInfo& row : kStages) {
    if (row.is_optional) names.push_back(row.name);
  }
  return names;
}

std::vector<std::string_view> fault_names() {
  std::vector<std::string_view> names;
  for (const Fault& fault : all_faults()) names.push_back(fault.name);
  return names;
}

}  // namespace cilfuzz::jit
