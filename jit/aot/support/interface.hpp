// Where translated code and the runtime meet. Translated code links to nothing of the runtime's: it gets one
// table of functions, so the same object code serves in a program of its own and in a shared object.
#pragma once

#include <cstdint>

namespace cilfuzz::aot::support {

// Guest memory lies at its own addresses. Every pointer is a number, on which any arithmetic is defined. One
// C++ type serves for them all, so any two signatures that IL may confuse are the same type of function.
using Word = int64_t;
using NativeInt = Word;
using Object = Word;
using Address = Word;
using Class = Word;   ///< The address of a class record.
using Method = Word;  ///< The address of a method record.

inline constexpr Object null = 0;
/// The last argument of a function that is not shared between instantiations, and so has no use for it.
inline constexpr Method kNoMethod = 0;

using Code = void (*)();

class Handlers;
struct Usage;

struct Runtime {
  Word (*resolve)(const Usage& usage);
  Word (*fill_context)(Method method, uint32_t slot);
  /// Finds a method's function, and stores it in the record and in every vtable slot.
  Word (*bind)(Method method);
  Word (*call_internal)(Method method, const Word* arguments);
  void (*initialize_class)(Class type);

  Object (*new_object)(Class type);
  Object (*new_vector)(Class type, NativeInt length);
  Object (*box)(Class type, Address value);
  void (*unbox_nullable)(Class type, Object object, Address result);
  bool (*is_instance)(Object object, Class type);
  void (*check_element)(Object array, Object value);
  Method (*find_method)(Object object, Method declared);
  void (*copy_block)(Address to, Address from, NativeInt size);
  void (*fill_block)(Address to, int32_t value, NativeInt size);

  // These do not return.
  void (*raise)(Object exception);
  void (*raise_new)(const char* class_name, const char* message);
  void (*give_up)(bool is_limit, const char* reason);

  Address stack_limit = 0;
  Handlers* handlers = nullptr;  ///< The innermost.
};

inline Runtime* runtime = nullptr;

/// What one translation gives the runtime.
struct Unit {
  uint64_t checksum;      ///< Of its global-metadata.dat.
  const Code* functions;  ///< In the order of the file's methods.
  Runtime** link;
};

/// A record, a string or the address of a static field, which the runtime makes when it is first needed.
struct Usage {
  const Unit* unit;
  uint32_t symbol;
  Word value = 0;

  Word operator()() { return __builtin_expect(value != 0, 1) ? value : resolve(); }

 private:
  [[gnu::cold, gnu::noinline]] Word resolve() { return value = runtime->resolve(*this); }
};

[[noreturn, gnu::cold, gnu::noinline]] inline void raise_new(const char* class_name,
                                                             const char* message = "") {
  runtime->raise_new(class_name, message);
  __builtin_trap();
}

[[noreturn, gnu::cold, gnu::noinline]] inline void give_up(bool is_limit, const char* reason) {
  runtime->give_up(is_limit, reason);
  __builtin_trap();
}

[[noreturn]] inline void stop_as_unsupported(const char* reason) { give_up(false, reason); }
[[noreturn]] inline void stop_at_limit(const char* reason) { give_up(true, reason); }

}  // namespace cilfuzz::aot::support
