// The opcode table, instructions, the layout of code, the Module's pools, names and text conversion.
#include <set>

#include <gtest/gtest.h>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::cil {
namespace {

std::vector<Opcode> all_opcodes() {
  std::vector<Opcode> opcodes(kOpcodeCount);
  for (size_t i = 0; i < kOpcodeCount; ++i) opcodes[i] = static_cast<Opcode>(i);
  return opcodes;
}

TEST(Opcodes, UseExactlyTheEncodingsOfTheStandard) {
  // ECMA-335 III.1.2.1, as ranges.
  const std::vector<std::pair<int, int>> ranges{
      {0x00, 0x23}, {0x25, 0x76},     {0x79, 0xA5},     {0xB3, 0xBA},     {0xC2, 0xC3},    {0xC6, 0xC6},
      {0xD0, 0xE0}, {0xFE00, 0xFE07}, {0xFE09, 0xFE0F}, {0xFE11, 0xFE1A}, {0xFE1C, 0xFE1E}};
  std::vector<int> expected;
  for (const auto& [first, last] : ranges) {
    for (int code = first; code <= last; ++code) expected.push_back(code);
  }
  std::vector<int> listed;
  std::vector<int> decoded;
  for (const Opcode opcode : all_opcodes()) listed.push_back(info(opcode).encoding);
  for (int code = 0; code <= UINT16_MAX; ++code) {
    if (opcode_encoded_as(static_cast<uint16_t>(code))) decoded.push_back(code);
  }
  EXPECT_EQ(kOpcodeCount, 219U);
  EXPECT_EQ(listed, expected);
  EXPECT_EQ(decoded, expected);
}

TEST(Opcodes, AreFoundByNameAndByEncoding) {
  for (const Opcode opcode : all_opcodes()) {
    EXPECT_EQ(opcode_named(info(opcode).mnemonic), opcode);
    EXPECT_EQ(opcode_encoded_as(info(opcode).encoding), opcode);
  }
  EXPECT_EQ(opcode_named("brnull.s"), Opcode::BrfalseS);
  EXPECT_EQ(opcode_named("endfault"), Opcode::Endfinally);
  EXPECT_EQ(opcode_named("<label>"), std::nullopt);
}

TEST(Opcodes, FormsOfOneInstructionAgree) {
  for (const Opcode opcode : all_opcodes()) {
    const OpcodeInfo& row = info(opcode);
    for (const Opcode form : {long_form(opcode), short_form(opcode)}) {
      EXPECT_EQ(std::tie(info(form).operation, info(form).pops, info(form).pushes, info(form).flow),
                std::tie(row.operation, row.pops, row.pushes, row.flow))
          << row.mnemonic;
    }
    if (row.mnemonic.ends_with(".s")) {
      EXPECT_EQ(std::string(info(long_form(opcode)).mnemonic) + ".s", row.mnemonic);
      EXPECT_EQ(short_form(long_form(opcode)), opcode);
    }
    EXPECT_EQ(row.flow == Flow::Prefix, row.mnemonic.ends_with('.'));
    EXPECT_EQ(row.flow == Flow::Prefix, family_of(row.operation) == Family::Prefix);
  }
}

TEST(Opcodes, HaveSizes) {
  EXPECT_EQ(encoded_size(Opcode::LabelMark), 0U);
  EXPECT_EQ(encoded_size(Opcode::Add), 1U);
  EXPECT_EQ(encoded_size(Opcode::Unaligned), 3U);
  EXPECT_EQ(encoded_size(Opcode::Ldloc), 4U);
  EXPECT_EQ(encoded_size(Opcode::Initobj), 6U);
  EXPECT_EQ(encoded_size(Opcode::LdcR8), 9U);
}

TEST(Instruction, ShortestKeepsTheOperand) {
  const std::vector<std::tuple<Opcode, int32_t, Opcode>> cases{
      {Opcode::LdcI4, -1, Opcode::LdcI4M1},  {Opcode::LdcI4, 8, Opcode::LdcI48},
      {Opcode::LdcI4, -128, Opcode::LdcI4S}, {Opcode::LdcI4S, 128, Opcode::LdcI4},
      {Opcode::Ldarg, 3, Opcode::Ldarg3},    {Opcode::Stloc, 255, Opcode::StlocS},
      {Opcode::Ldloc0, 256, Opcode::Ldloc},  {Opcode::Ldloca, 0, Opcode::LdlocaS}};
  for (const auto& [opcode, operand, expected] : cases) {
    EXPECT_EQ(Instruction::shortest(opcode, operand).opcode(), expected);
    EXPECT_EQ(Instruction::shortest(opcode, operand).integer(), operand);
  }
}

TEST(Instruction, ComparesFloatsByTheirBits) {
  EXPECT_NE(Instruction::load_float64(0.0), Instruction::load_float64(-0.0));
  EXPECT_EQ(Instruction::load_float32(std::bit_cast<float>(0x7FC01234U)).bits(), 0x7FC01234U);
}

void append_nops(MethodBody& body, size_t count) { body.code.insert(body.code.end(), count, Opcode::Nop); }

TEST(LayOut, WidensABranchOnlyWhenItIsOutOfReach) {
  for (const size_t gap : {127U, 128U}) {
    MethodBody forward;
    forward.code.emplace_back(Opcode::BrS, forward.new_label());
    append_nops(forward, gap);
    forward.place(Label{0});
    EXPECT_EQ(lay_out(forward).opcodes.front(), gap == 127 ? Opcode::BrS : Opcode::Br);

    MethodBody backward;
    backward.place(backward.new_label());
    append_nops(backward, gap - 1);
    backward.code.emplace_back(Opcode::LeaveS, Label{0});
    EXPECT_EQ(lay_out(backward).opcodes.back(), gap == 127 ? Opcode::LeaveS : Opcode::Leave);
  }
}

TEST(LayOut, OneWideningCanForceAnother) {
  MethodBody body;
  const Label near = body.new_label();
  const Label far = body.new_label();
  body.code = {{Opcode::BrS, near}, {Opcode::BeqS, far}};
  append_nops(body, 125);
  body.place(near);
  append_nops(body, 10);
  body.place(far);
  const CodeLayout layout = lay_out(body);
  EXPECT_EQ(layout.opcodes[0], Opcode::Br);
  EXPECT_EQ(layout.opcodes[1], Opcode::Beq);
  EXPECT_EQ(layout.offsets.back(), 145U);
}

TEST(LayOut, CountsSwitchTargetsButNotMarks) {
  MethodBody body;
  const Label end = body.new_label();
  body.code = {{Opcode::Switch, body.add_switch_table({end, end})}, Instruction::mark(end), Opcode::Ret};
  EXPECT_EQ(lay_out(body).offsets, (std::vector<uint32_t>{0, 13, 13, 14}));
  EXPECT_EQ(body.instruction_count(), 2U);
  EXPECT_EQ(LabelPositions(body)[end], 1U);
  EXPECT_EQ(LabelPositions(body)[Label{7}], LabelPositions::kUnplaced);
}

TEST(Module, GivesEqualValuesOneId) {
  Module module;
  const TypeId int32 = builtin(TypeKind::I4);
  const Type& first = module[module.vector_of(int32)];
  std::set<TypeId> ids;
  for (uint32_t rank = 1; rank <= 500; ++rank) ids.insert(module.array_of(int32, {.rank = rank}));
  for (uint32_t rank = 1; rank <= 500; ++rank) ids.insert(module.array_of(int32, {.rank = rank}));
  EXPECT_EQ(ids.size(), 500U);
  EXPECT_EQ(&first, &module[module.vector_of(int32)]);
  EXPECT_EQ(module.intern(Type{.kind = TypeKind::I4}), int32);
  EXPECT_NE(module.type_parameter(0), module.method_parameter(0));
}

TEST(Module, CopiesAreIndependent) {
  Module original;
  const TypeNameId name = original.intern(TypeName{.name = "A"});
  Module copy = original;
  copy.types.emplace_back().name = name;
  copy.intern(TypeName{.name = "B"});
  EXPECT_EQ(copy.find({.name = "A"}), name);
  EXPECT_EQ(copy.find_type(name), &copy.types.back());
  EXPECT_EQ(original.find({.name = "B"}), std::nullopt);
  EXPECT_EQ(original.find_type(name), nullptr);
}

TEST(Names, ReadLikeIlasm) {
  Module module;
  const TypeId int32 = builtin(TypeKind::I4);
  const TypeNameId outer = module.intern(TypeName{.assembly = "lib", .name = "N.Outer`1"});
  const TypeId inner = module.class_type(module.intern(TypeName{.name = "Inner", .enclosing = outer}));
  const TypeId owner = module.instance_of(inner, {module.array_of(int32, {.rank = 2})});
  const TypeId modified = module.pinned(module.modified(int32, TypeKind::RequiredModifier, inner));
  const SignatureId signature =
      module.intern(Signature{.parameters = {module.byref_to(module.method_parameter(0))}});
  EXPECT_EQ(describe(module, module.intern(MethodRef{owner, "M", signature, {int32}})),
            "N.Outer`1/Inner<int32[,]>::M<int32>(!!0&)");
  EXPECT_EQ(describe(module, modified), "int32 modreq(N.Outer`1/Inner) pinned");
  EXPECT_EQ(module.unmodified(modified), int32);
  EXPECT_EQ(describe(module, Module::global_type()), kGlobalTypeName);
  EXPECT_EQ(builtin_with_class_name("System.UIntPtr"), TypeKind::U);
  EXPECT_EQ(offset_name(42), "IL_002a");
}

TEST(Unicode, RoundTripsEveryLength) {
  const std::u16string text = u"a\u007F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF";
  const std::string bytes = "a\x7F\xC2\x80\xDF\xBF\xE0\xA0\x80\xEF\xBF\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF";
  EXPECT_EQ(to_utf8(text), bytes);
  EXPECT_EQ(to_utf16(bytes), text);
}

TEST(Unicode, ReplacesWhatIsMalformed) {
  EXPECT_EQ(to_utf8(std::u16string{0xDC00, u'-', 0xD800}), "\xEF\xBF\xBD-\xEF\xBF\xBD");
  // A stray continuation, an overlong form, a surrogate, and a value past U+10FFFF.
  for (const std::string bad : {"\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(to_utf16("-" + bad), u"-" + std::u16string(bad.size(), 0xFFFD));
  }
  EXPECT_EQ(to_utf16("\xE2\x82-\xF0\x9F\x98"), u"\uFFFD-\uFFFD") << "a sequence cut short is replaced as one";
}

}  // namespace
}  // namespace cilfuzz::cil
