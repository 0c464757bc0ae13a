// What decides whether a candidate still fails.
#pragma once

#include <exception>
#include <span>
#include <string>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::reducer {

/// A tester throws this to give up on the tests that are running. The reduction ends with the best so far.
struct Interrupted : std::exception {};

/// Every program that it is given is valid.
class Tester {
 public:
  virtual ~Tester() = default;

  /// How many candidates it tests at once.
  virtual size_t width() const = 0;
  /// For each of up to width() candidates, whether it fails as the original does.
  virtual std::vector<bool> still_fail(std::span<const cil::Module> candidates) = 0;

  /// How many more it would like to be told of in advance, since it tests many in the time of one.
  virtual size_t foresight() const { return 0; }
  /// These may be tested soon.
  virtual void foresee(std::span<const cil::Module> /*candidates*/) {}

  /// Whether the interpreter can run the original. If not, what the program's code and metadata mean is
  /// unknown.
  virtual bool is_understood() const = 0;
  /// What the interpreter prints for a program, however that ends.
  virtual std::string output_of(const cil::Module& program) = 0;

  /// Whether the runtime under test may have other bugs, which editing::unusual_il_in() would lead to.
  virtual bool avoids_unusual_il() const { return false; }
  /// While this is set, it need not make sure that a candidate has one right result. Returns
  /// whether that saves anything.
  virtual bool take_for_well_defined(bool /*does*/) { return false; }
  /// Called on the result, since a tester may take short cuts. If they have misled it, it returns false, and
  /// takes no more.
  virtual bool confirm(const cil::Module& /*result*/) { return true; }
};

}  // namespace cilfuzz::reducer
