// A small program as C#, and that C# as a program again. docs/reports.md says what C# can and cannot say.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::csharp {

enum class Spelling : uint8_t {
  Plain,    ///< As a person would write it.
  Literal,  ///< Closer to the IL: a local that the IL leaves to `.locals init` is not assigned.
};

struct Source {
  std::string text;
  /// Where it must compile to other IL than the program's: "C# has no `tail.` prefix". A compiler's bug may
  /// depend on the difference.
  std::vector<std::string> departures;
};

/// The program must be valid. Throws Unsupported if C# cannot say it: "C# has no fault handler".
Source print(const cil::Module& program, Spelling spelling = Spelling::Plain);

/// The C# compiler of a .NET SDK.
class Roslyn {
 public:
  /// That of the first `dotnet` with an SDK beside it: `host` if given, that in DOTNET_ROOT, or one on PATH.
  static std::optional<Roslyn> find(const std::string& host = {});

  /// "10.0.401"
  const std::string& sdk_version() const { return sdk_version_; }

  /// An optimised assembly, built against the SDK's framework. Throws BadInput with the first error.
  std::string compile(const std::string& text) const;

 private:
  std::string host_;
  std::string compiler_;
  std::string references_;
  std::string sdk_version_;
};

/// The code of a compiled assembly, with each outside type taken from where `original` takes it, or else from
/// mscorlib. So any runtime that runs the original can run this, if it has the methods that the C# calls.
cil::Module retarget(std::string_view assembly, const cil::Module& original);

/// One of the two is empty.
struct Repro {
  std::string text;
  std::string obstacle;  ///< Why there is no C#, as a sentence without its full stop.
};

/// C# for a failing program, which `still_fails` has confirmed in its compiled form. Each spelling that is
/// tried takes Roslyn about a second.
Repro checked_repro(const cil::Module& program, const std::optional<Roslyn>& roslyn,
                    const std::function<bool(const cil::Module&)>& still_fails);

}  // namespace cilfuzz::csharp
