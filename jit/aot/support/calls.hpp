// The invoker templates: calls whose target is known only when the program runs.
#pragma once

#include "jit/aot/support/objects.hpp"

namespace cilfuzz::aot::support {

template <class Signature>
struct Invoke;

/// For a virtual call, the first argument is the object.
template <class Result, class... Parameters>
struct Invoke<Result(Parameters...)> {
  static Result method(Method method, Parameters... arguments) {
    return call(load<Word>(method, kLayout.method_record.code), method, arguments...);
  }

  static Result virtual_slot(uint32_t slot, Parameters... arguments) {
    return through(offset(class_of(receiver(arguments...)), kLayout.vtable_offset(slot)), arguments...);
  }

  /// `slot` counts from the interface's first.
  static Result interface_slot(Method declared, uint32_t slot, Parameters... arguments) {
    const Class type = class_of(receiver(arguments...));
    auto entry = load<Address>(type, kLayout.class_record.interfaces);
    for (auto left = load<uint32_t>(type, kLayout.class_record.interface_count); left > 0; --left) {
      if (load<Class>(entry, kLayout.interface_entry.interface) == owner_of(declared)) {
        const auto first = load<Address>(entry, kLayout.interface_entry.first_slot);
        return through(offset(first, Word{slot} * kLayout.vtable_slot.size), arguments...);
      }
      entry = offset(entry, kLayout.interface_entry.size);
    }
    // An array does not list every interface that it can be used as.
    return search(declared, arguments...);
  }

  /// For a generic virtual method, which has no slot, and for variance, where an exact match does not always
  /// win.
  static Result search(Method declared, Parameters... arguments) {
    return method(runtime->find_method(receiver(arguments...), declared), arguments...);
  }

 private:
  template <class... Rest>
  static Object receiver(Object object, const Rest&... /*rest*/) {
    return not_null(object);
  }

  static Result through(Address slot, Parameters... arguments) {
    return call(load<Word>(slot, kLayout.vtable_slot.code), load<Method>(slot, kLayout.vtable_slot.method),
                arguments...);
  }

  static Result call(Word code, Method method, Parameters... arguments) {
    if (__builtin_expect(code == null, 0)) code = runtime->bind(method);
    return reinterpret_cast<Result (*)(Parameters..., Method)>(code)(arguments..., method);
  }
};

inline Method find_method(Object object, Method declared) {
  return runtime->find_method(not_null(object), declared);
}

/// The `this` for a call that is constrained to a value type, in shared code: a box, if the method is
/// inherited.
inline Word constrained_receiver(Address value, Class type, Method method) {
  return owner_of(method) == type ? value : not_null(box_at(not_near_null(value), type));
}

// An internal call takes and returns words.

template <class T>
Word to_word(T value) {
  Word word = 0;
  __builtin_memcpy(&word, &value, sizeof value);
  return word;
}
template <class T>
T from_word(Word word) {
  T value;
  __builtin_memcpy(&value, &word, sizeof value);
  return value;
}

template <class... Parameters>
Word call_internal(Method method, Parameters... arguments) {
  const Word words[] = {to_word(arguments)..., 0};
  return runtime->call_internal(method, words);
}

}  // namespace cilfuzz::aot::support
