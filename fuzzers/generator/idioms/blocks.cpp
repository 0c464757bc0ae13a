// Memory as bytes: localloc, pointer arithmetic, unaligned access, cpblk and initblk. A float is never stored
// where an integer may be read, since that would show the bits of a NaN.
#include <bit>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// Initialised bytes that hold no reference.
struct Buffer {
  VariableId start{};
  int size = 0;
  int alignment = 1;
};

int size_of(const Type& number) {
  return (is_float(number.kind) ? fixed_width_of(number.kind) : fixed_range_of(number.number).bits) / 8;
}

void push_address(Method& m, const Buffer& buffer, int offset) {
  m.load(buffer.start);
  if (offset == 0) return;
  m.code.int32(offset);
  m.code.emit(Opcode::Add);
}

/// `ldobj` and `stobj` need a pointer to their own type, or a sum, which points to none (ECMA-335 III.4.29).
void displace(Method& m) {
  m.code.int32(0);
  m.code.emit(Opcode::Add);
}

void prefix_unaligned(Method& m) { m.code.emit({Opcode::Unaligned, int64_t{1}}); }

/// Stack: address -> the same for some inputs, and for others the one that is `stride` bytes away. That is a
/// power of two. The offset is widened before it is scaled, or after, or by the addition.
void step_or_stay(Method& m, int stride, bool backwards) {
  const bool negates = backwards && m.sometimes(Feature::NativeInt, 60);
  const bool widens = negates || m.sometimes(Feature::NativeInt, 50);
  const Kind kind = widens && m.random.coin() ? Kind::NativeInt : Kind::Int32;
  value_within(m, Kind::Int32, unsigned_bits(1));
  if (negates) m.code.emit(Opcode::Neg);
  if (kind == Kind::NativeInt) m.code.emit(Opcode::ConvI);
  const bool shifts = m.sometimes(Feature::Shifts, 40);
  shifts ? m.code.int32(std::countr_zero(static_cast<unsigned>(stride))) : m.code.integer(kind, stride);
  m.code.emit(shifts ? Opcode::Shl : Opcode::Mul);
  if (widens && kind == Kind::Int32) m.code.emit(Opcode::ConvI);
  m.code.emit(backwards && !negates ? Opcode::Sub : Opcode::Add);
}

/// Pushes the address of `size` bytes near one end of the buffer. Returns whether it is aligned to that size.
bool push_some_address(Method& m, const Buffer& buffer, int size) {
  const int stride = m.random.percent(20) ? 1 : size;
  const int last = (buffer.size - size) / stride;
  const bool is_computed = last >= 1 && m.random.percent(35);
  const int inset = m.random.between(0, std::min(last - (is_computed ? 1 : 0), 16 / stride));
  const int lowest = m.random.percent(70) ? inset : last - (is_computed ? 1 : 0) - inset;
  const bool backwards = is_computed && m.random.coin();
  push_address(m, buffer, stride * (backwards ? lowest + 1 : lowest));
  if (is_computed) step_or_stay(m, stride, backwards);
  return stride == size && buffer.alignment >= size;
}

void access(Method& m, const Buffer& buffer, bool stores) {
  const Type& type = **m.random.find(m.scope.numbers, [&](const Type* t) {
    return (t->is_sized_integer() || (is_float(t->kind) && !stores)) && size_of(*t) <= buffer.size;
  });
  const bool is_aligned = push_some_address(m, buffer, size_of(type));
  if (stores) value_for(m, type, Transfer::Store);
  if (!is_aligned) prefix_unaligned(m);
  (stores ? store : load)(m, pointee(type));
  if (!stores) consume(m, type);
}

/// Up to `most` bytes: a constant, which compilers unroll, or computed.
void push_byte_count(Method& m, int most) {
  if (most < 3 || m.random.percent(70))
    return m.code.int32(m.random.coin() ? most : m.random.between(0, most));
  value_near(m, Kind::Int32, most - 1);
}

void push_fill(Method& m) {
  m.random.percent(30) ? value_within(m, Kind::Int32, unsigned_bits(8))
                       : m.code.int32(m.random.pick({0, 0, 1, 0x7F, 0x80, 0xFF}));
}

void fill(Method& m, const Buffer& buffer) {
  const int offset = m.random.coin() ? 0 : m.random.between(0, std::min(buffer.size - 1, 9));
  push_address(m, buffer, offset);
  push_fill(m);
  push_byte_count(m, buffer.size - offset);
  if (offset % 8 != 0 || buffer.alignment < 8) prefix_unaligned(m);
  m.code.emit(Opcode::Initblk);
}

/// From one half to the other, since an overlap is undefined.
void copy(Method& m, const Buffer& buffer) {
  const int half = buffer.size / 2;
  const bool upwards = m.random.coin();
  push_address(m, buffer, upwards ? half : 0);
  push_address(m, buffer, upwards ? 0 : half);
  push_byte_count(m, half);
  if (half % 8 != 0 || buffer.alignment < 8) prefix_unaligned(m);
  m.code.emit(Opcode::Cpblk);
}

/// Moves a struct by less than its size, which is defined for a load and a store.
void slide(Method& m, const Buffer& buffer, const Type& type) {
  const int element = size_of(*type.fields.front().type);
  const int spare = buffer.size / element - static_cast<int>(type.fields.size());
  if (spare < 1 || buffer.alignment < element) return;
  const int distance = element * m.random.between(1, std::min(spare, 2));
  const bool upwards = m.random.coin();
  push_address(m, buffer, upwards ? distance : 0);
  if (!upwards) displace(m);
  push_address(m, buffer, upwards ? 0 : distance);
  if (upwards) displace(m);
  load(m, pointee(type));
  store(m, pointee(type));
}

void exercise(Method& m, const Buffer& buffer) {
  const Scoped shallow(m.depth, m.random.between(0, 1));
  m.writes_memory = true;
  access(m, buffer, true);
  for (int count = m.random.between(0, 2); count > 0; --count) {
    m.sometimes(Feature::BlockOperations, 60) ? m.random.pick({fill, copy})(m, buffer)
                                              : access(m, buffer, true);
  }
  if (!m.scope.overlapping.empty() && m.random.coin()) slide(m, buffer, *m.random.pick(m.scope.overlapping));
  if (m.random.percent(40)) nested_block(m, 12);
  for (int count = m.random.between(1, 2); count > 0; --count) access(m, buffer, false);
}

/// The stack must be empty, and a handler may not allocate (ECMA-335 III.3.47).
bool stack_buffer(Method& m) {
  if (m.code.depth() != 0 || m.regions != 0 || m.code.repeats > 8) return false;
  const int size = m.random.pick({8, 12, 16, 16, 24, 33, 40, 64, 136, m.random.percent(20) ? 4100 : 8});
  const Scoped shallow(m.depth, 0);
  m.random.percent(35) ? value_near(m, Kind::Int32, size + 2) : m.code.int32(size);
  if (m.random.coin()) m.code.emit(Opcode::ConvU);
  m.code.emit(Opcode::Localloc);
  m.code.add_steps(static_cast<uint64_t>(size) / 64);
  exercise(m, {m.keep(Kind::NativeInt), size, 8});
  return true;
}

/// With a managed pointer to an `element` on the stack.
void exercise_pointee(Method& m, const Type& element, int count) {
  const Type& pointer = m.types.pointer_to(element);
  Buffer buffer{.size = count * size_of(element), .alignment = size_of(element)};
  if (m.random.percent(35)) {
    m.load(m.keep(m.types.opaque(m.module.pinned(pointer.id))));
    m.code.emit(Opcode::ConvU);
    buffer.start = m.keep(Kind::NativeInt);
  } else {
    buffer.start = m.keep(pointer);
  }
  exercise(m, buffer);
}

bool parts_of_integer(Method& m) {
  const Type& type = m.types.number(m.sometimes(Feature::Int64, 65) ? TypeKind::I8 : TypeKind::I4);
  address_of(m, type);
  exercise_pointee(m, type, 1);
  return true;
}

bool parts_of_array(Method& m) {
  const auto* array =
      m.random.find(m.scope.arrays, [](const Type* t) { return t->element->is_sized_integer(); });
  if (array == nullptr) return false;
  composite(m, **array);
  m.code.int32(0);
  address(m, element_of(**array));
  exercise_pointee(m, *(*array)->element, kMinLength);
  return true;
}

/// `cpblk` or `initblk` of a whole variable, which a compiler may have split into registers.
bool whole_value(Method& m) {
  const auto* found = m.random.find(m.scope.structs, [&](const Type* t) { return t->is_plain_data(m); });
  const Type& type = found != nullptr && m.random.percent(80) ? **found : m.scope.any_sized_integer(m.random);
  const bool may_fill =
      (type.number != TypeKind::I1 && type.number != TypeKind::I2) || m.has(Feature::SignedFills);
  const bool copies = m.random.percent(60) || !may_fill;
  const Scoped shallow(m.depth, 1);
  address_of(m, type);
  if (copies) {
    value_for(m, type, Transfer::Store);
    m.load_address(m.keep(type));
  } else {
    push_fill(m);
  }
  m.code.emit({Opcode::Sizeof, type.id});
  if (m.random.coin()) prefix_unaligned(m);
  m.code.emit(copies ? Opcode::Cpblk : Opcode::Initblk);
  m.writes_memory = true;
  return true;
}

/// `cpblk` from one struct of integers to another, whose fields may divide the bytes in another way.
bool copy_between_types(Method& m) {
  std::vector<const Type*> types = m.scope.overlapping;
  for (const Overlay& overlay : m.scope.overlays) types.push_back(overlay.parts);
  if (types.empty()) return false;
  const auto any_type = [&]() -> const Type& {
    return m.random.percent(75) ? *m.random.pick(types) : m.scope.any_sized_integer(m.random);
  };
  const auto bytes_of = [](const Type& type) {
    return type.is_number() ? size_of(type)
                            : size_of(*type.fields.front().type) * static_cast<int>(type.fields.size());
  };
  const Type& target = any_type();
  const Type& source = any_type();
  const Scoped shallow(m.depth, 1);
  value_for(m, target, Transfer::Store);
  const VariableId copy = m.keep(target);
  m.load_address(copy);
  value_for(m, source, Transfer::Store);
  m.load_address(m.keep(source));
  m.code.int32(std::min(bytes_of(target), bytes_of(source)));
  prefix_unaligned(m);
  m.code.emit(Opcode::Cpblk);
  m.load(copy);
  consume(m, target);
  return true;
}

constexpr Idiom kIdioms[] = {
    {copy_between_types, Feature::BlockOperations, 2},
    {stack_buffer, Feature::Localloc, 3, kNests},
    {parts_of_integer, Feature::PointerArithmetic, 2, kNests},
    {parts_of_array, Feature::PointerArithmetic, 2, kNests},
    {whole_value, Feature::BlockOperations, 2},
};

}  // namespace

IdiomTable block_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
