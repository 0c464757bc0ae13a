#include "oracles/verdict/engine_spec.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::verdict {

EngineSpec EngineSpec::parse(std::string_view text) {
  const auto malformed = [text](std::string_view cause) {
    return BadInput(fmt::format("engine '{}' has {}; write NAME[:OPTION,...][=PATH]", text, cause));
  };
  EngineSpec spec;
  std::string_view rest = text;
  // A path, or a command, may hold any character, so it is cut off first.
  if (const size_t equals = rest.find('='); equals != std::string_view::npos) {
    spec.path = rest.substr(equals + 1);
    if (spec.path->empty()) throw malformed("an empty path");
    rest = rest.substr(0, equals);
  }
  if (const size_t colon = rest.find(':'); colon != std::string_view::npos) {
    for (const std::string_view option : split(rest.substr(colon + 1), ',')) {
      if (option.empty()) throw malformed("an empty option");
      spec.add(option);
    }
    rest = rest.substr(0, colon);
  }
  if (rest.empty()) throw malformed("no name");
  spec.name = rest;
  return spec;
}

std::string EngineSpec::to_string() const {
  std::string text = name;
  if (!options.empty()) text += ":" + join(options, ",");
  if (path) text += "=" + *path;
  return text;
}

bool EngineSpec::has(std::string_view option) const {
  return std::find(options.begin(), options.end(), option) != options.end();
}

void EngineSpec::add(std::string_view option) {
  if (!has(option)) options.emplace_back(option);
}

EngineSpec EngineSpec::with(std::string_view option) const {
  EngineSpec spec = *this;
  spec.add(option);
  return spec;
}

EngineSpec EngineSpec::without(std::string_view option) const {
  EngineSpec spec = *this;
  std::erase(spec.options, option);
  return spec;
}

}  // namespace cilfuzz::verdict
