// Objects, arrays and the class records that they point at.
#pragma once

#include "jit/aot/support/memory.hpp"
#include "reference-runtime/vm/memory/layout.hpp"

namespace cilfuzz::aot::support {

inline constexpr vm::Layout kLayout{sizeof(Word)};

[[noreturn]] inline void raise_invalid_cast() { raise_new("System.InvalidCastException"); }

// Classes.

inline Class class_of(Object object) { return load<Class>(object, kLayout.object.type); }
inline Class owner_of(Method method) { return load<Class>(method, kLayout.method_record.type); }
inline Address statics_of(Class type) { return load<Address>(type, kLayout.class_record.statics); }

/// Runs the static constructor, if it is due.
inline void initialize(Class type) {
  if (load<uint8_t>(type, kLayout.class_record.needs_initialization) != 0) runtime->initialize_class(type);
}

/// One entry of the runtime generic context, where shared code finds what its instantiation stands for.
inline Word rgctx(Method method, uint32_t slot) {
  const auto table = load<Address>(method, kLayout.method_record.generic_context);
  const Word entry = table != null ? load<Word>(table, Word{slot} * kLayout.pointer_size) : null;
  return entry != null ? entry : runtime->fill_context(method, slot);
}

// Objects and boxes.

inline Object new_object(Class type) { return runtime->new_object(type); }

inline bool is_instance(Object object, Class type) {
  return object != null && (class_of(object) == type || runtime->is_instance(object, type));
}
inline Object as_instance(Object object, Class type) { return is_instance(object, type) ? object : null; }
inline Object cast(Object object, Class type) {
  if (object != null && !is_instance(object, type)) raise_invalid_cast();
  return object;
}

inline Object box_at(Address value, Class type) { return runtime->box(type, value); }

template <class T>
Object box(T value, Class type) {
  const Object object = new_object(type);
  store(object, kLayout.object.fields, value);
  return object;
}
template <class T>
Object box_nullable(T value, Class type) {
  return box_at(address_of(value), type);
}

inline Address unbox(Object object, Class type) {
  const auto unboxes_as = [](Class of) { return load<Class>(of, kLayout.class_record.unboxes_as); };
  if (unboxes_as(class_of(not_null(object))) != unboxes_as(type)) raise_invalid_cast();
  return offset(object, kLayout.object.fields);
}
/// No box holds a Nullable, so one is made to point at.
inline Address unbox_nullable(Object object, Class type) {
  const Address made = offset(new_object(type), kLayout.object.fields);
  runtime->unbox_nullable(type, object, made);
  return made;
}
template <class T>
T nullable_from(Object object, Class type) {
  T value{};
  runtime->unbox_nullable(type, object, address_of(value));
  return value;
}

// Vectors.

inline Object new_vector(Class type, NativeInt length) { return runtime->new_vector(type, length); }
inline NativeInt length_of(Object array) { return load<NativeInt>(not_null(array), kLayout.array.length); }

template <class T>
Address element(Object array, NativeInt index) {
  if (static_cast<uint64_t>(index) >= static_cast<uint64_t>(length_of(array)))
    raise_new("System.IndexOutOfRangeException");
  keep_alive(array);
  return offset(array, kLayout.array.vector_elements + index * kSizeOf<T>);
}

inline Class element_class_of(Object array) {
  return load<Class>(class_of(array), kLayout.class_record.element);
}

/// A store through the pointer could break a covariant array.
inline Address writable_element(Object array, NativeInt index, Class type) {
  const Address address = element<Object>(array, index);
  if (element_class_of(array) != type) raise_new("System.ArrayTypeMismatchException");
  return address;
}

inline void store_object(Object array, NativeInt index, Object value) {
  const Address address = element<Object>(array, index);
  if (value != null && class_of(value) != element_class_of(array)) runtime->check_element(array, value);
  store(address, value);
}

// Handles and typed references.

using Handle = Struct<kLayout.pointer_size>;
using TypedReference = Struct<kLayout.typed_reference.size>;
static_assert(kLayout.typed_reference.address < kLayout.typed_reference.type);

inline Handle handle(Word record) { return {{record}}; }
inline TypedReference typed_reference(Address address, Class type) { return {{address, type}}; }
inline Handle type_of(TypedReference reference) { return handle(reference.words[1]); }
inline Address address_in(TypedReference reference, Class type) {
  if (reference.words[1] != type) raise_invalid_cast();
  return reference.words[0];
}

}  // namespace cilfuzz::aot::support
