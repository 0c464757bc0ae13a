#include "fuzzers/targets/checks/readers.hpp"

#include "fuzzers/targets/checks/input.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/metadata/container.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"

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

bool check_metadata_reader(std::string_view content) {
  formats::GlobalMetadata metadata;
  const auto reads = [&](std::string_view bytes) {
    return accepts([&] { metadata = formats::read_metadata(bytes, kInputName); });
  };
  if (!reads(content) && !reads(formats::metadata::resealed(std::string(content)))) return false;
  for (const formats::NamedModule& named : metadata.modules) {
    for (const cil::TypeDef& type : named.module.types) cil::describe(named.module, type.name);
    formats::without_code(named.module);
  }
  const std::string written = formats::write_metadata(metadata);
  ensure(reads(written) && formats::write_metadata(metadata) == written,
         "written metadata is read as the same");
  return true;
}

}  // namespace cilfuzz::targets
