#include "fuzzers/triage/library_words.hpp"

#include <array>
#include <functional>

#include "fuzzers/editing/roles.hpp"
#include "oracles/library/facts.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

constexpr std::string_view kVector = "Vector.";

struct Family {
  std::string_view word;
  library::Names methods;
};

/// The first that matches counts.
constexpr Family kVectorFamilies[] = {
    {"Create",
     "Create CreateScalar get_Zero get_One get_AllBitsSet get_Indices get_Unit? get_Identity get_E "
     "get_Epsilon get_Pi get_Tau get_NaN get_*Infinity get_NegativeZero"},
    {"As", "As As[A-Z]* op_Explicit"},
    {"GetElement", "ToScalar get_Item"},
    {"Test", "*All *Any All* Any* None* op_Equality op_Inequality Test*"},
    {"Search", "Count* *IndexOf*"},
    {"CompareScalar", "CompareScalar*"},
    {"CompareInMode", "Compare"},
    {"Compare", "Compare* Equals GreaterThan* LessThan*"},
    {"Classify", "Classify*"},
    {"Is", "Is*"},
    {"Bitwise", "*And *Or *Xor AndNot *OnesComplement"},
    {"Shift", "Shift*Left Shift*Logical Shift*Arithmetic op_*Shift"},
    {"FusedMultiply", "FusedMultiply* MultiplyAdd MultiplyAdd[NS]* MultiplySubtract*"},
    {"Add", "op_Addition"},
    {"Subtract", "op_Subtraction"},
    {"Multiply", "op_Multiply MultiplyLow"},
    {"Divide", "op_Division"},
    {"Negate", "op_UnaryNegation"},
    {"RoundScalar", "CeilingScalar FloorScalar Round*Scalar"},
};

/// These match a class's name too.
constexpr Family kScalarFamilies[] = {
    {"Half.Create", "BitConverter.*BitsToHalf"},
    {"Math.BitCast", "BitConverter.*BitsTo* BitConverter.*To*Bits Unsafe.BitCast"},
    {"Math.Rotate", "BitOperations.Rotate* *Int32.Rotate* *Int64.Rotate* *IntPtr.Rotate*"},
    {"Interlocked.Add", "Interlocked.Add Interlocked.*crement"},
    {"Interlocked.Bitwise", "Interlocked.And Interlocked.Or"},
};

bool is_constant(const cil::Module& program, const cil::MethodRef& method) {
  return !program[method.signature].has_this && program[method.signature].parameters.empty();
}

/// It is of a class for one processor, and computes with plain numbers.
bool is_scalar(const cil::Module& program, const cil::MethodRef& method) {
  const std::optional<library::Prototype> call = library::prototype_of(program, method);
  return call && call->area == library::Area::Hardware && !call->result.is_vector() &&
         find_first(call->operands, std::mem_fn(&library::Datum::is_vector)) == nullptr;
}

}  // namespace

std::string library_word(const cil::Module& program, const cil::Instruction& instruction) {
  std::string operation = editing::library_operation(program, instruction);
  if (operation.empty()) return operation;
  const cil::MethodRef& method = program[instruction.method()];
  const auto has_it = [&](const Family& it) { return library::matches(it.methods, operation); };
  if (const Family* family = find_first(kScalarFamilies, has_it)) return std::string(family->word);
  const library::PureClass* owner = library::find_pure_class(library::owner_name(program, method.owner));
  if (owner == nullptr) return operation;
  if (owner->area == library::Area::WideNumbers) return is_constant(program, method) ? "" : operation;
  if (owner->area == library::Area::Maths || is_scalar(program, method)) return "Math." + method.name;
  const Family* family = find_first(
      kVectorFamilies, [&](const Family& it) { return library::matches(it.methods, method.name); });
  return std::string(kVector).append(family != nullptr ? family->word : method.name);
}

bool is_of_vectors(std::string_view word) { return word.starts_with(kVector); }

bool carries_value(std::string_view word) {
  return contains(std::array{"Half.Create", "Vector.As", "Vector.Create", "Vector.GetElement"}, word);
}

}  // namespace cilfuzz::triage
