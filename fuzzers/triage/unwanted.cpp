// What a reduction must not bring into a program.
#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/editing/labels.hpp"
#include "fuzzers/triage/triage.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::triage {
namespace {

/// C# can say that with a variable, but a compiler then leaves nothing on the stack.
bool drops_value_above_others(cil::Module program) {
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    cil::MethodBody& body = *method_at(program, index).body;
    editing::separate_labels(body);
    const editing::CodeMap map(program, index);
    for (uint32_t at = 0; at < map.size(); ++at) {
      if (body.code[at].opcode() == cil::Opcode::Pop && map.is_reachable(at) && map.depth(at) > 1)
        return true;
    }
  }
  return false;
}

std::vector<std::string> beyond_csharp(const cil::Module& program) {
  try {
    std::vector<std::string> departures = csharp::print(program).departures;
    if (drops_value_above_others(program)) departures.emplace_back("a statement above values on the stack");
    return departures;
  } catch (const Unsupported& refusal) {
    return {refusal.what()};
  }
}

}  // namespace

std::function<std::set<std::string>(const cil::Module&)> unwanted_by(const compare::Lineup& lineup) {
  return [omitted = lineup.omissions(/*with_rare=*/true)](const cil::Module& program) {
    std::set<std::string> found = omitted.found_in(program);
    if (!omitted.keeps_to_csharp()) return found;
    for (std::string& reason : beyond_csharp(program)) found.insert(std::move(reason));
    return found;
  };
}

}  // namespace cilfuzz::triage
