package kit.judge.why.child;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** One call of a traced method. It tells of each line that it runs, and of what that changes. */
public final class Tracer {
  public static final int MAX_STEPS = 1000;

  /** How the fields were last shown, for each object and for each class. */
  private static final Map<Object, Map<String, String>> FIELDS = new IdentityHashMap<>();

  private static Tracer current;
  private static int steps;

  private final Tracer caller = current;
  private final int depth = caller == null ? 0 : caller.depth + 1;
  private final Map<String, String> locals = new HashMap<>();
  private final Class<?> owner;
  private int site;

  private Tracer(Class<?> owner, int site) {
    this.owner = owner;
    this.site = site;
  }

  /** Here and below, the names of the variables have blanks between them. */
  public static Tracer enter(
      Class<?> owner, String method, int site, String names, Object[] values) {
    Tracer call = new Tracer(owner, site);
    current = call;
    if (steps < MAX_STEPS) {
      List<String> arguments = call.changes(names, values, false);
      call.step(Log.Event.CALL, method + "(" + String.join(", ", arguments) + ")");
    }
    return call;
  }

  public void line(int next, String names, Object[] values) {
    look(names, values);
    site = next;
    step(Log.Event.LINE, "");
  }

  /** A loop within one line goes round. */
  public void again(String names, Object[] values) {
    line(site, names, values);
  }

  /** Tells what the line under way has changed so far. */
  public void look(String names, Object[] values) {
    current = this;
    if (steps >= MAX_STEPS) return;
    for (String change : changes(names, values, true)) {
      Log.write(Log.Event.CHANGE, site, depth, change);
    }
  }

  public void leave(Object result, boolean any) {
    if (steps < MAX_STEPS) step(Log.Event.RETURN, any ? Show.of(result) : "");
    current = caller;
  }

  private void step(Log.Event event, String text) {
    if (steps >= MAX_STEPS) return;
    Log.write(event, site, depth, text);
    if (++steps == MAX_STEPS) Log.write(Log.Event.CUT, site);
  }

  private List<String> changes(String names, Object[] values, boolean withFields) {
    List<String> changes = new ArrayList<>();
    List<String> inScope = List.of(names.split(" "));
    locals.keySet().retainAll(inScope);
    Object self = null;
    for (int i = 0; i < values.length; i++) {
      if (inScope.get(i).equals("this")) self = values[i];
      else note(locals, inScope.get(i), values[i], changes);
    }
    for (Field field : withFields ? Show.fields(owner) : List.<Field>of()) {
      Object holder = Modifier.isStatic(field.getModifiers()) ? field.getDeclaringClass() : self;
      boolean constant =
          holder != self && Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
      if (holder == null || constant || field.isSynthetic()) continue;
      synchronized (FIELDS) {
        Map<String, String> shown = FIELDS.computeIfAbsent(holder, unused -> new HashMap<>());
        // A field that still has its default has not been set.
        shown.putIfAbsent(
            field.getName(), Show.of(Array.get(Array.newInstance(field.getType(), 1), 0)));
        note(shown, field.getName(), Show.read(field, self), changes);
      }
    }
    return changes;
  }

  private static void note(
      Map<String, String> shown, String name, Object value, List<String> changes) {
    String text = Show.of(value);
    if (!text.equals(shown.put(name, text)) && !text.isEmpty()) changes.add(name + " = " + text);
  }
}
