package kit.problem;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeSet;
import java.util.function.Predicate;
import kit.base.BadInput;
import kit.base.Text;
import kit.check.Numbers;

/** The settings of a problem: problem.properties over the defaults. Immutable. */
public final class Settings {
  /** The keys, each with its default and the values that it takes. */
  public enum Key {
    TITLE,
    LINK,
    SOLUTION,
    CLASS,
    METHOD,
    TIME_LIMIT("2", "seconds from 0.01 to 3600", number(0.01, 3600)),
    MEMORY_LIMIT("256", "whole megabytes from 8 to 65536", whole(8, 65536)),
    OUTPUT_LIMIT("64", "whole megabytes from 1 to 512", whole(1, 512)),
    JAVA_RELEASE("", "a Java release from 8 on", whole(8, 999)),
    COMPARE("exact", "exact or tokens", oneOf("exact|tokens")),
    TOLERANCE("", "a number from 0 to 1, such as 1e-6", number(0, 1)),
    ANY_ORDER("false", "true, outer or false", oneOf("true|outer|false"));

    private final String fallback;
    private final String expected;
    private final Predicate<String> takes;

    Key() {
      this("", "any text", text -> true);
    }

    Key(String fallback, String expected, Predicate<String> takes) {
      this.fallback = fallback;
      this.expected = expected;
      this.takes = takes;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Where the order of an answer's parts is free. */
  public enum AnyOrder {
    NOWHERE,
    OUTER,
    EVERYWHERE
  }

  public static final Settings DEFAULTS = new Settings(new EnumMap<>(Key.class));

  private final Map<Key, String> values;

  private Settings(Map<Key, String> values) {
    this.values = values;
  }

  static Settings read(Path file) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(Text.read(file)));
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInput(file, e.getMessage());
    }
    Settings settings = DEFAULTS;
    for (String name : new TreeSet<>(properties.stringPropertyNames())) {
      Key key = key(name, file);
      settings = settings.with(key, properties.getProperty(name).strip(), file + ": " + key);
    }
    return settings;
  }

  private static Key key(String name, Path file) {
    for (Key key : Key.values()) {
      if (key.toString().equalsIgnoreCase(name)) return key;
    }
    String known = Arrays.stream(Key.values()).map(Key::toString).collect(joining(", "));
    throw new BadInput(file, "unknown setting '" + Text.show(name) + "', expected one of " + known);
  }

  /** With one setting overridden, as by the flag of its name. Null overrides nothing. */
  public Settings with(Key key, String value) {
    return value == null ? this : with(key, value, "--" + key);
  }

  private Settings with(Key key, String value, String where) {
    if (!key.takes.test(value)) {
      throw new BadInput(where, "found '" + Text.show(value) + "', expected " + key.expected);
    }
    Map<Key, String> changed = new EnumMap<>(values);
    changed.put(key, value);
    return new Settings(changed);
  }

  /** The value as it was written, or its default, which may be empty. */
  public String get(Key key) {
    return values.getOrDefault(key, key.fallback);
  }

  public boolean has(Key key) {
    return !get(key).isEmpty();
  }

  public Duration timeLimit() {
    return Duration.ofMillis(Math.round(Double.parseDouble(get(Key.TIME_LIMIT)) * 1000));
  }

  public int outputLimitBytes() {
    return Integer.parseInt(get(Key.OUTPUT_LIMIT)) << 20;
  }

  /** The judge's Java release; that of the local JDK if the problem names none. */
  public int javaRelease() {
    return has(Key.JAVA_RELEASE)
        ? Integer.parseInt(get(Key.JAVA_RELEASE))
        : Runtime.version().feature();
  }

  public double toleranceOr(double fallback) {
    return has(Key.TOLERANCE) ? Double.parseDouble(get(Key.TOLERANCE)) : fallback;
  }

  public AnyOrder anyOrder() {
    return switch (get(Key.ANY_ORDER).toLowerCase(Locale.ROOT)) {
      case "true" -> AnyOrder.EVERYWHERE;
      case "outer" -> AnyOrder.OUTER;
      default -> AnyOrder.NOWHERE;
    };
  }

  private static Predicate<String> oneOf(String words) {
    return text -> text.matches("(?i)" + words);
  }

  private static Predicate<String> whole(int least, int most) {
    return number(least, most).and(text -> text.matches("\\d+"));
  }

  private static Predicate<String> number(double least, double most) {
    return text ->
        Numbers.isNumber(text)
            && Double.parseDouble(text) >= least
            && Double.parseDouble(text) <= most;
  }
}
