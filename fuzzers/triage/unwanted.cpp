// What a reduction must not bring into a program.
#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/triage/triage.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::triage {
namespace {

std::vector<std::string> beyond_csharp(const cil::Module& program) {
  try {
    return csharp::print(program).departures;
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
