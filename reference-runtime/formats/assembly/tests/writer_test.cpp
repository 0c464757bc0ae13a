#include <gmock/gmock.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/assembly/metadata_reader.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::formats {
namespace {

using cil::Instruction;
using cil::Opcode;
using testing::ElementsAre;
using testing::HasSubstr;

/// A module with the classes Base and Derived, and a global method whose body a test fills in.
class Writer : public testing::Test {
 protected:
  cil::MethodBody& body() { return module_.types[0].methods[0].body.value(); }
  cil::TypeId own_class(const char* name) {
    return module_.class_type(module_.intern(cil::TypeName{.name = name}));
  }
  Instruction call(cil::TypeId owner, const char* name) {
    return {Opcode::Call, module_.intern(cil::MethodRef{owner, name, module_.intern(cil::Signature{})})};
  }

  cil::Module reread() const { return read_assembly(write_assembly(module_), "x"); }
  cil::MethodBody reread_body() const { return reread().types[0].methods[0].body.value(); }
  uint32_t rows_of(Table table) const {
    const std::string file = write_assembly(module_);
    return MetadataReader(PeReader(file)).count(table);
  }
  std::string error_with(Instruction instruction) {
    body().code = {Opcode::Nop, instruction};
    return error_of([&] { write_assembly(module_); });
  }

  cil::Module module_ = read_ilasm(R"(
    .assembly extern mscorlib {}
    .class Base extends [mscorlib]System.Object { .method static void Inherited() { ret } }
    .class Derived extends Base {}
    .method static void Main() { .entrypoint })",
                                   "writer.il");
};

TEST_F(Writer, IgnoresTheOrderAndTheUnusedEntriesOfPools) {
  cil::Module other = module_;
  other.intern(u"unused");
  other.vector_of(other.class_type(other.intern(cil::TypeName{"Unused", "Unused"})));
  other.intern(u"second");
  for (cil::Module* module : {&module_, &other}) {
    module->types[0].methods[0].body->code = {{Opcode::Ldstr, module->intern(u"first")},
                                              {Opcode::Ldstr, module->intern(u"second")}};
  }
  EXPECT_TRUE(write_assembly(module_) == write_assembly(other));
}

TEST_F(Writer, GivesAProgramTheManifestThatRuntimesRequire) {
  module_.name.clear();
  module_.assembly.reset();
  module_.assembly_references.clear();
  const cil::Module written = reread();
  EXPECT_EQ(written.name, "program.exe");
  EXPECT_EQ(written.assembly.value().identity.name, "program");
  EXPECT_THAT(written.assembly_references.at(0).version, ElementsAre(4, 0, 0, 0));
}

TEST_F(Writer, UsesAMemberRefOnlyWhereNoDefinitionMatches) {
  body().code = {call(own_class("Base"), "Inherited"),
                 call(module_.value_type(module_.types[1].name), "Inherited")};
  EXPECT_EQ(rows_of(Table::MemberRef), 0U);
  body().code = {call(own_class("Derived"), "Inherited"),
                 call(module_.value_type(module_.types[2].name), "Inherited")};
  EXPECT_EQ(rows_of(Table::MemberRef), 1U);
}

TEST_F(Writer, NamesAReferenceThatHasNoDefinition) {
  const cil::FieldRefId field = module_.intern(cil::FieldRef{own_class("Base"), "typo"});
  EXPECT_EQ(error_with({Opcode::Box, own_class("Typo")}),
            "<Module>::Main: IL_0001: the type Typo is not defined");
  EXPECT_THAT(error_with(call(own_class("Derived"), "Typo")),
              HasSubstr("the method Derived::Typo() is not defined"));
  EXPECT_THAT(error_with({Opcode::Ldsfld, field}), HasSubstr("the field Base::typo is not defined"));
  EXPECT_EQ(error_with(call(own_class("Derived"), "ToString")), "no error");

  module_.types[1].base = own_class("Derived");
  EXPECT_THAT(error_with(call(own_class("Derived"), "Typo")), HasSubstr("is not defined"));
  module_.types[1].base = module_.class_type(module_.intern(cil::TypeName{"Library", "Unseen"}));
  EXPECT_EQ(error_with(call(own_class("Derived"), "Typo")), "no error");
}

TEST_F(Writer, RefusesAnOperandThatItCannotEncode) {
  EXPECT_THAT(error_with({Opcode::LdlocS, 256}),
              HasSubstr("the operand of ldloc.s is of the wrong kind, or out of range"));
  EXPECT_THAT(error_with({Opcode::Call, own_class("Base")}), HasSubstr("the operand of call"));
  EXPECT_THAT(error_with({Opcode::Br, body().new_label()}), HasSubstr("a label is used but never placed"));
}

TEST_F(Writer, ShortensABuiltInClassUnlessItIsInstantiated) {
  const cil::TypeId text = module_.class_type(module_.intern(cil::TypeName{"mscorlib", "System.String"}));
  body().add_local(module_.instance_of(text, {text}));
  const cil::Module written = reread();
  EXPECT_EQ(describe(written, written.types[0].methods[0].body.value().locals.at(0).type),
            "System.String<string>");
}

TEST_F(Writer, WidensAShortBranchOnlyWhenItIsOutOfReach) {
  const cil::Label target = body().new_label();
  for (const auto& [distance, expected] : {std::pair(127U, Opcode::BrS), std::pair(128U, Opcode::Br)}) {
    body().code.assign(distance + 1, Opcode::Nop);
    body().code.front() = {Opcode::BrS, target};
    body().place(target);
    const cil::MethodBody written = reread_body();
    EXPECT_EQ(written.code.front().opcode(), expected);
    EXPECT_EQ(written.code.back(), Instruction::mark(written.code.front().label()));
  }
}

TEST_F(Writer, KeepsClausesOnBothSidesOfTheSmallFormatsLimits) {
  const cil::Label begin = body().new_label();
  const cil::Label end = body().new_label();
  for (const auto& [size, count] : {std::pair(255U, 20U), std::pair(256U, 1U), std::pair(1U, 21U)}) {
    body().code.assign(size + 1, Opcode::Nop);
    body().code.front() = Instruction::mark(begin);
    body().place(end);
    body().clauses.assign(count, {cil::ClauseKind::Fault, begin, end, begin, end});
    const cil::MethodBody written = reread_body();
    EXPECT_EQ(written.code, body().code);
    ASSERT_EQ(written.clauses.size(), count);
    EXPECT_EQ(written.clauses.back().kind, cil::ClauseKind::Fault);
    EXPECT_EQ(written.clauses.back().handler_end, end);
  }
}

TEST_F(Writer, KeepsWhatATinyHeaderCannotSay) {
  for (const bool init_locals : {false, true}) {
    for (const uint16_t max_stack : {1, 8, 9}) {
      body().init_locals = init_locals;
      body().max_stack = max_stack;
      EXPECT_EQ(reread_body().init_locals, init_locals);
      EXPECT_EQ(reread_body().max_stack, max_stack);
    }
  }
}

TEST_F(Writer, KeepsThePayloadOfASignallingNan) {
  body().code = {Instruction::load_float32(std::bit_cast<float>(0xFF800123U)),
                 Instruction::load_float64(std::bit_cast<double>(0x7FF0000000000456U))};
  EXPECT_EQ(reread_body().code, body().code);
}

TEST_F(Writer, WidensIndicesForLargeTablesAndHeaps) {
  constexpr uint32_t kCount = 70'000;
  for (uint32_t i = 0; i < kCount; ++i) {
    module_.types[1].fields.push_back(
        {.name = "field" + std::to_string(i),
         .type = cil::builtin(cil::TypeKind::I4),
         .flags = cil::access::kPublic,
         .constant = cil::Constant{.value = to_bytes(std::to_string(1000 + i % 9000))}});
  }
  const cil::Module written = reread();
  ASSERT_EQ(written.types[1].fields.size(), kCount);
  EXPECT_EQ(written.types[1].fields.back().name, "field69999");
  EXPECT_EQ(to_view(written.types[1].fields.back().constant.value().value), "7999");
}

}  // namespace
}  // namespace cilfuzz::formats
