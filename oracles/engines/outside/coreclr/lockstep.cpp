// For LD_PRELOAD. The thread that finds a method hot waits until .NET's background thread has compiled it, so
// a program meets each tier at the same call in every run. It needs TC_BackgroundWorkerTimeoutMs=0, with
// which the runtime starts a thread for each such job: it names the thread, and then wakes it through a pipe.
#include <atomic>
#include <cstring>

#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

namespace {

template <class Function>
Function* original(Function* /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::atomic<pthread_t> compiler;
sem_t finished;
thread_local bool is_starting_compiler = false;
thread_local int locks_held = 0;
thread_local bool must_wait = false;

struct Farewell {
  ~Farewell() { sem_post(&finished); }
};

int note_lock(int error) {
  if (error == 0) ++locks_held;
  if (pthread_t self = pthread_self(); compiler == self && compiler.compare_exchange_strong(self, {})) {
    thread_local const Farewell when_this_thread_ends;
  }
  return error;
}

}  // namespace

extern "C" int pthread_setname_np(pthread_t thread, const char* name) noexcept {
  static auto* const next = original(pthread_setname_np, "pthread_setname_np");
  [[maybe_unused]] static const int error = sem_init(&finished, 0, 0);
  if (std::strstr(name, ".NET Tiered") != nullptr && thread != pthread_self()) {
    compiler = thread;
    is_starting_compiler = true;
  }
  return next(thread, name);
}

extern "C" ssize_t write(int file, const void* bytes, size_t count) {
  static auto* const next = original(write, "write");
  must_wait = must_wait || is_starting_compiler;
  is_starting_compiler = false;
  return next(file, bytes, count);
}

extern "C" int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
  static auto* const next = original(pthread_mutex_lock, "pthread_mutex_lock");
  return note_lock(next(mutex));
}

extern "C" int pthread_mutex_trylock(pthread_mutex_t* mutex) noexcept {
  static auto* const next = original(pthread_mutex_trylock, "pthread_mutex_trylock");
  return note_lock(next(mutex));
}

// The pipe is written under locks that the other thread needs.
extern "C" int pthread_mutex_unlock(pthread_mutex_t* mutex) noexcept {
  static auto* const next = original(pthread_mutex_unlock, "pthread_mutex_unlock");
  const int error = next(mutex);
  if (--locks_held == 0 && must_wait) {
    must_wait = false;
    while (sem_wait(&finished) != 0) continue;
  }
  return error;
}
