package dev.lockbench.loader.isolation;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Tells whether clients could affect each other through static fields. In doubt, they could. */
final class StaticState {
  private static final List<String> VALUE_TYPES = Table.lines("value-types.txt");

  private record Field(int access, Type type) {}

  private final OwnClasses own;
  private final Set<String> seen = new HashSet<>();

  StaticState(OwnClasses own) {
    this.own = own;
  }

  boolean isKeptBy(String className) {
    return own.namedFrom(className).stream()
        .flatMap(name -> own.reader(name).stream())
        .flatMap(type -> fields(type).stream())
        .anyMatch(field -> Modifier.isStatic(field.access()) && canChange(field));
  }

  private boolean canChange(Field field) {
    return !Modifier.isFinal(field.access()) || canChange(field.type());
  }

  private boolean canChange(Type type) {
    if (type.getSort() == Type.ARRAY) {
      return canChange(type.getElementType());
    }
    String name = type.getClassName();
    if (type.getSort() != Type.OBJECT || Table.hasPrefixOf(VALUE_TYPES, name) || !seen.add(name)) {
      return false;
    }
    return own.reader(name).map(this::instanceCanChange).orElse(true);
  }

  private boolean instanceCanChange(ClassReader type) {
    return Modifier.isInterface(type.getAccess())
        || (!type.getSuperName().startsWith("java/lang/")
            && canChange(Type.getObjectType(type.getSuperName())))
        || fields(type).stream()
            .anyMatch(field -> !Modifier.isStatic(field.access()) && canChange(field));
  }

  private static List<Field> fields(ClassReader type) {
    List<Field> fields = new ArrayList<>();
    type.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable FieldVisitor visitField(
              int access, String name, String descriptor, String signature, Object value) {
            fields.add(new Field(access, Type.getType(descriptor)));
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    return fields;
  }
}
