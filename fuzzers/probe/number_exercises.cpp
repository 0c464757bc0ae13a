// The exercises that follow from a row of the opcode table.
#include <fmt/core.h>

#include "fuzzers/probe/exercises.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::probe {
namespace {

using cil::OpcodeInfo;
using cil::Operation;
using cil::TypeKind;

/// A kind of number on the stack.
struct Kind {
  std::string_view name;
  /// Code that pushes each: a small one that every conversion takes, a smaller, a negative one, and two near
  /// the ends of the type. A float has one more fraction and a NaN for those.
  std::array<std::string_view, 5> values;
  std::string_view zero;

  bool is_float() const { return name.starts_with("float"); }
};

constexpr Kind kInt32{"int32",
                      {"ldc.i4.s 100", "ldc.i4.7", "ldc.i4.s -7", "ldc.i4 0x7FFFFF81", "ldc.i4 0x80000005"},
                      "ldc.i4.0"};
constexpr Kind kInt64{
    "int64",
    {"ldc.i8 100", "ldc.i8 7", "ldc.i8 -7", "ldc.i8 0x7FFFFFFF80008081", "ldc.i8 0x8000000100000005"},
    "ldc.i8 0"};
constexpr Kind kNativeInt{"native int",
                          {"ldc.i4.s 100 conv.i", "ldc.i4.7 conv.i", "ldc.i4.s -7 conv.i",
                           "ldc.i4 0x7FFFFF81 conv.i", "ldc.i4 0x80000005 conv.i"},
                          "ldc.i4.0 conv.i"};
constexpr Kind kFloat32{"float32",
                        {"ldc.r4 100.75", "ldc.r4 0.5", "ldc.r4 -8", "ldc.r4 2.25", "ldc.r4 (00 00 C0 FF)"}};
constexpr Kind kFloat64{
    "float64",
    {"ldc.r8 100.75", "ldc.r8 0.5", "ldc.r8 -8", "ldc.r8 2.25", "ldc.r8 (00 00 00 00 00 00 F8 FF)"}};
constexpr std::array kKinds{&kInt32, &kInt64, &kFloat32, &kFloat64, &kNativeInt};

constexpr size_t kNaN = 4;

/// No library method is needed to print a float that is a whole number of sixteenths.
std::string printer_for(TypeKind type, std::string_view factor = "16") {
  if (type == TypeKind::I8 || type == TypeKind::U8) return "print.i8 ";
  if (type != TypeKind::R4 && type != TypeKind::R8) return "print ";
  return fmt::format("ldc.r{} {} mul print ", type == TypeKind::R4 ? 4 : 8, factor);
}

TypeKind type_of(const Kind& kind) {
  if (!kind.is_float()) return &kind == &kInt64 ? TypeKind::I8 : TypeKind::I4;
  return &kind == &kFloat32 ? TypeKind::R4 : TypeKind::R8;
}

bool is_between(Operation operation, Operation first, Operation last) {
  return operation >= first && operation <= last;
}

bool takes(Operation operation, const Kind& kind) {
  using enum Operation;
  if (!kind.is_float()) return operation != Ckfinite;
  return operation != DivUn && !is_between(operation, RemUn, ShrUn) &&
         !is_between(operation, Not, MulOvfUn) && operation != ConvRUn && operation != Brfalse &&
         operation != Brtrue;
}

bool compares(Operation operation) { return is_between(operation, Operation::Ceq, Operation::BltUn); }

bool checks_overflow(Operation operation) {
  return is_between(operation, Operation::AddOvf, Operation::MulOvfUn) || operation == Operation::ConvOvf ||
         operation == Operation::ConvOvfUn;
}

/// Code that pushes the operands of each case.
std::vector<std::string> operands_for(const OpcodeInfo& row, const Kind& kind) {
  const auto& values = kind.values;
  std::vector<std::string> cases;
  if (row.operation == Operation::Brfalse || row.operation == Operation::Brtrue)
    return {std::string(kind.zero), std::string(values[2]),
            &kind == &kInt64 ? "ldc.i8 0x100000000" : std::string(values[0])};
  if (is_shift(row.operation)) {
    return {fmt::format("{} ldc.i4.3", values[0]), fmt::format("{} ldc.i4.1", values[2]),
            fmt::format("{} ldc.i4.s {}", values[4], &kind == &kInt64 ? 33 : 31)};
  }
  if (row.pops == 1) {
    // A float outside the range of an unchecked conversion has no one result.
    const bool is_narrow = kind.is_float() && !checks_overflow(row.operation);
    for (size_t i = 0; i < (is_narrow ? 2 : values.size()); ++i) cases.emplace_back(values[i]);
    return cases;
  }
  constexpr std::array<std::pair<size_t, size_t>, 5> kPairs{{{0, 1}, {1, 1}, {1, 2}, {3, 2}, {4, 3}}};
  for (const auto& [first, second] : kPairs) {
    if (first != kNaN || !kind.is_float() || compares(row.operation))
      cases.push_back(fmt::format("{} {}", values[first], values[second]));
  }
  return cases;
}

/// Stack: operands -> nothing.
std::string use_of(const OpcodeInfo& row, const Kind& kind, size_t number) {
  if (row.flow == cil::Flow::Branch)
    return fmt::format("{0} Taken{1} ldc.i4.0 print Taken{1}: ldc.i4.1 print ", row.mnemonic, number);
  if (row.operation == Operation::ConvRUn) return "conv.r.un conv.r8 " + printer_for(TypeKind::R8, "0.25");
  const TypeKind result = compares(row.operation)      ? TypeKind::I4
                          : row.type != TypeKind::Void ? row.type
                                                       : type_of(kind);
  return fmt::format("{} {}", row.mnemonic, printer_for(result, kind.is_float() ? "16" : "0.25"));
}

class Writer {
 public:
  Writer(std::vector<Exercise>& exercises, const OpcodeInfo& row) : exercises_(exercises), row_(row) {}

  void write() {
    using enum Operation;
    const Operation operation = row_.operation;
    if (operation == Ldc) return constant();
    if (is_between(operation, Ldarg, Stloc)) return variable();
    if (is_between(operation, Add, BltUn) && operation != Br && operation != Ckfinite) return arithmetic();
    const bool names_number = row_.type != TypeKind::Void && row_.type != TypeKind::Object;
    if (names_number) memory();
  }

 private:
  void add(std::string_view aspect, std::string_view code, std::string_view locals = {}) {
    exercises_.push_back({.name = std::string(row_.mnemonic),
                          .aspect = std::string(std::exchange(is_first_, false) ? "" : aspect),
                          .has_feature = aspect == kNativeInt.name,
                          .program = program_with(code, locals)});
  }

  void add_faulting(std::string_view aspect, std::string_view code) {
    add(aspect, code);
    exercises_.back().expects_exceptions = true;
    exercises_.back().has_feature = !checks_overflow(row_.operation);
  }

  void constant() {
    constexpr std::array<std::pair<cil::OperandKind, std::string_view>, 5> kOperands{
        {{cil::OperandKind::Int8, "-100"},
         {cil::OperandKind::Int32, "0x87654321"},
         {cil::OperandKind::Int64, "0x8765432187654321"},
         {cil::OperandKind::Float32, "-2.5"},
         {cil::OperandKind::Float64, "-2.5"}}};
    std::string_view operand;
    for (const auto& [kind, text] : kOperands) operand = kind == row_.operand ? text : operand;
    add({}, fmt::format("{} {} {}", row_.mnemonic, operand, printer_for(row_.type)));
  }

  void variable() {
    constexpr std::string_view kLocals = "int32, int32, int32, int32";
    const bool has_operand = row_.operand != cil::OperandKind::None;
    const int number = has_operand ? 2 : row_.constant;
    const std::string it = fmt::format("{} {}", row_.mnemonic, has_operand ? "2" : "");
    const std::string store = fmt::format("ldc.i4.7 stloc.{}", number);
    switch (row_.operation) {
      case Operation::Ldarg: return add({}, it + " print");
      case Operation::Ldarga: return add({}, it + " ldind.i4 print");
      case Operation::Starg: return add({}, fmt::format("ldc.i4.7 {} ldarg.2 print", it));
      case Operation::Ldloc: return add({}, it + " print", kLocals);
      case Operation::Ldloca:
        add({}, it + " pop ldc.i4.1 print", kLocals);
        return add("a load", fmt::format("{} {} ldind.i4 print", store, it), kLocals);
      default: return add({}, fmt::format("ldc.i4.7 {} ldloc.{} print", it, number), kLocals);
    }
  }

  void arithmetic() {
    const bool is_checked = checks_overflow(row_.operation);
    for (const Kind* kind : kKinds) {
      if (!takes(row_.operation, *kind)) continue;
      std::vector<std::string> cases = operands_for(row_, *kind);
      if (is_checked) cases.resize(1);
      std::string code;
      for (size_t i = 0; i < cases.size(); ++i) code += cases[i] + " " + use_of(row_, *kind, i);
      add(kind->name, code);
    }
    for (const Kind* kind : {&kInt32, &kInt64}) {
      const std::string use = use_of(row_, *kind, 0);
      if (is_between(row_.operation, Operation::Div, Operation::RemUn)) {
        add_faulting(fmt::format("{} and a zero divisor", kind->name),
                     catching("DivideByZero", fmt::format("{} {} {}", kind->values[0], kind->zero, use)));
      }
      if (!is_checked) continue;
      std::string code;
      for (const std::string& operands : operands_for(row_, *kind))
        code += catching("Overflow", operands + " " + use);
      add_faulting(fmt::format("{} that may overflow", kind->name), code);
    }
  }

  /// Each load of a small type gets a value whose top bit is set.
  void memory() {
    const TypeKind type = row_.type;
    const std::string_view keyword = cil::builtin_keyword(type);
    const std::string print = printer_for(type);
    const std::string value = value_of(type);
    const std::string array = fmt::format("ldc.i4.2 newarr {} ", keyword);
    const std::string_view suffix = row_.mnemonic.substr(row_.mnemonic.find('.') + 1);
    switch (row_.operation) {
      case Operation::Ldind:
        return add({}, fmt::format("{} stloc.0 ldloca.s 0 {} {}", value, row_.mnemonic, print), keyword);
      case Operation::Stind:
        return add({}, fmt::format("ldloca.s 0 {} {} ldloc.0 {}", value, row_.mnemonic, print), keyword);
      case Operation::Stelem:
        return add({}, fmt::format("{} ldc.i4.1 {} {} ldc.i4.1 print", array, value, row_.mnemonic));
      default:
        return add({},
                   fmt::format("{} dup ldc.i4.1 {} stelem.{}{} ldc.i4.1 {} {}", array, value,
                               suffix[0] == 'u' ? 'i' : suffix[0], suffix.substr(1), row_.mnemonic, print));
    }
  }

  static std::string value_of(TypeKind type) {
    switch (type) {
      case TypeKind::U1: return "ldc.i4 200";
      case TypeKind::U2: return "ldc.i4 60000";
      case TypeKind::I8: return std::string(kInt64.values[4]);
      case TypeKind::I: return std::string(kNativeInt.values[2]);
      case TypeKind::R4: return std::string(kFloat32.values[0]);
      case TypeKind::R8: return std::string(kFloat64.values[0]);
      default: return std::string(kInt32.values[2]);
    }
  }

  std::vector<Exercise>& exercises_;
  const OpcodeInfo& row_;
  bool is_first_ = true;
};

}  // namespace

void add_number_exercises(std::vector<Exercise>& exercises) {
  for (const OpcodeInfo& row : std::span(cil::kOpcodeTable).first(cil::kOpcodeCount))
    Writer(exercises, row).write();
}

}  // namespace cilfuzz::probe
