// Only the first use of a reference is checked.
.assembly extern mscorlib {}
.assembly test {}

.class public Cell {
  .field public int32 x
  .field public int32 y
  .method public specialname instance void .ctor() { ret }
}

.method static int32 Test(class Cell c) noinlining {
  ldarg c  ldfld int32 Cell::x  ldarg c  ldfld int32 Cell::y  add  ret
}

.method static void Main() {
  .entrypoint
  newobj instance void Cell::.ctor()
  call int32 Test(class Cell)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
