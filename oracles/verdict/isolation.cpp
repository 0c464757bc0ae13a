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

std::optional<Comparison> compare_file(Judge& judge, const FileCase& request) {
  ProgramFile file(request.path, request.content);
  if (!file.module().entry_point) return std::nullopt;
  if (!request.is_known_valid) file.require_runnable();
  std::vector<cil::Module> upcoming;
  for (const std::string& content : request.upcoming)
    upcoming.push_back(formats::read_module(content, request.path));
  return judge.compare(
      {file.module(), file.run_options(), request.engines, request.deaths, request.steps, false, upcoming});
}

}  // namespace

Observation run_isolated(const EngineSpec& engine, const cil::Module& program, const vm::RunOptions& options,
                         const Limits& limits) {
  Worker worker([&](std::string_view /*request*/, Breadcrumb& breadcrumb) {
    breadcrumb.begin_run(0, limits.cpu_time);
    return wire::encode(type_of(engine)
                            .create(breadcrumb)
                            ->run(engine, program, options,
                                  {.fuel = limits.steps,
                                   .compilation = compilation_allowance(program, limits),
                                   .backstop = limits.cpu_time}));
  });
  return observation_of(worker.ask({}), limits);
}

Observation observation_of(const Reply& reply, const Limits& limits) {
  const auto* death = std::get_if<Death>(&reply);
  if (death == nullptr) return wire::decode<Observation>(std::get<std::string>(reply));
  // The worker printed on our behalf, so a reader that has gone away ends us as it would any other command.
  if (death->cause == Death::Cause::Signal && death->number == SIGPIPE) std::raise(SIGPIPE);
  return observation_of(*death, limits);
}

FileJudge::FileJudge(JudgeOptions options)
    : worker_([options = std::move(options), judge = std::shared_ptr<Judge>()](
                  std::string_view request, Breadcrumb& breadcrumb) mutable {
        if (!judge) judge = std::make_shared<Judge>(options, breadcrumb);
        return wire::encode(compare_file(*judge, wire::decode<FileCase>(request)));
      }) {
  corlib::core_library();  // Loaded once here, it is inherited by every worker.
}

void FileJudge::start(FileCase file) {
  file_ = std::move(file);
  worker_.send(wire::encode(file_));
}

std::optional<Comparison> FileJudge::finish() {
  for (Worker* const worker = &worker_;;) {
    Worker::wait_for_any({&worker, 1});
    const std::optional<Reply> reply = worker_.collect();
    if (!reply) {
      if (while_waiting) while_waiting();
      continue;
    }
    const auto* death = std::get_if<Death>(&*reply);
    if (death == nullptr) return wire::decode<std::optional<Comparison>>(std::get<std::string>(*reply));
    if (!can_resume_after(*death, file_.deaths)) {
      throw InternalError(
          fmt::format("{}: the worker died outside any run: {}", file_.path, death->describe()));
    }
    file_.deaths.push_back(*death);
    worker_.send(wire::encode(file_));
  }
}

}  // namespace cilfuzz::verdict
