#include "jit/import/shape.hpp"

namespace cilfuzz::jit {

using vm::Storage;

Access Shape::access() const {
  switch (storage) {
    case Storage::I1: return Access::I8;
    case Storage::U1: return Access::U8;
    case Storage::I2: return Access::I16;
    case Storage::U2: return Access::U16;
    case Storage::I4:
    case Storage::U4: return Access::I32;
    case Storage::I8: return Access::I64;
    case Storage::R4: return Access::F32;
    case Storage::R8: return Access::F64;
    default: return access_of(word);
  }
}

StackKind Shape::kind() const {
  switch (storage) {
    case Storage::I8: return StackKind::Int64;
    case Storage::I:
    case Storage::U: return StackKind::NativeInt;
    case Storage::R4: return StackKind::Float32;
    case Storage::R8: return StackKind::Float64;
    case Storage::Reference: return StackKind::Object;
    case Storage::ByRef: return StackKind::ByRef;
    case Storage::Struct: return StackKind::Value;
    default: return StackKind::Int32;
  }
}

Type type_of(StackKind kind, Type word) {
  switch (kind) {
    case StackKind::Int32: return Type::I32;
    case StackKind::Int64: return Type::I64;
    case StackKind::Float32: return Type::F32;
    case StackKind::Float64: return Type::F64;
    default: return word;
  }
}

}  // namespace cilfuzz::jit
