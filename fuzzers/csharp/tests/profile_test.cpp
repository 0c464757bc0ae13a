// The generator's profile `csharp` makes only what C# can say.
#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/generator/generator.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::csharp {
namespace {

TEST(Profile, HasNothingThatCSharpCannotSay) {
  generator::Options options{.features = generator::parse_features(generator::kCSharpProfile),
                             .omitted = verdict::Omissions(verdict::kNotCSharp)};
  std::map<std::string, std::vector<uint64_t>> complaints;
  for (; options.seed < 100; ++options.seed) {
    try {
      for (const std::string& departure : print(generator::generate(options).module).departures)
        complaints[departure].push_back(options.seed);
    } catch (const Unsupported& refusal) {
      complaints[refusal.what()].push_back(options.seed);
    }
  }
  EXPECT_THAT(complaints, testing::IsEmpty());
}

}  // namespace
}  // namespace cilfuzz::csharp
