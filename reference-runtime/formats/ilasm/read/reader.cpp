// The reader is recursive descent over a vector of tokens, so that a rule can look ahead or go back at no
// cost. No word is reserved: a keyword is one only where the grammar asks for it.
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/ilasm/read/declarations.hpp"
#include "reference-runtime/formats/ilasm/read/encoding.hpp"
#include "reference-runtime/formats/ilasm/read/lexer.hpp"
#include "reference-runtime/formats/ilasm/read/limits.hpp"

namespace cilfuzz::formats {
namespace ilasm {
namespace {

cil::Module read_module(const Cursor& start, const Outline* outline) {
  cil::Module module;
  Context context(start, module, outline);
  read_declarations(context);
  if (outline == nullptr) {
    if (const std::optional<Outline> learned = context.names.outline_for_second_reading()) {
      return read_module(start, &*learned);
    }
  }
  context.names.check_all_defined(start);
  fix_up_module(module, context.class_words);
  return module;
}

}  // namespace
}  // namespace ilasm

cil::Module read_ilasm(std::string_view content, std::string_view file_name) {
  const ilasm::Diagnostics diagnostics(file_name);
  if (content.size() > ilasm::kMaxFileBytes)
    diagnostics.fail_limit({}, ilasm::kMaxFileBytes, "bytes of text");
  ilasm::TextStorage storage;
  const std::string_view text = ilasm::decode_file(content, storage.emplace_front());
  const std::vector<ilasm::Token> tokens = ilasm::preprocess(text, diagnostics, storage);
  return ilasm::read_module(ilasm::Cursor(tokens, diagnostics), nullptr);
}

}  // namespace cilfuzz::formats
