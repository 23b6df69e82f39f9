package kit.problem.leetcode.convention;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Data;
import kit.exec.compile.Classes;
import kit.exec.compile.CompileError;
import kit.exec.compile.Outline;
import kit.problem.Entry;
import kit.problem.document.Claim;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.LiteralReader;
import kit.problem.leetcode.literal.Misfit;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;
import kit.problem.leetcode.statement.Environment;
import kit.problem.leetcode.statement.Wording;

/**
 * Finds what LeetCode would call in a compiled file.
 *
 * @param example the values of a first input, which may be none
 */
public record EntryPoint(
    Outline outline, Classes classes, Entry entry, Wording wording, Data example) {

  /** The target for a solution. With a prefix, an int that it returns counts items of its array. */
  public Target target(boolean prefix) {
    List<Class<?>> types = classes.load();
    types.stream()
        .filter(EntryPoint::isConcurrent)
        .findAny()
        .ifPresent(
            type -> {
              throw new BadInput(
                  outline.source().name(),
                  "is called from several threads, which the kit cannot judge");
            });
    List<Literal> values =
        new LiteralReader(example).arguments().stream().map(LiteralReader.Named::value).toList();
    Optional<String> design =
        entry instanceof Entry.Call call && !call.method().isEmpty()
            ? Optional.empty()
            : DesignCalls.className(values);
    Optional<Class<?>> designed = design.flatMap(name -> named(types, name));
    if (designed.isPresent()) return target(Target.Kind.DESIGN, creatable(designed.get(), false));
    Optional<Class<?>> solution =
        named(types, entry.className().isEmpty() ? "Solution" : entry.className());
    if (solution.isPresent()
        && (entry.className().isEmpty() || solution.get().getName().equals(entry.className()))) {
      return method(creatable(solution.get(), true), prefix);
    }
    if (!entry.className().isEmpty()) {
      String found = outline.classes().isEmpty() ? "none" : "class " + outline.classes().get(0);
      throw new CompileError(
          "the judge wants the solution in class " + entry.className() + ", found " + found);
    }
    if (design.isPresent()) throw lacksClass(design.get());
    return byShape(types);
  }

  /** For a file with no Solution and no list of calls: a codec, or an iterator. */
  private Target byShape(List<Class<?>> types) {
    for (Class<?> type : types) {
      if (RoundTrip.of(type).isPresent()) {
        return target(Target.Kind.ROUND_TRIP, creatable(type, true));
      }
      if (Iterator.class.isAssignableFrom(type) && type.getEnclosingClass() == null) {
        return target(Target.Kind.DRAIN, type);
      }
    }
    if (outline.classes().stream().anyMatch(wording::mentions)
        && !outline.classes().stream().allMatch(Environment::isSupplied)) {
      throw new BadInput(
          example.name(),
          "found no list of calls, so the kit cannot tell how LeetCode uses this class");
    }
    throw lacksClass("Solution");
  }

  private CompileError lacksClass(String name) {
    return new CompileError(outline.source().name() + " has no main method and no class " + name);
  }

  private static Target target(Target.Kind kind, Class<?> type) {
    return new Target(kind, type.getName(), "", Set.of());
  }

  /** The class, if LeetCode's own code could make an object of it: plainly, with no arguments. */
  private static Class<?> creatable(Class<?> type, boolean plainly) {
    int outer = type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? 1 : 0;
    boolean open =
        Stream.of(type.getDeclaredConstructors())
            .filter(each -> !each.isSynthetic() && !Modifier.isPrivate(each.getModifiers()))
            .anyMatch(
                each -> !plainly || each.getParameterCount() == outer + (each.isVarArgs() ? 1 : 0));
    if (open && !Modifier.isAbstract(type.getModifiers())) return type;
    throw new CompileError(
        "LeetCode calls new %s(%s), which this class does not allow"
            .formatted(type.getSimpleName(), plainly ? "" : "..."));
  }

  private static boolean isConcurrent(Class<?> type) {
    return type.getEnclosingClass() == null
        && !type.getSimpleName().equals("Solution")
        && Api.methods(type).stream()
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .anyMatch(
                method ->
                    List.of(method.getExceptionTypes()).contains(InterruptedException.class)
                        || List.of(method.getParameterTypes()).contains(Runnable.class));
  }

  private static Optional<Class<?>> named(List<Class<?>> types, String name) {
    return types.stream()
        .filter(type -> type.getSimpleName().equals(name))
        .min(Comparator.comparing(type -> type.getName().length()));
  }

  private Target method(Class<?> type, boolean prefix) {
    String wanted = entry instanceof Entry.Call call ? call.method() : "";
    boolean hosted = !InheritedApi.hosts(type).isEmpty();
    List<Method> methods =
        Api.methods(type).stream()
            .filter(method -> wanted.isEmpty() || method.getName().equals(wanted))
            .filter(method -> hosted || method.getParameterCount() > 0)
            .toList();
    if (methods.isEmpty()) {
      throw new CompileError(
          "class "
              + type.getName()
              + " has no method "
              + (wanted.isEmpty() ? "that takes arguments" : wanted)
              + " to call");
    }
    // A reference may have a filter for stress.
    methods =
        Candidates.prefer(
            methods,
            method ->
                !method.getName().equals("valid") || !Modifier.isStatic(method.getModifiers()));
    methods = Candidates.prefer(methods, method -> Modifier.isPublic(method.getModifiers()));
    methods =
        Candidates.prefer(
            methods, method -> !outline.isHelper(method.getName(), method.getParameterCount()));
    if (methods.size() > 1) {
      methods = Candidates.prefer(methods, method -> fits(target(type, method, prefix)));
    }
    if (methods.size() > 1) methods = Candidates.prefer(methods, this::hasTheExamplesNames);
    if (methods.size() > 1) {
      List<String> names = methods.stream().map(Method::getName).toList();
      throw new BadInput(
          outline.source().name(),
          "found the methods "
              + names
              + ", expected one: name it with --method or in problem.properties");
    }
    Method method = methods.get(0);
    Stream.concat(
            Stream.of(method.getGenericParameterTypes()), Stream.of(method.getGenericReturnType()))
        .forEach(used -> requireSupported(used, method));
    return target(type, method, prefix);
  }

  private Target target(Class<?> type, Method method, boolean prefix) {
    Set<Target.Quirk> quirks = new TreeSet<>();
    Class<?> first = method.getParameterCount() == 0 ? void.class : method.getParameterTypes()[0];
    if (prefix && first.isArray() && method.getReturnType() == int.class) {
      quirks.add(Target.Quirk.PREFIX);
    }
    if (JavaValues.isNode(first)) {
      if (takesRing(first)) quirks.add(Target.Quirk.CIRCULAR);
      if (returnsDeepCopy(method, first)) quirks.add(Target.Quirk.DEEP_COPY);
    }
    return new Target(Target.Kind.METHOD, type.getName(), method.toString(), quirks);
  }

  private boolean takesRing(Class<?> node) {
    List<String> fields = new Members(node).names();
    if (wording.says(Claim.RING) && node.getSimpleName().equals("ListNode")) {
      throw new BadInput(
          outline.source().name(),
          "takes a ListNode that is a ring, which the kit cannot tell from a cycle");
    }
    boolean singly = node.getSimpleName().equals("Node") && fields.equals(List.of("val", "next"));
    return singly && (wording.says(Claim.RING) || wording.statement().isEmpty());
  }

  private boolean returnsDeepCopy(Method method, Class<?> node) {
    Members members = new Members(node);
    boolean copies =
        members.has("neighbors") || members.has("random") || wording.says(Claim.DEEP_COPY);
    return copies && method.getParameterCount() == 1 && JavaValues.isNode(method.getReturnType());
  }

  private void requireSupported(Type used, Method method) {
    Type innermost = used;
    while (JavaValues.elementType(innermost) != null) innermost = JavaValues.elementType(innermost);
    if (innermost instanceof Class<?> own
        && own.getEnclosingClass() == method.getDeclaringClass()
        && Environment.isSupplied(own.getSimpleName())) {
      throw new CompileError(
          "LeetCode passes its own "
              + own.getSimpleName()
              + ", and "
              + method.getName()
              + " takes the one declared inside Solution: remove that");
    }
    if (used != void.class && !JavaValues.supports(used)) {
      throw new BadInput(
          outline.source().name(),
          method.getName() + " uses the unsupported type " + JavaValues.name(used));
    }
  }

  private boolean hasTheExamplesNames(Method method) {
    List<String> names =
        new LiteralReader(example)
            .arguments().stream().map(LiteralReader.Named::name).distinct().toList();
    return Arrays.stream(method.getParameters()).map(Parameter::getName).toList().equals(names);
  }

  /** Whether the example is a case for the target. */
  public boolean fits(Target target) {
    try {
      Api api = target.api(classes.loader());
      api.bind(Case.all(example, api).get(0));
      return true;
    } catch (Misfit | BadInput e) {
      return false;
    }
  }
}
