// Prints vm/icalls/unicode_tables.inc from what the runtime that runs it says of each UTF-16 code unit.
using System;
using System.Collections.Generic;

static class UnicodeTables {
  static void Main() {
    Console.WriteLine("// Written by corlib/tools/UnicodeTables.cs on .NET 10. characters.cpp explains the forms.");
    Console.WriteLine("// clang-format off");
    Print("constexpr std::string_view kCategoryRuns =", CategoryRuns(), "\"", ";");
    Print("constexpr CaseRun kToUpper[] = {", CaseRuns(char.ToUpperInvariant), "", "};");
    Print("constexpr CaseRun kToLower[] = {", CaseRuns(char.ToLowerInvariant), "", "};");
  }

  static IEnumerable<string> CategoryRuns() {
    const string Letters = "abcdefghijklmnopqrstuvwxyzABCD";
    for (int first = 0, end; first <= char.MaxValue; first = end) {
      var category = char.GetUnicodeCategory((char)first);
      for (end = first; end <= char.MaxValue && char.GetUnicodeCategory((char)end) == category;) end++;
      yield return (end - first > 1 ? (end - first).ToString() : "") + Letters[(int)category];
    }
  }

  static IEnumerable<string> CaseRuns(Func<char, char> map) {
    Func<int, int> shift = c => map((char)c) - c;
    for (int first = 0; first <= char.MaxValue; first++) {
      if (shift(first) == 0) continue;
      int step = shift(first + 1) == 0 ? 2 : 1, last = first;
      while (shift(last + step) == shift(first) && (step == 1 || shift(last + 1) == 0)) last += step;
      yield return $"{{0x{first:X}, 0x{last:X}, {step}, {shift(first)}}}, ";
      first = last;
    }
  }

  static void Print(string opening, IEnumerable<string> items, string quote, string closing) {
    Console.WriteLine("\n" + opening);
    string line = "";
    foreach (string item in items) {
      if (line.Length + item.Length > 104) {
        Console.WriteLine("    " + quote + line.TrimEnd() + quote);
        line = "";
      }
      line += item;
    }
    Console.WriteLine("    " + quote + line.TrimEnd() + quote + closing);
  }
}
