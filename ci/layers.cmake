# Fails if a source file below ROOT includes what its folder may not use. Tests may use anything.

# Pairs of a folder, and the beginning of each #include that it may not have.
set(rules
  reference-runtime/         "\"(jit|oracles|fuzzers)/"
  reference-runtime/cil/     "\"reference-runtime/(formats|corlib|vm)/"
  reference-runtime/formats/ "\"reference-runtime/(corlib|vm)/"
  # The folders of the VM, from the bottom up. Those from objects/ on work on a whole Vm.
  reference-runtime/vm/memory/   "\"reference-runtime/vm/(metadata|classes|methods|heap|objects|inspection|icalls|engine|vm|run)[/.]"
  reference-runtime/vm/metadata/ "\"reference-runtime/vm/(classes|methods|heap|objects|inspection|icalls|engine|vm|run)[/.]"
  reference-runtime/vm/classes/  "\"reference-runtime/vm/(methods|heap|objects|inspection|icalls|engine|vm|run)[/.]"
  reference-runtime/vm/methods/  "\"reference-runtime/vm/(heap|objects|inspection|icalls|engine|vm|run)[/.]"
  reference-runtime/vm/heap/     "\"reference-runtime/vm/(objects|inspection|icalls|vm|run)[/.]"
  reference-runtime/vm/objects/  "\"reference-runtime/vm/(inspection|icalls|run)[/.]"
  reference-runtime/vm/icalls/   "\"reference-runtime/vm/(inspection|run)[/.]"
  reference-runtime/vm/inspection/ "\"reference-runtime/vm/(icalls|run)[/.]"
  jit/                       "\"(oracles|fuzzers)/"
  oracles/                   "\"fuzzers/"
  # The oracle and the two compilers are independent of each other.
  oracles/interpreter/       "\"(jit/|reference-runtime/vm/(classes/(casts|dispatch)|methods/generic_context|objects/object_queries))"
  jit/aot/                   "\"jit/([^a]|a[^o])"
  # Only oracles/machines knows Unicorn.
  reference-runtime/ "<unicorn/"  jit/ "<unicorn/"  fuzzers/ "<unicorn/"
  oracles/interpreter/ "<unicorn/"  oracles/external/ "<unicorn/"  oracles/workers/ "<unicorn/"
  oracles/verdict/ "<unicorn/"  oracles/engines/ "<unicorn/"  oracles/compare/ "<unicorn/")

# The folders of the harness, in order. None may use one that comes after it.
set(order oracles/external oracles/coverage oracles/workers oracles/verdict oracles/library oracles/engines oracles/compare
  fuzzers/generator fuzzers/editing fuzzers/mutator fuzzers/reducer fuzzers/csharp fuzzers/triage fuzzers/probe fuzzers/store
  fuzzers/report fuzzers/buckets fuzzers/guide fuzzers/campaign fuzzers/cli fuzzers/targets)
while(order MATCHES ";")
  list(POP_FRONT order folder)
  list(JOIN order "|" later)
  list(APPEND rules ${folder}/ "\"(${later})/")
endwhile()
# These know a runtime only by its description.
foreach(folder oracles/library oracles/compare fuzzers/generator fuzzers/reducer fuzzers/triage fuzzers/probe fuzzers/store
  fuzzers/report)
  list(APPEND rules ${folder}/ "\"(oracles/engines|jit)/")
endforeach()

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

# A back end is known only to its own folder, to the list of back ends and to the machines that run its code.
file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/jit/*pp ${ROOT}/oracles/*pp ${ROOT}/fuzzers/*pp)
list(FILTER sources EXCLUDE REGEX "^(jit/x86/|jit/backends.cpp|oracles/machines/)")
foreach(source IN LISTS sources)
  file(STRINGS ${ROOT}/${source} lines REGEX "^#include \"jit/x86/")
  if(lines)
    message(SEND_ERROR "${source} may not have ${lines}")
  endif()
endforeach()

# Outside its own folder, a stage is known by its one public header, FOLDER/NAME/NAME.hpp, and by these.
set(stages engines compare generator reducer csharp triage store report buckets guide campaign)
set(also_public "engines/jit/engine|generator/numbers|generator/random|store/json/parts")
list(JOIN stages "|" any_stage)
list(FILTER sources EXCLUDE REGEX "/tests/")
foreach(source IN LISTS sources)
  file(STRINGS ${ROOT}/${source} lines REGEX "^#include \"(oracles|fuzzers)/(${any_stage})/")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include \"[a-z]+/([a-z]+)/.*" "\\1" stage "${line}")
    if(NOT source MATCHES "^[a-z]+/${stage}/" AND NOT line MATCHES "/(${stage}/${stage}|${also_public})\\.hpp")
      message(SEND_ERROR "${source} may not have ${line}, which is private to its stage")
    endif()
  endforeach()
endforeach()
