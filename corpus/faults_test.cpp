// Each planted fault has a small program, faults/NAME.il, that it miscompiles.
#include "jit/faults/faults.hpp"

#include <gmock/gmock.h>

#include "corpus/test_names.hpp"
#include "oracles/verdict/isolation.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::jit {

void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.name; }

namespace {

using verdict::Conclusion;

class PlantedFault : public testing::TestWithParam<Fault> {};

TEST_P(PlantedFault, MiscompilesItsExampleOnlyWhileItsStageRuns) {
  const std::string name(GetParam().name);
  const StageInfo& stage = info(GetParam().stage);
  const verdict::EngineSpec sound = verdict::resolve_engine("jit:verify");
  const verdict::EngineSpec faulty = sound.with("fault/" + name);
  std::vector engines{sound, faulty};
  if (stage.is_optional) engines.push_back(faulty.with("-" + std::string(stage.name)));

  const std::string path = CORPUS_SOURCES "faults/" + name + ".il";
  const auto comparison =
      verdict::FileJudge({.always_check = true}).compare({path, formats::read_file(path), engines});
  ASSERT_TRUE(comparison.has_value());
  ASSERT_EQ(comparison->doubt, "");
  EXPECT_THAT(comparison->reference.open_behaviour, testing::IsEmpty());
  for (size_t index = 0; index < engines.size(); ++index) {
    ASSERT_EQ(comparison->verdicts.at(index).conclusion(),
              engines[index] == faulty ? Conclusion::Differs : Conclusion::Agrees)
        << engines[index].to_string();
  }
  EXPECT_THAT(comparison->verdicts[1].signature(), testing::Not(testing::HasSubstr("fault/")));
}

INSTANTIATE_TEST_SUITE_P(, PlantedFault, testing::ValuesIn(all_faults().begin(), all_faults().end()),
                         corpus::ByName());

}  // namespace
}  // namespace cilfuzz::jit
