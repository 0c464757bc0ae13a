#include "reference-runtime/vm/objects/object_queries.hpp"

#include <fmt/core.h>

#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::vm {
namespace {

uint64_t pair_of(uint32_t first, uint32_t second) { return uint64_t{first} << 32 | second; }

}  // namespace

void ObjectQueries::reset() {
  instances_.clear();
  implementations_.clear();
}

bool ObjectQueries::is_instance(GuestAddress object, Class& type) {
  Class& actual = vm_.heap().class_of(object);
  if (&actual == &type) return true;
  const uint64_t key = pair_of(actual.id, type.id);
  const auto known = instances_.find(key);
  if (known != instances_.end()) return known->second;
  return instances_.emplace(key, is_assignable(vm_.metadata(), actual, type)).first->second;
}

GuestAddress ObjectQueries::find_method(GuestAddress object, Method& declared) {
  Class& receiver = vm_.heap().class_of(object);
  GuestAddress& record = implementations_[pair_of(receiver.id, declared.id)];
  if (record == kNull) {
    MetadataCache& metadata = vm_.metadata();
    Method& found = find_implementation(metadata, receiver, declared);
    // These would throw when called, which for `ldvirtftn` is too late.
    if (found.is_abstract() || found.wrapper == Wrapper::Ambiguous) {
      throw ManagedError(
          found.is_abstract() ? ExceptionKind::EntryPointNotFound : ExceptionKind::AmbiguousImplementation,
          fmt::format("{} has no single implementation of {}", describe(receiver), describe(declared)));
    }
    record = vm_.records().of(metadata.callable_on_object(found));
  }
  return record;
}

void ObjectQueries::check_element(GuestAddress array, GuestAddress object) {
  if (object == kNull) return;
  const Class& type = vm_.heap().class_of(array);
  if (!type.is_array())
    throw GuestFault(fmt::format("an instance of {} was used as an array", describe(type)));
  if (!is_instance(object, *type.element)) throw ManagedError(ExceptionKind::ArrayTypeMismatch);
}

void ObjectQueries::unbox_nullable(Class& nullable, GuestAddress object, GuestAddress result) {
  const Class* wanted = vm_.metadata().nullable_value(nullable);
  if (wanted == nullptr) throw GuestFault(fmt::format("{} was used as a Nullable", describe(nullable)));
  if (object != kNull && &vm_.heap().class_of(object) != wanted)
    throw ManagedError(ExceptionKind::InvalidCast);
  vm::unbox_nullable(vm_, nullable, object, result);
}

}  // namespace cilfuzz::vm
