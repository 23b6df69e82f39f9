package kit.leetcode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.problem.Fixture;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.source.CompileError;
import kit.source.Outline;

/** Finds what LeetCode would call in a compiled file. */
record EntryPoint(Outline outline, Settings settings, ClassLoader loader) {
  /** The start of a design problem's input: the class's name, then a line of argument lists. */
  private static final Pattern DESIGN =
      Pattern.compile("\\s*\\[\\s*\"(\\w+)\"[^\\n]*\\n\\s*\\[\\s*\\[");

  Api find(Fixture example) {
    Matcher design = DESIGN.matcher(example.input());
    boolean named = !settings.has(Key.METHOD) && design.lookingAt();
    if (named && outline.classes().contains(design.group(1))) {
      return new Api(load(design.group(1)), null);
    }
    String name = settings.has(Key.CLASS) ? settings.get(Key.CLASS) : "Solution";
    if (!outline.classes().contains(name)) {
      String wanted = named ? design.group(1) : name;
      throw new CompileError(
          outline.source().name() + " has no main method and no class " + wanted);
    }
    Class<?> type = load(name);
    return new Api(type, method(type));
  }

  private Method method(Class<?> type) {
    String wanted = settings.get(Key.METHOD);
    List<Method> methods =
        Api.methods(type)
            .filter(method -> wanted.isEmpty() || method.getName().equals(wanted))
            .filter(method -> method.getParameterCount() > 0)
            .toList();
    if (methods.isEmpty()) {
      String method = wanted.isEmpty() ? "that takes arguments" : wanted;
      throw new CompileError("class " + type.getName() + " has no method " + method + " to call");
    }
    methods = prefer(methods, method -> Modifier.isPublic(method.getModifiers()));
    methods = prefer(methods, m -> !outline.isHelper(m.getName(), m.getParameterCount()));
    String file = outline.source().name();
    if (methods.size() > 1) {
      List<String> names = methods.stream().map(Method::getName).toList();
      throw new BadInput(
          file, "found the methods " + names + ", expected one: name it in problem.properties");
    }
    try {
      Api.requireSupported(methods.get(0));
    } catch (IllegalArgumentException e) {
      throw new BadInput(file, e.getMessage());
    }
    return methods.get(0);
  }

  private static List<Method> prefer(List<Method> methods, Predicate<Method> better) {
    return methods.stream().anyMatch(better) ? methods.stream().filter(better).toList() : methods;
  }

  private Class<?> load(String name) {
    try {
      return loader.loadClass(outline.qualified(name)); // not initialised: none of its code runs
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
