// The marks that one run has earned.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "oracles/interpreter/code.hpp"
#include "oracles/interpreter/rules.hpp"

namespace cilfuzz::interpreter {

/// An instruction of the program.
struct Place {
  Code* code = nullptr;  ///< Null if no method of the program was running.
  uint32_t at = 0;
};

Mark mark_at(Rule rule, Place place, std::string detail = {});

class Journal {
 public:
  bool has(Rule rule) const { return seen_[static_cast<size_t>(rule)]; }
  /// Only the first place of each rule is kept.
  void add(Rule rule, Place place, std::string detail = {});
  void add(Mark mark);

  const std::vector<Mark>& open() const { return open_; }
  const std::vector<Mark>& de_facto() const { return de_facto_; }
  const std::optional<Mark>& violation() const { return violation_; }

  // What `ckfinite` throws is open only if the program goes on to ask, so its exceptions are followed.
  void remember_ckfinite(vm::GuestAddress exception) { ckfinite_exceptions_.insert(exception); }
  /// For an address that now holds another object.
  void forget_ckfinite(vm::GuestAddress address) { ckfinite_exceptions_.erase(address); }
  bool came_from_ckfinite(vm::GuestAddress object) const {
    return !ckfinite_exceptions_.empty() && ckfinite_exceptions_.contains(object);
  }

 private:
  std::bitset<kRules.size()> seen_;
  std::vector<Mark> open_;
  std::vector<Mark> de_facto_;
  std::optional<Mark> violation_;
  std::unordered_set<vm::GuestAddress> ckfinite_exceptions_;
};

/// Whether a test against this class tells apart the exceptions that runtimes throw for `ckfinite`.
bool tells_ckfinite_exceptions_apart(const vm::Class& type);

}  // namespace cilfuzz::interpreter
