#include "oracles/compare/isolation.hpp"

#include <fmt/format.h>

#include "oracles/compare/program_file.hpp"
#include "oracles/workers/wire.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::compare {
namespace {

using workers::Breadcrumb;
using workers::Death;
using workers::Worker;
namespace wire = workers::wire;

std::optional<Comparison> compare_file(Judge& judge, FileCase request, std::span<const Death> deaths) {
  const bool is_known_valid = request.module.has_value();
  ProgramFile file = is_known_valid ? ProgramFile(request.path, std::move(*request.module))
                                    : ProgramFile(request.path, request.content);
  if (!file.module().entry_point) return std::nullopt;
  if (!is_known_valid) file.require_runnable();
  return judge.compare({file.module(), file.run_options(), request.engines, deaths, request.steps,
                        request.is_known_well_defined, request.upcoming});
}

}  // namespace

Observation run_isolated(const Runtime& engine, const cil::Module& program, const vm::RunOptions& options,
                         const Limits& limits, Seconds allowance) {
  Worker worker([&](std::string_view /*request*/, Breadcrumb& breadcrumb) {
    breadcrumb.begin_run(0, limits.cpu_time);
    const Budget budget{.fuel = limits.steps,
                        .cpu_time = allowance,
                        .compilation = compilation_allowance(program, limits),
                        .backstop = limits.cpu_time};
    return wire::encode(engine.type->create(breadcrumb)->run(engine.spec, program, options, budget));
  });
  return verdict::observation_of(worker.ask({}), limits.cpu_time);
}

std::string show_code(const Runtime& engine, const cil::Module& program) {
  if (!engine.type->show_code) return {};
  Worker worker([&](std::string_view /*request*/, Breadcrumb& breadcrumb) -> std::string {
    breadcrumb.begin_run(0, Seconds(2));
    try {
      return engine.type->show_code(engine.spec, program);
    } catch (const std::exception&) {
      return {};
    }
  });
  const workers::Reply reply = worker.ask({});
  return std::holds_alternative<std::string>(reply) ? std::get<std::string>(reply) : "";
}

FileJudge::FileJudge(JudgeOptions options)
    : worker_([options = std::move(options), judge = std::shared_ptr<Judge>()](
                  std::string_view bytes, Breadcrumb& breadcrumb) mutable {
        if (!judge) judge = std::make_shared<Judge>(options, breadcrumb);
        const auto request = wire::decode<Request>(bytes);
        return wire::encode(compare_file(*judge, wire::decode<FileCase>(request.file), request.deaths));
      }) {
  corlib::core_library();  // Loaded once here, it is inherited by every worker.
}

void FileJudge::start(const FileCase& file) {
  path_ = file.path;
  request_ = {wire::encode(file)};
  worker_.send(wire::encode(request_));
}

std::optional<Comparison> FileJudge::finish() {
  for (Worker* const worker = &worker_;;) {
    Worker::wait_for_any({&worker, 1});
    if (std::optional<std::optional<Comparison>> answer = collect()) return std::move(*answer);
    if (while_waiting) while_waiting();
  }
}

std::optional<std::optional<Comparison>> FileJudge::collect() {
  const std::optional<workers::Reply> reply = worker_.collect();
  if (!reply) return std::nullopt;
  const auto* death = std::get_if<Death>(&*reply);
  if (death == nullptr)
    return std::make_optional(wire::decode<std::optional<Comparison>>(std::get<std::string>(*reply)));
  if (!can_resume_after(*death, request_.deaths))
    throw InternalError(fmt::format("{}: the worker died outside any run: {}", path_, death->describe()));
  request_.deaths.push_back(*death);
  worker_.send(wire::encode(request_));
  return std::nullopt;
}

Comparison compare_in_turn(JudgeOptions options, const std::string& path,
                           std::span<const cil::Module> programs, const EngineSpec& engine) {
  options.sharing = Sharing::Trusted;
  FileJudge judge(std::move(options));
  Comparison comparison;
  for (const cil::Module& program : programs) {
    FileCase file{.path = path, .module = program, .engines = {engine}};
    if (&program == programs.data()) file.upcoming.assign(programs.begin() + 1, programs.end());
    comparison = judge.compare(file).value();
  }
  return comparison;
}

}  // namespace cilfuzz::compare
