package kit.judge.why.child;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;

/** Writes values as LeetCode does. None of the user's own code runs for that. */
public final class Show {
  /** The property that lists the classes which read and write for the program. */
  public static final String HIDDEN = "kit.why.hidden";

  private static final List<String> PLUMBING = List.of(System.getProperty(HIDDEN, "").split(","));
  private static final int MAX_LENGTH = 150;
  private static final int MAX_SHORT = 30;
  private static final int MAX_DEPTH = 4;

  private final StringBuilder text = new StringBuilder();

  private Show() {}

  /** Empty for what has no value to speak of, such as a reader. */
  static String of(Object value) {
    Show show = new Show();
    show.write(value, 0);
    return show.text.length() > MAX_LENGTH
        ? show.text.substring(0, MAX_LENGTH) + "..."
        : show.text.toString();
  }

  /** As in "i = 5" or "a.length = 5", or empty. */
  static String briefly(String name, Object value) {
    if (value != null && value.getClass().isArray()) {
      return name + ".length = " + Array.getLength(value);
    }
    if (value instanceof Collection<?> items && isJdks(value)) {
      return name + ".size() = " + items.size();
    }
    if (value instanceof Map<?, ?> map && isJdks(value)) return name + ".size() = " + map.size();
    if (value instanceof CharSequence words && isJdks(value) && words.length() > MAX_SHORT) {
      return name + ".length() = " + words.length();
    }
    String shown = of(value);
    return shown.isEmpty() || shown.length() > MAX_SHORT + 2 || name.equals("this")
        ? ""
        : name + " = " + shown;
  }

  private static boolean isJdks(Object value) {
    return value.getClass().getModule().isNamed();
  }

  /** Those that a class of the user's declares or inherits, whether static or not. */
  static List<Field> fields(Class<?> type) {
    if (type == null || type.getModule().isNamed()) return new ArrayList<>();
    List<Field> fields = fields(type.getSuperclass());
    fields.addAll(List.of(type.getDeclaredFields()));
    return fields;
  }

  static Object field(Object owner, String name) {
    Optional<Field> found =
        fields(owner.getClass()).stream().filter(each -> each.getName().equals(name)).findFirst();
    return found.isEmpty() ? new Object() : read(found.get(), owner);
  }

  static Object read(Field field, Object owner) {
    field.setAccessible(true);
    return Members.reflect(() -> field.get(owner));
  }

  private void write(Object value, int depth) {
    if (value == null || value instanceof Boolean || value instanceof Number && isJdks(value)) {
      text.append(value);
    } else if (value instanceof Enum<?> constant) {
      text.append(constant.name());
    } else if (depth > MAX_DEPTH) {
      text.append("...");
    } else if (value.getClass().isArray()) {
      list(
          "[]",
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator(),
          depth);
    } else if (isJdks(value)) {
      writeJdks(value, depth);
    } else if (!PLUMBING.contains(value.getClass().getName()) && !value.getClass().isHidden()) {
      writeUsers(value, depth);
    }
  }

  private void writeJdks(Object value, int depth) {
    if (value instanceof Character || value instanceof CharSequence) {
      text.append(Literal.quote(value.toString()));
    } else if (value instanceof Collection<?> items) {
      list("[]", items.iterator(), depth);
    } else if (value instanceof Map<?, ?> map) {
      list("{}", map.entrySet().iterator(), depth);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      write(entry.getKey(), depth);
      text.append('=');
      write(entry.getValue(), depth);
    } else if (value instanceof BitSet) {
      text.append(value);
    }
  }

  private void writeUsers(Object value, int depth) {
    if (value.getClass().getSimpleName().matches("(List|Tree)Node")
        && JavaValues.isNode(value.getClass())) {
      try {
        new JavaValues().encode(value, value.getClass(), text::append);
      } catch (Objection e) {
        text.append("(a cycle from ").append(field(value, "val")).append(')');
      }
      return;
    }
    Stream<Object> own =
        fields(value.getClass()).stream()
            .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
            .map(field -> read(field, value));
    text.append(value.getClass().getSimpleName());
    list("()", own.iterator(), depth + 1);
  }

  private void list(String brackets, Iterator<?> items, int depth) {
    text.append(brackets.charAt(0));
    for (String comma = ""; items.hasNext() && text.length() <= MAX_LENGTH; comma = ",") {
      text.append(comma);
      write(items.next(), depth + 1);
    }
    text.append(brackets.charAt(1));
  }
}
