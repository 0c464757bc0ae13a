// The one file that includes CLI11, which is slow to compile. It knows nothing of any particular command.
#include <algorithm>

#include <CLI/CLI.hpp>

#include "fuzzers/cli/command.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

bool is_operand(const Parameter& parameter) { return !parameter.name.starts_with('-'); }

/// Takes any number of occurrences, which check_values() then counts, so that the messages are our own.
const CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
  const std::string names = parameter.alias.empty() ? parameter.name : parameter.alias + "," + parameter.name;
  if (is_operand(parameter)) return app.add_option(names)->expected(0, -1)->allow_extra_args()->take_all();
  if (parameter.value.empty()) return app.add_flag(names)->disable_flag_override()->take_all();
  return app.add_option(names)->expected(1)->take_all();
}

void check_values(const Parameter& parameter, const std::vector<std::string>& values) {
  const bool required = parameter.occurs == Occurs::Once || parameter.occurs == Occurs::AtLeastOnce;
  const bool single = parameter.occurs == Occurs::Once || parameter.occurs == Occurs::AtMostOnce;
  if (required && values.empty()) {
    const std::string& name = parameter.alias.empty() ? parameter.name : parameter.alias;
    throw CLI::ValidationError(name + (is_operand(parameter) ? "" : " " + parameter.value) + " is missing");
  }
  if (single && values.size() > 1) {
    throw CLI::ValidationError(is_operand(parameter) ? "unexpected argument '" + values[1] + "'"
                                                     : parameter.name + " is given more than once");
  }
  if (std::find(values.begin(), values.end(), "") != values.end()) {
    throw CLI::ValidationError(parameter.name + " is empty");
  }
}

Arguments parse(const Command& command, std::span<const std::string> words) {
  CLI::App app;
  app.allow_extras();
  std::vector<const CLI::Option*> options;
  for (const Parameter& parameter : command.parameters) options.push_back(declare(app, parameter));
  app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    throw CLI::ValidationError((extra.starts_with('-') ? "unknown option '" : "unexpected argument '") +
                               extra + "'");
  }

  Arguments arguments;
  for (size_t i = 0; i < options.size(); ++i) {
    const std::vector<std::string>& values = options[i]->results();
    check_values(command.parameters[i], values);
    if (!values.empty()) arguments.values[command.parameters[i].name] = values;
  }
  return arguments;
}

/// CLI11 says "--seed: 1 required  missing", and "json was given a disallowed flag override".
std::string reworded(const std::string& message) {
  if (message.ends_with("flag override"))
    return "--" + message.substr(0, message.find(' ')) + " takes no value";
  return message.ends_with("missing") && message.find(": 1 required") != std::string::npos
             ? message.substr(0, message.find(':')) + " needs a value"
             : message;
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command, std::span<const std::string> words) {
  const auto ours_end = command.runs_a_program ? std::find(words.begin(), words.end(), "--") : words.end();
  try {
    Arguments arguments = parse(command, {words.begin(), ours_end});
    if (ours_end != words.end()) arguments.for_program.assign(ours_end + 1, words.end());
    return arguments;
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadInput(reworded(error.what()) + "; see 'cilfuzz " + command.name + " --help'");
  }
}

}  // namespace cilfuzz::cli
