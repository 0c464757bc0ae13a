// A small program as C#, and that C# as a program again. docs/csharp.md says what C# can and cannot say.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracles/external/roslyn.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::csharp {

using external::Roslyn;

/// Ways to write one program. The default is the plainest, and the others keep more compilers' bugs.
struct Spelling {
  /// Roslyn's IL is often shorter than the program's, so that a JIT would inline more of it.
  enum class Inlining : uint8_t {
    Free,
    Never,        ///< Methods are `NoInlining`, which on .NET also stops their tail calls.
    NotIntoMain,  ///< Main is `NoOptimization`.
  };

  Inlining inlining = Inlining::Free;
  /// A local that the IL leaves to `.locals init` is not assigned.
  bool skips_zeroing = false;
};

struct Source {
  std::string text;
  /// Where it must compile to other IL than the program's: "C# has no `tail.` prefix". A compiler's bug may
  /// depend on the difference.
  std::vector<std::string> departures;
};

/// Throws Unsupported if C# cannot say it: "C# has no fault handler".
Source print(const cil::Module& program, Spelling spelling = {});

/// Shell commands that build NAME.cs in the working folder into NAME.exe, for a release of .NET and with its
/// SDK or a later one. Before release 3, the program refers to mscorlib. Each line is ended.
std::string build_script(std::string_view name, int release);

/// The code of a compiled assembly, with each outside type taken from where `original` takes it, or else from
/// its core library. So any runtime that runs the original can run this, if it has the methods that the C#
/// calls.
cil::Module retarget(std::string_view assembly, const cil::Module& original);

/// One of the two is empty.
struct Repro {
  std::string text;
  std::string obstacle;  ///< Why there is no C#, as a sentence without its full stop.
};

/// C# for a failing program, which `still_fails` has confirmed in its compiled form. It should ask for the
/// same failure and the same right result, since a departure can change what the program means. Up to five
/// spellings are tried, and each takes Roslyn about a second.
Repro checked_repro(const cil::Module& program, const std::optional<Roslyn>& roslyn,
                    const std::function<bool(const cil::Module&)>& still_fails);

}  // namespace cilfuzz::csharp
