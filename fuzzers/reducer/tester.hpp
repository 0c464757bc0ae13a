// What decides whether a candidate still fails.
#pragma once

#include <exception>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::reducer {

struct Candidate {
  cil::Module module;  ///< Valid.
  std::string text;    ///< The same, as ILAsm.
};

/// A tester throws this to give up on the tests that are running. The reduction ends with the best so far.
struct Interrupted : std::exception {};

class Tester {
 public:
  virtual ~Tester() = default;

  /// How many candidates it tests at once.
  virtual size_t width() const = 0;
  /// For each of up to width() candidates, whether it fails as the original does.
  virtual std::vector<bool> still_fail(std::span<const Candidate> candidates) = 0;

  /// Whether the interpreter can run the original. If not, what the program's code and metadata mean is
  /// unknown.
  virtual bool is_understood() const = 0;
  /// What the interpreter prints for a program, however that ends.
  virtual std::string output_of(const std::string& text) = 0;

  /// Whether the runtime under test may have bugs in the corners that editing::corners_of() names.
  virtual bool fears_corners() const { return false; }
  /// Called on the result, since a tester may take short cuts. If they have misled it, it returns false, and
  /// takes no more.
  virtual bool confirm(const Candidate& /*result*/) { return true; }
};

}  // namespace cilfuzz::reducer
