// What compiled code asks about an object when its inline tests cannot tell. The answers are kept for one
// run.
#pragma once

#include <unordered_map>

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::vm {

class ObjectQueries {
 public:
  explicit ObjectQueries(Vm& vm) : vm_(vm) {}

  void reset();

  /// The object is not null, and the class has its record.
  bool is_instance(GuestAddress object, Class& type);
  /// The record of the method that `callvirt declared` runs on the object.
  GuestAddress find_method(GuestAddress object, Method& declared);
  /// Throws ArrayTypeMismatch unless the array may hold the object (I.8.7.1).
  void check_element(GuestAddress array, GuestAddress object);
  /// Writes the Nullable that the object stands for, or throws InvalidCast.
  void unbox_nullable(Class& nullable, GuestAddress object, GuestAddress result);

 private:
  Vm& vm_;
  // By the ids of the object's class and of what was asked.
  std::unordered_map<uint64_t, bool> instances_;
  std::unordered_map<uint64_t, GuestAddress> implementations_;
};

}  // namespace cilfuzz::vm
