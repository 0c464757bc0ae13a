# Fails if a source file below ROOT includes what its folder may not use. Tests may use anything.

# Pairs of a folder, and the beginning of each #include that it may not have.
set(rules
  reference-runtime/         "\"(jit|oracles|fuzzers)/"
  reference-runtime/cil/     "\"reference-runtime/(formats|corlib|vm)/"
  reference-runtime/formats/ "\"reference-runtime/(corlib|vm)/"
  jit/                       "\"(oracles|fuzzers)/"
  oracles/                   "\"fuzzers/"
  # The oracle and the two compilers are independent of each other.
  oracles/interpreter/       "\"(jit/|reference-runtime/vm/(casts|dispatch|generic_context|object_queries))"
  jit/aot/                   "\"jit/([^a]|a[^o])"
  # Only oracles/machines knows Unicorn.
  reference-runtime/ "<unicorn/"  jit/ "<unicorn/"  fuzzers/ "<unicorn/"
  oracles/interpreter/ "<unicorn/"  oracles/external/ "<unicorn/"  oracles/verdict/ "<unicorn/")

while(rules)
  list(POP_FRONT rules folder forbidden)
  file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/${folder}*.cpp ${ROOT}/${folder}*.hpp)
  list(FILTER sources EXCLUDE REGEX "/tests/")
  foreach(source IN LISTS sources)
    file(STRINGS ${ROOT}/${source} lines REGEX "^#include ${forbidden}")
    if(lines)
      message(SEND_ERROR "${source} may not have ${lines}")
    endif()
  endforeach()
endwhile()
