cilfuzz_library(triage
  SOURCES
    as_shipped.cpp
    blame.cpp
    culprit.cpp
    detour.cpp
    dossier.cpp
    experiments.cpp
    explain.cpp
    library_words.cpp
    operations.cpp
    peel.cpp
    rewrites.cpp
    screen.cpp
    sequence.cpp
    signature.cpp
    synonyms.cpp
    title.cpp
    traits.cpp
    triager.cpp
    unused_space.cpp
    unwanted.cpp
    versions.cpp
    warm_up.cpp
  PUBLIC cilfuzz_generator cilfuzz_reducer
  PRIVATE cilfuzz_csharp)
cilfuzz_test(triage
  SOURCES tests/patience_test.cpp tests/rewrites_test.cpp tests/signature_test.cpp tests/triage_test.cpp
  LIBRARIES cilfuzz_triage cilfuzz_jit_engine)
