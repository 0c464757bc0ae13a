target_sources(cilfuzz_vm PRIVATE
  array_copy.cpp
  arrays.cpp
  borrowing.cpp
  characters.cpp
  classes.cpp
  collector.cpp
  console.cpp
  custom_format.cpp
  decimal.cpp
  digits.cpp
  enums.cpp
  math.cpp
  number_format.cpp
  number_parsing.cpp
  objects.cpp
  strings.cpp
  table.cpp
  types.cpp
  values.cpp
  vector_lanes.cpp
  vector_operations.cpp
  vectors.cpp)

cilfuzz_test(icalls SOURCES tests/table_test.cpp LIBRARIES cilfuzz_vm cilfuzz_corlib)
