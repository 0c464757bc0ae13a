// The class of an object that was just made is known.
.assembly extern mscorlib {}
.assembly test {}

.class public Shape {
  .method public virtual instance int32 Sides() { ldc.i4.0  ret }
}

.class public Square extends Shape {
  .method public specialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() { ldc.i4.4  ret }
}

.method static int32 Test() noinlining {
  newobj instance void Square::.ctor()
  callvirt instance int32 Shape::Sides()  ret
}

.method static void Main() {
  .entrypoint
  call int32 Test()
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
