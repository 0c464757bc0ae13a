#include "jit/aot/runtime/guest_stack.hpp"

#include <array>
#include <cstring>
#include <exception>

#include <fmt/core.h>
#include <pthread.h>

namespace cilfuzz::aot {
namespace {

/// A thread is the way to change stacks that sanitizers, debuggers and the C++ unwinder all understand.
void run_in_thread(std::function<void()> work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, reinterpret_cast<void*>(raw(vm::regions::kStack.begin)),
                        vm::regions::kStack.size);
  const auto start = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  pthread_t thread{};
  const int error = pthread_create(&thread, &attributes, start, &work);
  pthread_attr_destroy(&attributes);
  if (error != 0)
    throw LimitExceeded(fmt::format("cannot start the program's thread: {}", std::strerror(error)));
  pthread_join(thread, nullptr);
}

/// It copies the words, since AddressSanitizer would object to anyone else reading between a frame's
/// variables.
[[gnu::noinline, gnu::no_sanitize_address]] void scan_up_to(const uint64_t* top,
                                                            const vm::RootScanner& scan) {
  std::array<uint64_t, 512> words;
  for (const volatile uint64_t* next = static_cast<uint64_t*>(__builtin_frame_address(0)); next < top;) {
    size_t count = 0;
    while (count < words.size() && next < top) words[count++] = *next++;
    scan(std::as_bytes(std::span(words.data(), count)));
  }
}

}  // namespace

void GuestStack::run(const std::function<void()>& work) {
  std::exception_ptr thrown;
  run_in_thread([&] {
    top_ = static_cast<uint64_t*>(__builtin_frame_address(0));
    try {
      work();
    } catch (...) {
      thrown = std::current_exception();
    }
    top_ = nullptr;
  });
  if (thrown) std::rethrow_exception(thrown);
}

void GuestStack::scan(const vm::RootScanner& scan) const {
  if (top_ == nullptr) return;
  __builtin_unwind_init();  // Saves every register in this frame.
  scan_up_to(top_, scan);
  asm volatile("");  // A tail call would put them back first.
}

}  // namespace cilfuzz::aot
