// How the runtime's types look in the IR.
#pragma once

#include "jit/ir/types.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::jit {

using cil::StackKind;

/// The type of something in memory: a class, or what a mnemonic such as `ldind.u2` names.
struct Shape {
  vm::Storage storage = vm::Storage::Void;
  Type word = Type::Void;
  vm::Class* type = nullptr;  ///< Of a struct.

  static Shape of(vm::Class& type, Type word) {
    return {type.storage, word, type.storage == vm::Storage::Struct ? &type : nullptr};
  }

  bool is_struct() const { return type != nullptr; }
  bool is_small() const { return storage >= vm::Storage::I1 && storage <= vm::Storage::U2; }
  Access access() const;  ///< Not of a struct.
  StackKind kind() const;
  /// Of the value on the stack.
  Type value_type() const { return type_of(access()); }
  uint32_t size() const { return is_struct() ? type->size : size_of(access()); }
};

Type type_of(StackKind kind, Type word);

}  // namespace cilfuzz::jit
