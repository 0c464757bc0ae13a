#include "jit/aot/translation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "jit/aot/code/function.hpp"
#include "jit/aot/reachability.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/vm/metadata/vector_size.hpp"

namespace cilfuzz::aot {
namespace {

using formats::NamedModule;

bool is_programs_own(const vm::Method& method) {
  return method.definition != nullptr && method.definition->body && !method.owner->image->is_core;
}

/// The modules of a loaded program, as the metadata file lists them and as the cache has them.
struct Modules {
  std::vector<NamedModule> stored;
  Images images;

  void add(std::string name, vm::Image& image, cil::Module without_code) {
    stored.push_back({std::move(name), std::move(without_code)});
    images.push_back(&image);
  }

  /// Any of them may be needed to load a class, even if no code names it.
  void add_libraries(vm::MetadataCache& metadata) {
    for (size_t next = 1; next < images.size(); ++next) {
      const cil::Module& module = images[next]->module;
      for (uint32_t id = 0; id < module.type_name_count(); ++id) {
        const std::string& name = module[cil::TypeNameId{id}].assembly;
        vm::Image* image = name.empty() ? nullptr : metadata.find_image(name);
        if (image != nullptr && std::find(images.begin(), images.end(), image) == images.end())
          add(name, *image, formats::without_code(image->module));
      }
    }
  }
};

std::optional<formats::TranslatedMethod::Failure> why_it_cannot_run(vm::MetadataCache& metadata,
                                                                    vm::Method& method) {
  const std::optional<vm::Failure> failure = vm::failure_of([&] {
    if (metadata.internal_call(method) == nullptr) metadata.body(method);
    metadata.sized_signature(method);
  });
  if (!failure) return std::nullopt;
  return {
      {static_cast<uint32_t>(failure->kind), static_cast<uint32_t>(failure->exception), failure->message}};
}

Translation translate_methods(vm::MetadataCache& metadata, Modules modules,
                              std::vector<vm::Method*> methods) {
  Declarations names(metadata, modules.images);
  std::erase_if(methods, [&](vm::Method* method) {
    return vm::failure_of([&] { names.symbols.of(*method); }).has_value();
  });
  formats::GlobalMetadata file{std::move(modules.stored)};
  for (vm::Method* method : methods) {
    file.methods.push_back(
        {.method = names.symbols.of(*method), .failure = why_it_cannot_run(metadata, *method)});
    if (!file.methods.back().failure) names.declare_function(*method);
  }

  Translation translation;
  Lines table;
  table.add("");
  table.add("// In the order of the methods in global-metadata.dat. One that cannot run has no function.");
  table.open("const Code functions[] =");
  for (size_t place = 0; place < methods.size(); ++place) {
    vm::Method& method = *methods[place];
    const std::string* name = names.function(method);
    table.add(name != nullptr ? fmt::format("Code({}),", *name) : "nullptr,  " + comment(describe(method)));
    if (name == nullptr) continue;
    Function function = write_function(names, method);
    (is_programs_own(method) ? translation.program : translation.core_library) += function.text;
    file.methods[place].context = std::move(function.context);
    ++translation.function_count;
  }
  table.add("nullptr,");
  table.close("};");

  file.symbols = names.symbols.all();
  file.literals = std::move(names.literals);
  translation.metadata = formats::write_metadata(std::move(file));
  translation.declarations = names.text();
  translation.unit = table.text() + fmt::format("\nconst Unit unit{{{:#x}, functions, &runtime}};\n",
                                                formats::checksum_of_metadata(translation.metadata));
  return translation;
}

void add_invokers(vm::MetadataCache& metadata, std::vector<vm::Method*>& methods) {
  for (vm::Method* method : std::vector(methods)) {
    vm::Method* invoker = nullptr;
    if (is_programs_own(*method)) vm::failure_of([&] { invoker = &metadata.invoker(*method); });
    if (invoker != nullptr && !invoker->is_canonical &&
        std::find(methods.begin(), methods.end(), invoker) == methods.end())
      methods.push_back(invoker);
  }
}

}  // namespace

Translator::Translator() : metadata_(corlib::core_library()) {}

Translation Translator::translate(const cil::Module& program, const vm::RunOptions& options, Scope scope) {
  static const cil::Module core_without_code = formats::without_code(corlib::core_library());
  vm::set_vector_size(metadata_, options.vector_size);
  Modules modules;
  modules.add("mscorlib", metadata_.core_image(), core_without_code);
  modules.add("", metadata_.load_program(program, options.find_assembly), formats::without_code(program));
  modules.add_libraries(metadata_);

  std::vector<vm::Method*> methods = reachable_methods(metadata_, options.method);
  if (scope == Scope::Whole) {
    add_invokers(metadata_, methods);
  } else {
    std::erase_if(methods, [&](const vm::Method* method) { return is_core_method(metadata_, *method); });
  }
  return translate_methods(metadata_, std::move(modules), std::move(methods));
}

Translation Translator::translate_core_library() {
  Modules modules;
  modules.add("mscorlib", metadata_.core_image(), {});
  return translate_methods(metadata_, std::move(modules), core_methods(metadata_));
}

std::string unit_symbol(size_t number) { return fmt::format("cilfuzz_unit_{}", number); }

std::string translation_unit(std::span<const Translation* const> translations) {
  std::string text = std::string(support_text()) + "\nusing namespace cilfuzz::aot::support;\n";
  for (size_t number = 0; const Translation* part : translations) {
    text += fmt::format(
        "\nnamespace {{\nnamespace program{0} {{\n{1}{2}{3}{4}}}\n}}\n"
        "extern \"C\" const Unit* const {5} = &program{0}::unit;\n",
        number, part->declarations, part->program, part->core_library, part->unit, unit_symbol(number));
    ++number;
  }
  return text;
}

}  // namespace cilfuzz::aot
