#include "reference-runtime/cil/references.hpp"

#include <functional>

namespace cilfuzz::cil {
namespace {

class Hasher {
 public:
  template <class Integer>
  Hasher& add(Integer value) {
    state_ = (state_ ^ static_cast<uint64_t>(value)) * 0x9E3779B97F4A7C15U;
    state_ ^= state_ >> 32;
    return *this;
  }
  Hasher& add(const std::string& text) { return add(std::hash<std::string>{}(text)); }
  template <class Element>
  Hasher& add(const std::vector<Element>& elements) {
    for (const Element element : elements) add(element);
    return add(elements.size());
  }
  size_t result() const { return state_; }

 private:
  uint64_t state_ = 1;
};

}  // namespace

size_t ReferenceHash::operator()(const TypeName& name) const {
  return Hasher().add(name.assembly).add(name.name).add(name.enclosing.value_or(TypeNameId{})).result();
}

size_t ReferenceHash::operator()(const Type& type) const {
  Hasher hasher;
  hasher.add(type.kind).add(type.name).add(type.element).add(type.modifier).add(type.number);
  hasher.add(type.signature).add(type.arguments);
  return hasher.add(type.shape.rank).add(type.shape.sizes).add(type.shape.lower_bounds).result();
}

size_t ReferenceHash::operator()(const Signature& signature) const {
  Hasher hasher;
  hasher.add(signature.result).add(signature.parameters).add(signature.has_this);
  return hasher.add(signature.generic_arity).result();
}

size_t ReferenceHash::operator()(const MethodRef& method) const {
  return Hasher()
      .add(method.owner)
      .add(method.name)
      .add(method.signature)
      .add(method.type_arguments)
      .result();
}

size_t ReferenceHash::operator()(const FieldRef& field) const {
  return Hasher().add(field.owner).add(field.name).add(field.type).result();
}

size_t ReferenceHash::operator()(const std::u16string& text) const {
  return std::hash<std::u16string>{}(text);
}

}  // namespace cilfuzz::cil
