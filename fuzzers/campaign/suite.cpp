#include "fuzzers/campaign/suite.hpp"

#include <array>
#include <filesystem>

#include "oracles/compare/compare.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::campaign {
namespace {

SuiteProgram load_program(const std::string& path) {
  compare::ProgramFile file(path);
  file.require_entry_point();
  // A finding has to replay from its folder alone.
  if (file.libraries().size() > 1) throw BadInput(path + ": the program needs another assembly");
  file.require_valid();
  return {path, formats::write_assembly(file.module())};
}

void add_folder(Suite& suite, const std::string& folder) {
  const size_t programs = suite.programs.size();
  const size_t skipped = suite.skipped.size();
  for (const std::filesystem::path file : files_below(folder)) {
    if (!contains(std::array{".cs", ".dll", ".exe", ".il"}, file.extension().string())) continue;
    try {
      suite.programs.push_back(load_program(file));
    } catch (const std::runtime_error& error) {
      suite.skipped.emplace_back(error.what());
    }
  }
  if (suite.programs.size() == programs)
    throw BadInput(folder + ": the folder holds no program that can be used" +
                   (suite.skipped.size() > skipped ? "; " + suite.skipped.back() : ""));
}

}  // namespace

Suite load_suite(std::span<const std::string> paths) {
  Suite suite;
  for (const std::string& path : paths)
    is_folder(path) ? add_folder(suite, path) : suite.programs.push_back(load_program(path));
  return suite;
}

}  // namespace cilfuzz::campaign
