package kit.base;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Compiles each regular expression once. */
public final class Patterns {
  private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

  private Patterns() {}

  public static Pattern of(String regex) {
    return COMPILED.computeIfAbsent(regex, Pattern::compile);
  }
}
