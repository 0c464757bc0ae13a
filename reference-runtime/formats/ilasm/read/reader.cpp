// The reader is recursive descent over a vector of tokens, so that a rule can look ahead or go back at no
// cost. No word is reserved: a keyword is one only where the grammar asks for it.
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/conversion.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/ilasm/read/declarations.hpp"
#include "reference-runtime/formats/ilasm/read/encoding.hpp"
#include "reference-runtime/formats/ilasm/read/lexer.hpp"
#include "reference-runtime/formats/ilasm/read/limits.hpp"

namespace cilfuzz::formats {
namespace ilasm {
namespace {

Conversion read_module(const Cursor& start, const Outline* outline, const ResourceReader& resources) {
  Conversion conversion;
  Context context(start, conversion, outline, resources);
  read_declarations(context);
  if (outline == nullptr) {
    if (const std::optional<Outline> learned = context.names.outline_for_second_reading()) {
      return read_module(start, &*learned, resources);
    }
  }
  context.names.check_all_defined(start);
  fix_up_module(conversion.module, context.class_words);
  return conversion;
}

}  // namespace
}  // namespace ilasm

Conversion convert_ilasm(std::string_view content, std::string_view file_name,
                         const ResourceReader& resources) {
  const ilasm::Diagnostics diagnostics(file_name);
  if (content.size() > ilasm::kMaxFileBytes)
    diagnostics.fail_limit({}, ilasm::kMaxFileBytes, "bytes of text");
  ilasm::TextStorage storage;
  if (ilasm::has_utf16_mark(content)) {
    std::optional<std::string> text = ilasm::from_utf16(content);
    if (!text)
      throw BadInput(std::string(file_name) + ": the file starts as UTF-16, but is cut short or damaged");
    content = storage.emplace_front(std::move(*text));
  }
  const std::vector<ilasm::Token> tokens = ilasm::preprocess(content, diagnostics, storage);
  return ilasm::read_module(ilasm::Cursor(tokens, diagnostics), nullptr, resources);
}

/// The core library gives a program no way to open a resource, so a run needs none of their files.
cil::Module read_ilasm(std::string_view content, std::string_view file_name) {
  return convert_ilasm(content, file_name, [](const std::string& /*name*/) { return std::string(); }).module;
}

}  // namespace cilfuzz::formats
