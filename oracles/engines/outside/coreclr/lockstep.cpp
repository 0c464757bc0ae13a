// For LD_PRELOAD. The thread that finds a method hot waits until .NET's background thread has compiled it, so
// a program meets each tier at the same call in every run. It needs TC_BackgroundWorkerTimeoutMs=0, with
// which the runtime starts a thread for each such job: it names the thread, and then wakes it through a pipe.
#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <ctime>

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
/// Those that were held all the while that the compiler was being started, as in a static constructor.
thread_local int outer_locks = 0;
thread_local int compilers_to_await = 0;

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

/// The compiler may need a lock that this thread holds. If it seems to, the wait is put off until none is
/// held.
void await_compiler() {
  timespec limit{};
  clock_gettime(CLOCK_REALTIME, &limit);
  limit.tv_sec += 1;
  while (compilers_to_await > 0) {
    if ((locks_held == 0 ? sem_wait(&finished) : sem_timedwait(&finished, &limit)) == 0) {
      --compilers_to_await;
    } else if (errno == ETIMEDOUT) {
      outer_locks = 0;
      return;
    }
  }
}

}  // namespace

extern "C" int pthread_setname_np(pthread_t thread, const char* name) noexcept {
  static auto* const next = original(pthread_setname_np, "pthread_setname_np");
  [[maybe_unused]] static const int error = sem_init(&finished, 0, 0);
  if (std::strstr(name, ".NET Tiered") != nullptr && thread != pthread_self()) {
    compiler = thread;
    is_starting_compiler = true;
    outer_locks = locks_held;
  }
  return next(thread, name);
}

extern "C" ssize_t write(int file, const void* bytes, size_t count) {
  static auto* const next = original(write, "write");
  if (is_starting_compiler) ++compilers_to_await;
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
  --locks_held;
  if (is_starting_compiler) {
    outer_locks = std::min(outer_locks, locks_held);
  } else if (compilers_to_await > 0 && locks_held <= outer_locks) {
    await_compiler();
  }
  return error;
}
