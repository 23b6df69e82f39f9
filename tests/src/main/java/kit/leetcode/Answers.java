package kit.leetcode;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kit.check.Numbers;
import kit.problem.Settings;
import kit.problem.Settings.AnyOrder;

/** Compares results as LeetCode does: by value, and fractions within a tolerance. */
record Answers(Settings settings, boolean design) {
  private static final double DEFAULT_TOLERANCE = 1e-5;

  boolean agree(JsonElement expected, JsonElement actual) {
    return same(inOrder(expected), inOrder(actual));
  }

  private JsonElement inOrder(JsonElement answer) {
    if (!design || !answer.isJsonArray()) return sorted(answer, settings.anyOrder());
    // The calls of a design problem keep their order; only each one's result is free.
    JsonArray results = new JsonArray();
    answer.getAsJsonArray().forEach(result -> results.add(sorted(result, settings.anyOrder())));
    return results;
  }

  private static JsonElement sorted(JsonElement value, AnyOrder free) {
    if (free == AnyOrder.NOWHERE || !value.isJsonArray()) return value;
    List<JsonElement> items = new ArrayList<>(value.getAsJsonArray().asList());
    if (free == AnyOrder.EVERYWHERE) items.replaceAll(item -> sorted(item, free));
    items.sort(Answers::compare);
    JsonArray sorted = new JsonArray();
    items.forEach(sorted::add);
    return sorted;
  }

  private static int compare(JsonElement a, JsonElement b) {
    if (a instanceof JsonArray x && b instanceof JsonArray y) {
      return Arrays.compare(items(x), items(y), Answers::compare);
    }
    return Numbers.ORDER.compare(a.toString(), b.toString());
  }

  private static JsonElement[] items(JsonArray array) {
    return array.asList().toArray(JsonElement[]::new);
  }

  private boolean same(JsonElement expected, JsonElement actual) {
    if (expected instanceof JsonArray x && actual instanceof JsonArray y) {
      return x.size() == y.size()
          && IntStream.range(0, x.size()).allMatch(i -> same(x.get(i), y.get(i)));
    }
    if (expected instanceof JsonPrimitive x && x.isNumber()) {
      return Numbers.close(
          x.toString(), actual.toString(), settings.toleranceOr(DEFAULT_TOLERANCE));
    }
    return expected.equals(actual);
  }
}
