// Each planted fault has a small program, faults/NAME.il, that it miscompiles.
#include "jit/faults/faults.hpp"

#include <gmock/gmock.h>

#include "corpus/test_names.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::jit {

void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.name; }

namespace {

using compare::Conclusion;

class PlantedFault : public testing::TestWithParam<Fault> {};

TEST_P(PlantedFault, MiscompilesItsExampleOnlyWhileItsStageRuns) {
  const std::string name(GetParam().name);
  const StageInfo& stage = info(GetParam().stage);
  const bool needs_tier = GetParam().tier.has_value();
  verdict::Runtime sound = compare::runtime_named(needs_tier ? "jit:verify,tiered" : "jit:verify");
  if (GetParam().architecture == vm::Architecture::X86) sound = sound.with("x86");
  const verdict::Runtime faulty = sound.with("fault/" + name);
  std::vector engines{sound, faulty};
  if (stage.is_optional) engines.push_back(faulty.with("-" + std::string(stage.name)));
  if (needs_tier) engines.insert(engines.end(), {faulty.without("tiered"), faulty.with("-tiered")});

  const std::string path = CORPUS_SOURCES "faults/" + name + ".il";
  const compare::Comparison comparison = compare::compare_text(formats::read_file(path), {engines});
  ASSERT_EQ(comparison.doubt, "");
  EXPECT_THAT(comparison.reference.open_behaviour, testing::IsEmpty());
  for (size_t index = 0; index < engines.size(); ++index) {
    ASSERT_EQ(comparison.verdicts.at(index).conclusion(),
              engines[index].spec == faulty.spec ? Conclusion::Differs : Conclusion::Agrees)
        << engines[index].to_string();
  }
  EXPECT_THAT(summarize(comparison.verdicts[1], comparison.reference),
              testing::Not(testing::HasSubstr("fault/")));
}

INSTANTIATE_TEST_SUITE_P(, PlantedFault, testing::ValuesIn(all_faults().begin(), all_faults().end()),
                         corpus::ByName());

}  // namespace
}  // namespace cilfuzz::jit
