find_program(MCS mcs REQUIRED)

set(folders collections core memory numbers runtime system text vectors)
list(TRANSFORM folders APPEND /*.cs OUTPUT_VARIABLE source_patterns)
list(TRANSFORM folders APPEND /*.cs.in OUTPUT_VARIABLE template_patterns)
file(GLOB sources CONFIGURE_DEPENDS ${source_patterns})
file(GLOB templates CONFIGURE_DEPENDS ${template_patterns})
file(GLOB parts CONFIGURE_DEPENDS parts/*.cs.part)

foreach(template IN LISTS templates)
  cmake_path(GET template STEM LAST_ONLY name)
  set(expanded ${CMAKE_CURRENT_BINARY_DIR}/expanded/${name})
  add_custom_command(OUTPUT ${expanded}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${template} -DOUTPUT=${expanded} -P ${CMAKE_CURRENT_SOURCE_DIR}/expand.cmake
    DEPENDS ${template} ${parts} expand.cmake
    VERBATIM)
  list(APPEND sources ${expanded})
endforeach()

# In a folder of its own, since mcs takes an mscorlib.dll in its working folder for the real one.
set(assembly ${CMAKE_CURRENT_BINARY_DIR}/assembly/mscorlib.dll)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/assembly)
# Warnings 169, 414 and 649 are about fields that only the VM reads or writes.
add_custom_command(OUTPUT ${assembly}
  COMMAND ${MCS} -nostdlib -noconfig -runtimemetadataversion:v4.0.30319 -target:library -unsafe -optimize+
          -langversion:7.2 -warnaserror+ -nowarn:169,414,649 -out:${assembly} ${sources}
  DEPENDS ${sources}
  COMMENT "Compiling the core library"
  VERBATIM)

cilfuzz_embed(${assembly} reference-runtime/corlib/corlib.hpp corlib::assembly_bytes)
cilfuzz_library(corlib SOURCES corlib.cpp embedded.cpp static_members.cpp PUBLIC cilfuzz_cil PRIVATE cilfuzz_assembly)
