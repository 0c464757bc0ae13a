// The code that a runtime made of a program's own methods, out of all that it has printed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracles/external/process.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::engines {

/// For a run whose only purpose is a listing.
inline constexpr external::Limits kListingLimits{.time = Seconds(5), .output = size_t{64} << 20};

/// "N.A/B`1::M", from a runtime's "N.A+B`1[int]:M[long](int):int" or "N.A/B`1<int>:M<long> (int)".
std::string method_name(std::string_view text);

/// The method of that name, if the program has one.
const cil::MethodDef* find_method(const cil::Module& program, std::string_view name);

class Listing {
 public:
  explicit Listing(const cil::Module& program) : program_(program) {}

  /// Takes the name as the runtime writes it. The lines of a method that is not the program's are dropped.
  void begin_method(std::string_view name);
  void add(std::string_view line);
  void end_method() { is_in_method_ = false; }

  /// Each method begins with "; Type::Method".
  const std::string& text() const { return text_; }

 private:
  const cil::Module& program_;
  bool is_in_method_ = false;
  std::string text_;
};

}  // namespace cilfuzz::engines
