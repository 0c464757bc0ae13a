// A local of an enum that the core library lacks is still an integer.
using System;
using System.IO;

static class UnknownEnumLocal {
  static void Main(string[] args) {
    FileMode mode = args.Length > 0 ? FileMode.Append : FileMode.Open;
    Console.WriteLine((int)mode);
    if (mode == FileMode.Append) File.Open(args[0], mode);
  }
}
