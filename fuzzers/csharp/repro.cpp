// From a failing program to C# that is known to fail too.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "fuzzers/csharp/context.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"

namespace cilfuzz::csharp {
namespace {

class Retargeter final : public cil::Rewriter {
 public:
  Retargeter(cil::Module& compiled, const cil::Module& original) : Rewriter(compiled, compiled) {
    for (uint32_t id = 0; id < original.type_name_count(); ++id) {
      const cil::TypeName& name = original[cil::TypeNameId{id}];
      if (!name.assembly.empty()) homes_[name.name] = name.assembly;
    }
    compiled.assembly_references = original.assembly_references;
    // The mscorlib of .NET forwards only the classes of 2012.
    for (const cil::AssemblyName& reference : original.assembly_references) {
      if (reference.name == "System.Private.CoreLib") default_home_ = reference.name;
    }
  }

 private:
  cil::TypeNameId map_name(cil::TypeNameId id) override {
    cil::TypeName name = from_[id];
    if (name.assembly.empty()) return Rewriter::map_name(id);
    // No mscorlib offers Unsafe, which has an assembly of that name to itself.
    const bool is_apart = name.name == "System.Runtime.CompilerServices.Unsafe";
    name.assembly = homes_.try_emplace(name.name, is_apart ? name.name : default_home_).first->second;
    std::vector<cil::AssemblyName>& references = to_.assembly_references;
    if (std::none_of(references.begin(), references.end(),
                     [&](const cil::AssemblyName& each) { return each.name == name.assembly; }))
      references.push_back(is_apart ? cil::AssemblyName{.name = name.assembly} : cil::mscorlib_reference());
    return to_.intern(std::move(name));
  }

  std::map<std::string, std::string> homes_;
  std::string default_home_ = "mscorlib";
};

cil::Module build(const Roslyn& roslyn, const std::string& text, const cil::Module& original) {
  try {
    return retarget(roslyn.compile(text), original);
  } catch (const BadInput& error) {
    refuse(fmt::format("Roslyn does not accept the nearest C# ({})", error.what()));
  }
}

}  // namespace

std::string build_script(std::string_view name, int release) {
  const bool is_classic = release < 3;
  const std::string framework = is_classic     ? "net48"
                                : release == 3 ? "netcoreapp3.1"
                                               : fmt::format("net{}.0", release);
  return fmt::format(
      "mkdir -p project && cp {0}.cs project\n"
      "echo '<Project Sdk=\"Microsoft.NET.Sdk\"><PropertyGroup><TargetFramework>{1}</TargetFramework>\n"
      "  <OutputType>Exe</OutputType><UseAppHost>false</UseAppHost><LangVersion>latest</LangVersion>\n"
      // Some intrinsics are marked as experimental or as previews, which the SDK takes for errors.
      "  <NoWarn>SYSLIB5004</NoWarn><RunAnalyzers>false</RunAnalyzers>\n"
      "  <AllowUnsafeBlocks>true</AllowUnsafeBlocks></PropertyGroup></Project>' > project/{0}.csproj\n"
      "dotnet build project -c Release -o project/out && cp project/out/{0}.{2} {0}.exe\n",
      name, framework, is_classic ? "exe" : "dll");
}

cil::Module retarget(std::string_view assembly, const cil::Module& original) {
  cil::Module compiled = formats::read_assembly(assembly, "the compiled C#");
  // They speak to other compilers, and name classes that an older library lacks.
  compiled.attributes.clear();
  if (compiled.assembly) {
    compiled.assembly->identity.attributes.clear();
    compiled.assembly->security.clear();
  }
  Retargeter(compiled, original).apply(compiled);
  return compiled;
}

Repro checked_repro(const cil::Module& program, const std::optional<Roslyn>& roslyn,
                    const std::function<bool(const cil::Module&)>& still_fails) {
  using enum Spelling::Inlining;
  static constexpr std::array<Spelling, 5> kSpellings{
      {{Free}, {Never}, {NotIntoMain}, {Free, true}, {Never, true}}};
  Source source;
  std::set<std::string> tried;
  try {
    for (const Spelling spelling : kSpellings) {
      source = print(program, spelling);
      if (!roslyn) return {.obstacle = "no .NET SDK was found, with which to check that the C# fails too"};
      if (tried.insert(source.text).second && still_fails(build(*roslyn, source.text, program)))
        return {.text = std::move(source.text)};
    }
  } catch (const Unsupported& refusal) {
    return {.obstacle = refusal.what()};
  }
  if (source.departures.empty())
    return {.obstacle = "Roslyn compiles the same program in C# to other IL, which does not fail"};
  return {.obstacle = fmt::format("the nearest C# does not fail ({})", join(source.departures, "; "))};
}

}  // namespace cilfuzz::csharp
