// Unicorn has no option for any of this, but it calls its own functions through the dynamic linker, which
// prefers a definition in the executable. So these three stand in for Unicorn's, for every x86 engine in the
// process. They know nothing of its data structures, and under any version but the one that they were
// checked against they only pass the call on.
#include "oracles/machines/unicorn/shortcuts.hpp"

#include <cstdint>
#include <cstdlib>

#include <dlfcn.h>
#include <unicorn/unicorn.h>

namespace cilfuzz::machines {
namespace {

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

bool unicorn_takes_shortcuts() {
  constexpr unsigned kCheckedVersion = 0x020001;
  static const bool answer =
      uc_version(nullptr, nullptr) >> 8 == kCheckedVersion && std::getenv("CILFUZZ_PLAIN_UNICORN") == nullptr;
  return answer;
}

extern "C" {

/// Unicorn marks every page in its TLB as one that may hold code, which sends each store through a search
/// for translations to drop. The guest cannot write code, so the mark is taken off again.
void tlb_set_page_with_attrs_x86_64(void* cpu, uint64_t address, uint64_t physical, uint32_t attributes,
                                    int rights, int mode, uint64_t size) {
  static auto* const set_page = original<decltype(tlb_set_page_with_attrs_x86_64)>(__func__);
  static auto* const set_dirty = original<void(void*, uint64_t)>("tlb_set_dirty_x86_64");
  set_page(cpu, address, physical, attributes, rights, mode, size);
  if (unicorn_takes_shortcuts()) set_dirty(cpu, address);
}

/// Emits a test after each load and store, in case a memory hook asked to stop. No hook here does, and the
/// test at the start of each block serves the watchdog.
void check_exit_request_x86_64(void* translator) {
  static auto* const emit = original<decltype(check_exit_request_x86_64)>(__func__);
  if (!unicorn_takes_shortcuts()) emit(translator);
}

/// Folds constants and copies in a block, which costs more than it saves on code that runs a few times.
void tcg_optimize_x86_64(void* translator) {
  static auto* const optimize = original<decltype(tcg_optimize_x86_64)>(__func__);
  if (!unicorn_takes_shortcuts()) optimize(translator);
}

}  // extern "C"

}  // namespace cilfuzz::machines
