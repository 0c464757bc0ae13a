// Findings that are written out here. No program runs.
#pragma once

#include "fuzzers/store/store.hpp"

namespace cilfuzz::store {

inline triage::Finding bug_in_cse(const triage::Operations& operations, size_t instructions,
                                  uint64_t seed = 7) {
  const compare::Reference reference{{.exit_code = 3, .output = "1\n"}};
  const verdict::EngineSpec engine = verdict::EngineSpec::parse("jit:fault/x,registers/2");
  return {
      .signature = {.symptom = {"jit"},
                    .is_reduced = true,
                    .passes = {"cse"},
                    .operations = operations,
                    .cures = {{triage::Rewrite::Kind::Outline, operations.back()}}},
      .repro = {.text = "repro " + std::to_string(instructions), .engine = engine},
      .origin = {.generated = generator::Options{.seed = seed},
                 .text = "original " + std::to_string(seed),
                 .engine = engine,
                 .named_engine = {"jit"}},
      .comparison = {reference, "", {weigh(reference, {.spec = engine, .family = "jit"}, {.output = "2\n"})}},
      .instructions = instructions,
      .dossier = {.failing = {engine}, .test_engine = "jit:registers/2"}};
}

}  // namespace cilfuzz::store
