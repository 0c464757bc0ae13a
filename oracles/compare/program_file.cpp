#include "oracles/compare/program_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "oracles/external/roslyn.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::compare {
namespace {

std::optional<cil::Module> load_neighbour(const std::string& program, std::string_view name) {
  // The name comes from the program, which has no say in what folder is searched.
  if (cil::is_core_assembly(name) || name.find('/') != std::string_view::npos) return std::nullopt;
  for (const std::string_view extension : {".dll", ".exe", ".il"}) {
    const std::string path = program.substr(0, program.rfind('/') + 1).append(name).append(extension);
    if (access(path.c_str(), F_OK) == 0) return formats::load_module(path);
  }
  return std::nullopt;
}

/// A runtime refuses a program that asks for a later version of the framework than its own.
std::string for_any_release(std::string_view assembly, const std::string& path) {
  cil::Module module = formats::read_assembly(assembly, path);
  for (cil::AssemblyName& reference : module.assembly_references) reference.version = {};
  return formats::write_assembly(module);
}

}  // namespace

std::string read_program(const std::string& path) {
  std::string content = formats::read_file(path);
  if (!is_csharp(path)) return content;
  const std::optional<external::Roslyn> roslyn = external::Roslyn::find();
  if (!roslyn) throw BadInput(path + ": C# needs a .NET SDK; put its dotnet on PATH, or set DOTNET_ROOT");
  return for_any_release(roslyn->compile(content, path), path);
}

ProgramFile::ProgramFile(const std::string& path) : ProgramFile(path, read_program(path)) {}

ProgramFile::ProgramFile(std::string path, std::string_view content)
    : path_(std::move(path)), module_(formats::read_module(content, path_)) {}

void ProgramFile::require_valid() {
  const std::vector<cil::Diagnostic> diagnostics = cil::validate(module_, libraries());
  if (!diagnostics.empty()) throw BadInput(describe(diagnostics.front()));
}

void ProgramFile::require_runnable(cil::Start start) {
  if (const auto fault = cil::replace_invalid_bodies(module_, libraries(), start))
    throw BadInput(describe(*fault));
}

void ProgramFile::require_entry_point() const {
  if (!module_.entry_point) throw BadInput(path_ + ": the program has no entry point");
}

std::vector<cil::Diagnostic> ProgramFile::verify() { return cil::verify(module_, libraries()); }

std::string ProgramFile::describe(const cil::Diagnostic& diagnostic) const {
  const std::string position =
      diagnostic.line == 0 ? "" : fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
  const char* severity = diagnostic.severity == cil::Severity::Invalid ? "invalid IL" : "unverifiable";
  return fmt::format("{}{}: {}: {}", path_, position, severity, diagnostic.to_string());
}

vm::RunOptions ProgramFile::run_options() {
  return {.find_assembly = [this](std::string_view name) { return find_assembly(name); }};
}

const cil::Module* ProgramFile::find_assembly(std::string_view name) {
  if (module_.assembly && module_.assembly->identity.name == name) return &module_;
  const std::string key(name);
  if (!neighbours_.contains(key)) neighbours_.emplace(key, load_neighbour(path_, name));
  const std::optional<cil::Module>& neighbour = neighbours_.at(key);
  return neighbour ? &*neighbour : nullptr;
}

std::vector<const cil::Module*> ProgramFile::libraries() {
  std::vector<const cil::Module*> modules{&corlib::core_library()};
  for (const cil::AssemblyName& reference : module_.assembly_references) {
    const cil::Module* library = find_assembly(reference.name);
    if (library != nullptr && library != &module_) modules.push_back(library);
  }
  return modules;
}

}  // namespace cilfuzz::compare
