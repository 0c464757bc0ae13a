#include "fuzzers/targets/checks/readers.hpp"

#include "fuzzers/targets/checks/input.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::targets {
namespace {

using Reader = cil::Module (*)(std::string_view content, std::string_view file_name);

/// Written out in full, a module may pass a limit that its first form kept within.
std::optional<cil::Module> read_back(Reader read, std::string_view written) {
  try {
    return read(written, "output");
  } catch (const LimitExceeded&) {
    return std::nullopt;
  } catch (const std::runtime_error& error) {
    throw InternalError(std::string("what was written cannot be read: ") + error.what());
  }
}

}  // namespace

bool check_ilasm_reader(std::string_view content) {
  cil::Module module;
  if (!accepts([&] { module = formats::read_ilasm(content, kInputName); })) return false;
  const std::string printed = formats::print_ilasm(module);
  if (const std::optional<cil::Module> again = read_back(formats::read_ilasm, printed)) {
    ensure(formats::print_ilasm(*again) == printed, "printed text is read as the same module");
  }
  accepts([&] { formats::write_assembly(module); });
  return true;
}

bool check_assembly_reader(std::string_view content) {
  cil::Module module;
  if (!accepts([&] { module = formats::read_assembly(content, kInputName); })) return false;
  accepts([&] { formats::print_ilasm(module); });
  std::string written;
  if (accepts([&] { written = formats::write_assembly(module); })) read_back(formats::read_assembly, written);
  return true;
}

}  // namespace cilfuzz::targets
