// A program read from a file, with the assemblies that lie beside it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/stand_ins.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::compare {

inline bool is_csharp(std::string_view path) { return path.ends_with(".cs"); }

/// The content of an assembly or of ILAsm text. C# is compiled first.
std::string read_program(const std::string& path);

/// Every error names the file and the cause on one line.
class ProgramFile {
 public:
  explicit ProgramFile(const std::string& path);
  /// For a file that has been read already.
  ProgramFile(std::string path, std::string_view content);
  ProgramFile(std::string path, cil::Module module) : path_(std::move(path)), module_(std::move(module)) {}
  ProgramFile(const ProgramFile&) = delete;
  ProgramFile& operator=(const ProgramFile&) = delete;

  const cil::Module& module() const { return module_; }

  /// Throws BadInput for invalid CIL.
  void require_valid();
  /// The same, but an invalid method that a run may never call gets a stand-in.
  void require_runnable(cil::Start start = cil::Start::EntryPoint);
  void require_entry_point() const;
  /// What is invalid or unverifiable.
  std::vector<cil::Diagnostic> verify();
  /// "FILE:LINE:COLUMN: diagnostic", or "FILE: diagnostic" for an assembly.
  std::string describe(const cil::Diagnostic& diagnostic) const;

  /// Options under which a run finds NAME.dll, NAME.exe or NAME.il beside the file. They refer to this
  /// object.
  vm::RunOptions run_options();
  /// The core library, and those of its references that lie beside the file.
  std::vector<const cil::Module*> libraries();

 private:
  const cil::Module* find_assembly(std::string_view name);

  std::string path_;
  cil::Module module_;
  std::map<std::string, std::optional<cil::Module>> neighbours_;
};

}  // namespace cilfuzz::compare
