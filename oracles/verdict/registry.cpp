#include "oracles/verdict/registry.hpp"

#include <utility>

namespace cilfuzz::verdict {
namespace {

/// They wait here only between a program's calls of register_engine() and of run_command_line().
std::vector<EngineType>& waiting() {
  static std::vector<EngineType> types;
  return types;
}

}  // namespace

void register_engine(EngineType type) { waiting().push_back(std::move(type)); }

std::vector<EngineType> take_registered_engines() { return std::exchange(waiting(), {}); }

}  // namespace cilfuzz::verdict
