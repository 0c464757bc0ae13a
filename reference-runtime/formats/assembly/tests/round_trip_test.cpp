#include "reference-runtime/formats/tests/round_trip.hpp"

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"

namespace cilfuzz::formats {
namespace {

/// As a token, a built-in type is written as the core library's class for it, so the two count as one fact.
std::string facts_of(const cil::Module& module) {
  std::string facts = testing::list_facts(module);
  for (auto kind = cil::TypeKind::Void; is_builtin(kind); kind = cil::TypeKind(cil::index_of(kind) + 1)) {
    const std::string class_name = "(mscorlib none " + std::string(cil::builtin_class_name(kind)) + ")";
    for (size_t at = facts.find(class_name); at != std::string::npos; at = facts.find(class_name, at)) {
      facts.replace(at, class_name.size(), cil::builtin_keyword(kind));
    }
  }
  return facts;
}

TEST(RoundTrip, KeepsEveryFact) {
  check_random_modules([](const cil::Module& module) {
    const cil::Module read = read_assembly(write_assembly(module), "random.exe");
    RC_ASSERT(first_difference(facts_of(module), facts_of(read)) == "");
  });
}

TEST(RoundTrip, WritingIsAFixedPoint) {
  check_random_modules([](const cil::Module& module) {
    const std::string file = write_assembly(module);
    RC_ASSERT(write_assembly(read_assembly(file, "random.exe")) == file);
  });
}

}  // namespace
}  // namespace cilfuzz::formats
