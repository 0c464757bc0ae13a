cilfuzz_library(generator
  SOURCES
    bodies.cpp declarations.cpp definer.cpp driver.cpp emitter.cpp families.cpp features.cpp generator.cpp
    grammar.cpp method.cpp numbers.cpp observer.cpp operands.cpp places.cpp world.cpp
    idioms/arithmetic.cpp idioms/arrays.cpp idioms/calls.cpp idioms/casts.cpp idioms/conditions.cpp
    idioms/conversions.cpp idioms/flow.cpp idioms/handlers.cpp idioms/identities.cpp idioms/loops.cpp
    idioms/memory.cpp idioms/stack.cpp
  PUBLIC cilfuzz_cil)
