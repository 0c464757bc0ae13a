#include "reference-runtime/formats/tests/round_trip.hpp"

#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::formats {
namespace {

TEST(RoundTrip, KeepsEveryFact) {
  check_random_modules([](const cil::Module& module) {
    const cil::Module read = read_ilasm(print_ilasm(module), "random.il");
    RC_ASSERT(first_difference(testing::list_facts(module), testing::list_facts(read)) == "");
  });
}

TEST(RoundTrip, PrintingIsAFixedPoint) {
  check_random_modules([](const cil::Module& module) {
    const std::string text = print_ilasm(module);
    RC_ASSERT(first_difference(text, print_ilasm(read_ilasm(text, "random.il"))) == "");
  });
}

}  // namespace
}  // namespace cilfuzz::formats
