// cilfuzz aot
#include <filesystem>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "jit/aot/project.hpp"
#include "oracles/compare/compare.hpp"
#include "oracles/external/command.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

namespace fs = std::filesystem;

/// The folder above `bin`, in a build tree and in an installation alike.
fs::path own_prefix() {
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path();
}

void refuse_to_overwrite(const fs::path& path, const aot::File& file) {
  std::error_code absent;
  if (!fs::exists(path, absent)) return;
  const std::string old = formats::read_file(path);
  const bool is_ours = file.name == formats::kMetadataFileName
                           ? formats::looks_like_metadata(old)
                           : old.substr(0, old.find('\n')).find(aot::kGeneratedMark) != std::string::npos;
  if (!is_ours && !old.empty())
    throw BadInput(
        fmt::format("{}: cilfuzz did not write this file, and will not replace it", path.string()));
}

int translate(const Arguments& arguments) {
  compare::ProgramFile file(arguments["FILE"]);
  file.require_runnable();
  if (!file.module().entry_point) throw BadInput(arguments["FILE"] + ": the program has no entry point");
  const aot::Translation translation =
      aot::Translator().translate(file.module(), file.run_options(), aot::Scope::Whole);

  const fs::path folder = arguments["--output"];
  const std::string name = aot::program_name(fs::path(arguments["FILE"]).stem().string());
  const std::vector<aot::File> files = aot::project_files(translation, name, own_prefix().string());
  for (const aot::File& written : files) refuse_to_overwrite(folder / written.name, written);
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw BadInput(fmt::format("{}: cannot create the folder: {}", folder.string(), error.message()));
  for (const aot::File& written : files)
    formats::write_file_atomically(folder / written.name, written.content);

  const std::string build = external::shell_quoted((folder / "build").string());
  print_result(fmt::format("{}: {}, from {}\nTo run it: cmake -S {} -B {} && cmake --build {} && {}/{}\n",
                           folder.string(), counted(translation.function_count, "function"),
                           arguments["FILE"], external::shell_quoted(folder.string()), build, build, build,
                           name));
  return exit_code::kSuccess;
}

}  // namespace

Command aot_command() {
  return {.name = "aot",
          .summary = "Translate a program to C++, as a CMake project that runs by itself.",
          .usage = "FILE -o DIR",
          .parameters = {file_operand(), {"--output", "DIR", "The folder to write to.", Occurs::Once, "-o"}},
          .notes = R"(It writes program.cpp, with a function for each method that the program can
reach, and global-metadata.dat, with its classes. The project links to the
runtime library that came with this cilfuzz. To translate, compile and run in
one step, use 'cilfuzz run FILE --engine aot'.

Examples:
  cilfuzz aot hello.exe -o hello
  cmake -S hello -B hello/build && cmake --build hello/build
  hello/build/hello
)",
          .run = translate};
}

}  // namespace cilfuzz::cli
