language: c++
base_os_version: ubuntu-24-04
# The mutators come with libFuzzer's entry points, and MemorySanitizer would need an instrumented Unicorn.
fuzzing_engines: [libfuzzer]
sanitizers: [address, undefined]
