// Changes to a program that keep its meaning, and take one kind of instruction out of a compiler's sight.
// Those that make a failure go away say what causes it, on any runtime.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "reference-runtime/cil/verifier.hpp"

namespace cilfuzz::triage {

struct Rewrite {
  enum class Kind : uint8_t {
    Convert,       ///< An implicit conversion is written out.
    Replace,       ///< An instruction gives way to others that mean the same.
    HideConstant,  ///< A constant operand comes from a call that is not inlined.
    Outline,       ///< An operation moves into such a call, or else such calls surround it.
    // These two have no subject.
    NoOptimization,  ///< Every method is marked `nooptimization`.
    NoHandlers,      ///< Every handler but `finally` is removed. That keeps the meaning if none was run.
  };

  Kind kind = Kind::Outline;
  /// What it applies to: a word_for() instructions; an opcode, for Replace; or an editing::UnusualOperand.
  std::string subject;

  /// It singles out one kind of instruction.
  bool is_narrow() const { return !subject.empty(); }

  /// That is not one which every program needs to carry its values, and so it says something of a cause.
  bool is_telling() const;

  auto operator<=>(const Rewrite&) const = default;
  static auto fields(auto& self) { return std::tie(self.kind, self.subject); }
};

/// "hide-constant"
std::string_view name_of(Rewrite::Kind kind);
/// "making the constant operand of `div` opaque"
std::string describe(const Rewrite& rewrite);

/// Each that would change a valid program, sorted.
std::vector<Rewrite> rewrites_for(const cil::Module& program);

/// To replace an instruction also moves it behind a call. So that cure says nothing if the call is enough.
void drop_implied(std::vector<Rewrite>& cures, const cil::Module& program);

/// What Kind::NoHandlers does to one method. Returns how many there were.
size_t remove_handlers(cil::MethodBody& body);

/// Changes every place that it applies to, and returns how many there were. The result may be invalid.
size_t apply(const Rewrite& rewrite, cil::Module& program);

}  // namespace cilfuzz::triage
