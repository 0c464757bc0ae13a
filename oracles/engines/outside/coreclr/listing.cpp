// What the JIT says of the methods that it compiles.
#include "oracles/engines/outside/listing.hpp"

#include <array>

#include "oracles/engines/outside/coreclr/coreclr.hpp"
#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/resident.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines::coreclr {

std::string machine_code(Launch launch, const cil::Module& program, bool has_tiers) {
  const external::TemporaryFolder folder;
  const std::string assembly = folder / "program.exe";
  const std::string file = folder / "listing";
  formats::write_file_atomically(assembly, runnable_assembly(program));
  launch.environment.push_back("COMPlus_JitStdOutFile=" + file);
  // A run shows the very code that went wrong. But the JIT buffers what it writes, so if the run crashes or
  // does not end, the methods are only compiled.
  for (const char* task : {"--run", "--compile"}) {
    formats::write_file_atomically(file, "");
    external::Invocation invocation =
        launch.prepare(folder, "loader", loader_assembly(), std::array<std::string, 2>{task, assembly});
    invocation.limits = kListingLimits;
    if (external::run(invocation).cause == external::Completion::Cause::Exited) break;
    if (has_tiers) return {};  // That would show only the first tier.
  }

  const std::string output = formats::read_file(file);
  Listing listing(program);
  for (const std::string_view line : split(output, '\n')) {
    if (const auto name = line_after(line, "; Assembly listing for method ")) listing.begin_method(*name);
    listing.add(line);
  }
  return listing.text();
}

/// "2: JIT compiled A:M(int) [MinOpts, IL size=4, code size=40]". One that is too large to optimise has
/// "switched MinOpts" there.
std::string method_that_fell_back(std::string_view output, const cil::Module& program) {
  for (const std::string_view line : split(output, '\n')) {
    const std::optional<std::string_view> text = line_after(line, ": JIT compiled ");
    if (!text || !line_after(*text, " [MinOpts,")) continue;
    std::string name = method_name(*text);
    const cil::MethodDef* method = find_method(program, name);
    if (method != nullptr && method->name != ".cctor" &&
        (method->implementation & cil::impl_flags::kNoOptimization) == 0)
      return name;
  }
  return {};
}

}  // namespace cilfuzz::engines::coreclr
