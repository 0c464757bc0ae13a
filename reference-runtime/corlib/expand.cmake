# cmake -DINPUT=X.cs.in -DOUTPUT=X.cs -P expand.cmake writes a template out once for each row of its table.
#
# The table is the lines that start with `//|`, and its first row names the columns. In the text, @NAME@ is
# the row's cell in that column. With a column ARITY, @(text)@ and @{text}@ repeat the text for each # from 1
# to ARITY, the first with commas between. A line `//+ X` stands for the members in parts/X.cs.part, which
# several types share: mcs cannot compile a built-in value type that is declared `partial`.
#
# A list such as `//* byte Byte, int Int32` repeats the lines below it, as far as the next blank one, for each of
# its items. $1 and $2 stand for the item's words. A long list goes on in further lines that start with `//*`.

cmake_minimum_required(VERSION 3.25)

function(split_row row result)
  string(REGEX REPLACE "^//\\| *" "" row "${row}")
  string(REGEX REPLACE " *\\| *" ";" row "${row}")
  set(${result} "${row}" PARENT_SCOPE)
endfunction()

function(repeat_items variable pattern separator)
  set(text "${${variable}}")
  while(text MATCHES "${pattern}")
    set(whole "${CMAKE_MATCH_0}")
    set(item "${CMAKE_MATCH_1}")
    string(REPLACE "#" 1 items "${item}")
    set(number 2)
    while(number LESS_EQUAL ARITY)
      string(REPLACE "#" ${number} next "${item}")
      string(APPEND items "${separator}${next}")
      math(EXPR number "${number} + 1")
    endwhile()
    string(REPLACE "${whole}" "${items}" text "${text}")
  endwhile()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(repeat_lines variable)
  set(text "${${variable}}")
  while(text MATCHES "(( *//\\*[^\n]*\n)+)(([^\n]+\n)+)")
    set(whole "${CMAKE_MATCH_0}")
    set(lines "${CMAKE_MATCH_3}")
    string(REGEX MATCHALL "[^ /*,\n][^,\n]*" items "${CMAKE_MATCH_1}")
    set(copies "")
    foreach(item IN LISTS items)
      string(REGEX MATCH "([^ ]+) *(.*)" item "${item}")
      string(REPLACE "$1" "${CMAKE_MATCH_1}" copy "${lines}")
      string(REPLACE "$2" "${CMAKE_MATCH_2}" copy "${copy}")
      string(APPEND copies "${copy}")
    endforeach()
    string(REPLACE "${whole}" "${copies}" text "${text}")
  endwhile()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

file(READ ${INPUT} template)
while(template MATCHES " *//\\+ ([A-Za-z]+)\n")
  file(READ ${CMAKE_CURRENT_LIST_DIR}/parts/${CMAKE_MATCH_1}.cs.part part)
  string(REPLACE "${CMAKE_MATCH_0}" "${part}" template "${template}")
endwhile()
string(REGEX MATCHALL "//\\|[^\n]*" rows "${template}")
string(REGEX REPLACE "//\\|[^\n]*\n" "" template "${template}")
list(POP_FRONT rows heading)
split_row("${heading}" columns)

set(output "")
foreach(row IN LISTS rows)
  split_row("${row}" cells)
  set(text "${template}")
  foreach(column cell IN ZIP_LISTS columns cells)
    set(${column} "${cell}")
    string(REPLACE "@${column}@" "${cell}" text "${text}")
  endforeach()
  repeat_lines(text)
  repeat_items(text "@\\(([^@]*)\\)@" ", ")
  repeat_items(text "@{([^@]*)}@" " ")
  string(APPEND output "${text}")
endforeach()
file(WRITE ${OUTPUT} "${output}")
