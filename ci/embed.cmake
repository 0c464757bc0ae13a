# The script behind cilfuzz_embed(). It takes INPUT, OUTPUT, HEADER and FUNCTION.

file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include \"${HEADER}\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
std::string_view cilfuzz::${FUNCTION}() { return {\"${escaped}\", ${size}}; }
")
