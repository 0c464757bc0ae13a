#include "reference-runtime/vm/icalls/vector_lanes.hpp"

#include <bit>
#include <cstring>

#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {

using cil::TypeKind;

bool is_lane_type(const Class& type) {
  return is_primitive(type) && type.kind != TypeKind::Bool && type.kind != TypeKind::Char;
}

Lanes::Lanes(MetadataCache& metadata, const Class& type) {
  // Vector2, Vector3 and Vector4 are not generic, and hold floats.
  const bool is_generic = !type.type_arguments.empty();
  if (is_generic || type.storage != Storage::Struct) {
    const Class& lane = is_generic ? *type.type_arguments.front() : type;
    require(is_lane_type(lane), ExceptionKind::NotSupported, "Specified type is not supported");
    const bool is_real = lane.kind == TypeKind::R4 || lane.kind == TypeKind::R8;
    kind_ = is_real ? Kind::Float : icalls::is_signed(lane) ? Kind::Signed : Kind::Unsigned;
    lane_size_ = metadata.sized(metadata.builtin(lane.kind)).size;
  }
  count_ = type.size / lane_size_;
  require(count_ != 0 && type.size <= kMaxSize, ExceptionKind::NotSupported);
}

uint64_t Lanes::bits(uint32_t index) const {
  uint64_t bits = 0;
  std::memcpy(&bits, &bytes_.at(count_ == 1 ? 0 : size_t{index} * lane_size_), lane_size_);
  return bits;
}

int64_t Lanes::signed_bits(uint32_t index) const {
  const uint32_t unused = 64 - width();
  return static_cast<int64_t>(bits(index) << unused) >> unused;
}

double Lanes::real(uint32_t index) const {
  if (is_signed()) return static_cast<double>(signed_bits(index));
  if (!is_float()) return static_cast<double>(bits(index));
  if (lane_size_ == sizeof(double)) return std::bit_cast<double>(bits(index));
  return std::bit_cast<float>(static_cast<uint32_t>(bits(index)));
}

void Lanes::set_bits(uint32_t index, uint64_t bits) {
  std::memcpy(&bytes_.at(size_t{index} * lane_size_), &bits, lane_size_);
}

void Lanes::set_real(uint32_t index, double value) {
  set_bits(index, lane_size_ == sizeof(double) ? std::bit_cast<uint64_t>(value)
                                               : std::bit_cast<uint32_t>(static_cast<float>(value)));
}

}  // namespace cilfuzz::vm::icalls
