# Links with mold or lld where the compiler can use one. The presets include this after project().
include(CheckLinkerFlag)
foreach(linker IN ITEMS mold lld)
  check_linker_flag(CXX -fuse-ld=${linker} CILFUZZ_HAVE_${linker})
  if(CILFUZZ_HAVE_${linker})
    add_link_options(-fuse-ld=${linker})
    break()
  endif()
endforeach()
