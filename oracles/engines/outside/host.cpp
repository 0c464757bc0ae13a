#include "oracles/engines/outside/host.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>
#include <unistd.h>

#include "oracles/engines/outside/lender.hpp"
#include "oracles/engines/outside/resident.hpp"
#include "oracles/engines/outside/runner.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;

bool is_setting(std::string_view variable, const Conventions& kind) {
  return !contains(kind.locators, variable) &&
         std::any_of(kind.setting_prefixes.begin(), kind.setting_prefixes.end(),
                     [variable](std::string_view prefix) { return variable.starts_with(prefix); });
}

void describe_hosted(Runtime& runtime, const Host& host) {
  const Settings& settings = host.settings;
  const EngineSpec given = runtime.spec;
  for (const std::string& option : settings.options) {
    if (!host.overrides(given, option)) runtime.spec.add(option);
  }
  host.launch(runtime.spec);
  host.describe(runtime);
  if (!settings.version.empty()) runtime.version.description = settings.version;
  if (!settings.features.empty())
    std::tie(runtime.features, runtime.avoid) = std::pair(settings.features, "");
  if (!settings.avoid.empty()) runtime.avoid += (runtime.avoid.empty() ? "" : ",") + settings.avoid;
  runtime.lacks = settings.lacks;
  runtime.rare = settings.rare;
  runtime.view = host.view;
  runtime.starts_processes = true;
  runtime.batch = std::max<size_t>(settings.batch, 1);
  if (!settings.launcher.empty()) runtime.traced.clear();
  if (settings.trace) runtime.traced = *settings.trace;
  // The programs of a batch share a process, and so a mode and the blocks that they reach.
  if (runtime.batch > 1) runtime.traced.clear();
  for (Mode& mode : runtime.modes) mode.weight = runtime.batch > 1 ? 0 : mode.weight;
}

}  // namespace

Host::Host(Settings given, View its_view, std::vector<Conventions> its_conventions)
    : settings(std::move(given)), view(its_view), conventions(std::move(its_conventions)) {
  base_launch_.launcher = settings.launcher;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view name(*variable, std::strcspn(*variable, "="));
    if (find_first(conventions, [name](const Conventions& kind) { return is_setting(name, kind); }) !=
        nullptr)
      base_launch_.withheld.emplace_back(name);
  }
  for (const Variable& variable : settings.environment) {
    const auto reads_hexadecimal = [&](const Conventions& kind) {
      return kind.is_hexadecimal(variable.name);
    };
    base_launch_.environment.push_back(variable.integer &&
                                               find_first(conventions, reads_hexadecimal) != nullptr
                                           ? fmt::format("{}={:X}", variable.name, *variable.integer)
                                           : variable.name + "=" + variable.value);
  }
}

std::string Host::ask(const std::string& program, const std::string& question) const {
  std::vector<std::string> words = settings.launcher;
  words.insert(words.end(), {program, question});
  return external::output_of({.arguments = std::move(words),
                              .environment = base_launch_.environment,
                              .withheld = base_launch_.withheld});
}

uint64_t Host::fingerprint_with(std::vector<std::string> words) const {
  std::vector<std::string_view> locators;
  for (const Conventions& kind : conventions)
    locators.insert(locators.end(), kind.locators.begin(), kind.locators.end());
  return settings.fingerprint(std::move(words), std::move(locators));
}

uint64_t Host::fingerprint_of_process() const {
  const Launch plain = launch({});
  std::vector<std::string> words = plain.words;
  try {
    for (std::string& file : ask_loader(plain).files) words.push_back(std::move(file));
  } catch (const BadInput&) {
    // One that cannot run the loader may still run programs, each in a process of its own.
  }
  return fingerprint_with(std::move(words));
}

EngineType hosted_engine_type(EngineType type, std::shared_ptr<EngineFiles> files,
                              Installations<Host>::Finder finder) {
  const auto hosts = std::make_shared<Installations<Host>>(std::move(files), std::move(finder));
  type.create = [hosts](Breadcrumb& breadcrumb) { return create_hosted_engine(breadcrumb, hosts); };
  type.show_code = [hosts](const EngineSpec& spec, const cil::Module& program) {
    return hosts->find(spec).show_code(spec, program);
  };
  type.describe = [hosts](Runtime& runtime) { describe_hosted(runtime, hosts->find(runtime.spec)); };
  type.takes_path = true;
  type.prepare = [hosts](const EngineSpec& spec) { prove_that_it_works(spec, hosts->find(spec)); };
  type.script = [hosts](const EngineSpec& spec, const std::string& name) {
    return hosts->find(spec).launch(spec).script_for(name);
  };
  type.fingerprint = [hosts](const EngineSpec& spec) { return hosts->find(spec).fingerprint(); };
  type.create_lender = [hosts](const EngineSpec& spec) {
    return create_lender(hosts->find(spec).launch(spec));
  };
  return type;
}

}  // namespace cilfuzz::engines
