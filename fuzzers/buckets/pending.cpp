#include "fuzzers/buckets/pending.hpp"

#include <filesystem>
#include <fstream>

namespace cilfuzz::buckets {
namespace {

constexpr std::string_view kHeading = "// pending on ";

}  // namespace

std::string pending_heading(std::span<const triage::Failure> failures) {
  std::string text;
  for (const triage::Failure& failure : failures) {
    verdict::EngineSpec added{failure.engine.name};
    for (const std::string& option : failure.engine.options) {
      if (!failure.named_engine.has(option)) added.add(option);
    }
    text.append(kHeading).append(added.to_string()).append("\n");
  }
  return text;
}

std::vector<verdict::EngineSpec> pending_on(const std::string& path) {
  std::vector<verdict::EngineSpec> engines;
  std::error_code is_reported_later;
  if (!std::filesystem::is_regular_file(path, is_reported_later)) return engines;
  std::ifstream file(path);
  for (std::string line; file.peek() == '/' && std::getline(file, line) && line.starts_with(kHeading);) {
    const std::string name = line.substr(kHeading.size());
    engines.push_back(verdict::EngineSpec::parse(name.substr(0, name.find_first_of(" \t\r"))));
  }
  return engines;
}

}  // namespace cilfuzz::buckets
