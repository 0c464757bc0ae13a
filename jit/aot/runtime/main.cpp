#include "jit/aot/runtime/main.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include "jit/aot/runtime/runtime.hpp"

namespace cilfuzz::aot {
namespace {

constexpr int kCouldNotRun = 125;
constexpr int kUnhandledException = 134;

/// It stays mapped until the process ends.
std::string_view map_file(const std::filesystem::path& path) {
  const auto refuse = [&](std::string_view cause) {
    return BadInput(fmt::format("{}: cannot read: {}", path.string(), cause));
  };
  std::error_code error;
  const size_t size = std::filesystem::file_size(path, error);
  if (error) throw refuse(error.message());
  if (size == 0) return {};
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const void* bytes =
      descriptor < 0 ? MAP_FAILED : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (bytes == MAP_FAILED) throw refuse(std::strerror(errno));
  close(descriptor);
  return {static_cast<const char*>(bytes), size};
}

void print(vm::Stream stream, std::string_view text) {
  if (stream == vm::Stream::Error) std::fflush(stdout);
  std::fwrite(text.data(), 1, text.size(), stream == vm::Stream::Output ? stdout : stderr);
}

int fail(std::string_view program, std::string_view cause) {
  print(vm::Stream::Error, fmt::format("{}: {}\n", program, cause));
  return kCouldNotRun;
}

int exit_code_of(const vm::RunResult& result, std::string_view program) {
  switch (result.ending) {
    case vm::Ending::Exited:
      if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail(program, "cannot write the output");
      return result.exit_code;
    case vm::Ending::UnhandledException:
      print(vm::Stream::Error, fmt::format("Unhandled exception. {}{}{}\n", result.exception,
                                           result.reason.empty() ? "" : ": ", result.reason));
      return kUnhandledException;
    case vm::Ending::Unsupported: return fail(program, "unsupported: " + result.reason);
    default: return fail(program, result.reason);
  }
}

}  // namespace

int run_main(const support::Unit& unit, int argc, char** argv) {
  const std::string_view program = argc > 0 ? argv[0] : "program";
  try {
    const auto path =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename(formats::kMetadataFileName);
    const CompiledUnit compiled = open_unit(unit, map_file(path), path.string());
    return exit_code_of(
        run({&compiled, 1}, {.arguments = {argv + std::min(argc, 1), argv + argc}, .print = print}), program);
  } catch (const std::exception& error) {
    return fail(program, error.what());
  }
}

}  // namespace cilfuzz::aot
