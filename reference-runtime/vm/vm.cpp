#include "reference-runtime/vm/vm.hpp"

#include <fmt/core.h>

#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/vm/metadata/vector_size.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::vm {
namespace {

/// Odd multiples, so that a variation changes both the low and the high bits of every address.
constexpr uint32_t kRecordShift = 0x1110;
constexpr uint32_t kHeapShift = 0x11;
constexpr uint32_t kVariations = 64;

}  // namespace

Vm::Vm(Engine& engine, const Target& target) : Vm(engine, corlib::core_library(), target) {}

Vm::Vm(Engine& engine, const cil::Module& core_library, const Target& target)
    : engine_(engine),
      memory_(target.pointer_size),
      metadata_(core_library, target),
      records_(memory_, metadata_, engine),
      heap_(memory_, records_, engine, layout()),
      class_initializer_(metadata_.core_method("System.Runtime.VirtualMachine", "InitializeClass")) {}

Image& Vm::load(const cil::Module& program, RunOptions options) {
  options_ = std::move(options);
  const uint32_t variation = options_.variation % kVariations;
  // Records go before the classes that they name.
  records_.reset(variation * kRecordShift);
  heap_.reset({.stress = options_.gc_stress,
               .quarantine = options_.quarantine,
               .shift = variation * kHeapShift,
               .allocation_limit = options_.allocation_limit});
  memory_.clear_writable();
  interned_.clear();
  type_objects_.clear();
  output_.clear();
  error_output_.clear();
  exit_code = 0;
  set_vector_size(metadata_, options_.vector_size);
  Image& image = metadata_.load_program(program, options_.find_assembly);
  engine_.reset();
  return image;
}

GuestAddress Vm::find_interned(const std::u16string& text) const {
  const auto found = interned_.find(text);
  return found == interned_.end() ? kNull : found->second;
}

GuestAddress Vm::intern(const std::u16string& text) {
  const GuestAddress found = find_interned(text);
  return found != kNull ? found : intern(new_string(*this, text));
}

GuestAddress Vm::intern(GuestAddress string) {
  const auto [entry, is_new] = interned_.emplace(read_string(*this, string), string);
  if (is_new) heap_.keep(string);
  return entry->second;
}

GuestAddress Vm::type_object(Class& type) {
  if (const auto found = type_objects_.find(&type); found != type_objects_.end()) return found->second;
  const GuestAddress record = records_.of(type);
  Class& runtime_type = metadata_.core_class("System.RuntimeType");
  const GuestAddress object = new_object(*this, runtime_type);
  memory_.write(object + runtime_type.find_field("handle")->offset, record);
  heap_.keep(object);
  type_objects_.emplace(&type, object);
  return object;
}

void Vm::print(Stream stream, std::string_view text) {
  if (options_.print) return options_.print(stream, text);
  if (output_.size() + error_output_.size() + text.size() > options_.output_limit) {
    throw LimitExceeded(fmt::format("the program printed more than {} bytes", options_.output_limit));
  }
  printed(stream) += text;
}

}  // namespace cilfuzz::vm
