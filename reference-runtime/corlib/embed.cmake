# cmake -DINPUT=mscorlib.dll -DOUTPUT=embedded.cpp -P embed.cmake defines corlib::assembly_bytes().

file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include \"reference-runtime/corlib/corlib.hpp\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
std::string_view cilfuzz::corlib::assembly_bytes() { return {\"${escaped}\", ${size}}; }
")
