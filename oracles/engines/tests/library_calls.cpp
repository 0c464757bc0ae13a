#include "oracles/engines/tests/library_calls.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <optional>
#include <random>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::engines {
namespace {

using cil::TypeKind;
using Lane = PlainType::Lane;

// The arguments. They lie in one block of data, by type of lane, then by round, then by position.

constexpr uint32_t kLaneTypes = 8;
constexpr uint32_t kRounds = 2048;
constexpr uint32_t kPositions = 4;
constexpr uint32_t kLargest = 64;
constexpr uint32_t kRoundSize = kPositions * kLargest;
constexpr uint32_t kDataSize = kLaneTypes * kRounds * kRoundSize;

/// Only scalars come in greater numbers than kPositions, so those take further lanes.
uint32_t offset_of(PlainType type, uint32_t position) {
  return static_cast<uint32_t>(type.lane) * kRounds * kRoundSize + position % kPositions * kLargest +
         position / kPositions * type.size;
}

uint64_t bits_of_number(Lane lane, double value) {
  if (lane == Lane::Single) return std::bit_cast<uint32_t>(static_cast<float>(value));
  if (lane == Lane::Double) return std::bit_cast<uint64_t>(value);
  // A Half is a Single with less of each field.
  const auto single = std::bit_cast<uint32_t>(static_cast<float>(value));
  const auto exponent = static_cast<uint32_t>(std::clamp(static_cast<int>(single >> 23 & 0xFF) - 112, 0, 31));
  if (lane == Lane::Half) return (single >> 31 << 15) | exponent << 10 | (single >> 13 & 0x3FF);
  return static_cast<int64_t>(value);
}

std::vector<uint64_t> edges_of(Lane lane) {
  const uint32_t width = 8 * PlainType{lane}.lane_size();
  const uint64_t sign = uint64_t{1} << (width - 1);
  const uint64_t half = uint64_t{1} << (width / 2);
  std::vector<uint64_t> edges{0, 1, sign, sign + 1, sign - 1, UINT64_MAX};
  if (lane < Lane::Half) {
    edges.insert(edges.end(), {2, UINT64_MAX - 1, half, half - 1, half / 2, half / 2 - 1, -half / 2,
                               ~(half / 2), width, width - 1, sign / 2});
    return edges;
  }
  const uint64_t least_normal = uint64_t{1} << (lane == Lane::Half ? 10 : lane == Lane::Single ? 23 : 52);
  const uint64_t infinity = sign - least_normal;
  for (const uint64_t bits : {infinity, infinity - 1, infinity + 1, infinity + least_normal / 2, least_normal,
                              least_normal - 1, bits_of_number(lane, 0.5), bits_of_number(lane, 1)}) {
    edges.insert(edges.end(), {bits, bits + sign});
  }
  return edges;
}

/// Halves, and the neighbours of powers of two, where rounding and conversions change course.
uint64_t turning_point(Lane lane, std::mt19937_64& random) {
  constexpr std::array kExponents{-1, 0, 7, 8, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64, 127, 128};
  const double sign = random() % 2 == 0 ? 1 : -1;
  if (lane < Lane::Half)
    return (static_cast<uint64_t>(static_cast<int64_t>(sign)) << random() % 64) + random() % 3 - 1;
  if (random() % 2 == 0) return bits_of_number(lane, sign * static_cast<double>(random() % 16) / 2);
  return bits_of_number(lane, std::ldexp(sign, kExponents.at(random() % kExponents.size()))) + random() % 3 -
         1;
}

/// Lanes that are all unrelated would hardly ever be equal, or all be good indices or divisors. So each round
/// has a pattern.
void fill_round(uint8_t* round, Lane lane, std::mt19937_64& random) {
  enum Values : uint8_t { kEdges, kTurningPoints, kAnyBits, kIndices, kSmall, kMixed };
  enum Pattern : uint8_t { kUnrelated, kSameLanes, kSameOperands, kFirstLane };
  const uint32_t size = PlainType{lane}.lane_size();
  const std::vector<uint64_t> edges = edges_of(lane);
  const uint64_t bound = uint64_t{2} << random() % 6;
  const auto draw = [&](uint64_t values) -> uint64_t {
    if (lane == Lane::Bool) return random() % 2;
    switch (values >= kMixed ? random() % kMixed : values) {
      case kEdges: return edges[random() % edges.size()];
      case kTurningPoints: return turning_point(lane, random);
      case kAnyBits: return random();
      case kIndices: return bits_of_number(lane, static_cast<double>(random() % bound));
      default: return bits_of_number(lane, static_cast<double>(random() % 4000) / 100 - 20);
    }
  };
  const uint64_t values = random() % (kMixed + 3);
  const uint64_t pattern = random() % 7;
  for (uint32_t at = 0; at < kRoundSize; at += size) {
    const uint32_t in_operand = at % kLargest;
    const bool keeps_pattern = random() % 16 != 0;
    const uint64_t bits = pattern == kFirstLane && in_operand != 0 ? 0 : draw(values);
    std::memcpy(round + at, &bits, size);
    if (keeps_pattern && pattern == kSameLanes) std::memmove(round + at, round + at - in_operand, size);
    if (keeps_pattern && pattern == kSameOperands) std::memmove(round + at, round + in_operand, size);
  }
}

cil::Bytes arguments_for(uint32_t seed) {
  std::mt19937_64 random(seed);
  cil::Bytes data(kDataSize);
  for (size_t round = 0; round < size_t{kLaneTypes} * kRounds; ++round)
    fill_round(&data[round * kRoundSize], static_cast<Lane>(round / kRounds), random);
  return data;
}

// The calls.

constexpr std::array kElementTypes{TypeKind::I1, TypeKind::U1, TypeKind::I2, TypeKind::U2,
                                   TypeKind::I4, TypeKind::U4, TypeKind::I8, TypeKind::U8,
                                   TypeKind::I,  TypeKind::U,  TypeKind::R4, TypeKind::R8};

std::optional<PlainType> plain_primitive(TypeKind kind) {
  switch (kind) {
    case TypeKind::Bool: return {{Lane::Bool, 1}};
    case TypeKind::I1:
    case TypeKind::U1: return {{Lane::Int8, 1}};
    case TypeKind::Char:
    case TypeKind::I2:
    case TypeKind::U2: return {{Lane::Int16, 2}};
    case TypeKind::I4:
    case TypeKind::U4: return {{Lane::Int32, 4}};
    case TypeKind::I8:
    case TypeKind::U8:
    case TypeKind::I:
    case TypeKind::U: return {{Lane::Int64, 8}};
    case TypeKind::R4: return {{Lane::Single, 4}};
    case TypeKind::R8: return {{Lane::Double, 8}};
    default: return std::nullopt;
  }
}

/// Writes the calls of one class's methods.
class CallWriter {
 public:
  CallWriter(const cil::TypeDef& owner, const Sample& sample) : owner_(owner), sample_(sample) {}

  /// `element` stands for the first type parameter, and `other` for any further one.
  LibraryCall write(const cil::MethodDef& method, TypeKind element, TypeKind other) {
    element_ = element;
    other_ = other;
    const cil::Signature& signature = core_[method.signature];
    const bool is_constructor = method.name == ".ctor";
    const std::optional<PlainType> self = plain(owner_name(), plain_primitive(element));
    std::vector<std::optional<PlainType>> types;
    std::string code;
    if (signature.has_this && !is_constructor) {
      types.push_back(self);
      if (self) code = address(*self, 0);
    }
    for (const cil::TypeId parameter : signature.parameters) {
      types.push_back(plain(parameter));
      if (types.back())
        code += address(*types.back(), types.size() - 1) + "ldobj " + spell(parameter, true) + "\n";
    }
    types.push_back(is_constructor ? self : plain(signature.result));

    LibraryCall call{.method = reference(method)};
    if (std::find(types.begin(), types.end(), std::nullopt) != types.end()) {
      call.code = "ldtoken method " + call.method + " pop";
      return call;
    }
    for (const std::optional<PlainType>& type : types) call.parameters.push_back(type.value_or(PlainType{}));
    call.result = call.parameters.back();
    call.parameters.pop_back();
    call.code = fmt::format(
        ".locals init (valuetype Result result)\nldloca.s result\n{}{} {}\nstobj {}\n"
        "ldloca.s result conv.u ldc.i4 {} call void Print(native int, int32)",
        code, is_constructor ? "newobj" : "call", call.method,
        is_constructor ? spell_owner() : spell(signature.result, true), call.result.size);
    return call;
  }

 private:
  static std::string address(PlainType type, size_t position) {
    return fmt::format("ldarg.0 ldc.i4 {} add ", offset_of(type, static_cast<uint32_t>(position)));
  }

  const std::string& owner_name() const { return core_[owner_.name].name; }
  TypeKind argument(size_t number) const { return number == 0 ? element_ : other_; }

  std::optional<PlainType> plain(const std::string& name, std::optional<PlainType> first_argument) const {
    if (const auto builtin = cil::builtin_with_class_name(name)) return plain_primitive(*builtin);
    if (name == "System.Half") return {{Lane::Half, 2}};
    if (name == "System.Int128" || name == "System.UInt128") return {{Lane::Int64, 16}};
    if (name == "System.MidpointRounding") return {{Lane::Int32, 4}};
    for (const uint32_t count : {2, 3, 4}) {
      if (name == fmt::format("System.Numerics.Vector{}", count)) return {{Lane::Single, 4 * count}};
    }
    if (!first_argument) return std::nullopt;
    for (const uint32_t size : {8, 16, 32, 64}) {
      if (name == fmt::format("System.Runtime.Intrinsics.Vector{}`1", 8 * size))
        return {{first_argument->lane, size}};
    }
    if (name == "System.Numerics.Vector`1") return {{first_argument->lane, sample_.vector_size}};
    if (name == "System.ValueTuple`2") return {{first_argument->lane, 2 * first_argument->size}};
    return std::nullopt;
  }

  std::optional<PlainType> plain(cil::TypeId id) const {
    const cil::Type& type = core_[id];
    switch (type.kind) {
      case TypeKind::TypeParameter:
      case TypeKind::MethodParameter: return plain_primitive(argument(type.number));
      case TypeKind::ValueType: return plain(core_[type.name].name, std::nullopt);
      case TypeKind::GenericInstance:
        if (type.arguments.front() != type.arguments.back()) return std::nullopt;
        return plain(core_[core_[type.element].name].name, plain(type.arguments.front()));
      default: return plain_primitive(type.kind);
    }
  }

  std::string spell_list(const std::vector<cil::TypeId>& types, bool substitutes) const {
    std::string list;
    for (const cil::TypeId type : types) list += (list.empty() ? "" : ", ") + spell(type, substitutes);
    return list;
  }

  std::string spell(cil::TypeId id, bool substitutes) const {
    const cil::Type& type = core_[id];
    switch (type.kind) {
      case TypeKind::Class: return "class [System.Private.CoreLib]" + cil::describe(core_, type.name);
      case TypeKind::ValueType: return "valuetype [System.Private.CoreLib]" + cil::describe(core_, type.name);
      case TypeKind::GenericInstance:
        return spell(type.element, substitutes) + "<" + spell_list(type.arguments, substitutes) + ">";
      case TypeKind::Pointer: return spell(type.element, substitutes) + "*";
      case TypeKind::ByRef: return spell(type.element, substitutes) + "&";
      case TypeKind::Vector: return spell(type.element, substitutes) + "[]";
      case TypeKind::TypeParameter:
      case TypeKind::MethodParameter:
        if (substitutes) return std::string(cil::builtin_keyword(argument(type.number)));
        [[fallthrough]];
      default: return cil::describe(core_, id);
    }
  }

  std::string spell_owner() const {
    if (cil::builtin_with_class_name(owner_name())) return "[System.Private.CoreLib]" + owner_name();
    const bool is_struct = (owner_.flags & cil::type_flags::kAbstract) == 0;
    return fmt::format("{} [System.Private.CoreLib]{}{}", is_struct ? "valuetype" : "class", owner_name(),
                       spell_arguments(owner_.generic_parameters.size()));
  }

  std::string spell_arguments(size_t count) const {
    std::string list;
    for (size_t number = 0; number < count; ++number)
      list += (number == 0 ? "<" : ", ") + std::string(cil::builtin_keyword(argument(number)));
    return count == 0 ? "" : list + ">";
  }

  std::string reference(const cil::MethodDef& method) const {
    const cil::Signature& signature = core_[method.signature];
    return fmt::format("{}{} {}::{}{}({})", signature.has_this ? "instance " : "",
                       spell(signature.result, false), spell_owner(), method.name,
                       spell_arguments(signature.generic_arity), spell_list(signature.parameters, false));
  }

  const cil::Module& core_ = corlib::core_library();
  const cil::TypeDef& owner_;
  const Sample& sample_;
  TypeKind element_ = TypeKind::Void;
  TypeKind other_ = TypeKind::Void;
};

/// The fewer lanes a round tries, the more rounds there are.
uint32_t rounds_for(const LibraryCall& call, const Sample& sample) {
  if (call.parameters.empty()) return 1;
  uint32_t size = call.result.size;
  for (const PlainType parameter : call.parameters) size = std::max(size, parameter.size);
  const bool is_of_vectors = call.method.find(".Vector") != std::string::npos;
  const uint32_t few = !is_of_vectors ? 128 : size <= 16 ? 32 : 16;
  return !sample.is_full ? few : is_of_vectors ? 4 * few : kRounds;
}

constexpr std::string_view kDriver = R"(
.assembly extern System.Private.CoreLib {}
.assembly extern System.Console {}
.assembly calls {}
.class sequential sealed Result extends [System.Private.CoreLib]System.ValueType { .pack 8 .size 128 }
.data Arguments = bytearray (00)
.field static valuetype Block arguments at Arguments

.method static void Print(native int words, int32 size) {
next:
  ldarg.0 ldind.i8 call void [System.Console]System.Console::Write(int64)
  ldstr " " call void [System.Console]System.Console::Write(string)
  ldarg.0 ldc.i4.8 add starg.s words
  ldarg.1 ldc.i4.8 sub dup starg.s size ldc.i4.0 bgt next
  ret
}

.method static void Run(native int round, int32 offset, int32 end, int32 step) {
next:
  .try {
    ldsflda valuetype Block arguments conv.u ldarg.1 add ldarg.0 calli void(native int)
    leave done
  } catch [System.Private.CoreLib]System.Exception {
    ldstr "!" call void [System.Console]System.Console::Write(string)
    callvirt instance class [System.Private.CoreLib]System.Type [System.Private.CoreLib]System.Object::GetType()
    callvirt instance string [System.Private.CoreLib]System.Object::ToString()
    call void [System.Console]System.Console::Write(string)
    leave done
  }
done:
  call void [System.Console]System.Console::WriteLine()
  ldarg.1 ldarg.3 add dup starg.s offset ldarg.2 blt next
  ret
}

.method static void Main(string[] words) {
  .entrypoint
  ldarg.0 ldlen brfalse buffered
  call void RunAll()
  ret
buffered:
  call class [System.Private.CoreLib]System.IO.Stream [System.Console]System.Console::OpenStandardOutput()
  newobj instance void [System.Private.CoreLib]System.IO.StreamWriter::.ctor(
      class [System.Private.CoreLib]System.IO.Stream)
  dup call void [System.Console]System.Console::SetOut(class [System.Private.CoreLib]System.IO.TextWriter)
  call void RunAll()
  callvirt instance void [System.Private.CoreLib]System.IO.TextWriter::Flush()
  ret
}
)";

}  // namespace

uint32_t PlainType::lane_size() const {
  constexpr std::array<uint32_t, kLaneTypes> kSizes{1, 1, 2, 4, 8, 2, 4, 8};
  return kSizes.at(static_cast<size_t>(lane));
}

bool PlainType::is_nan(uint64_t lane_bits) const {
  if (lane == Lane::Single) return std::isnan(std::bit_cast<float>(static_cast<uint32_t>(lane_bits)));
  if (lane == Lane::Double) return std::isnan(std::bit_cast<double>(lane_bits));
  return lane == Lane::Half && (lane_bits & 0x7FFF) > 0x7C00;
}

std::vector<LibraryCall> calls_of(const std::string& class_name, const Sample& sample) {
  const std::optional<cil::TypeNameId> name = corlib::core_library().find({.name = class_name});
  const cil::TypeDef* owner = name ? corlib::core_library().find_type(*name) : nullptr;
  if (owner == nullptr) return {};
  CallWriter writer(*owner, sample);
  std::mt19937_64 random(sample.seed + owner->methods.size());
  std::vector<LibraryCall> calls;
  for (const cil::MethodDef& method : owner->methods) {
    if ((method.flags & cil::access::kMask) != cil::access::kPublic) continue;
    // A sample has one integer and one float.
    std::vector<TypeKind> elements{kElementTypes.at(random() % 10), kElementTypes.at(10 + random() % 2)};
    if (sample.is_full) elements.assign(kElementTypes.begin(), kElementTypes.end());
    if (owner->generic_parameters.empty() && method.generic_parameters.empty()) elements.resize(1);
    for (const TypeKind element : elements) {
      LibraryCall& call = calls.emplace_back(
          writer.write(method, element, kElementTypes.at(random() % kElementTypes.size())));
      call.rounds = rounds_for(call, sample);
      call.first_round = random() % (kRounds - call.rounds + 1);
    }
  }
  return calls;
}

cil::Module program_making(const std::vector<LibraryCall>& calls, const Sample& sample) {
  std::string text(kDriver);
  text += fmt::format(
      ".class sequential sealed Block extends [System.Private.CoreLib]System.ValueType {{ .pack 1 .size {} "
      "}}\n",
      kDataSize);
  std::string all = ".method static void RunAll() {\n";
  for (size_t index = 0; const LibraryCall& call : calls) {
    text += fmt::format(".method static void Round{}(native int) {{\n.maxstack 80\n{}\nret }}\n", index,
                        call.code);
    all += fmt::format(
        "ldftn void Round{}(native int) ldc.i4 {} ldc.i4 {} ldc.i4 {} call void Run(native int, int32, "
        "int32, int32)\n",
        index++, call.first_round * kRoundSize, (call.first_round + call.rounds) * kRoundSize, kRoundSize);
  }
  cil::Module program = formats::read_ilasm(text + all + "ret }\n", "calls.il");
  program.data.front().bytes = arguments_for(sample.seed);
  return program;
}

std::string describe_arguments(const cil::Module& program, const LibraryCall& call, uint32_t round) {
  std::string text;
  for (uint32_t position = 0; const PlainType type : call.parameters) {
    const size_t start = (call.first_round + round) * kRoundSize + offset_of(type, position++);
    for (uint32_t at = 0; at < type.size; at += type.lane_size()) {
      uint64_t bits = 0;
      std::memcpy(&bits, &program.data.front().bytes[start + at], type.lane_size());
      text += fmt::format("{}{:x}", at == 0 ? "(" : " ", bits);
    }
    text += ")";
  }
  return text;
}

}  // namespace cilfuzz::engines
