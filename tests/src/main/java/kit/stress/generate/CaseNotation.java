package kit.stress.generate;

import com.google.gson.JsonPrimitive;
import java.util.List;
import kit.stress.describe.Made;

/** Writes a case as LeetCode does. */
public final class CaseNotation {
  private CaseNotation() {}

  public static String write(List<Made> calls) {
    StringBuilder text = new StringBuilder();
    Made first = calls.get(0);
    if (!first.call().name().isEmpty()) {
      write(calls.stream().map(made -> made.call().name()).toList(), text);
      write(calls.stream().map(Made::values).toList(), text.append('\n'));
      return text.append('\n').toString();
    }
    for (int i = 0; i < first.values().size(); i++) {
      text.append(i > 0 ? ", " : "").append(first.call().slots().get(i).name()).append(" = ");
      write(first.values().get(i), text);
    }
    return text.append('\n').toString();
  }

  private static void write(Object value, StringBuilder text) {
    if (value instanceof List<?> items) {
      text.append('[');
      for (int i = 0; i < items.size(); i++) write(items.get(i), text.append(i > 0 ? "," : ""));
      text.append(']');
    } else if (value instanceof String || value instanceof Character) {
      text.append(new JsonPrimitive(value.toString()));
    } else {
      text.append(value);
    }
  }
}
