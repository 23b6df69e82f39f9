package kit.leetcode;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kit.base.Text;

/** Turns the literals of LeetCode's console into Java values of a given type, and back. */
final class Literals {
  static final Gson GSON = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  /** Each gives null for a literal of another kind. Gson alone would take "1" for 1. */
  private static final Map<Type, Function<JsonPrimitive, Object>> SCALARS = new HashMap<>();

  static {
    scalar(
        int.class, Integer.class, p -> p.isNumber() ? p.getAsBigDecimal().intValueExact() : null);
    scalar(long.class, Long.class, p -> p.isNumber() ? p.getAsBigDecimal().longValueExact() : null);
    scalar(
        short.class, Short.class, p -> p.isNumber() ? p.getAsBigDecimal().shortValueExact() : null);
    scalar(byte.class, Byte.class, p -> p.isNumber() ? p.getAsBigDecimal().byteValueExact() : null);
    scalar(double.class, Double.class, p -> p.isNumber() ? p.getAsDouble() : null);
    scalar(float.class, Float.class, p -> p.isNumber() ? p.getAsFloat() : null);
    scalar(boolean.class, Boolean.class, p -> p.isBoolean() ? p.getAsBoolean() : null);
    scalar(
        char.class,
        Character.class,
        p -> p.isString() && p.getAsString().length() == 1 ? p.getAsString().charAt(0) : null);
    SCALARS.put(String.class, p -> p.isString() ? p.getAsString() : null);
  }

  private Literals() {}

  private static void scalar(Type plain, Type boxed, Function<JsonPrimitive, Object> decoder) {
    SCALARS.put(plain, decoder);
    SCALARS.put(boxed, decoder);
  }

  static JsonElement parse(String line) {
    try {
      return GSON.fromJson(line, JsonElement.class);
    } catch (JsonParseException e) {
      throw new IllegalArgumentException(
          "found the malformed literal "
              + Text.show(line)
              + ", expected one like 7, \"a\" or [1,2]");
    }
  }

  static boolean supports(Type type) {
    Type element = elementType(type);
    return element == null ? SCALARS.containsKey(type) || Nodes.isNode(type) : supports(element);
  }

  static Object decode(JsonElement literal, Type type) {
    Type element = elementType(type);
    if (literal.isJsonNull() && !erase(type).isPrimitive()) return null;
    if (literal instanceof JsonArray items && Nodes.isNode(type)) {
      return new Nodes(erase(type)).decode(items);
    }
    if (literal instanceof JsonArray items && element != null) {
      List<Object> list = new ArrayList<>();
      items.forEach(item -> list.add(decode(item, element)));
      if (!erase(type).isArray()) return list;
      Object array = Array.newInstance(erase(element), list.size());
      for (int i = 0; i < list.size(); i++) Array.set(array, i, list.get(i));
      return array;
    }
    if (literal instanceof JsonPrimitive scalar && SCALARS.containsKey(type)) {
      try {
        Object value = SCALARS.get(type).apply(scalar);
        if (value != null) return value;
      } catch (ArithmeticException | NumberFormatException e) {
        throw mismatch(literal, name(type));
      }
    }
    throw mismatch(literal, name(type));
  }

  static JsonElement encode(Object value, Type type) {
    if (Nodes.isNode(type)) return new Nodes(erase(type)).encode(value);
    if (value == null) return JsonNull.INSTANCE;
    if (value instanceof Number number) return new JsonPrimitive(number);
    if (value instanceof Boolean truth) return new JsonPrimitive(truth);
    Type element = elementType(type);
    if (element == null) return new JsonPrimitive(value.toString());
    JsonArray items = new JsonArray();
    if (value instanceof List<?> list) {
      list.forEach(item -> items.add(encode(item, element)));
    } else {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(encode(Array.get(value, i), element));
      }
    }
    return items;
  }

  static IllegalArgumentException mismatch(JsonElement found, String expected) {
    return new IllegalArgumentException(
        "found " + Text.show(found.toString()) + ", expected " + expected);
  }

  /** As a solution would write it. */
  static String name(Type type) {
    return type.getTypeName().replaceAll("\\w+[.$]", "");
  }

  /** That of an array or a list; null for any other type. */
  private static Type elementType(Type type) {
    if (type instanceof GenericArrayType array) return array.getGenericComponentType();
    if (type instanceof ParameterizedType generic) {
      boolean list = generic.getRawType() == List.class || generic.getRawType() == ArrayList.class;
      return list ? generic.getActualTypeArguments()[0] : null;
    }
    return type instanceof Class<?> plain ? plain.getComponentType() : null;
  }

  private static Class<?> erase(Type type) {
    if (type instanceof GenericArrayType array) {
      return erase(array.getGenericComponentType()).arrayType();
    }
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }
}
