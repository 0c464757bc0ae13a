// The same classes, laid out for targets with other pointers and alignments.
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/vm/tests/loaded_program.hpp"

namespace cilfuzz::vm {
namespace {

using testing::ElementsAre;

constexpr std::string_view kClasses = R"(.assembly extern mscorlib {} .assembly test {}
  .class sequential value Mixed { .field int8 a  .field int64 b  .field native int c  .field int32* d }
  .class Node { .field int16 tag  .field object next  .field string name  .field static object first }
  .class explicit value Overlaid { .field [0] int32 a  .field [4] object b })";

class Classes {
 public:
  explicit Classes(const Target& target) : metadata_(corlib::core_library(), target) {}

  Class& operator[](std::string_view name) {
    return metadata_.initialize(class_named(metadata_, image_, name));
  }
  uint32_t offset(std::string_view type, std::string_view field) {
    return (*this)[type].find_field(field)->offset;
  }
  std::vector<uint32_t> offsets(std::string_view type) {
    std::vector<uint32_t> found;
    for (const Field& field : (*this)[type].fields) found.push_back(field.offset);
    return found;
  }
  MetadataCache& metadata() { return metadata_; }

 private:
  cil::Module module_ = formats::read_ilasm(std::string(kClasses), "test.il");
  MetadataCache metadata_;
  Image& image_ = metadata_.load_program(module_);
};

TEST(Target, OneProcessHoldsBothPointerSizes) {
  Classes wide(kX86_64);
  Classes narrow(kX86);
  EXPECT_THAT(wide.offsets("Mixed"), ElementsAre(0, 8, 16, 24));
  EXPECT_THAT(narrow.offsets("Mixed"), ElementsAre(0, 4, 12, 16));
  EXPECT_EQ(wide["Mixed"].instance_size, 40U);
  EXPECT_EQ(narrow["Mixed"].instance_size, 24U);
  EXPECT_THAT(wide["Node"].reference_offsets, ElementsAre(8, 16));
  EXPECT_THAT(narrow["Node"].reference_offsets, ElementsAre(4, 8));
  EXPECT_EQ(wide["Node"].statics_size, 8U);
  EXPECT_EQ(narrow["Node"].statics_size, 4U);
}

TEST(Target, Int64HasAnAlignmentOfItsOwn) {
  Classes classes({.architecture = Architecture::X86, .pointer_size = 4, .int64_alignment = 8});
  EXPECT_THAT(classes.offsets("Mixed"), ElementsAre(0, 8, 16, 20));
  EXPECT_EQ(classes["Mixed"].alignment, 8U);
}

TEST(Target, AReferenceMustBeAlignedToAPointer) {
  EXPECT_EQ(Classes(kX86)["Overlaid"].size, 8U);
  EXPECT_THROW(Classes{kX86_64}["Overlaid"], ManagedError);
}

TEST(Target, TheCoreLibraryAgreesWithTheLayout) {
  for (const Target& target : {kX86_64, kX86}) {
    Classes classes(target);
    MetadataCache& metadata = classes.metadata();
    const Layout& layout = metadata.layout();
    EXPECT_EQ(classes.offset("System.Array", "length"), layout.array.length);
    EXPECT_EQ(classes.offset("System.String", "firstChar"), layout.string.characters);
    EXPECT_EQ(classes["System.TypedReference"].size, layout.typed_reference.size);
    EXPECT_EQ(classes["System.RuntimeTypeHandle"].size, target.pointer_size);
    EXPECT_EQ(metadata.initialize(metadata.vector_of(classes["Node"])).instance_size,
              2 * target.pointer_size);
  }
}

TEST_F(LoadedProgram, AnAddressInMemoryHasTheSizeOfAPointer) {
  Vm narrow(vm.engine(), kX86);
  const GuestAddress place = regions::kStatics.begin;
  narrow.memory().write(place, ~uint64_t{0});
  narrow.memory().write(place, regions::kHeap.begin);
  EXPECT_EQ(narrow.memory().read<uint64_t>(place), 0xFFFFFFFF00000000 | raw(regions::kHeap.begin));
  EXPECT_EQ(narrow.memory().read<GuestAddress>(place), regions::kHeap.begin);
}

}  // namespace
}  // namespace cilfuzz::vm
