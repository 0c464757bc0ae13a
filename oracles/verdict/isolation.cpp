#include "oracles/verdict/isolation.hpp"

#include <csignal>

#include <fmt/core.h>

#include "oracles/verdict/program_file.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/wire.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::verdict {
namespace {

struct FileRequest {
  std::string path;
  std::string content;  ///< The file may be a pipe, which a second worker could not read again.
  std::vector<Death> deaths;

  static auto fields(auto& self) { return std::tie(self.path, self.content, self.deaths); }
};

std::optional<Comparison> compare_file(Judge& judge, std::span<const EngineSpec> engines,
                                       const FileRequest& request) {
  ProgramFile file(request.path, request.content);
  if (!file.module().entry_point) return std::nullopt;
  file.require_valid();
  return judge.compare({file.module(), file.run_options(), engines, request.deaths});
}

}  // namespace

Observation run_isolated(const EngineSpec& engine, const cil::Module& program, const vm::RunOptions& options,
                         const Limits& limits) {
  Worker worker([&](std::string_view /*request*/, Breadcrumb& breadcrumb) {
    breadcrumb.begin_run(0, limits.cpu_time);
    return wire::encode(
        type_of(engine).create(breadcrumb)->run(engine, program, options, {.fuel = limits.steps}));
  });
  const Reply reply = worker.ask({});
  const auto* death = std::get_if<Death>(&reply);
  if (death == nullptr) return wire::decode<Observation>(std::get<std::string>(reply));
  // The worker printed on our behalf, so a reader that has gone away ends us as it would any other command.
  if (death->cause == Death::Cause::Signal && death->number == SIGPIPE) std::raise(SIGPIPE);
  return observation_of(*death, limits);
}

FileJudge::FileJudge(std::vector<EngineSpec> engines, JudgeOptions options)
    : worker_([engines = std::move(engines), options = std::move(options), judge = std::shared_ptr<Judge>()](
                  std::string_view request, Breadcrumb& breadcrumb) mutable {
        if (!judge) judge = std::make_shared<Judge>(options, breadcrumb);
        return wire::encode(compare_file(*judge, engines, wire::decode<FileRequest>(request)));
      }) {
  corlib::core_library();  // Loaded once here, it is inherited by every worker.
}

std::optional<Comparison> FileJudge::compare(const std::string& path) {
  FileRequest request{path, formats::read_file(path)};
  for (;;) {
    const Reply reply = worker_.ask(wire::encode(request));
    const auto* death = std::get_if<Death>(&reply);
    if (death == nullptr) return wire::decode<std::optional<Comparison>>(std::get<std::string>(reply));
    if (!can_resume_after(*death, request.deaths)) {
      throw InternalError(fmt::format("{}: the worker died outside any run: {}", path, death->describe()));
    }
    request.deaths.push_back(*death);
  }
}

}  // namespace cilfuzz::verdict
