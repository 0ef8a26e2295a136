package dev.lockbench.loader.isolation;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class so that it asks {@link RedirectedCalls} for the time and for who it is. */
final class CallSites extends MethodVisitor {
  private static final String TARGET = Type.getInternalName(RedirectedCalls.class);
  private static final String DATE = "java/util/Date";
  private static final String CALENDAR = "java/util/GregorianCalendar";
  private static final int CONSTANT_METHODREF = 10;
  private static final int CONSTANT_INTERFACE_METHODREF = 11;

  private static final Set<String> NOW = Set.of("now");
  private static final Map<String, Set<String>> METHODS =
      Map.ofEntries(
          Map.entry("java/lang/System", Set.of("currentTimeMillis")),
          Map.entry("java/lang/Thread", Set.of("threadId")),
          Map.entry("java/lang/ProcessHandle", Set.of("pid")),
          Map.entry("java/lang/management/RuntimeMXBean", Set.of("getName", "getPid")),
          Map.entry(
              "java/time/Clock",
              Set.of("system", "systemUTC", "systemDefaultZone", "tickMillis", "tickSeconds")),
          Map.entry("java/time/InstantSource", Set.of("system")),
          Map.entry("java/time/Instant", NOW),
          Map.entry("java/time/LocalDate", NOW),
          Map.entry("java/time/LocalDateTime", NOW),
          Map.entry("java/time/LocalTime", NOW),
          Map.entry("java/time/OffsetDateTime", NOW),
          Map.entry("java/time/OffsetTime", NOW),
          Map.entry("java/time/ZonedDateTime", NOW),
          Map.entry("java/util/Calendar", Set.of("getInstance")),
          Map.entry(CALENDAR, Set.of("getInstance", "<init>")),
          Map.entry(DATE, Set.of("<init>")));

  private CallSites(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  static boolean isTarget(String className) {
    return className.equals(RedirectedCalls.class.getName());
  }

  static byte[] targetBytes() {
    return ClassPath.read(
        Objects.requireNonNull(CallSites.class.getResource("/" + TARGET + ".class")));
  }

  /** Nothing for a damaged or too new class, about which the JVM has the better message. */
  static Optional<ClassReader> parse(byte[] bytes) {
    try {
      return Optional.of(new ClassReader(bytes));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return Optional.empty();
    }
  }

  /** The same array if the class makes no such call, which its constant pool alone shows. */
  static byte[] redirect(byte[] bytes) {
    return parse(bytes).filter(CallSites::needsRedirect).map(CallSites::rewrite).orElse(bytes);
  }

  private static boolean needsRedirect(ClassReader type) {
    char[] buffer = new char[type.getMaxStringLength()];
    for (int item = 1; item < type.getItemCount(); item++) {
      int offset = type.getItem(item);
      int tag = offset == 0 ? 0 : type.readByte(offset - 1);
      if (tag == CONSTANT_METHODREF || tag == CONSTANT_INTERFACE_METHODREF) {
        Set<String> names = METHODS.get(type.readClass(offset, buffer));
        if (names != null
            && names.contains(
                type.readUTF8(type.getItem(type.readUnsignedShort(offset + 2)), buffer))) {
          return true;
        }
      }
    }
    return false;
  }

  private static byte[] rewrite(ClassReader type) {
    ClassWriter writer = new ClassWriter(type, 0);
    type.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new CallSites(
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }

  private static @Nullable Handle standIn(
      boolean isStatic, String owner, String name, String descriptor) {
    if (!METHODS.getOrDefault(owner, Set.of()).contains(name)
        || name.equals("<init>")
        || descriptor.startsWith("(Ljava/time/Clock;")) {
      return null;
    }
    return target(
        NOW.contains(name) ? name + owner.substring(owner.lastIndexOf('/') + 1) : name,
        isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1));
  }

  private static Handle target(String name, String descriptor) {
    return new Handle(Opcodes.H_INVOKESTATIC, TARGET, name, descriptor, false);
  }

  private void call(Handle target) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, TARGET, target.getName(), target.getDesc(), false);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    Handle standIn = standIn(opcode == Opcodes.INVOKESTATIC, owner, name, descriptor);
    boolean constructsNow = name.equals("<init>") && descriptor.equals("()V");
    if (standIn != null) {
      call(standIn);
    } else if (constructsNow && owner.equals(DATE)) {
      call(target("currentTimeMillis", "()J"));
      super.visitMethodInsn(opcode, owner, name, "(J)V", isInterface);
    } else if (constructsNow && owner.equals(CALENDAR)) {
      super.visitInsn(Opcodes.DUP);
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      call(target("setToNow", "(Ljava/util/Calendar;)Ljava/util/Calendar;"));
      super.visitInsn(Opcodes.POP);
    } else {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }

  /** A method reference names its method among the bootstrap arguments. */
  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    Object[] redirected = arguments.clone();
    for (int i = 0; i < redirected.length; i++) {
      if (redirected[i] instanceof Handle method) {
        redirected[i] = redirectReference(method);
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, redirected);
  }

  private static Handle redirectReference(Handle method) {
    if (method.equals(new Handle(Opcodes.H_NEWINVOKESPECIAL, DATE, "<init>", "()V", false))) {
      return target("newDate", "()Ljava/util/Date;");
    }
    boolean isStatic = method.getTag() == Opcodes.H_INVOKESTATIC;
    return Objects.requireNonNullElse(
        standIn(isStatic, method.getOwner(), method.getName(), method.getDesc()), method);
  }

  /** A redirected constructor needs room for one more long. */
  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    super.visitMaxs(maxStack + 2, maxLocals);
  }
}
