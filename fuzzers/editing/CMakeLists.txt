cilfuzz_library(editing
  SOURCES code_map.cpp unusual_il.cpp cutting.cpp edits.cpp labels.cpp roles.cpp
  PUBLIC cilfuzz_cil
  PRIVATE cilfuzz_corlib)

cilfuzz_test(editing SOURCES tests/code_map_test.cpp tests/unusual_il_test.cpp LIBRARIES cilfuzz_editing cilfuzz_ilasm)
