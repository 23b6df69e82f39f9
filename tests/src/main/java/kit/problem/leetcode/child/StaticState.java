package kit.problem.leetcode.child;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kit.exec.compile.Classes;

/** Tells which static fields of a solution are no longer as they began. */
final class StaticState {
  private StaticState() {}

  /** As Class.field: those that differ between the loader in use and a new one. */
  static List<String> changed(Classes classes, ClassLoader used)
      throws ReflectiveOperationException {
    List<String> changed = new ArrayList<>();
    for (Class<?> fresh : classes.load()) {
      for (Field field : fresh.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
        if (fingerprint(field)
            != fingerprint(used.loadClass(fresh.getName()).getDeclaredField(field.getName()))) {
          changed.add(fresh.getSimpleName() + "." + field.getName());
        }
      }
    }
    return changed;
  }

  private static long fingerprint(Field field) {
    return fingerprint(read(field, null), Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  /** A hash of all that the value holds, since a final map or array changes only inside. */
  private static long fingerprint(Object value, Set<Object> seen) {
    if (value == null) return 0;
    if (value instanceof Map<?, ?> map) return fingerprint(map.entrySet(), seen);
    if (value instanceof Map.Entry<?, ?> entry) {
      return 31 * fingerprint(entry.getKey(), seen) + fingerprint(entry.getValue(), seen);
    }
    Class<?> type = value.getClass();
    boolean ofJdk = type.getModule().isNamed();
    if (ofJdk && !type.isArray() && !(value instanceof Iterable)) {
      return value.toString().hashCode();
    }
    long hash = 1;
    if (!seen.add(value)) return hash;
    if (type.isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        hash = 31 * hash + fingerprint(Array.get(value, i), seen);
      }
    } else if (value instanceof Iterable<?> items) {
      for (Object item : items) hash = 31 * hash + fingerprint(item, seen);
    } else {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())) continue;
        hash = 31 * hash + fingerprint(read(field, value), seen);
      }
    }
    return hash;
  }

  private static Object read(Field field, Object owner) {
    field.setAccessible(true);
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
