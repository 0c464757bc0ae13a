#include "oracles/engines/outside/resident.hpp"

#include <array>
#include <cstdint>
#include <filesystem>

#include <fmt/core.h>

#include "oracles/engines/outside/ending.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using namespace std::string_view_literals;
using external::Completion;
using external::Process;

/// A runtime never unloads them, and slows down as they pile up.
constexpr size_t kBytesForEachProcess = size_t{8} << 20;

std::string request_for(std::string_view assembly) {
  const auto size = static_cast<uint32_t>(assembly.size());
  return std::string(reinterpret_cast<const char*>(&size), sizeof size).append(assembly);
}

/// If the output ends with a report, makes the completion that of a process which ended so.
bool take_report(Completion& completion) {
  constexpr std::string_view kEnd = "\0\n"sv;
  constexpr std::string_view kExit = "\0exit "sv;
  constexpr std::string_view kThrew = "\0threw "sv;
  std::string_view text = completion.output;
  if (!text.ends_with(kEnd)) return false;
  text.remove_suffix(kEnd.size());
  const size_t start = std::min(text.rfind('\0'), text.size());
  const std::string report(text.substr(start));
  if (report.starts_with(kExit)) {
    completion.number = static_cast<int>(std::strtol(&report[kExit.size()], nullptr, 10));
  } else if (report.starts_with(kThrew)) {
    completion.number = 1;
    // Every runtime's reader knows these words.
    completion.error_output += "Unhandled Exception: " + report.substr(kThrew.size()) + "\n";
  } else {
    return false;
  }
  completion.output.resize(start);
  return true;
}

}  // namespace

SelfPortrait ask_loader(const Launch& launch) {
  const external::TemporaryFolder folder;
  const std::string answer = external::output_of(
      launch.prepare(folder, "loader", loader_assembly(), std::array{std::string("--version")}));
  const std::vector<std::string_view> lines = split(answer, '\n');
  SelfPortrait self{std::string(lines.front())};
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const size_t path = line.find('/');
    if (path != std::string_view::npos) add_once(self.files, line.substr(path));
  }
  return self;
}

Resident::Resident(const Launch& launch, const external::TemporaryFolder& folder,
                   std::span<const Conventions> conventions)
    : launch_(launch),
      folder_(folder),
      invocation_(launch.command ? launch.prepare_resident(folder)
                                 : launch.prepare(folder, "loader", loader_assembly())),
      conventions_(conventions) {}

std::optional<Completion> Resident::run(const cil::Module& program, external::Limits limits) {
  const std::string assembly = runnable_assembly(program);
  if (!process_ || bytes_loaded_ > kBytesForEachProcess) {
    process_.emplace(invocation_, Process::Input::Piped);
    bytes_loaded_ = 0;
  }
  bytes_loaded_ += assembly.size();
  if (!launch_.command) return ask(request_for(assembly), limits);

  // A runtime may remember what it has loaded from a path.
  const bool wants_assembly = launch_.command->wants_assembly();
  const std::string path = folder_ / fmt::format("program-{}.{}", ++programs_, wants_assembly ? "exe" : "il");
  formats::write_file_atomically(path, wants_assembly ? assembly : formats::print_ilasm(program));
  std::optional<Completion> completion = ask(path + "\n", limits);
  std::filesystem::remove(path);
  return completion;
}

std::optional<Completion> Resident::ask(std::string request, external::Limits limits) {
  process_->send(std::move(request), limits);
  for (const Process* const process = &*process_; !process_->attend(); Process::wait_for_any({&process, 1})) {
    if (take_report(process_->completion())) return std::move(process_->completion());
    if (!is_dying(process_->completion(), conventions_)) continue;
    process_->completion().cause = Completion::Cause::Stopped;
    break;
  }
  Completion last = std::move(process_->completion());
  process_.reset();
  return last.cause == Completion::Cause::Exited ? std::nullopt : std::optional(std::move(last));
}

}  // namespace cilfuzz::engines
