#include "jit/options.hpp"

#include <gmock/gmock.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Options parsed(const std::vector<std::string>& words) { return parse_options(words); }

TEST(Options, SwitchOffOnePassOrAll) {
  const Options one = parsed({"-fold"});
  const Options all = parsed({"O0"});
  for (const StageInfo& row : kStages) {
    EXPECT_EQ(one.runs(row.stage), row.stage != Stage::Fold && !row.tier) << row.name;
    EXPECT_EQ(all.runs(row.stage), !row.is_optional) << row.name;
  }
}

TEST(Options, SwitchTiersOffInEitherOrder) {
  EXPECT_TRUE(parsed({"tiered"}).runs(Stage::GuardedCalls));
  EXPECT_FALSE(parsed({"tiered", "-guarded-calls"}).runs(Stage::GuardedCalls));
  EXPECT_FALSE(parsed({"tiered", "-tiered"}).is_tiered);
  EXPECT_FALSE(parsed({"-tiered", "tiered"}).is_tiered);
}

TEST(Options, SetRegistersAndChecks) {
  const Options options = parsed({"registers/3", "verify", "unchecked"});
  EXPECT_EQ(options.registers, 3);
  EXPECT_TRUE(options.verifies_ir);
  EXPECT_FALSE(options.checks_code);
}

TEST(Options, SayWhatWouldBeAccepted) {
  const auto is_refused = [](const char* word, const char* hint) {
    EXPECT_THAT([&] { parsed({word}); }, ThrowsMessage<BadInput>(HasSubstr(hint))) << word;
  };
  is_refused("O3", "it has O0, -PASS");
  is_refused("-import", "it has devirtualize, profile");
  is_refused("fault/none", "wild-store");
  for (const char* word : {"registers/", "registers/0", "registers/15", "registers/2x"})
    is_refused(word, "from 1 to 14");
}

}  // namespace
}  // namespace cilfuzz::jit
