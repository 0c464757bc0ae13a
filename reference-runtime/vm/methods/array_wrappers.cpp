// The IL of the methods that every array class has (ECMA-335 II.14.2).
#include "reference-runtime/vm/methods/wrapper_builder.hpp"
#include "reference-runtime/vm/methods/wrappers.hpp"

namespace cilfuzz::vm {
namespace {

using cil::Opcode;
using cil::TypeKind;

class ArrayMethodWriter {
 public:
  ArrayMethodWriter(MetadataCache& metadata, Class& array, WrapperBuilder& code)
      : metadata_(metadata),
        layout_(metadata.layout()),
        array_(array),
        element_(*array.element),
        code_(code) {}

  void write_constructor(size_t count) {
    const size_t arguments = code_.new_local(metadata_.builtin(TypeKind::I));
    code_.emit(Opcode::LdcI4, count * sizeof(int32_t)).emit(Opcode::Localloc).emit(Opcode::Stloc, arguments);
    for (size_t i = 0; i < count; ++i) {
      code_.emit(Opcode::Ldloc, arguments)
          .add(i * sizeof(int32_t))
          .emit(Opcode::Ldarg, i)
          .emit(Opcode::StindI4);
    }
    code_.emit(Opcode::Ldtoken, array_).emit(Opcode::Ldloc, arguments).emit(Opcode::LdcI4, count);
    call_runtime("NewArray").emit(Opcode::Ret);
  }

  void write_accessor(Wrapper kind) {
    const cil::Label out_of_range = code_.new_label();
    load_element_address(out_of_range);
    if (kind == Wrapper::ArrayGet) code_.emit(Opcode::Ldobj, element_);
    if (kind == Wrapper::ArraySet) store_element();
    if (kind == Wrapper::ArrayAddress && element_.is_reference()) {
      code_.emit(Opcode::Ldarg0).emit(Opcode::Ldtoken, element_);
      call_runtime("CheckElementType");
    }
    code_.emit(Opcode::Ret);
    code_.place(out_of_range).raise(ExceptionKind::IndexOutOfRange);
  }

 private:
  WrapperBuilder& call_runtime(std::string_view name) {
    return code_.emit(Opcode::Call, metadata_.core_method("System.Runtime.VirtualMachine", name));
  }

  /// A managed pointer to some offset in the array. Going by its one declared field also checks for null.
  WrapperBuilder& load_address(uint32_t offset) {
    Field* length = metadata_.core().array->find_field("length");
    ensure(length != nullptr, "System.Array has a length");
    return code_.emit(Opcode::Ldarg0).emit(Opcode::Ldflda, *length).add(offset - layout_.array.length);
  }

  void load_element_address(cil::Label out_of_range) {
    if (array_.rank == 1) {
      // The object may be a vector or not, whatever this class says.
      load_address(layout_.array.length).load_arguments(0, 2);
      call_runtime("ElementOffset").emit(Opcode::LdcI4, size_t{layout_.array.length}).emit(Opcode::Sub);
      code_.emit(Opcode::Add);
      return;
    }
    const size_t flat = flatten_indices(out_of_range);
    load_address(array_.instance_size).emit(Opcode::Ldloc, flat).emit(Opcode::ConvI);
    code_.emit(Opcode::LdcI4, size_t{element_.size}).emit(Opcode::Mul).emit(Opcode::Add);
  }

  /// Returns the local that then holds the element's position in row-major order.
  size_t flatten_indices(cil::Label out_of_range) {
    Class& int32 = metadata_.builtin(TypeKind::I4);
    const size_t flat = code_.new_local(int32);
    const size_t index = code_.new_local(int32);
    const size_t length = code_.new_local(int32);
    for (uint32_t dimension = 0; dimension < array_.rank; ++dimension) {
      const uint32_t bound = layout_.array.bounds + dimension * layout_.array.bound_size;
      load_address(bound).emit(Opcode::LdindI4).emit(Opcode::Stloc, length);
      code_.emit(Opcode::Ldarg, size_t{dimension} + 1);
      load_address(bound + layout_.array.lower_bound).emit(Opcode::LdindI4).emit(Opcode::Sub);
      code_.emit(Opcode::Stloc, index);
      code_.emit(Opcode::Ldloc, index).emit(Opcode::Ldloc, length).emit(Opcode::BgeUn, out_of_range);
      code_.emit(Opcode::Ldloc, index);
      if (dimension > 0) {
        code_.emit(Opcode::Ldloc, flat).emit(Opcode::Ldloc, length).emit(Opcode::Mul).emit(Opcode::Add);
      }
      code_.emit(Opcode::Stloc, flat);
    }
    return flat;
  }

  void store_element() {
    const size_t value = size_t{array_.rank} + 1;
    if (element_.is_reference()) {
      code_.emit(Opcode::Ldarg0).emit(Opcode::Ldarg, value);
      call_runtime("CheckElementStore");
    }
    code_.emit(Opcode::Ldarg, value).emit(Opcode::Stobj, element_);
  }

  MetadataCache& metadata_;
  const Layout& layout_;
  Class& array_;
  Class& element_;
  WrapperBuilder& code_;
};

}  // namespace

void write_array_method(MetadataCache& metadata, Method& method, WrapperBuilder& code) {
  ArrayMethodWriter writer(metadata, *method.owner, code);
  if (method.wrapper == Wrapper::ArrayConstructor) {
    writer.write_constructor(metadata.signature(method).parameters.size());
  } else {
    writer.write_accessor(method.wrapper);
  }
}

}  // namespace cilfuzz::vm
