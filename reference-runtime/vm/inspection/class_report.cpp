#include "reference-runtime/vm/inspection/class_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/methods/generic_context.hpp"

namespace cilfuzz::vm {
namespace {

template <class Named>
std::string list_of(std::span<Named* const> items, std::string_view separator = ", ") {
  std::vector<std::string> names;
  for (const Named* item : items) names.push_back(describe(*item));
  return fmt::format("{}", fmt::join(names, separator));
}

std::string_view kind_of(const Class& type) {
  if (type.is_enum) return "enum";
  if (type.is_value_type) return "struct";
  if (type.is_interface()) return "interface";
  if (type.is_array()) return "array";
  return type.is_reference() ? "class" : "pointer";
}

std::string_view describe(ContextEntry::Kind kind) {
  switch (kind) {
    case ContextEntry::Kind::Class: return "class";
    case ContextEntry::Kind::Vector: return "array of";
    case ContextEntry::Kind::FieldOwner: return "statics for";
    case ContextEntry::Kind::Field: return "field";
    case ContextEntry::Kind::Method: return "method";
    case ContextEntry::Kind::ConstrainedMethod: return "constrained";
  }
  fail_invariant("every kind of context entry has a name");
}

std::string describe_token(const cil::Module& module, const cil::Instruction& instruction) {
  switch (instruction.holds()) {
    case cil::Instruction::Holds::Method: return cil::describe(module, instruction.method());
    case cil::Instruction::Holds::Field: return cil::describe(module, instruction.field());
    default: return cil::describe(module, instruction.type());
  }
}

class ClassReport {
 public:
  ClassReport(MetadataCache& metadata, Class& type) : metadata_(metadata), type_(type) {}

  std::string write() {
    text_ = fmt::format("{} {}\n", kind_of(type_), describe(type_));
    if (const auto failure = failure_of([&] { metadata_.initialize(type_); })) {
      return text_ + fmt::format("  fails to load: {}\n", failure->message);
    }
    write_summary();
    write_fields();
    write_statics();
    write_vtable();
    write_interfaces();
    write_associations("properties", type_.properties);
    write_associations("events", type_.events);
    for (const Class* nested : type_.nested_types) row("nested types", describe(*nested));
    write_gc_descriptor();
    for (Method& method : type_.methods) write_generic_context(method);
    return text_;
  }

 private:
  /// A section's heading comes with its first row, so an empty one is left out.
  void row(std::string_view section, std::string_view line) {
    if (section != section_) text_ += fmt::format("\n{}\n", section);
    section_ = section;
    text_ += fmt::format("  {}\n", line);
  }

  std::string with_parameters(Method& method) {
    return fmt::format("{}({})", describe(method),
                       list_of(metadata_.signature(method).parameters_after_this()));
  }

  void write_summary() {
    row("", "ancestors: " + list_of<Class>(type_.ancestors, " > "));
    if (type_.is_open) {
      row("", "no layout: give type arguments to see offsets");
    } else if (type_.is_value_type) {
      row("", fmt::format("size {}, alignment {}, {} bytes when boxed", type_.size, type_.alignment,
                          type_.instance_size));
    } else if (type_.is_array()) {
      row("", fmt::format("elements of {} bytes from offset {}", type_.element->size, type_.instance_size));
    } else if (type_.is_reference() && !type_.is_interface()) {
      row("", fmt::format("instance size {}", type_.instance_size));
    }
    if (type_.static_constructor != nullptr) {
      const bool is_relaxed = (type_.flags() & cil::type_flags::kBeforeFieldInit) != 0;
      row("", fmt::format("static constructor: {}", is_relaxed ? "beforefieldinit" : "precise"));
    }
    if (type_.has_finalizer) row("", "has a finalizer");
  }

  std::string field_row(const Field& field, std::string_view place) const {
    const std::string offset = type_.is_open ? "-" : std::to_string(field.offset);
    return fmt::format("{:>6}  {} {}{}", place.empty() ? offset : place, describe(*field.type),
                       describe(field), field.is_thread_static ? "  (thread static)" : "");
  }

  void write_fields() {
    std::vector<const Field*> fields;
    for (const Class* ancestor : type_.ancestors) {
      for (const Field& field : ancestor->fields) {
        if (!field.is_static()) fields.push_back(&field);
      }
    }
    const auto by_offset = [](const Field* left, const Field* right) { return left->offset < right->offset; };
    if (!type_.is_open) std::stable_sort(fields.begin(), fields.end(), by_offset);
    for (const Field* field : fields) row("fields, by offset", field_row(*field, ""));
  }

  void write_statics() {
    for (const Field& field : type_.fields) {
      if (!field.is_static()) continue;
      const char* place = field.is_mapped_on_data() ? "data" : "";
      row("static fields, by offset", field_row(field, field.is_literal() ? "const" : place));
    }
  }

  std::string origin_of(const VtableSlot& slot) const {
    if (slot.is_ambiguous) return "ambiguous";
    if (slot.method == nullptr) return "not implemented";
    const std::string inherited = slot.method->owner == &type_ ? "" : "inherited";
    if (slot.method->owner->is_interface() && !type_.is_interface()) {
      return "default for " + describe(*slot.declaration);
    }
    if (slot.method == slot.declaration) return inherited.empty() ? "new slot" : inherited;
    return fmt::format("{}{}{} {}", inherited, inherited.empty() ? "" : ", ",
                       slot.declaration->owner->is_interface() ? "implements" : "overrides",
                       describe(*slot.declaration));
  }

  void write_vtable() {
    std::vector<std::string> methods;
    size_t width = 0;
    for (const VtableSlot& slot : type_.vtable) {
      methods.push_back(with_parameters(slot.method != nullptr ? *slot.method : *slot.declaration));
      width = std::max(width, methods.back().size());
    }
    for (size_t i = 0; i < methods.size(); ++i) {
      const VtableSlot& slot = type_.vtable[i];
      const bool is_abstract = slot.method != nullptr && slot.method->is_abstract();
      row("vtable", fmt::format("{:>6}  {:{}}  {}{}", i, methods[i], width, origin_of(slot),
                                is_abstract ? ", abstract" : ""));
    }
  }

  void write_interfaces() {
    for (const InterfaceOffset& entry : type_.interface_offsets) {
      if (type_.is_interface()) {
        row("required interfaces", describe(*entry.interface));
      } else {
        row("interface offsets",
            fmt::format("{:>6}  {}  (from {})", entry.first_slot, describe(*entry.interface),
                        describe(*type_.ancestors[entry.declared_at])));
      }
    }
  }

  void write_associations(std::string_view section, const std::vector<Association>& associations) {
    for (const Association& one : associations) {
      row(section, fmt::format("{}: {}", one.name, list_of<Method>(one.accessors)));
    }
  }

  void write_gc_descriptor() {
    if (type_.is_open || type_.is_interface()) return;
    const auto write = [&](std::string_view what, std::span<const uint32_t> offsets) {
      row("GC descriptor", offsets.empty()
                               ? fmt::format("{}: no references", what)
                               : fmt::format("{}: references at {}", what, fmt::join(offsets, ", ")));
    };
    if (!type_.is_array()) {
      write("instance", type_.reference_offsets);
    } else {
      write("each element",
            type_.element->is_reference() ? std::vector{0U} : type_.element->reference_offsets);
    }
    if (type_.statics_size != 0) write("statics", type_.static_reference_offsets);
  }

  /// A generic method, or a method of a definition, is shown as it would be over reference types.
  void write_generic_context(Method& method) {
    const bool is_exact = !type_.is_open && method.generic_arity() == 0;
    if (!method.definition->body) return;
    failure_of([&] {
      const std::vector arguments(method.generic_arity(), metadata_.core().canon);
      Method& shared = metadata_.canonical(metadata_.instantiate(method, arguments));
      if (!shared.is_canonical) return;
      const ResolvedBody& body = metadata_.body(shared);
      const std::string_view section = "generic context (RGCTX)";
      row(section, fmt::format("{} shares the code of {}", with_parameters(method), describe(shared)));
      for (size_t i = 0; i < body.generic_context.size(); ++i) {
        const ContextEntry entry = body.generic_context[i];
        row(section, fmt::format("{:>6}  {} {}{}", i, describe(entry.kind),
                                 describe_token(type_.image->module, body.il->code[entry.at]),
                                 is_exact ? " = " + inflated(method, entry) : ""));
      }
    });
  }

  std::string inflated(Method& method, ContextEntry entry) {
    std::string text;
    const auto failure = failure_of([&] {
      text = std::visit([](const auto* member) { return vm::describe(*member); },
                        inflate(metadata_, method, entry));
    });
    return failure ? failure->message : text;
  }

  MetadataCache& metadata_;
  Class& type_;
  std::string text_;
  std::string_view section_;
};

}  // namespace

std::string class_report(MetadataCache& metadata, Class& type) { return ClassReport(metadata, type).write(); }

}  // namespace cilfuzz::vm
