// What follows the colon in the engine name `jit:OPTION,...`.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jit/stages.hpp"

namespace cilfuzz::jit {

struct Fault;

inline constexpr std::string_view kRegistersPrefix = "registers/";
inline constexpr std::string_view kTieredOption = "tiered";
inline constexpr std::string_view kUntieredOption = "-tiered";
/// Of each kind, integer and SSE, for the allocator. It has more SSE registers than integer ones.
inline constexpr size_t kMinRegisters = 1;
inline constexpr size_t kMaxRegisters = 14;

#ifdef NDEBUG
inline constexpr bool kVerifiesByDefault = false;
#else
inline constexpr bool kVerifiesByDefault = true;
#endif

struct Options {
  // The core library is always compiled with the defaults of these four.
  std::bitset<kStages.size()> disabled;  ///< `-PASS`, or all passes for `O0`.
  size_t registers = kMaxRegisters;      ///< `registers/N`
  std::vector<const Fault*> faults;      ///< `fault/NAME`
  bool is_tiered = false;                ///< `tiered`, unless there is a `-tiered`.

  bool verifies_ir = kVerifiesByDefault;  ///< `verify`: after every stage.
  bool checks_code = true;                ///< `unchecked` leaves out the machine-code oracle.

  /// In some tier.
  bool runs(Stage stage) const {
    return !disabled[static_cast<size_t>(stage)] && (is_tiered || !info(stage).tier);
  }
};

/// Takes the options one by one, without their commas. Throws BadInput, with what would be accepted.
Options parse_options(std::span<const std::string> words);

/// What `-PASS` and `fault/NAME` accept.
std::vector<std::string_view> pass_names();
std::vector<std::string_view> fault_names();

}  // namespace cilfuzz::jit
